"""Puts the parts of the field together."""

import numpy as np

from stormgate.content.spec import Point
from stormgate.modes.defense.battle import Battle
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.render.scene import Scene
from stormgate.render.weather import Weather
from stormgate.screens.defense.clearings import obstacles
from stormgate.screens.defense.field.conduits import ConduitView
from stormgate.screens.defense.field.creatures import CreatureView
from stormgate.screens.defense.field.feedback import Feedback
from stormgate.screens.defense.field.gate import GateView
from stormgate.screens.defense.field.hits import HitView
from stormgate.screens.defense.field.junctions import JunctionView
from stormgate.screens.defense.field.lines import LineView
from stormgate.screens.defense.field.links import LinkView
from stormgate.screens.defense.field.markers import MarkerView
from stormgate.screens.defense.field.pickups import PickupView
from stormgate.screens.defense.field.roster import Roster
from stormgate.screens.defense.field.shots import ShotView
from stormgate.screens.defense.field.sky import SkyView
from stormgate.screens.defense.field.tiers import dressed
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.session import Session

# How far from anything that matters the storm may strike, in field pixels.
_STRIKE_CLEARANCE = 45


class FieldView:
    def __init__(self, session: Session, guide: Guide) -> None:
        battle, stage = session.battle, session.services.stage
        # Fixed for the run: a prestige shows its new world in the next one.
        tier = session.look.tiers[session.look.tier_index(battle.state.legacy.prestiges)]
        look = dressed(session.look, tier)
        self.scene = scene = Scene(stage, session.match.setup.seed)
        self.effects = effects = Effects(scene, look.repertoire())
        self.weather = Weather(scene, effects, _bare_ground(battle))
        self._roster = roster = Roster(battle, look)
        self._sky = SkyView(self.weather, battle.state, tier.sky or stage.spec.storm, look.overflow)
        self._lines = LineView(scene, session, look, effects)
        self._junctions = JunctionView(scene, session, look, effects, self._lines)
        self._gate = GateView(scene, session, look, tier, effects)
        self._conduits = ConduitView(scene, session, look, effects, roster)
        self._links = LinkView(scene, session, look, effects)
        self._shots = ShotView(scene, session, look, roster)
        self._markers = MarkerView(scene, session, guide, look.markers)
        # Over the junctions, and under the creatures.
        text = FloatingText(scene)
        self._creatures = CreatureView(scene, session, look, effects)
        self._pickups = PickupView(scene, session, look.pickups)
        self._hits = HitView(session, look, effects, text, roster)
        self._feedback = Feedback(session, look, effects, text)

    def draw(self, seconds: float) -> None:
        self._roster.refresh()
        self._sky.draw(seconds)
        self._lines.draw(seconds, self._sky.dread)
        self._junctions.draw(seconds)
        self._gate.draw(seconds)
        self._conduits.draw(seconds)
        self._links.draw()
        self._shots.draw()
        self._creatures.draw()
        self._pickups.draw()
        self._markers.draw()
        self._hits.draw()
        self._feedback.update()
        self.scene.update()

    def close(self) -> None:
        self.scene.close()


def _bare_ground(battle: Battle) -> list[Point]:
    """Clear of what is yet to appear as well, so that it holds for the whole run."""
    field, discs = battle.spec.map, obstacles(battle)
    spots = np.random.default_rng(0).uniform((-0.62, -0.45), (0.62, 0.25), (120, 2)) * (
        field.width,
        field.height,
    )
    room = (np.linalg.norm(spots[:, None] - discs[:, :2], axis=2) - discs[:, 2]).min(axis=1)
    return [(x, y) for x, y in spots[room > _STRIKE_CLEARANCE].tolist()]

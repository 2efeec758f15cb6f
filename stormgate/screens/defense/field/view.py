"""Puts the parts of the field together."""

import numpy as np

from stormgate.content.spec import Point
from stormgate.modes.defense.battle import Battle
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.render.scene import Scene
from stormgate.render.weather import Weather
from stormgate.screens.defense.clearings import obstacles
from stormgate.screens.defense.field.creatures import CreatureView
from stormgate.screens.defense.field.feedback import Feedback
from stormgate.screens.defense.field.gate import GateView
from stormgate.screens.defense.field.junctions import JunctionView
from stormgate.screens.defense.field.lines import LineView
from stormgate.screens.defense.field.markers import MarkerView
from stormgate.screens.defense.field.network import NetworkView
from stormgate.screens.defense.field.pickups import PickupView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.session import Session

# How far from anything that matters the storm may strike, in field pixels.
_STRIKE_CLEARANCE = 45


class FieldView:
    def __init__(self, session: Session, guide: Guide) -> None:
        look = session.look
        self.scene = scene = Scene(session.services.stage, session.match.setup.seed)
        self.effects = Effects(scene, [*look.effects.values(), *(hit.effect for hit in look.hits.values())])
        self.weather = Weather(scene, self.effects, _bare_ground(session.battle))
        self._lines = LineView(scene, session, look, self.effects)
        self._junctions = JunctionView(scene, session, look, self.effects, self._lines)
        self._gate = GateView(scene, session, look.gate)
        self._network = NetworkView(scene, session, look)
        self._markers = MarkerView(scene, session, guide, look.markers)
        self._creatures = CreatureView(scene, session, look, self.effects)
        self._pickups = PickupView(scene, session, look.pickups)
        self._feedback = Feedback(session, look, self.effects, FloatingText(scene))

    def draw(self, seconds: float) -> None:
        self.weather.update()
        self._lines.draw(seconds)
        self._junctions.draw(seconds)
        self._gate.draw(seconds)
        self._network.draw()
        self._creatures.draw()
        self._pickups.draw()
        self._markers.draw()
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

"""Puts the parts of the field together."""

from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.render.scene import Scene
from stormgate.render.weather import Weather
from stormgate.screens.defense.field.circuits import CircuitView
from stormgate.screens.defense.field.conduits import ConduitView
from stormgate.screens.defense.field.creatures import CreatureView
from stormgate.screens.defense.field.creep import CreepView
from stormgate.screens.defense.field.feedback import Feedback
from stormgate.screens.defense.field.gate import GateView
from stormgate.screens.defense.field.hammer_look import HAMMER_LOOK, HammerLook
from stormgate.screens.defense.field.hits import HitView
from stormgate.screens.defense.field.junctions import JunctionView
from stormgate.screens.defense.field.lines import LineView
from stormgate.screens.defense.field.links import LinkView
from stormgate.screens.defense.field.markers import MarkerView
from stormgate.screens.defense.field.network_look import NETWORK_LOOK, NetworkLook
from stormgate.screens.defense.field.pickups import PickupView
from stormgate.screens.defense.field.pools import PoolView
from stormgate.screens.defense.field.roster import Roster
from stormgate.screens.defense.field.scenery import bare_ground, raise_landmarks
from stormgate.screens.defense.field.shots import ShotView
from stormgate.screens.defense.field.sky import SkyView
from stormgate.screens.defense.field.tiers import dressed
from stormgate.screens.defense.field.triggers import TriggerView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.session import Session

_AT_ONCE = 60.0  # seconds


class FieldView:
    def __init__(self, session: Session, guide: Guide) -> None:
        battle, stage = session.battle, session.services.stage
        # Fixed for the run: a prestige shows its new world in the next one.
        tier = session.look.tiers[session.look.tier_index(battle.state.legacy.prestiges)]
        look = dressed(session.look, tier)
        network = session.services.library.spec(NETWORK_LOOK, NetworkLook)
        hammer = session.services.library.spec(HAMMER_LOOK, HammerLook)
        self._session = session
        self.scene = scene = Scene(stage, session.match.setup.seed)
        self.effects = effects = Effects(
            scene, [*look.repertoire(), *hammer.effects.values(), *network.repertoire()]
        )
        self.weather = Weather(scene, effects, bare_ground(battle))
        self._roster = roster = Roster(battle, look)
        self._sky = SkyView(self.weather, battle.state, tier.sky or stage.spec.storm, look.overflow)
        raise_landmarks(scene, battle, look.land.landmarks, session.match.setup.seed)
        self._creep = CreepView(scene, battle, look.land.creep)
        self._lines = LineView(scene, session, look, effects)
        self._circuits = CircuitView(scene, session, network.circuit, effects)
        self._pools = PoolView(scene, session, network)
        self._junctions = JunctionView(scene, session, look, effects, self._lines)
        self._gate = GateView(scene, session, look, tier, effects)
        self._conduits = ConduitView(scene, session, look, hammer, effects, roster)
        self._links = LinkView(scene, session, look, network, effects)
        self._shots = ShotView(scene, session, look, roster)
        self._markers = MarkerView(scene, session, guide, look.markers, network)
        # Over the junctions, and under the creatures.
        self._numbers = FloatingText(scene)
        self._creatures = CreatureView(scene, session, look, hammer, effects)
        self._pickups = PickupView(scene, session, look.pickups)
        self._triggers = TriggerView(session, network, effects)
        self._hits = HitView(session, look, effects, self._numbers, roster)
        # Its words are rare and matter, so they go over the creatures.
        self._words = FloatingText(scene)
        self._feedback = Feedback(session, look, effects, self._words)

    def draw(self, seconds: float, jumped: bool = False) -> None:
        """`jumped`: the match is at another moment, and what differs is simply there."""
        self.effects.muted = jumped
        pace = self._session.services.settings.values.animation_speed
        speed = max(self._session.clock.speed * pace, 1.0)
        self.effects.speed = self._numbers.speed = self._words.speed = speed
        self._roster.refresh()
        self._sky.draw(seconds)
        self._creep.draw(seconds, self._sky.dread)
        # With reduced motion, what would grow or tear open is simply there.
        growth = _AT_ONCE if jumped or (self.scene.stage.calm and seconds) else seconds
        self._lines.draw(growth, self._sky.dread)
        self._junctions.draw(growth)
        self._gate.draw(seconds)
        self._conduits.draw(growth)
        self._links.draw()
        self._circuits.draw(growth, self._links.layout)
        self._pools.draw()
        self._shots.draw()
        self._creatures.draw()
        self._pickups.draw()
        self._markers.draw()
        self._hits.draw(self._triggers.draw())
        self._feedback.update()
        self.scene.update()
        self.effects.muted = False

    def close(self) -> None:
        self.scene.close()

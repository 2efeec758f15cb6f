"""The lit ground inside Circuits, and their closing, breaking and erupting."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense import circuits, events, links
from stormgate.modes.defense.circuits import Circuit
from stormgate.render import instances
from stormgate.render.batch import Batch, Pool
from stormgate.render.effects import Effects
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.screens.defense.field.network_look import CircuitEventLook, CircuitLook, SheetLook
from stormgate.screens.defense.field.plans import aims_overload, planned_link
from stormgate.screens.defense.session import Session

_TRIANGLE = "circuit.vert"
_Event = events.CircuitClosed | events.CircuitBroken | events.CircuitErupted


class _Ground(NamedTuple):
    strength: float
    charged: bool


class CircuitView:
    def __init__(self, scene: Scene, session: Session, look: CircuitLook, effects: Effects) -> None:
        self._session = session
        self._battle = session.battle
        self._look = look
        self._effects = effects
        self._stage = scene.stage
        self._ground = _sheet(scene, look.ground)
        self._light = scene.floodlights(look.light.shader, _TRIANGLE)
        # With reduced motion, each event is the ground's own pattern, which only fades.
        self._still = _pool(scene, look.ground)
        self._resting: dict[object, float] = {}
        self._seen: object = None
        self._wanted = self._read()
        self._shown = {corners: ground.strength for corners, ground in self._wanted.items()}
        self._settled = False
        for kind, own in (
            (events.CircuitClosed, look.closed),
            (events.CircuitBroken, look.broken),
            (events.CircuitErupted, look.erupted),
        ):
            session.match.bus.subscribe(kind, partial(self._on_event, own, _pool(scene, own)))

    def _on_event(self, look: CircuitEventLook, pool: Pool, event: _Event) -> None:
        # However often a pack lets it happen, one Circuit's ground cannot be made to flicker.
        now, key = self._stage.jolts.real_time(self._stage.now), (event.name, event.corners)
        self._resting = {each: until for each, until in self._resting.items() if until > now}
        if key in self._resting:
            return
        self._resting[key] = now + look.seconds
        pool = self._still if self._stage.calm else pool
        pool.add(_triangle(event.corners, look), self._stage.now, look.seconds)
        if look.corners:
            x, y = zip(*event.corners, strict=True)
            self._effects.play(look.corners, x, y, (event.x, event.y))

    def draw(self, seconds: float, link_layout: object) -> None:
        if (seen := (link_layout, aims_overload(self._session))) != self._seen:
            self._seen, self._wanted, self._settled = seen, self._read(), False
        if self._settled:
            return
        step = seconds / self._look.turning_seconds
        before, wanted = self._shown, self._wanted
        self._shown = {}
        for corners, (strength, _) in wanted.items():
            was = before.get(corners, 0.0)
            self._shown[corners] = min(max(strength, was - step), was + step)
        self._settled = all(self._shown[corners] == ground.strength for corners, ground in wanted.items())
        for batch, look in ((self._ground, self._look.ground), (self._light, self._look.light)):
            rows = [_triangle(each, look, self._shown[each], wanted[each].charged) for each in wanted]
            batch.show(instances.joined(rows))

    def _read(self) -> dict[tuple[Point, ...], _Ground]:
        battle, look = self._battle, self._look
        aimed = circuits.erupting(battle) if aims_overload(self._session) else ()
        pairs = zip(links.all_links(battle).values(), battle.world.live_links().tolist(), strict=True)
        dark = [set(ends) for ends, live in pairs if not live]
        grounds: dict[Circuit, _Ground] = {}
        for circuit in circuits.all_circuits(battle):
            dimmed = circuit not in aimed and any(ends <= set(circuit) for ends in dark)
            grounds[circuit] = _Ground(look.dark_strength if dimmed else 1.0, circuit in aimed)
        if plan := planned_link(self._session):
            closing = circuits.closed_by(battle, plan.first, plan.second)
            grounds |= dict.fromkeys(closing, _Ground(look.planned_strength, True))
        return {circuits.corners(battle, circuit): ground for circuit, ground in grounds.items()}


def _sheet(scene: Scene, look: SheetLook) -> Batch:
    return scene.inlay("background", look.shader, _TRIANGLE)


def _pool(scene: Scene, look: SheetLook) -> Pool:
    return scene.pool(_sheet(scene, look), lambda budget: budget.flares)


def _triangle(
    corners: Sequence[Point], look: SheetLook, strength: float = 1.0, charged: bool = False
) -> Rows:
    a, b, c = corners
    if (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]):
        b, c = c, b
    return instances.row((*a, *b), look.light, strength, (*c, charged))

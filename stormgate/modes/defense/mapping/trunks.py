"""The first Ley Lines, which follow a layout's guides all the way to the Gate."""

from collections.abc import Sequence
from itertools import permutations

from stormgate.content.spec import Point
from stormgate.match.chance import Stream
from stormgate.modes.defense import geometry
from stormgate.modes.defense.geometry import GATE, distance, distance_to
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.mapping import drafts
from stormgate.modes.defense.mapping.drafts import Draft

_ATTEMPTS = 400


def draw_trunks(spec: MapSpec, chance: Stream) -> list[Draft] | None:
    for _ in range(_ATTEMPTS):
        trunks = _attempt(spec, chance)
        if trunks and _keep_apart(spec, trunks):
            return trunks
    return None


def _attempt(spec: MapSpec, chance: Stream) -> list[Draft] | None:
    mirror = chance.choice((1.0, -1.0)), chance.choice((1.0, -1.0))
    rules, trunks = spec.junctions, []
    for sketch in chance.shuffled(chance.choice(spec.layouts)):
        guide = _guide(spec, chance, [(x * mirror[0], y * mirror[1]) for x, y in sketch])
        path = drafts.jagged(spec, chance, guide, spec.lines.length)
        if path is None:
            return None
        side = chance.choice((1.0, -1.0))
        junctions = drafts.junctions_beside(spec, guide, path, rules.per_line, rules.between, side)
        trunks.append(Draft(path, junctions))
    return trunks


def _guide(spec: MapSpec, chance: Stream, sketch: Sequence[Point]) -> list[Point]:
    def jittered(value: float, limit: float) -> float:
        return min(max(value + chance.uniform(-spec.jitter, spec.jitter), -limit), limit)

    right, top = drafts.limits(spec)
    points = [(jittered(x, right), jittered(y, top)) for x, y in sketch]
    rim = geometry.between(GATE, points[-1], spec.gate.radius / max(distance(GATE, points[-1]), 1.0))
    return geometry.smoothed(geometry.smoothed([*points, rim]))


def _keep_apart(spec: MapSpec, trunks: Sequence[Draft]) -> bool:
    return (
        all(drafts.in_field(spec, point) for trunk in trunks for point in trunk.own)
        and all(
            drafts.junctions_stand_clear(spec, trunk, [other for other in trunks if other is not trunk])
            for trunk in trunks
        )
        and all(
            distance_to(other.own, point) >= spec.lines.spacing
            for trunk, other in permutations(trunks, 2)
            for point in trunk.own
            if distance(point, GATE) > spec.lines.meeting_radius
        )
    )

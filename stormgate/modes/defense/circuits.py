"""Circuits: three Links that close a triangle. They follow from the Links, and are no state of their own."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

import numpy as np

from stormgate.combat.table import Bools, Floats
from stormgate.content.spec import Point
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.geometry import distances_to, within_triangle

# Its Conduits' ids, rising.
Circuit = tuple[int, int, int]
_Pairs = tuple[tuple[int, int], ...]


def all_circuits(battle: Battle) -> tuple[Circuit, ...]:
    return _triangles(_pairs(battle))


def erupting(battle: Battle) -> tuple[Circuit, ...]:
    """Those that an Overload reaches."""
    return all_circuits(battle) if battle.spec.arsenal.circuit.erupts else ()


def in_circuit(battle: Battle, conduit: int) -> bool:
    return any(conduit in circuit for circuit in all_circuits(battle))


def closed_by(battle: Battle, first: int, second: int) -> tuple[Circuit, ...]:
    """The Circuits that a Link between the two is part of, or would be."""
    found = _triangles((*_pairs(battle), (first, second)))
    return tuple(circuit for circuit in found if first != second and {first, second} <= set(circuit))


def corners(battle: Battle, circuit: Iterable[int]) -> tuple[Point, ...]:
    return tuple(battle.point_of(battle.state.conduits[conduit]) for conduit in circuit)


def middle(points: tuple[Point, ...]) -> Point:
    (x0, y0), (x1, y1), (x2, y2) = points
    return (x0 + x1 + x2) / 3, (y0 + y1 + y2) / 3


def on_circuit_ground(battle: Battle, x: Floats, y: Floats) -> Bools:
    """Inside any Circuit that erupts, or standing in one of its Links."""
    inside = np.zeros(len(x), np.bool_)
    for circuit in erupting(battle):
        points = corners(battle, circuit)
        inside |= within_triangle(points, x, y)
        inside |= distances_to((*points, points[0]), x, y) <= battle.spec.arsenal.link.half_width
    return inside


def _pairs(battle: Battle) -> _Pairs:
    links = battle.world.links
    return tuple(zip(links.first.tolist(), links.second.tolist(), strict=True))


@lru_cache(maxsize=256)
def _triangles(pairs: _Pairs) -> tuple[Circuit, ...]:
    later: dict[int, set[int]] = {}
    for pair in pairs:
        later.setdefault(min(pair), set()).add(max(pair))
    return tuple(
        (first, second, third)
        for first in sorted(later)
        for second, third in combinations(sorted(later[first]), 2)
        if third in later.get(second, ())
    )

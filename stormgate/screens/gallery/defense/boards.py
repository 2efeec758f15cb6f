"""The maps that exhibits stand on: one of the game's own, or a single Ley Line with junctions to order."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from stormgate.content.spec import Point
from stormgate.match.chance import Chance
from stormgate.modes.defense.board import Board, Junction, LeyLine, make_board
from stormgate.modes.defense.map_spec import MapSpec

SEED = 7
# Along the studio's line, which runs from left to right: its rift, and a spot clear of that and the Gate.
RIFT, MIDDLE = -640.0, -340.0
# How far from the line a Conduit stands.
BESIDE = 42.0

_CORNERS, _SWING = 12, 6.0
# The field cannot be drawn with no junction at all.
_OUT_OF_SIGHT = (0.0, 5000.0)


@lru_cache(maxsize=1)
def real_board(spec: MapSpec) -> Board:
    return make_board(spec, Chance(SEED)["map"])


def studio_board(spec: MapSpec, sites: Sequence[Point]) -> Board:
    x = np.linspace(RIFT, -spec.gate.radius, _CORNERS)
    y = _SWING * (-1.0) ** np.arange(_CORNERS)
    y[[0, -1]] = 0
    line = LeyLine(tuple(zip(x.tolist(), y.tolist(), strict=True)), wakes_on_wave=1)
    return Board((line,), tuple(Junction(site, 0) for site in (*sites, _OUT_OF_SIGHT)))


def row(count: int, gap: float, y: float = BESIDE) -> tuple[Point, ...]:
    """Evenly about the middle of the studio."""
    return tuple((MIDDLE + gap * (place - (count - 1) / 2), y) for place in range(count))

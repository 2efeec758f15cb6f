"""The one record that describes an instance of anything drawn: four vec4s.

`shaders/lib/instance.glsl` is the other half of this file.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Rows = NDArray[np.float32]

ATTRIBUTES = ("placement", "tint", "state", "timing")
WIDTH = 4 * len(ATTRIBUTES)

PLACEMENT, COLOR, ALPHA, STATE = slice(0, 4), slice(4, 7), 7, 8
SIZE, ANGLE = 2, 3  # of a sprite
BIRTH, LIFE, SEED, SPARE = 12, 13, 14, 15

NOTHING: Rows = np.zeros((0, WIDTH), np.float32)

# The shaders' `time`, and so a birth, goes round in this long. Past it a float32 steps by over a millisecond.
CLOCK_SECONDS = 1 << 14


def rows(
    placement: Sequence[ArrayLike],
    color: ArrayLike = (1.0, 1.0, 1.0),
    alpha: ArrayLike = 1.0,
    state: Sequence[ArrayLike] = (),
    seed: ArrayLike = 0.0,
) -> Rows:
    """One row for each entry of `placement[0]`. Every other value is one for all, or one a row.

    A sprite's placement is x, y, size, angle. A line's is the x and y of both ends.
    """
    result = np.zeros((np.size(placement[0]), WIDTH), np.float32)
    for column, value in enumerate(placement):
        result[:, column] = value
    result[:, COLOR] = color
    result[:, ALPHA] = alpha
    for column, value in enumerate(state, STATE):
        result[:, column] = value
    result[:, SEED] = seed
    return result


def row(
    placement: Sequence[float],
    color: Sequence[float],
    alpha: float = 1.0,
    state: Sequence[float] = (),
    life: float = 0.0,
) -> Rows:
    """A single one, several times quicker."""
    return np.array([(*_filled(placement), *color, alpha, *_filled(state), 0, life, 0, 0)], np.float32)


def _filled(values: Sequence[float]) -> tuple[float, ...]:
    return (*values, 0, 0, 0, 0)[:4]


def born(templates: Rows, x: ArrayLike, y: ArrayLike, now: float, random: np.random.Generator) -> Rows:
    """Each template at each point, with a seed of its own: the axes are template, point and value."""
    result = templates[:, None].repeat(np.size(x), axis=1)
    result[..., 0], result[..., 1], result[..., BIRTH] = x, y, now % CLOCK_SECONDS
    result[..., SEED] = random.uniform(0, 100, result.shape[:2])
    return result


def joined(parts: Sequence[Rows]) -> Rows:
    return np.concatenate(parts) if parts else NOTHING


def ribbon(path: ArrayLike, half_width: float, color: ArrayLike, alpha: float = 1.0) -> Rows:
    """A row for each segment of a polyline, mitred so that the glow has no seams."""
    points = np.asarray(path, np.float64)
    spans = np.diff(points, axis=0)
    lengths = np.hypot(*spans.T)
    headings = spans / lengths[:, None]
    tangents = np.vstack([headings[:1], headings[1:] + headings[:-1], headings[-1:]])
    tangents /= np.hypot(*tangents.T)[:, None]
    widening = 1 / np.maximum((tangents * np.vstack([headings, headings[-1:]])).sum(axis=1), 0.7)
    mitres = tangents[:, ::-1] * (-1, 1) * (half_width * widening)[:, None]
    result = rows((*points[:-1].T, *points[1:].T), color, alpha, (*mitres[:-1].T, *mitres[1:].T))
    result[:, SPARE] = np.cumsum(lengths) - lengths
    return result

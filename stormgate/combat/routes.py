"""Routes as polylines, laid end to end on one axis so that a single sort orders every enemy."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import STEPS_PER_PIXEL

# Far more than anything moves in a tick, so nothing spills from one route into the next.
_GAP = 4096 * STEPS_PER_PIXEL


class Routes:
    """A *place* is a route's `start` plus the progress along it, in steps."""

    def __init__(self, polylines: Sequence[ArrayLike]) -> None:
        self.polylines = [np.asarray(points, np.float64) for points in polylines]
        tails = np.concatenate([points[:-1] for points in self.polylines])
        spans = np.concatenate([points[1:] for points in self.polylines]) - tails
        segment_counts = np.array([len(points) - 1 for points in self.polylines], np.int64)
        self.segment_route = np.repeat(np.arange(len(segment_counts), dtype=np.int64), segment_counts)
        self.segment_x, self.segment_y = tails[:, 0].copy(), tails[:, 1].copy()
        pixels = np.sqrt(spans[:, 0] * spans[:, 0] + spans[:, 1] * spans[:, 1])
        self.segment_steps = np.maximum((pixels * STEPS_PER_PIXEL + 0.5).astype(np.int64), 1)
        # The way travelled in one step.
        self.segment_dx = spans[:, 0] / self.segment_steps
        self.segment_dy = spans[:, 1] / self.segment_steps
        self.segment_start = np.cumsum(self.segment_steps) - self.segment_steps + self.segment_route * _GAP
        self._later_starts: Ints = self.segment_start[1:]
        first_segments = np.cumsum(segment_counts) - segment_counts
        self.start: Ints = self.segment_start[first_segments]
        self.length: Ints = np.add.reduceat(self.segment_steps, first_segments)
        self._starts: list[int] = self.start.tolist()
        self._segment_starts: list[int] = self.segment_start.tolist()
        columns = self.segment_start, self.segment_x, self.segment_y, self.segment_dx, self.segment_dy
        self._segments = list(zip(*(column.tolist() for column in columns), strict=True))

    def __len__(self) -> int:
        return len(self.polylines)

    def points(self, route: Ints, progress: Ints | Floats) -> tuple[Floats, Floats]:
        place = self.start[route] + progress
        segment = self.segment_at(place)
        along = place - self.segment_start[segment]
        return (
            self.segment_x[segment] + self.segment_dx[segment] * along,
            self.segment_y[segment] + self.segment_dy[segment] * along,
        )

    def segment_at(self, place: Ints | Floats) -> Ints:
        return self._later_starts.searchsorted(place, "right")

    def route_at(self, place: Ints) -> Ints:
        return self.segment_route[self.segment_at(place)]

    def point(self, route: int, progress: int) -> tuple[float, float]:
        """`points` for one, by the same sums, without the cost of numpy's calls."""
        place = self._starts[route] + int(progress)
        start, x, y, dx, dy = self._segments[max(bisect_right(self._segment_starts, place) - 1, 0)]
        return x + dx * (place - start), y + dy * (place - start)

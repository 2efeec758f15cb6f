"""Routes, spans and crossings, against geometry done the slow way."""

import random
from itertools import pairwise

import numpy as np
import pytest

from stormgate.combat import spans
from stormgate.combat.routes import Routes

STEPS = 1024
# Places this close to an edge, in pixels, may fall on either side of it.
EDGE = 0.01


class Tangle:
    """Random routes and shapes. Points are complex numbers."""

    def __init__(self, seed):
        dice = random.Random(seed)

        def points(count):
            # Every other tangle is on a grid, where things run parallel and touch at corners.
            grid = [complex(x, y) for x in range(0, 301, 50) for y in range(0, 301, 50)]
            loose = [complex(dice.uniform(0, 300), dice.uniform(0, 300)) for _ in range(count)]
            return np.array(dice.sample(grid, count) if seed % 2 else loose)

        self.paths = [points(dice.randint(2, 8)) for _ in range(3)]
        self.routes = Routes([np.column_stack([path.real, path.imag]) for path in self.paths])
        self.starts, self.ends = points(24).reshape(2, 12)
        self.lines = spans.Lines(self.starts.real, self.starts.imag, self.ends.real, self.ends.imag)
        self.sizes = np.array([dice.uniform(5, 90) for _ in self.starts])

    def samples(self):
        """A place every third of a pixel or so, and the point there."""
        for route, path in enumerate(self.paths):
            progress = np.arange(0, self.routes.length[route], 311)
            corners = np.concatenate([[0], np.abs(np.diff(path)).cumsum()])
            yield route, progress, np.interp(progress / STEPS, corners, path)


def assert_covers(tangle, found, depth):
    """`depth` gives how far points lie inside an owner's shape."""
    covered_somewhere = False
    for route, progress, points in tangle.samples():
        place = tangle.routes.start[route] + progress
        for owner in range(len(tangle.starts)):
            mine = found.owner == owner
            times = ((found.first[mine, None] <= place) & (place <= found.last[mine, None])).sum(axis=0)
            inside = depth(owner, points)
            assert (times[inside > EDGE] == 1).all()
            assert (times[inside < -EDGE] == 0).all()
            covered_somewhere |= times.any()
    assert covered_somewhere


@pytest.mark.parametrize("seed", range(4))
def test_progress_is_distance_along_the_polyline(seed):
    tangle = Tangle(seed)
    for route, progress, points in tangle.samples():
        x, y = tangle.routes.points(np.full(len(progress), route), progress)
        assert np.abs(x + 1j * y - points).max() < EDGE
        assert complex(*tangle.routes.point(route, tangle.routes.length[route])) == pytest.approx(
            tangle.paths[route][-1]
        )


@pytest.mark.parametrize("seed", range(12))
def test_a_circles_spans_hold_once_each_place_within_its_radius(seed):
    tangle = Tangle(seed)
    found = spans.circle_spans(tangle.routes, tangle.starts.real, tangle.starts.imag, tangle.sizes)
    assert_covers(tangle, found, lambda owner, at: tangle.sizes[owner] - np.abs(at - tangle.starts[owner]))


@pytest.mark.parametrize("seed", range(12))
def test_a_bands_spans_hold_once_each_place_beside_its_line(seed):
    tangle = Tangle(seed)

    def depth(owner, points):
        way = tangle.ends[owner] - tangle.starts[owner]
        local = (points - tangle.starts[owner]) / way * abs(way)
        return np.min(
            [local.real, abs(way) - local.real, tangle.sizes[owner] / 4 - np.abs(local.imag)], axis=0
        )

    assert_covers(tangle, spans.band_spans(tangle.routes, tangle.lines, tangle.sizes / 4), depth)


@pytest.mark.parametrize("seed", range(0, 24, 2))
def test_crossings_are_where_segments_meet_the_line(seed):
    tangle, expected = Tangle(seed), []
    for owner, (start, end) in enumerate(zip(tangle.starts, tangle.ends, strict=True)):
        for route, path in enumerate(tangle.paths):
            pixels = tangle.routes.start[route] / STEPS
            for tail, head in pairwise(path):
                # In this frame the line runs from 0 to 1.
                one, other = (tail - start) / (end - start), (head - start) / (end - start)
                share = one.imag / (one.imag - other.imag)
                if 0 <= share <= 1 and 0 <= (one + (other - one) * share).real <= 1:
                    expected.append((owner, pixels + share * abs(head - tail)))
                pixels += abs(head - tail)
    found = spans.crossings(tangle.routes, tangle.lines)
    assert expected
    assert found.owner.tolist() == [owner for owner, _ in expected]
    assert (found.place / STEPS).tolist() == pytest.approx([pixels for _, pixels in expected], abs=EDGE)


@pytest.mark.parametrize("ends", [(0, -30, 0, 30), (0, 30, 0, -30)], ids=["up", "down"])
@pytest.mark.parametrize(
    ("route", "count"),
    [
        pytest.param([(-50, 7), (0, 0), (50, 13)], 1, id="through a corner"),
        pytest.param([(-50, -10), (0, -10), (0, 10), (50, 10)], 1, id="along it and on"),
        pytest.param([(-50, 31), (50, 31)], 0, id="past its end"),
        pytest.param([(5, -50), (5, 50)], 0, id="beside it"),
    ],
)
def test_awkward_routes_cross_a_line_once_or_not_at_all(route, count, ends):
    line = spans.Lines(*np.array([ends], np.float64).T)
    assert len(spans.crossings(Routes([route]), line).place) == count


def test_a_corner_on_a_slanted_line_is_one_crossing_whichever_way_it_rounds():
    dice = random.Random(0)
    line = spans.Lines(*np.array([[0, 0, 70, 110]], np.float64).T)
    routes = Routes(
        [
            [(dice.uniform(-90, -10), 60), (70 * share, 110 * share), (dice.uniform(90, 150), 40)]
            for share in np.linspace(0.1, 0.9, 200)
        ]
    )
    places = spans.crossings(routes, line).place
    assert (routes.start.searchsorted(places, "right") - 1).tolist() == list(range(200))


def test_one_point_is_exactly_where_many_would_have_it():
    routes = Routes([[(0, 0), (33.3, 71.7), (150.1, -20.9)], [(5, 5), (-90.7, 13.3)]])
    for route, length in enumerate(routes.length.tolist()):
        progress = np.array([*range(0, length, 997), int(routes.segment_steps[0]), length])
        x, y = routes.points(np.full(len(progress), route), progress)
        assert [routes.point(route, at) for at in progress] == list(zip(x, y, strict=True))

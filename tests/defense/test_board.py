"""Maps, over many seeds."""

import math
from itertools import combinations, pairwise

import pytest

from stormgate.content.errors import UserError
from stormgate.match.chance import Stream
from stormgate.modes.defense.board import make_board
from stormgate.modes.defense.specs import DefenseSpec
from tests.defense.scenario import Scene, library

SEEDS = (*range(80), 2**53 - 1)


@pytest.fixture(scope="module")
def boards():
    spec = DefenseSpec.load(library()).map
    return [make_board(spec, Stream(seed, "map")) for seed in SEEDS]


@pytest.fixture(scope="module")
def lines(boards):
    """Each line's path and its junctions."""
    return [
        (line.path, [junction.point for junction in board.junctions if junction.line == index])
        for board in boards
        for index, line in enumerate(board.lines)
    ]


def turn(start, end, point):
    """Positive if the point is to the left."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def cuts(one, other):
    return turn(*one, other[0]) * turn(*one, other[1]) < 0 and turn(*other, one[0]) * turn(*other, one[1]) < 0


def gap(path, point):
    def to_segment(start, end):
        way, to_point = complex(*end) - complex(*start), complex(*point) - complex(*start)
        return abs(to_point - way * min(max((to_point / way).real, 0), 1))

    return min(to_segment(*ends) for ends in pairwise(path))


def test_a_seed_decides_the_map(boards):
    assert Scene(seed=5).board == boards[5]
    assert len(set(boards)) == len(SEEDS)


def test_three_lines_of_eight_junctions_wake_on_waves_1_2_and_3(boards):
    for board in boards:
        assert [board.awake_lines(wave) for wave in (1, 2, 3, 9)] == [[0], [0, 1], [0, 1, 2], [0, 1, 2]]
        assert [junction.line for junction in board.junctions] == [0] * 8 + [1] * 8 + [2] * 8


def test_every_line_is_560_pixels_long(lines):
    for path, _ in lines:
        assert sum(math.dist(*ends) for ends in pairwise(path)) == pytest.approx(560, abs=0.001)


def test_every_line_runs_from_near_the_edge_to_the_rim_of_the_gate(lines):
    for path, _ in lines:
        x, y = path[0]
        assert min(450 - abs(x), 250 - abs(y)) <= 55
        assert math.hypot(*path[-1]) == pytest.approx(24)
        assert all(math.hypot(*point) > 24 for point in path[:-1])


def test_every_line_is_jagged(lines):
    for path, _ in lines:
        lefts = [turn(*path[index : index + 3]) > 0 for index in range(len(path) - 2)]
        assert sum(one != other for one, other in pairwise(lefts)) >= 6


def test_lines_and_junctions_lie_in_the_field(lines):
    for path, junctions in lines:
        assert all(abs(x) <= 450 - 16 and abs(y) <= 250 - 16 for x, y in (*path, *junctions))


def test_no_line_cuts_itself_or_another(boards):
    for board in boards:
        segments = [ends for line in board.lines for ends in pairwise(line.path)]
        assert not any(cuts(*pair) for pair in combinations(segments, 2))


def test_junctions_stand_about_30_pixels_off_their_line(lines):
    gaps = [gap(path, point) for path, junctions in lines for point in junctions]
    assert 26 <= min(gaps) <= max(gaps) <= 34


def test_junctions_keep_clear_of_one_another_the_gate_and_every_line(boards):
    for board in boards:
        points = [junction.point for junction in board.junctions]
        assert min(math.dist(*pair) for pair in combinations(points, 2)) >= 44
        assert min(math.hypot(*point) for point in points) >= 82
        assert min(gap(line.path, point) for line in board.lines for point in points) >= 26


def test_neighbours_stand_on_opposite_sides_so_their_link_cuts_the_line(lines):
    for path, junctions in lines:
        for neighbours in pairwise(junctions):
            assert math.dist(*neighbours) <= 160
            assert sum(cuts(neighbours, ends) for ends in pairwise(path)) % 2 == 1


def test_a_pack_whose_map_cannot_be_made_is_told_so():
    with pytest.raises(UserError, match=r"no map fits defense/map\.yaml"):
        Scene(map={"lines": {"length": 50}})

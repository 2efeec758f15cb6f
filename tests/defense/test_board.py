"""Maps, over many seeds."""

import math
from collections import Counter
from itertools import combinations, pairwise
from statistics import fmean

import msgspec
import pytest

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match.chance import Stream
from stormgate.modes.defense.board import Board, make_board
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.specs import DefenseSpec
from tests.defense.scenario import Scene, library, write_pack

SEEDS = (*range(40), 2**53 - 1)


@pytest.fixture(scope="module")
def boards():
    spec = Library([]).spec("defense/map", MapSpec)
    return [make_board(spec, Stream(seed, "map")) for seed in SEEDS]


@pytest.fixture(scope="module")
def lines(boards):
    """Each line, and the junctions that it has from the start."""
    return [
        (line, [site.point for site in board.junctions if (site.line, site.expansion) == (index, 0)])
        for board in boards
        for index, line in enumerate(board.lines)
    ]


@pytest.fixture(scope="module")
def branches(boards):
    """Each branch, its parent, and its board."""
    return [(line, parent_of(board, line), board) for board in boards for line in board.lines[3:]]


@pytest.fixture
def board_with(tmp_path):
    def make(**changes):
        spec = Library([write_pack(tmp_path, map=changes)]).spec("defense/map", MapSpec)
        return make_board(spec, Stream(1, "map"))

    return make


def parent_of(board, branch):
    (parent,) = (line for line in board.lines[:3] if branch.own_path[-1] in line.path)
    return parent


def length(path):
    return sum(math.dist(*ends) for ends in pairwise(path))


def angle(one, corner, other):
    way = (complex(*one) - complex(*corner)) / (complex(*other) - complex(*corner))
    return abs(math.degrees(math.atan2(way.imag, way.real)))


def in_reach(path, point):
    """How many pixels of the path a new Conduit at that point covers."""
    covered = 0
    for start, end in pairwise(path):
        chord = (complex(*point) - complex(*start)) / (complex(*end) - complex(*start))
        span = math.dist(start, end)
        half = math.sqrt(max((80 / span) ** 2 - chord.imag**2, 0))
        covered += span * max(min(chord.real + half, 1) - max(chord.real - half, 0), 0)
    return covered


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


def test_a_board_survives_a_save(boards):
    assert msgspec.json.decode(msgspec.json.encode(boards[0]), type=Board) == boards[0]


def test_five_lines_wake_in_turn_and_a_branch_is_shown_a_wave_ahead(boards):
    for board in boards:
        assert [len(board.awake_lines(wave)) for wave in (1, 2, 3, 10, 11, 16, 17)] == [1, 2, 3, 3, 4, 4, 5]
        assert board.awake_lines(11) == [0, 1, 2, 3]
        assert [line.shown_on_wave for line in board.lines] == [1, 1, 1, 10, 16]


def test_the_34_base_junctions_come_first_in_the_order_of_their_lines(boards):
    for board in boards:
        assert [site.line for site in board.junctions[:34]] == [0] * 8 + [1] * 8 + [2] * 8 + [3] * 5 + [4] * 5
        assert [site.expansion > 0 for site in board.junctions] == [False] * 34 + [True] * 50


def test_every_route_is_560_pixels_long(lines):
    for line, _ in lines:
        assert length(line.path) == pytest.approx(560, abs=0.001)


def test_every_route_runs_from_near_the_edge_to_the_rim_of_the_gate(lines):
    for line, _ in lines:
        x, y = line.path[0]
        assert min(450 - abs(x), 250 - abs(y)) <= 55
        assert math.hypot(*line.path[-1]) == pytest.approx(24)
        assert all(math.hypot(*point) > 24 for point in line.path[:-1])


def test_every_line_is_jagged(lines):
    for line, _ in lines:
        path = line.own_path
        lefts = [turn(*path[index : index + 3]) > 0 for index in range(len(path) - 2)]
        assert sum(one != other for one, other in pairwise(lefts)) >= (2 if line.own_corners else 6)


def test_lines_and_junctions_lie_in_the_field(boards):
    for board in boards:
        points = [site.point for site in board.junctions] + [p for line in board.lines for p in line.path]
        assert all(abs(x) <= 450 - 22 and abs(y) <= 250 - 22 for x, y in points)


def test_no_line_cuts_itself_or_another(boards):
    for board in boards:
        segments = [ends for line in board.lines for ends in pairwise(line.own_path)]
        assert not any(cuts(*pair) for pair in combinations(segments, 2))


def test_a_branch_runs_half_its_route_alone_and_then_shares_its_parents_corners(branches):
    for branch, parent, _ in branches:
        assert length(branch.own_path) >= 280
        assert branch.path[branch.own_corners - 1 :] == parent.path[parent.path.index(branch.own_path[-1]) :]


def test_the_branches_join_different_lines_and_any_line_may_be_joined(boards):
    parents = [{board.lines.index(parent_of(board, line)) for line in board.lines[3:]} for board in boards]
    assert set(map(frozenset, parents)) == set(map(frozenset, combinations(range(3), 2)))


def test_a_branch_joins_at_an_open_angle_and_does_not_double_back(branches):
    for branch, parent, _ in branches:
        before, join = branch.own_path[-2:]
        corner = parent.path.index(join)
        assert angle(before, join, parent.path[corner - 1]) >= 40
        assert angle(before, join, parent.path[corner + 1]) >= 90


def test_a_branch_enters_on_empty_ground_and_keeps_its_distance_until_it_joins(branches):
    for branch, parent, board in branches:
        for other in board.lines[: board.lines.index(branch)]:
            assert gap(other.own_path, branch.path[0]) >= 130
            for point in branch.own_path:
                if other is not parent or math.dist(point, branch.own_path[-1]) > 130:
                    assert gap(other.own_path, point) >= 76


def test_base_junctions_stand_about_30_pixels_off_their_own_stretch(lines):
    gaps = [gap(line.own_path, point) for line, junctions in lines for point in junctions]
    assert 26 <= min(gaps) <= max(gaps) <= 34


def test_junctions_keep_clear_of_one_another_the_gate_and_every_line(boards):
    for board in boards:
        points = [junction.point for junction in board.junctions]
        assert min(math.dist(*pair) for pair in combinations(points[:34], 2)) >= 44
        assert min(math.dist(*pair) for pair in combinations(points, 2)) >= 42
        assert min(math.hypot(*point) for point in points) >= 82
        assert min(gap(line.own_path, point) for line in board.lines for point in points) >= 25.999


def test_neighbours_stand_on_opposite_sides_so_their_link_cuts_the_line(lines):
    for line, junctions in lines:
        for neighbours in pairwise(junctions):
            assert math.dist(*neighbours) <= 160
            assert sum(cuts(neighbours, ends) for ends in pairwise(line.path)) % 2 == 1


def test_each_of_five_expansions_adds_two_junctions_to_every_line(boards):
    for board in boards:
        added = Counter((site.expansion, site.line) for site in board.junctions[34:])
        assert added == {(level, line): 2 for level in range(1, 6) for line in range(5)}


def test_an_added_junction_reaches_its_line_and_covers_no_entry(boards):
    for board in boards:
        for site in board.junctions[34:]:
            assert in_reach(board.lines[site.line].path, site.point) >= 50
            assert all(math.dist(site.point, line.path[0]) >= 50 for line in board.lines)


def test_earlier_expansions_get_the_better_spots(boards):
    for board in boards:
        sites = [
            (site.expansion, in_reach(board.lines[site.line].path, site.point)) for site in board.junctions
        ]
        means = [fmean(reach for needs, reach in sites if needs == level) for level in range(1, 6)]
        assert means == sorted(means, reverse=True)
        assert means[0] >= 150


def test_two_crystals_have_room_on_a_fully_expanded_map(boards):
    spots = DefenseSpec.load(library()).currencies.crystal.spots
    for board in boards:
        free = [
            spot
            for spot in spots
            if all(math.dist(spot, site.point) > 40 for site in board.junctions)
            and all(gap(line.path, spot) > 40 for line in board.lines)
        ]
        assert any(math.dist(*pair) > 40 for pair in combinations(free, 2))


def test_a_pack_may_do_without_branches_expansions_and_clearings(board_with):
    board = board_with(branches={"wake_on_waves": []}, expansions={"levels": 0}, clearings={"count": 0})
    assert (len(board.lines), len(board.junctions)) == (3, 24)


def test_an_early_branch_joins_a_line_that_is_awake(board_with):
    board = board_with(branches={"wake_on_waves": [1]})
    assert parent_of(board, board.lines[3]).wakes_on_wave == 1
    assert board.lines[3].shown_on_wave == 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"lines": {"length": 50}}, r"no map fits defense/map\.yaml: .*line length"),
        ({"branches": {"entry_clearance": 900}}, "the branches find no room"),
        ({"branches": {"wake_on_waves": [5, 6, 7, 8]}}, "the branch of wave 8 has no line to join"),
        ({"branches": {"wake_on_waves": [1, 1]}}, "the branch of wave 1 has no line to join"),
        ({"branches": {"own_share": [0.8, 0.5]}}, "own_share must give its lower value first"),
        ({"branches": {"wake_on_waves": []}, "clearings": {"radius": 500}}, "too few of the `clearings`"),
        ({"clearings": {"spots": []}}, "2 clearings need at least as many spots"),
        ({"branches": {"wake_on_waves": []}, "expansions": {"spacing": 900}}, "`expansions` find no room"),
        ({"expansions": {"offset": [70, 26]}}, "offset must give its lower value first"),
    ],
)
def test_a_pack_whose_map_cannot_be_made_is_told_why(board_with, changes, message):
    with pytest.raises(UserError, match=message):
        board_with(**changes)

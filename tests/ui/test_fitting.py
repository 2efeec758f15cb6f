"""Sharing out room."""

import pytest

from stormgate.ui.fitting import folded, in_columns, spread, wrapped
from stormgate.ui.rect import Rect

SAVINGS = {"label": 5, "speeds": 50, "shortcuts": 20}


@pytest.mark.parametrize(
    ("room", "given_up"),
    [(100, set()), (95, {"label"}), (60, {"speeds"}), (45, {"label", "speeds"}), (10, set(SAVINGS))],
)
def test_no_more_is_folded_than_must_be(room, given_up):
    assert folded(room, list(SAVINGS), lambda folds: 100 - sum(map(SAVINGS.get, folds))) == given_up


@pytest.mark.parametrize(
    ("least", "widths"), [([10, 20, 30], [40, 40, 40]), ([10, 80, 15], [20, 80, 20]), ([80, 160], [40, 80])]
)
def test_places_are_equal_but_for_those_that_need_more(least, widths):
    assert [place.width for place in spread(Rect(0, 0, 120, 10), least, 0)] == widths


@pytest.mark.parametrize(("room", "lengths"), [(170, [5]), (169, [3, 2]), (70, [2, 2, 1]), (10, [1] * 5)])
def test_rows_are_few_and_of_like_length(room, lengths):
    assert list(map(len, wrapped([30] * 5, room, 5))) == lengths


def test_a_tile_goes_to_the_shortest_column():
    places = in_columns(Rect(0, 0, 210, 0), [100, 30, 30, 50], 2, 10)
    assert [(place.x, place.y) for place in places] == [(0, 0), (110, 0), (110, 40), (110, 80)]

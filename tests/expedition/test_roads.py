"""Paths, the Crossroad, the preview of a route, and the rule against walling an end in."""

import pytest

from stormgate.modes.expedition import events, previews, roads
from stormgate.modes.expedition.commands import EndTurn, PlayCard
from stormgate.modes.expedition.fight.events import EnemySpawned
from tests.expedition.scenario import (
    SPEC,
    at,
    cells,
    do,
    gains,
    give,
    hear,
    pass_round,
    play,
    put,
    refusal,
    staged,
)

REACH = SPEC.deck.cards["path"].reach
# All that touches the open end at 4, 0, but for the road and the hex straight on.
COLLAR = (4, 1), (3, 1), (4, -1), (5, -1)


def test_a_path_lays_as_many_hexes_as_it_reaches_and_monsters_enter_at_the_new_end():
    match = staged(sight=11)
    heard, goal = hear(match, events.RoadLaid, EnemySpawned), at(match, 4 + REACH, 0)
    assert refusal(match, PlayCard(give(match, "path"), at(match, 5 + REACH, 0))) == "far_from_end"
    play(match, "path", goal)
    do(match, EndTurn())
    match.step()
    laid, spawned = heard
    assert laid.hexes == tuple(at(match, 5 + step, 0) for step in range(REACH))
    assert match.run.grid.at(spawned.x, spawned.y) == goal


def test_one_card_goes_on_in_every_direction():
    match = staged(sight=11)
    assert set(previews.targets(match.run, give(match, "path"))) >= set(cells(match, (5, 0), *COLLAR))


def test_a_path_clears_the_terrain_under_it_but_goes_round_it_when_that_is_no_longer():
    match = staged(sight=11)
    spared, bare, goal = cells(match, (5, 0), (4, 1), (5, 1))
    put(match, "forest", spared, goal)
    changed = hear(match, events.TerrainChanged)
    play(match, "path", goal)
    assert changed == [events.TerrainChanged(goal, None)]
    assert (match.run.land.road[goal], match.run.land.terrain) == (bare, {spared: "forest"})


@pytest.mark.parametrize("obstacle", ["arrow", "toll_house", "merchant"])
def test_a_path_does_not_cross_what_stands_in_its_way(obstacle):
    match = staged(sight=11)
    put(match, obstacle, at(match, 5, 0))
    assert refusal(match, PlayCard(give(match, "path"), at(match, 4 + REACH, 0))) == "far_from_end"


def test_the_preview_shows_the_route_that_comes_and_changes_nothing():
    match = staged(sight=6)
    run, card, goal = match.run, give(match, "path"), at(match, 6, 0)
    put(match, "river", *cells(match, (5, -1), (5, 0), (5, 1)))
    before, shown = match.hash(), previews.preview(run, card, goal)
    assert match.hash() == before
    assert (shown.road, shown.cleared) == (cells(match, (4, 0), (5, 0), (6, 0)), cells(match, (5, 0)))
    heard = hear(match, events.FogLifted, events.RecipeBroken)
    do(match, PlayCard(card, goal))
    assert list(shown.routes) == roads.routes(run.land)
    assert heard == [
        events.FogLifted(shown.reveals),
        events.RecipeBroken("rivercourse", shown.broken[0].hexes),
    ]


def test_a_preview_is_the_same_whatever_the_fog_hides():
    match = staged()
    card, goal = give(match, "mountain"), at(match, 5, 0)
    put(match, "mountain", at(match, 4, 1))
    before = previews.preview(match.run, card, goal)._replace(after=None)
    put(match, "mountain", at(match, 6, -1))
    put(match, "merchant", at(match, 6, 0))
    assert previews.preview(match.run, card, goal)._replace(after=None) == before


def test_a_crossroad_opens_a_second_way_in_which_pays_every_round():
    match = staged()
    usual, branch = gains(match, pass_round), at(match, 2, 2)
    play(match, "crossroad", branch)
    assert set(roads.open_ends(match.run.land)) == {branch, at(match, 4, 0)}
    assert gains(match, pass_round)["gold"] - usual["gold"] == SPEC.progress.income_per_branch["gold"] > 0


def test_between_two_ends_a_path_lengthens_the_shorter_route():
    match = staged()
    land = match.run.land
    land.road[at(match, 2, 1)] = at(match, 2, 0)
    play(match, "path", at(match, 3, 1))
    assert land.road[at(match, 3, 1)] == at(match, 2, 1)


@pytest.mark.parametrize("kind", ["arrow", "toll_house"])
def test_nothing_may_be_built_on_the_last_way_out_of_an_open_end(kind):
    match = staged()
    put(match, "arrow", *cells(match, *COLLAR))
    play(match, "plain", at(match, 5, 0))
    assert refusal(match, PlayCard(give(match, kind), at(match, 5, 0))) == "no_route"
    play(match, "path", at(match, 5, 0))


def test_a_path_may_not_end_in_a_pocket():
    match = staged(sight=11)
    put(match, "arrow", *cells(match, (3, 1), (3, 2), (4, 2), (5, 1), (5, 0)))
    card, pocket = give(match, "path"), at(match, 4, 1)
    assert previews.preview(match.run, card, pocket).verdict.reason == "no_route"
    assert refusal(match, PlayCard(card, pocket)) == "no_route"


def test_an_end_that_a_point_of_interest_has_closed_forbids_nothing_else():
    match = staged()
    put(match, "arrow", *cells(match, *COLLAR))
    put(match, "merchant", at(match, 5, 0))
    assert previews.playable(match.run, give(match, "path")).reason == "fits_nowhere"
    play(match, "arrow", at(match, 1, 1))
    play(match, "crossroad", at(match, 2, -2))
    pass_round(match)


def test_a_road_may_end_at_the_rim():
    match = staged(road=10, sight=11)
    play(match, "path", at(match, 11, 0))
    play(match, "arrow", *cells(match, (11, -1), (10, 1)))
    assert len(roads.routes(match.run.land)[0]) == 12

"""The land that a seed makes, and the fog over it."""

from collections import Counter
from functools import cache

import pytest

from stormgate.match.chance import Stream
from stormgate.modes.expedition import events, roads
from stormgate.modes.expedition.hexes import grid_of
from stormgate.modes.expedition.mapping import make_land
from tests.expedition.scenario import SPEC, at, fresh, hear, play, put, staged

GRID = grid_of(11)


@cache
def lands():
    return [make_land(SPEC, Stream(seed, "map")) for seed in range(30)]


def test_the_map_has_397_hexes_and_most_are_hidden():
    fog = fresh().run.land.fog
    assert len(fog) == 397
    assert 0 < fog.count(False) < 80


def test_a_hex_is_found_from_its_point_and_its_neighbours_are_one_step_away():
    assert [GRID.at(x + 20, y - 10) for x, y in GRID.points] == list(GRID.hexes)
    assert GRID.at(5000, 0) is None
    assert {GRID.distance(one, other) for one in GRID.hexes for other in GRID.neighbours[one]} == {1}
    assert sum(map(GRID.on_rim, GRID.hexes)) == 66


def test_the_base_lies_at_random_and_the_same_seed_makes_the_same_land():
    assert len({land.base for land, _ in lands()}) > 20
    assert make_land(SPEC, Stream(3, "map")) == lands()[3]


def test_each_hex_of_the_first_path_is_a_step_nearer_the_centre():
    for land, _ in lands():
        (route,) = roads.routes(land)
        away = GRID.distance(land.base, GRID.centre)
        assert [away - GRID.distance(each, GRID.centre) for each in reversed(route)] == list(
            range(len(route))
        )
        assert len(route) == SPEC.map.first_road + 1


def test_the_two_rings_round_the_base_are_in_sight_and_empty():
    for land, _ in lands():
        start = {*GRID.within(land.base, 2), *land.road}
        assert not any(land.fog[each] for each in start)
        assert start.isdisjoint({*land.terrain, *land.sites})


def test_every_point_of_interest_is_placed_on_its_terrain_and_none_touch():
    sources = {"water": "river", "fire": "swamp", "nature": "forest", "earth": "mountain"}
    grounds = {"holy_spring": "river", "abandoned_mine": "mountain"} | sources
    wanted = SPEC.map.sites | dict.fromkeys(sources, len(SPEC.map.source_distances))
    for land, secrets in lands():
        sites, terrain = land.sites | secrets.sites, land.terrain | secrets.terrain
        names = {place: site.element or site.kind for place, site in sites.items()}
        assert Counter(names.values()) == wanted
        assert all(terrain[place] == grounds[name] for place, name in names.items() if name in grounds)
        assert not any(other in sites for place in sites for other in GRID.neighbours[place])
        assert set(terrain.values()) == {"forest", "mountain", "plain", "river", "swamp"}


def test_nothing_that_acts_by_itself_is_in_sight_at_the_start():
    seen = {site.kind for land, _ in lands() for site in land.sites.values()}
    assert "element_source" in seen
    assert seen.isdisjoint({"hidden_cache", "event_field", "monster_spawner"})


def test_the_first_path_can_always_be_laid_on():
    for land, _ in lands():
        (end,) = roads.open_ends(land)
        assert any(
            each not in roads.taken(land) and not roads.walled_in(GRID, land, (each,), end)
            for each in GRID.neighbours[end]
        )


@pytest.mark.parametrize("kind", ["forest", "scout", "path", "arrow"])
def test_a_card_lifts_the_fog_round_it(kind):
    match = staged()
    place, radius = at(match, 5, 0), SPEC.deck.cards[kind].reveals
    lifted = hear(match, events.FogLifted)
    play(match, kind, place)
    beyond = [each for each in GRID.within(place, radius) if GRID.distance(each, GRID.centre) > 5]
    assert [each for event in lifted for each in event.hexes] == beyond
    assert bool(beyond) == (kind != "arrow")
    assert match.run.land.fog.count(False) == 91 + len(beyond)


def test_what_lay_under_the_fog_comes_into_the_land():
    match = staged()
    land, secrets, hidden = match.run.land, match.run.state.secrets, at(match, 6, 0)
    put(match, "river", hidden)
    put(match, "holy_spring", hidden)
    assert (land.terrain, land.sites) == ({}, {})
    found = hear(match, events.SiteFound)
    play(match, "forest", at(match, 5, 0))
    assert found == [events.SiteFound(hidden, "holy_spring")]
    assert (land.terrain[hidden], secrets.terrain, secrets.sites) == ("river", {}, {})

"""Towers, buildings and places, by their pixels."""

from itertools import combinations

from stormgate.modes.expedition.commands import Undo
from stormgate.modes.expedition.state import Site
from tests.expedition.scenario import do, play, put, staged
from tests.graphics.expedition.survey import Survey, unlike


def plots(survey):
    """Well apart, and clear of the road."""
    return [survey.at(2 * column - r // 2, r) for r in (4, 2, -2, -4) for column in range(-4, 5)]


def alike(survey, bare, built, places):
    """The pairs whose pictures differ in less than half of what either covers."""
    pictures, covers = {}, {}
    for name, place in places.items():
        before, pictures[name] = (survey.about(each, place, 26, up=16) for each in (bare, built))
        covers[name] = abs(pictures[name] - before).max(axis=-1) > 50
        assert covers[name].mean() > 0.1, name
    pairs = {pair: covers[pair[0]] | covers[pair[1]] for pair in combinations(places, 2)}
    return [
        pair for pair, either in pairs.items() if unlike(*(pictures[name][either] for name in pair)) < 0.5
    ]


def test_every_tower_and_building_is_told_from_every_other(explore):
    survey = Survey(explore(staged(road=1, sight=11)))
    spec, bare = survey.match.run.spec, survey.picture()
    places = dict(zip([*spec.towers.towers, *spec.land.buildings], plots(survey), strict=False))
    for kind, place in places.items():
        put(survey.match, kind, place)
    assert len(places) == 21 + 10
    assert alike(survey, bare, survey.picture(), places) == []


def test_every_place_source_and_mine_is_told_from_every_other(explore):
    survey = Survey(explore(staged(road=1, sight=11)))
    run, bare = survey.match.run, survey.picture()
    sites = [
        Site(kind, element, 1, mined)
        for kind, spec in run.spec.encounters.sites.items()
        for element in (run.spec.map.elements if spec.trigger == "mine" else [None])
        for mined in ((False, True) if element else [False])
    ]
    run.land.sites = dict(zip(plots(survey), sites, strict=False))
    assert len(run.land.sites) == 11 + 8
    places = {repr(site): place for place, site in run.land.sites.items()}
    assert alike(survey, bare, survey.picture(), places) == []


def test_a_towers_badge_tells_each_level_and_its_plinth_each_rank(explore):
    survey = Survey(explore(staged(road=1, sight=11)))
    post, badges, plinths = survey.at(-3, 0), [], []
    for level in (1, 2, 3, 4, 7, 10):
        put(survey.match, "arrow", post, level=level)
        picture = survey.picture()
        badges.append(survey.about(picture, post, 4, up=-14))
        plinths.append(survey.about(picture, post, 6, across=14, up=2))
    assert min(unlike(*pair) for pair in combinations(badges, 2)) > 0.1
    assert min(unlike(*pair) for pair in combinations(plinths[2:], 2)) > 0.25
    assert unlike(plinths[0], plinths[1]) < 0.15


def test_trees_give_way_to_a_tower_and_come_back_with_an_undo(explore):
    survey = Survey(explore(staged(road=1, sight=11)))
    wood = survey.at(-3, 0)
    put(survey.match, "forest", wood)
    before = survey.picture()
    play(survey.match, "arrow", wood)
    assert survey.changed(before, survey.picture(), wood, 10, up=8) > 0.7
    do(survey.match, Undo())
    assert unlike(survey.picture(), before) == 0

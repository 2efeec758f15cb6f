"""Each building: where it stands, what it brings, and what its neighbours add. Then the Forge's research."""

import pytest

from stormgate.modes.expedition import events, placing, previews
from stormgate.modes.expedition.commands import Choose, Decline, PlayCard, Visit
from stormgate.modes.expedition.fight.towers import plain_stats, tower_stats
from tests.expedition.scenario import (
    SPEC,
    at,
    beside,
    cells,
    choose,
    do,
    gains,
    give,
    hear,
    kinds_in,
    offered,
    pass_round,
    play,
    put,
    refusal,
    scaled,
    staged,
)

GROUNDS = {
    "woodcutter": "forest",
    "quarry": "mountain",
    "fishery": "forest plain swamp",
    "harbor": "river",
    "herb_hut": "swamp",
    "toll_house": "plain river",
    "forge": "mountain",
    "marketplace": "plain",
    "library": "plain",
    "trading_post": "plain",
}
LOT = -2, 0
PROJECTS = SPEC.progress.research


def built(kind, *neighbours, lot=LOT):
    """The neighbours are spread out, so that they form no recipe."""
    match = staged()
    place = at(match, *lot)
    put(match, GROUNDS[kind].split()[0], place)
    for neighbour, way in zip(neighbours, (0, 2, 4), strict=False):
        put(match, neighbour, beside(match, place)[way])
    play(match, kind, place)
    return match


def earnings(match):
    """In a round, over what the Gate brings by itself."""
    more = {name: gain - SPEC.progress.income.get(name, 0) for name, gain in gains(match, pass_round).items()}
    return {name: amount for name, amount in more.items() if amount}


def research(match, project):
    """Returns the Stone and the rounds that it took."""
    do(match, Visit(at(match, *LOT)))
    stone, began = -gains(match, choose, project)["stone"], match.run.state.round
    finished = hear(match, events.ResearchFinished)
    while not finished:
        pass_round(match)
    assert finished == [events.ResearchFinished(at(match, *LOT), project)]
    return stone, match.run.state.round - began


def test_every_building_is_here():
    assert GROUNDS.keys() == SPEC.land.buildings.keys()


@pytest.mark.parametrize("kind", GROUNDS)
def test_where_each_building_may_stand(kind):
    match = staged()
    tiles = {terrain: at(match, q, 2) for q, terrain in enumerate(SPEC.land.terrains, -2)}
    for terrain, place in tiles.items():
        put(match, terrain, place)
    put(match, "river", *cells(match, (-2, 3), (0, 3), (2, 3)))
    card, tiles["bare"] = give(match, kind), at(match, 3, 2)
    allowed = [name for name, place in tiles.items() if match.check(PlayCard(card, place)).allowed]
    assert sorted(allowed) == GROUNDS[kind].split()


@pytest.mark.parametrize(
    ("kind", "neighbours", "income"),
    [
        ("woodcutter", "river", {"wood": 6}),
        ("woodcutter", "forest forest", {"wood": 12}),
        ("quarry", "", {"stone": 5}),
        ("quarry", "mountain mountain mountain", {"stone": 11}),
        ("fishery", "river", {"gold": 5, "wood": 5}),
        ("fishery", "river river", {"gold": 7, "wood": 5}),
        ("harbor", "", {"gold": 5, "wood": 2, "stone": 1}),
        ("harbor", "river river", {"gold": 5, "wood": 6, "stone": 3}),
        ("toll_house", "", {"gold": 5}),
        ("marketplace", "arrow", {"gold": 10}),
        ("marketplace", "forge trading_post", {"gold": 14}),
        ("forge", "mountain", {}),
        ("library", "forge", {}),
        ("trading_post", "", {}),
    ],
)
def test_what_a_building_brings_each_round(kind, neighbours, income):
    assert earnings(built(kind, *neighbours.split())) == income


def test_a_toll_house_takes_3_gold_for_each_path_beside_it():
    assert earnings(built("toll_house", lot=(2, 1))) == {"gold": 11}


def test_a_neighbour_that_comes_later_counts_as_the_preview_said():
    match = built("woodcutter")
    card, place = give(match, "forest"), at(match, -3, 0)
    assert previews.preview(match.run, card, place).income == {"wood": 3}
    do(match, PlayCard(card, place))
    assert earnings(match) == {"wood": 9}


@pytest.mark.parametrize(("forests", "lives"), [(0, [0, 1, 0, 1]), (1, [0, 1, 0, 1]), (2, [1, 1, 1, 1])])
def test_a_herb_hut_gives_a_life_every_two_rounds_or_with_two_forests_every_round(forests, lives):
    match = built("herb_hut", *["forest"] * forests)
    assert [earnings(match).get("lives", 0) for _ in lives] == lives


def test_a_library_adds_a_card_to_every_hand():
    match = built("library")
    for _ in range(2):
        pass_round(match)
        assert len(match.run.state.deck.hand) == 6


def test_a_marketplace_sells_three_cards_a_round():
    match = built("marketplace")
    visit = Visit(at(match, *LOT))
    do(match, visit)
    stock = offered(match)
    do(match, Decline(), visit)
    assert offered(match) == stock
    for kind in stock:
        assert gains(match, choose, kind) == {"gold": -SPEC.deck.cards[kind].price}
    assert kinds_in(match, "hand")[-3:] == stock
    assert refusal(match, visit) == "sold_out"
    pass_round(match)
    do(match, visit)
    assert len(offered(match)) == 3


@pytest.mark.parametrize("project", PROJECTS)
def test_a_project_takes_its_stone_and_its_rounds_and_is_done_once(project):
    match = built("forge")
    assert research(match, project) == (PROJECTS[project].stone, PROJECTS[project].rounds)
    do(match, Visit(at(match, *LOT)))
    assert set(offered(match)) == PROJECTS.keys() - {project}


@pytest.mark.parametrize(
    ("project", "stat"),
    [
        ("tempered_steel", "damage"),
        ("clockwork", "rate"),
        ("ground_lenses", "range"),
        ("keen_edges", "crit"),
        ("storm_coils", "chain"),
    ],
)
def test_a_project_improves_every_tower(project, stat):
    match = built("forge")
    put(match, "arrow", at(match, 2, 1))
    research(match, project)
    share, plain = scaled(PROJECTS[project], 0) / 100, getattr(plain_stats(SPEC, "arrow"), stat)
    improved = plain * (1 + share) if plain else share
    assert getattr(tower_stats(match.run, at(match, 1, 1), "arrow", 1), stat) == pytest.approx(improved)
    in_the_fight = getattr(match.run.world.towers, stat)[0]
    assert in_the_fight == pytest.approx(improved if plain else 1000 * improved)


def test_surveying_makes_a_path_reach_further():
    match = built("forge")
    match.run.land.fog = [False] * 397
    far = at(match, 4 + SPEC.deck.cards["path"].reach + scaled(PROJECTS["surveying"], 0), 0)
    assert placing.check_place(match.run, "path", far).reason == "far_from_end"
    research(match, "surveying")
    play(match, "path", far)


def test_masonry_gives_lives_and_minting_gold_every_round():
    match = built("forge")
    assert gains(match, research, "masonry")["lives"] == scaled(PROJECTS["masonry"], 0)
    research(match, "minting")
    assert earnings(match) == {"gold": scaled(PROJECTS["minting"], 0)}


@pytest.mark.parametrize(
    ("neighbours", "percent", "saved"),
    [("mountain", 100, 0), ("mountain mountain", 100, 1), ("library", 90, 1), ("library library", 80, 2)],
)
def test_two_mountains_save_a_forge_a_round_and_a_library_a_round_and_a_tenth(neighbours, percent, saved):
    project = max(PROJECTS, key=lambda name: PROJECTS[name].rounds)
    stone, rounds = PROJECTS[project].stone, PROJECTS[project].rounds
    assert research(built("forge", *neighbours.split()), project) == (stone * percent // 100, rounds - saved)


def test_libraries_far_away_save_no_stone_and_never_the_last_round():
    match = built("forge")
    put(match, "library", *(at(match, q, 3) for q in range(-3, 3)))
    assert research(match, "clockwork") == (PROJECTS["clockwork"].stone, 1)


def test_two_forges_work_on_different_projects():
    match = built("forge", "forge")
    first, second = cells(match, LOT, (-1, 0))
    do(match, Visit(first))
    taken = offered(match)[0]
    do(match, Choose(0))
    assert refusal(match, Visit(first)) == "forge_busy"
    do(match, Visit(second))
    assert set(offered(match)) == PROJECTS.keys() - {taken}

"""The terrains' bonuses and the recipes, as cards make them. `test_fight_towers.py` has them in a fight."""

import pytest

from stormgate.modes.expedition import bonuses, events, previews
from stormgate.modes.expedition.commands import PlayCard
from stormgate.modes.expedition.fight.towers import plain_stats, tower_stats
from stormgate.modes.expedition.hexes import turned
from tests.expedition.scenario import SPEC, at, cells, do, gains, give, hear, pass_round, play, put, staged
from tests.expedition.yard import HERE, Yard

LINE, TRIANGLE = ((1, 1), (2, 1), (3, 1)), ((1, 1), (2, 1), (1, 2))
PEAK = {"mountain": ((-3, 3), (-2, 3), (-1, 3)), "river": ((-2, 2), (-1, 2)), "forest": ((-1, 1),)}
SHAPES = {
    "mountain_range": {"mountain": LINE},
    "thicket": {"forest": TRIANGLE},
    "wide_fields": {"plain": TRIANGLE},
    "rivercourse": {"river": LINE},
    "moorland": {"swamp": TRIANGLE},
    "storm_peak": PEAK,
}


def laid(shape, match=None):
    match = match or staged()
    for kind, tiles in shape.items():
        play(match, kind, *cells(match, *tiles))
    return match


def claims(match):
    return sorted(claim.recipe for claim in match.run.land.claims)


def boosts(match, cell):
    """What an Arrow Tower that is built there has, over one on bare land."""
    play(match, "arrow", at(match, *cell))
    plain, own = plain_stats(SPEC, "arrow"), tower_stats(match.run, at(match, *cell), "arrow", 1)
    shares = {stat: getattr(own, stat) / getattr(plain, stat) - 1 for stat in ("damage", "rate", "range")}
    shares |= {"crit": own.crit, "chain": own.chain}
    return {stat: round(100 * share) for stat, share in shares.items() if share}


@pytest.mark.parametrize(
    ("terrain", "boost"),
    [
        ("mountain", {"range": 20}),
        ("forest", {"crit": 20}),
        ("plain", {"rate": 25}),
        ("river", {"chain": 20}),
        ("swamp", {}),
    ],
)
def test_a_terrain_helps_the_tower_on_it_and_none_beside(terrain, boost):
    match = laid({terrain: [(2, 1)]})
    assert (boosts(match, (2, 1)), boosts(match, (1, 1))) == (boost, {})


def test_terrain_that_is_laid_under_a_tower_helps_it_at_once():
    match = staged()
    play(match, "arrow", at(match, 2, 1))
    before = match.run.world.towers.range[0]
    play(match, "mountain", at(match, 2, 1))
    assert match.run.world.towers.range[0] == pytest.approx(1.2 * before)


def test_swamps_slow_the_paths_beside_them_by_a_fifth_however_many_they_are():
    match = laid({"swamp": [(2, 1), (3, -1)]})
    assert [bonuses.on_road(match.run, at(match, q, 0))[0] for q in (1, 2, 3, 4)] == [0, 0.2, 0.2, 0]


def test_every_recipe_is_here():
    assert SHAPES.keys() == SPEC.land.recipes.keys()


@pytest.mark.parametrize("recipe", SHAPES)
def test_a_recipe_forms_with_its_last_tile_as_the_preview_said(recipe):
    match = staged()
    (
        *first,
        (last_kind, last),
    ) = [(kind, at(match, *cell)) for kind, tiles in SHAPES[recipe].items() for cell in tiles]
    for kind, place in first:
        shown = previews.preview(match.run, give(match, kind), place)
        play(match, kind, place)
    assert (recipe, last, last_kind) in shown.nearly
    assert recipe not in claims(match)
    card, formed = give(match, last_kind), hear(match, events.RecipeFormed)
    (promised,) = previews.preview(match.run, card, last).formed
    do(match, PlayCard(card, last))
    assert formed == [events.RecipeFormed(recipe, promised.hexes)]
    assert set(promised.hexes) == {last, *(place for _, place in first)}


def test_a_recipe_counts_in_all_six_turns():
    match, shape = staged(road=1), PEAK
    for _ in range(6):
        shape = {kind: [turned(cell) for cell in tiles] for kind, tiles in shape.items()}
        match.run.land.terrain.clear()
        for kind, tiles in shape.items():
            put(match, kind, *cells(match, *tiles))
        assert claims(match) == ["storm_peak"]


def test_the_wrong_shape_makes_no_recipe():
    assert claims(laid({"mountain": TRIANGLE})) == claims(laid({"forest": LINE})) == []


def test_a_mountain_range_adds_a_tenth_to_the_range_of_towers_on_and_beside_it():
    match = laid(SHAPES["mountain_range"])
    assert [boosts(match, cell) for cell in ((2, 1), (2, 2), (2, 3))] == [{"range": 30}, {"range": 10}, {}]


def test_a_thicket_adds_8_percent_of_crits_to_the_towers_in_it():
    match = laid(SHAPES["thicket"])
    assert [boosts(match, cell) for cell in ((2, 1), (2, 2))] == [{"crit": 28}, {}]


def test_wide_fields_pay_3_gold_a_tile():
    assert gains(laid(SHAPES["wide_fields"]), pass_round)["gold"] == SPEC.progress.income["gold"] + 9


def test_a_rivercourse_slows_the_monsters_beside_it_by_a_tenth():
    yard = Yard()
    laid(SHAPES["rivercourse"], yard.match)
    wading, free = yard.monster(x=HERE, walks=True), yard.monster(x=320, walks=True)
    yard.wait(0.2)
    assert yard.speed(wading) == pytest.approx(0.9 * yard.speed(free), rel=0.01)


def test_moorland_poisons_the_paths_beside_it():
    match = laid(SHAPES["moorland"])
    poison = SPEC.land.recipes["moorland"].poison
    assert [bonuses.on_road(match.run, at(match, q, 0))[1] for q in (1, 2, 3, 4)] == [poison] * 3 + [0]


def test_a_storm_peak_gives_the_towers_on_and_beside_it_one_more_target():
    match = laid(PEAK)
    assert [boosts(match, cell) for cell in ((-2, 2), (0, 1), (1, 1))] == [{"chain": 120}, {"chain": 100}, {}]


def test_a_tile_serves_one_recipe_and_a_claim_stays_where_it_is():
    match = laid({"river": [(0, 1), (1, 1), (2, 1)]})
    first = list(match.run.land.claims)
    laid({"river": [(-1, 1), (-2, 1)]}, match)
    assert match.run.land.claims == first
    assert claims(laid({"river": [(-3, 1)]}, match)) == ["rivercourse"] * 2


def test_a_higher_tier_takes_its_tiles_from_a_lower_and_leaves_them_again():
    match = laid({"mountain": PEAK["mountain"], "river": PEAK["river"]})
    heard = hear(match, events.RecipeFormed, events.RecipeBroken)
    laid({"forest": PEAK["forest"]}, match)
    assert boosts(match, (-2, 4)) == {"chain": 100}
    play(match, "crossroad", at(match, -1, 1))
    assert [f"{event.name} {event.recipe}" for event in heard] == [
        "recipe-broken mountain_range",
        "recipe-formed storm_peak",
        "recipe-broken storm_peak",
        "recipe-formed mountain_range",
    ]


def test_two_recipes_of_a_kind_do_not_add_up_on_one_tower():
    match = laid({"mountain": [*LINE, (0, 3), (1, 3), (2, 3)]})
    assert claims(match) == ["mountain_range"] * 2
    assert boosts(match, (1, 2)) == {"range": 10}

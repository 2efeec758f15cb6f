"""Stacking towers, and the mines that give element, focus, fusion and mastery cards."""

import pytest

from stormgate.modes.expedition import events, previews
from stormgate.modes.expedition.commands import Choose, Decline, PlayCard, Visit
from stormgate.modes.expedition.state import Tower
from tests.expedition.scenario import (
    SPEC,
    at,
    choose,
    dismiss,
    do,
    gains,
    give,
    hear,
    kinds_in,
    offered,
    play,
    put,
    refusal,
    staged,
)

RANKS = {
    "water": ["frost", "ice", "maelstrom"],
    "fire": ["flame", "inferno", "sunfire"],
    "nature": ["thorn", "overgrowth", "worldtree"],
    "earth": ["boulder", "fortress", "colossus"],
}
FUSIONS = {
    "steam": ("water", "fire"),
    "marsh": ("water", "nature"),
    "erosion": ("water", "earth"),
    "ash": ("fire", "nature"),
    "magma": ("fire", "earth"),
    "quake": ("nature", "earth"),
}


def without_essence():
    match = staged()
    state = match.run.state
    state.elements, state.deck.cards[-1].kind = {}, "arrow"
    return match


def mine(match, element):
    place = at(match, -2, len(match.run.land.sites))
    put(match, "element_source", place, element=element)
    do(match, Visit(place), Choose(0))


def element_cards(match):
    return [kind for kind in kinds_in(match, "deck") if SPEC.deck.cards[kind].elements]


def test_the_same_card_raises_a_tower_to_level_10_and_no_further():
    match = staged()
    post, damage = at(match, 2, 1), []
    heard = hear(match, events.TowerBuilt, events.TowerRaised)
    for _ in range(10):
        shown = previews.preview(match.run, give(match, "arrow"), post)
        play(match, "arrow", post)
        damage += match.run.world.towers.damage.tolist()
        assert shown.tower_after.damage == damage[-1]
    assert heard == [events.TowerBuilt(post, "arrow")] + [
        events.TowerRaised(post, "arrow", level) for level in range(2, 11)
    ]
    assert [each / damage[0] for each in damage] == pytest.approx(
        [1, 1.6, 2.4, 3.3, 4.5, 6, 7.8, 9.9, 12.4, 15.4]
    )
    assert refusal(match, PlayCard(give(match, "arrow"), post)) == "max_level"


@pytest.mark.parametrize(
    ("kind", "levels"),
    [("frost", [1, 2, 3, 4]), ("ice", [1, 3, 5, 7]), ("steam", [1, 3, 5, 7]), ("maelstrom", [1, 4, 7, 10])],
)
def test_an_element_tower_stacks_by_as_many_levels_as_it_has_elements(kind, levels):
    match = staged()
    for level in levels:
        play(match, kind, at(match, 2, 1))
        assert match.run.land.towers[at(match, 2, 1)].level == level


@pytest.mark.parametrize(
    ("old", "level", "card", "new"),
    [
        ("frost", 3, "ice", Tower("ice", 5)),
        ("frost", 10, "maelstrom", Tower("maelstrom", 10)),
        ("ice", 9, "ice", Tower("ice", 10)),
        ("ice", 3, "frost", Tower("ice", 4)),
    ],
)
def test_a_higher_rank_transforms_a_tower_of_its_element(old, level, card, new):
    match = staged()
    put(match, old, at(match, 2, 1), level=level)
    play(match, card, at(match, 2, 1))
    assert match.run.land.towers == {at(match, 2, 1): new}


@pytest.mark.parametrize(
    ("old", "card"),
    [("arrow", "scout"), ("arrow", "frost"), ("frost", "flame"), ("frost", "steam"), ("steam", "ice")],
)
def test_no_other_tower_stacks(old, card):
    match = staged()
    put(match, old, at(match, 2, 1))
    assert refusal(match, PlayCard(give(match, card), at(match, 2, 1))) == "other_tower"


@pytest.mark.parametrize(
    ("kind", "grounds"),
    [
        ("arrow", "bare forest mountain plain river swamp"),
        ("scout", "bare forest mountain plain river swamp"),
        ("bombard", "mountain plain swamp"),
    ],
)
def test_where_a_standard_tower_may_stand(kind, grounds):
    match = staged()
    tiles = {terrain: at(match, q, 2) for q, terrain in enumerate(SPEC.land.terrains, -2)}
    for terrain, place in tiles.items():
        put(match, terrain, place)
    card, tiles["bare"] = give(match, kind), at(match, 3, 2)
    allowed = [name for name, place in tiles.items() if match.check(PlayCard(card, place)).allowed]
    assert sorted(allowed) == grounds.split()


@pytest.mark.parametrize("element", RANKS)
def test_three_mines_give_the_single_the_focus_and_the_mastery_card_and_a_fourth_is_refused(element):
    match = without_essence()
    raised = hear(match, events.ElementRaised)
    for kind, cost in zip(RANKS[element], SPEC.encounters.mine_costs, strict=True):
        assert gains(match, mine, element) == {name: -amount for name, amount in cost.items()}
        assert element_cards(match) == [kind]
        assert kind in kinds_in(match, "hand")
    assert [(event.element, event.level) for event in raised] == [(element, level) for level in (1, 2, 3)]
    assert refusal(match, Visit(raised[0].at)) == "nothing_to_visit"
    put(match, "element_source", at(match, 0, 2), element=element)
    do(match, Visit(at(match, 0, 2)))
    assert refusal(match, Choose(0)) == "element_mastered"


def test_the_drafted_essence_counts_as_the_first_mine():
    match = staged()
    upgraded = hear(match, events.CardUpgraded)
    mine(match, "water")
    assert (element_cards(match), upgraded) == (["ice"], [events.CardUpgraded(8, "ice")])


@pytest.mark.parametrize("fusion", FUSIONS)
@pytest.mark.parametrize("order", [1, -1])
def test_two_elements_offer_their_fusion(fusion, order):
    match = without_essence()
    first, second = FUSIONS[fusion][::order]
    mine(match, first)
    assert not match.run.state.choices
    mine(match, second)
    assert offered(match) == [fusion]
    assert gains(match, choose, fusion) == {}
    assert element_cards(match) == [RANKS[first][0], RANKS[second][0], fusion]


def test_each_rise_offers_one_of_its_fusions_that_are_not_in_the_deck():
    match = staged()
    mine(match, "fire")
    do(match, Decline())
    mine(match, "earth")
    assert offered(match) == ["erosion", "magma"]
    choose(match, "magma")
    mine(match, "fire")
    assert offered(match) == ["steam"]
    dismiss(match)
    assert element_cards(match) == ["frost", "inferno", "boulder", "magma"]

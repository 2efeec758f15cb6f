"""XP, levels, and each reward: its formula and the level that it needs."""

import pytest

from stormgate.modes.expedition import events, experience, rewards
from stormgate.modes.expedition.commands import Choose, Decline, NextRound
from stormgate.modes.expedition.state import Choice, Phase, Topic
from tests.expedition.scenario import (
    SPEC,
    at,
    cells,
    choose,
    dismiss,
    do,
    fight_wave,
    gains,
    hear,
    kinds_in,
    offered,
    pass_round,
    pass_wave,
    put,
    refusal,
    scaled,
    staged,
)
from tests.expedition.yard import Yard

GATES = {
    1: "lives gold_income wood_income gold wood extra_draw"
    " tower_card terrain_card path_card building_card special_card",
    2: "stone_income stone",
    3: "recipe_bonus",
    5: "fortification",
    6: "essence_boost",
}


def cleared(round_=1, level=6):
    match = staged(round_=round_)
    put(match, "river", *cells(match, (0, 7), (0, 9)))
    pass_wave(match)
    match.run.state.level = level
    return match


def take(match, name):
    """As it would be offered now, whatever chance would draw."""
    match.run.state.choices.append(Choice(Topic.REWARD, "level", tuple(rewards.available(match.run))))
    choose(match, name)


def test_kills_give_xp_and_each_level_a_choice_of_three_once_the_wave_is_cleared():
    match = staged()
    put(match, "inferno", at(match, 3, 1), level=10)
    state, heard = match.run.state, hear(match, events.LevelGained, events.ChoiceOffered, events.ChoiceMade)
    first, step = SPEC.progress.xp_to_level
    state.xp = 2 * first + step - 1
    fight_wave(match)
    assert state.xp == state.fight.tally.xp - 1
    for _ in range(2):
        assert len(set(offered(match))) == 3
        assert (refusal(match, NextRound()), refusal(match, Decline())) == ("choice_open", "must_choose")
        do(match, Choose(0))
        if state.choices and state.choices[0].topic is Topic.CARD:
            do(match, Decline())
    do(match, NextRound())
    assert heard[:3] == [
        events.LevelGained(2),
        events.LevelGained(3),
        events.ChoiceOffered("reward", "level"),
    ]


def test_a_level_from_an_event_waits_for_the_wave_too():
    match = staged()
    experience.gain(match.run, experience.needed(match.run), "choice")
    match.settle_land()
    assert (match.run.state.level, match.run.state.choices) == (2, [])
    pass_wave(match)
    assert match.run.state.choices[0].topic is Topic.REWARD


@pytest.mark.parametrize("level", range(1, 7))
def test_a_reward_is_offered_from_its_level_on(level):
    allowed = {name for gate, names in GATES.items() if gate <= level for name in names.split()}
    match, seen = cleared(level=level), set()
    state = match.run.state
    for _ in range(60):
        state.choices, state.rewards_owed = [], ["level"]
        rewards.deal(match.run)
        seen.update(offered(match))
        assert len(offered(match)) == 3
        assert sum(name.startswith(("gold", "wood", "stone")) for name in offered(match)) <= 1
    assert seen == allowed


@pytest.mark.parametrize(
    ("name", "in_round_1", "in_round_8"),
    [("lives", 3, 7), ("gold", 35, 70), ("wood", 24, 52), ("stone", 12, 26)],
)
def test_a_reward_that_is_paid_at_once(name, in_round_1, in_round_8):
    assert [gains(cleared(round_), take, name) for round_ in (1, 8)] == [
        {name: in_round_1},
        {name: in_round_8},
    ]


@pytest.mark.parametrize(
    ("resource", "round_", "more"),
    [("gold", 1, 4), ("gold", 7, 10), ("wood", 1, 3), ("wood", 6, 6), ("stone", 3, 2), ("stone", 4, 3)],
)
def test_a_reward_that_is_paid_every_round(resource, round_, more):
    match = cleared(round_)
    assert gains(match, take, f"{resource}_income") == {}
    paid = gains(match, do, NextRound()), gains(match, pass_round)
    assert [each[resource] - SPEC.progress.income.get(resource, 0) for each in paid] == [more, more]


def test_an_extra_draw_lasts_and_comes_with_gold():
    match = cleared(round_=4)
    assert gains(match, take, "extra_draw") == {"gold": 18}
    do(match, NextRound())
    pass_round(match, 2)
    assert len(match.run.state.deck.hand) == 6


def test_the_recipe_bonus_shows_the_nearest_hidden_terrain():
    match = cleared()
    take(match, "recipe_bonus")
    assert match.run.land.terrain == {at(match, 0, 7): "river"}


def test_a_fortification_loses_a_hit_with_each_round():
    match, left = cleared(round_=4), []
    take(match, "fortification")
    do(match, NextRound())
    for _ in range(3):
        left.append(match.run.state.fortification)
        pass_round(match)
    full = scaled(SPEC.progress.rewards["fortification"], 4)
    assert left == [full, full - 1, full - 2]


def test_a_fortification_absorbs_hits_before_lives_are_lost():
    yard = Yard()
    yard.run.state.fortification = 2
    for _ in range(3):
        yard.monster(x=5, walks=True)
    yard.wait(0.5)
    assert [(hit.absorbed, hit.damage) for hit in yard.of(events.GateDamaged)] == [(1, 0), (1, 0), (0, 1)]


def test_an_essence_boost_raises_one_of_the_players_elements_that_can_still_rise():
    match = cleared()
    state = match.run.state
    state.elements["fire"] = 3
    for rank in ("ice", "maelstrom"):
        take(match, "essence_boost")
        dismiss(match)
        assert kinds_in(match, "deck")[-1] == rank
    assert state.elements == {"water": 3, "fire": 3}
    assert "essence_boost" not in [option.name for option in rewards.available(match.run)]


@pytest.mark.parametrize("category", ["tower", "terrain", "path", "building"])
def test_a_card_pick_is_free_and_the_card_comes_with_the_next_hand(category):
    match = cleared()
    take(match, f"{category}_card")
    assert {SPEC.deck.cards[kind].category for kind in offered(match)} == {category}
    assert gains(match, do, Choose(0)) == {}
    do(match, NextRound())
    assert (match.run.state.phase, match.run.state.deck.hand[0]) == (Phase.PLAYER, 9)


@pytest.mark.parametrize(
    ("level", "cards"), [(1, "crossroad marketplace"), (2, "crossroad library marketplace trading_post")]
)
def test_the_special_cards_come_at_levels_1_and_2(level, cards):
    match, seen = cleared(level=level), set()
    for _ in range(6):
        take(match, "special_card")
        seen.update(offered(match))
        do(match, Decline())
    assert sorted(seen) == cards.split()

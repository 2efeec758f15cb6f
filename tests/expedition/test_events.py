"""Each random event: from which round it comes, what its answers do, and how that grows."""

import pytest

from stormgate.modes.expedition import encounters, events
from stormgate.modes.expedition.commands import Choose, Decline, EndTurn, NextRound
from stormgate.modes.expedition.fight.events import EnemySpawned
from stormgate.modes.expedition.fight.waves import coming
from stormgate.modes.expedition.state import Omens
from tests.expedition.scenario import (
    SPEC,
    at,
    cells,
    choose,
    do,
    gains,
    hear,
    kinds_in,
    offered,
    pass_round,
    price_in,
    put,
    refusal,
    scaled,
    staged,
    uncover,
)

EVENTS = SPEC.encounters.events
# The first round of each, its type, and whether its numbers grow.
TABLE = {
    "magical_find": (1, "positive", True),
    "bandit_raid": (1, "negative", True),
    "dark_prophecy": (3, "choice", True),
    "monster_migration": (2, "timed", True),
    "forgotten_knowledge": (1, "positive", True),
    "wandering_merchants": (1, "choice", False),
    "nature_awakening": (1, "positive", True),
    "ruined_outpost": (1, "choice", True),
    "elite_vanguard": (4, "choice", False),
    "eclipse": (6, "choice", True),
    "wandering_builder": (3, "positive", False),
    "cartographer": (2, "positive", False),
    "deforestation": (2, "choice", True),
}
ROUND = 7


def settled(round_=ROUND):
    """With something for every event to work on."""
    match = staged(round_=round_)
    put(match, "arrow", *cells(match, (1, 1), (2, 1)))
    put(match, "forest", *cells(match, (1, 1), (-2, 0)))
    put(match, "merchant", *cells(match, (0, 8), (0, 10)))
    return match


def met(name, match=None):
    match = match or settled()
    encounters.begin_event(match.run, name, at(match, -5, 0))
    return match


def amount(name, option, effect=0):
    return scaled(EVENTS[name].options[option], ROUND, effect)


def test_the_table():
    def grows(event):
        options = event.options.values()
        return any(one.cost_per_round or any(effect.per_round for effect in one.effects) for one in options)

    assert {name: (event.from_round, event.mood, grows(event)) for name, event in EVENTS.items()} == TABLE


@pytest.mark.parametrize("round_", range(1, 7))
def test_an_event_can_come_from_its_round_on(round_):
    assert encounters.possible_events(settled(round_).run) == [
        name for name in TABLE if TABLE[name][0] <= round_
    ]


def test_event_fields_bring_each_of_those_and_no_other():
    match = settled(round_=1)
    heard = hear(match, events.ChoiceOffered)
    for _ in range(30):
        uncover(match, "event_field")
        match.run.state.choices.clear()
    assert {event.subject for event in heard} == {name for name in TABLE if TABLE[name][0] == 1}


def test_an_event_that_would_have_nothing_to_work_on_does_not_come():
    left_out = TABLE.keys() - encounters.possible_events(staged(sight=11, round_=ROUND).run)
    assert left_out == {"nature_awakening", "wandering_builder", "cartographer", "deforestation"}


@pytest.mark.parametrize("name", TABLE)
def test_a_player_with_nothing_can_answer_it_even_if_it_has_lost_its_point(name):
    match = met(name, staged(sight=11, purse=0, round_=ROUND))
    state = match.run.state
    state.lives = 1
    while state.choices:
        do(match, next(way for way in (Decline(), Choose(0), Choose(1)) if match.check(way).allowed))
    do(match, EndTurn())


def test_a_magical_find_is_gold_stone_or_lives():
    match = settled()
    found = {each for _ in range(14) for each in gains(met("magical_find", match), do, Choose(0)).items()}
    assert found == {(name, amount("magical_find", name)) for name in ("gold", "stone", "lives")}


def test_bandits_take_gold_or_lives():
    assert gains(met("bandit_raid"), choose, "pay") == {
        "gold": -price_in(EVENTS["bandit_raid"].options["pay"], ROUND)
    }
    assert gains(met("bandit_raid"), choose, "resist") == {"lives": -amount("bandit_raid", "resist")}


@pytest.mark.parametrize(("round_", "lives", "left"), [(1, 5, 4), (50, 5, 1), (50, 1, 1)])
def test_bandits_take_at_least_one_life_but_never_the_last(round_, lives, left):
    match = met("bandit_raid", staged(round_=round_, purse=0))
    match.run.state.lives = lives
    assert refusal(match, Choose(offered(match).index("pay"))) == "needs_gold"
    choose(match, "resist")
    assert (match.run.state.lives, match.outcome) == (left, None)


def test_a_dark_prophecy_brings_more_monsters_who_are_each_worth_more():
    match = met("dark_prophecy")
    usual = coming(match.run)
    choose(match, "embrace")
    dark, more = coming(match.run), 1 + amount("dark_prophecy", "embrace") / 100
    assert dark.total == pytest.approx(more * usual.total, abs=1.5)
    worth = 1 + amount("dark_prophecy", "embrace", 1) / 100
    assert dark.xp / dark.total == pytest.approx(worth * usual.xp / usual.total, rel=0.08)


def test_a_migration_swells_the_next_wave_and_only_that():
    match = met("monster_migration")
    do(match, Choose(0))
    assert coming(match.run).extra == amount("monster_migration", "brace")
    pass_round(match)
    assert coming(match.run).extra == 0


def test_an_omen_that_comes_during_a_wave_is_for_the_next():
    match = settled()
    do(match, EndTurn())
    arrivals = match.run.state.fight.arrivals
    planned = list(arrivals)
    do(met("monster_migration", match), Choose(0))
    assert arrivals == planned
    arrivals.clear()
    match.step()
    do(match, NextRound())
    assert coming(match.run).extra == amount("monster_migration", "brace")


def test_forgotten_knowledge_gives_xp():
    match = met("forgotten_knowledge")
    state = match.run.state
    state.level = 100
    do(match, Choose(0))
    assert state.xp == amount("forgotten_knowledge", "read")


def test_wandering_merchants_sell_cards_until_they_are_sent_away():
    match = met("wandering_merchants")
    choose(match, "browse")
    first, *rest = offered(match)
    assert gains(match, choose, first) == {"gold": -SPEC.deck.cards[first].price}
    assert (kinds_in(match, "hand")[-1], offered(match), len(rest)) == (first, rest, 2)
    do(match, Decline())
    assert not match.run.state.choices


def test_natures_awakening_lifts_the_nearest_fog():
    match = met("nature_awakening")
    lifted, run = hear(match, events.FogLifted), match.run
    do(match, Choose(0))
    distances = [run.grid.distance(each, run.land.base) for each in lifted[0].hexes]
    assert distances == [6] * amount("nature_awakening", "look")


def test_a_ruined_outpost_gives_a_building_card_or_gold():
    assert gains(met("ruined_outpost"), choose, "loot") == {"gold": amount("ruined_outpost", "loot")}
    match = met("ruined_outpost")
    choose(match, "rebuild")
    kinds = offered(match)
    assert [SPEC.deck.cards[kind].category for kind in kinds] == ["building"] * 3
    assert gains(match, do, Choose(2)) == {}
    assert kinds_in(match, "hand")[-1] == kinds[2]


def test_an_elite_vanguard_adds_one_of_many_times_the_health():
    match = met("elite_vanguard")
    choose(match, "challenge")
    *usual, elite = coming(match.run).groups
    peer = next(group for group in usual if group.kind == elite.kind)
    assert (elite.elite, elite.count) == (True, 1)
    assert elite.hp == pytest.approx(amount("elite_vanguard", "challenge") * peer.hp, rel=0.02)


def test_an_eclipse_hides_every_monster_unless_it_is_paid_off():
    match = met("eclipse")
    assert gains(match, choose, "pay") == {"gold": -price_in(EVENTS["eclipse"].options["pay"], ROUND)}
    assert not coming(match.run).eclipse
    choose(met("eclipse", match), "endure")
    spawned = hear(match, EnemySpawned)
    do(match, EndTurn())
    while len(spawned) < 4:
        match.step()
    assert match.run.world.enemies.hidden.tolist() == [True] * 4


def test_a_wandering_builder_raises_the_chosen_tower():
    match = met("wandering_builder")
    put(match, "frost", at(match, 3, 1), level=10)
    do(match, Choose(0))
    assert tuple(option.at for option in match.run.state.choices[0].options) == cells(match, (1, 1), (2, 1))
    do(match, Choose(1))
    assert [tower.level for tower in match.run.land.towers.values()] == [1, 2, 10]


def test_a_cartographer_shows_the_nearest_place_that_is_worth_a_visit():
    match = met("cartographer")
    put(match, "monster_spawner", at(match, 0, 6))
    put(match, "event_field", at(match, 6, 0))
    do(match, Choose(0))
    assert list(match.run.land.sites) == [at(match, 0, 8)]


@pytest.mark.parametrize(
    ("terrain", "resource"), [("forest", "wood"), ("mountain", "stone"), ("plain", "gold")]
)
def test_deforestation_turns_a_chosen_empty_tile_into_resources(terrain, resource):
    match = met("deforestation")
    put(match, terrain, at(match, 0, 3))
    choose(match, "clear")
    assert tuple(option.at for option in match.run.state.choices[0].options) == cells(match, (-2, 0), (0, 3))
    assert gains(match, do, Choose(1)) == {resource: amount("deforestation", "clear")}
    assert at(match, 0, 3) not in match.run.land.terrain


@pytest.mark.parametrize("name", ["dark_prophecy", "wandering_merchants", "elite_vanguard", "deforestation"])
def test_what_may_be_ignored_then_does_nothing(name):
    match = met(name)
    assert gains(match, choose, "ignore") == {}
    assert (match.run.state.omens, match.run.state.choices) == (Omens(), [])

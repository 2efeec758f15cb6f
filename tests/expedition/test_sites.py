"""Each point of interest. `test_elements.py` has the sources."""

import pytest

from stormgate.modes.expedition import events
from stormgate.modes.expedition.bots.casual import answers
from stormgate.modes.expedition.commands import Choose, Decline, EndTurn, NextRound, Visit
from stormgate.modes.expedition.fight.waves import coming
from stormgate.modes.expedition.state import Topic
from tests.expedition.scenario import (
    SPEC,
    at,
    beside,
    cells,
    choose,
    do,
    gains,
    hear,
    kinds_in,
    offered,
    pass_round,
    play,
    price_in,
    put,
    refusal,
    scaled,
    staged,
    uncover,
)

SITES, PLACE = SPEC.encounters.sites, (-5, 0)


def visiting(kind, round_=1):
    match = staged(round_=round_)
    put(match, kind, at(match, *PLACE))
    do(match, Visit(at(match, *PLACE)))
    return match


def test_there_are_twelve():
    assert len(SITES) == 12


@pytest.mark.parametrize("round_", [1, 8])
def test_a_hidden_cache_gives_gold_wood_or_lives_as_it_is_found(round_):
    match = staged(round_=round_)
    heard = hear(match, events.ResourceChanged)
    for _ in range(14):
        uncover(match, "hidden_cache")
    options = SITES["hidden_cache"].options
    assert {(event.resource, event.change) for event in heard if event.at is not None} == {
        (name, scaled(options[name], round_)) for name in ("gold", "wood", "lives")
    }
    assert (match.run.land.sites, match.run.state.choices) == ({}, [])


def test_an_event_field_starts_an_event_as_it_is_found():
    match = staged()
    heard = hear(match, events.SiteFound, events.SiteSpent, events.ChoiceOffered)
    uncover(match, "event_field")
    assert [event.name for event in heard] == ["site-found", "site-spent", "choice-offered"]
    assert (heard[-1].topic, refusal(match, Decline())) == ("event", "must_choose")


def test_events_that_are_found_together_come_one_after_another():
    match = staged()
    put(match, "event_field", *cells(match, (-7, 0), (-6, 2), (-5, -2)))
    play(match, "scout", at(match, *PLACE))
    assert [choice.topic for choice in match.run.state.choices] == [Topic.EVENT] * 3


def test_a_merchant_sells_three_cards_and_keeps_them_until_the_last_is_sold():
    match = visiting("merchant")
    first, *rest = stock = offered(match)
    assert len({SPEC.deck.cards[kind].pool for kind in stock}) == 3
    assert gains(match, choose, first) == {"gold": -SPEC.deck.cards[first].price}
    assert kinds_in(match, "hand")[-1] == first
    pass_round(match)
    do(match, Visit(at(match, *PLACE)))
    assert offered(match) == rest
    do(match, Choose(0), Choose(0))
    assert (kinds_in(match, "hand")[-2:], match.run.land.sites, match.run.state.choices) == (rest, {}, [])


def test_a_spawner_adds_a_tenth_with_each_round_until_it_is_destroyed_at_a_rising_price():
    match = staged()
    put(match, "monster_spawner", at(match, 0, 8))
    assert coming(match.run).extra == 0
    place, extra = uncover(match, "monster_spawner"), []
    for _ in range(3):
        extra.append(coming(match.run).extra)
        pass_round(match)
    assert extra == [10, 20, 30]
    swollen, option = coming(match.run).total, SITES["monster_spawner"].options["destroy"]
    heard = hear(match, events.ResourceChanged)
    do(match, Visit(place), Choose(0))
    assert {event.resource: event.change for event in heard} == {
        "gold": -price_in(option, 4),
        "xp": scaled(option, 4),
    }
    assert swollen == pytest.approx(1.4 * coming(match.run).total, abs=1.2)


def test_a_spawner_that_is_found_during_a_wave_begins_with_the_next():
    match = staged()
    do(match, EndTurn())
    uncover(match, "monster_spawner")
    match.run.state.fight.arrivals.clear()
    match.step()
    shown = coming(match.run).extra
    do(match, NextRound())
    assert shown == coming(match.run).extra == 10


def test_a_watchtower_lifts_the_fog_within_two_hexes():
    match = visiting("ancient_watchtower")
    run = match.run
    seen = {*run.grid.within(run.land.base, 5), *run.grid.within(at(match, *PLACE), 2)}
    choose(match, "climb")
    assert {each for each in run.grid.hexes if not run.land.fog[each]} == seen


@pytest.mark.parametrize("kind", ["ancient_watchtower", "element_source", "ancient_monolith"])
def test_a_place_can_be_torn_down_only_once_it_can_never_be_used(kind):
    match = staged()
    run, place = match.run, at(match, *PLACE)
    put(match, kind, place, element="water" if kind == "element_source" else None)
    do(match, Visit(place))
    assert "tear_down" not in offered(match)
    do(match, Decline())
    run.land.fog, run.state.elements = [False] * len(run.grid), {"water": 3}
    put(match, "arrow", *beside(match, place), level=10)
    do(match, Visit(place))
    assert answers(match) == [Decline()]
    assert gains(match, choose, "tear_down") == {}
    assert (run.land.sites, run.state.tally.sites_used) == ({}, 0)
    play(match, "arrow", place)


def test_a_holy_spring_gives_7_lives_once_and_waits_until_it_is_wanted():
    match = visiting("holy_spring")
    assert gains(match, do, Decline()) == {}
    assert gains(match, do, Visit(at(match, *PLACE)), Choose(0)) == {"lives": 7}
    assert refusal(match, Visit(at(match, *PLACE))) == "nothing_to_visit"
    play(match, "arrow", at(match, *PLACE))


@pytest.mark.parametrize("resource", ["stone", "gold"])
def test_an_abandoned_mine_gives_stone_or_gold_and_more_later(resource):
    option = SITES["abandoned_mine"].options[resource]
    found = [gains(visiting("abandoned_mine", round_), choose, resource) for round_ in (1, 8)]
    assert found == [{resource: scaled(option, 1)}, {resource: scaled(option, 8)}]
    assert scaled(option, 8) > scaled(option, 1)


@pytest.mark.parametrize("round_", [1, 8])
def test_a_training_ground_makes_a_chosen_tower_fire_faster_for_good(round_):
    match = visiting("training_ground", round_)
    assert refusal(match, Choose(0)) == "no_tower"
    put(match, "arrow", *cells(match, (1, 1), (2, 1)))
    do(match, Choose(0), Choose(1))
    play(match, "arrow", at(match, 2, 1))
    other, trained = match.run.world.towers.rate
    assert trained / other == pytest.approx(
        1 + scaled(SITES["training_ground"].options["train"], round_) / 100
    )


def test_a_monolith_raises_the_towers_beside_it_by_two_levels():
    match = visiting("ancient_monolith")
    put(match, "arrow", at(match, -3, 0))
    assert refusal(match, Choose(0)) == "no_tower_beside"
    put(match, "frost", at(match, -4, 0))
    put(match, "arrow", at(match, -5, 1), level=9)
    do(match, Choose(0))
    assert [tower.level for tower in match.run.land.towers.values()] == [1, 3, 10]


def test_a_scholars_retreat_deals_one_more_card_for_two_rounds():
    match, hands = visiting("scholars_retreat"), []
    do(match, Choose(0))
    for _ in range(3):
        pass_round(match)
        hands.append(len(match.run.state.deck.hand))
    assert hands == [6, 6, 5]


@pytest.mark.parametrize("round_", [1, 6])
def test_a_refugee_camp_brings_gold_and_monsters_in_every_round(round_):
    match, option = visiting("refugee_camp", round_), SITES["refugee_camp"].options["shelter"]
    do(match, Choose(0))
    for _ in range(2):
        assert coming(match.run).extra == scaled(option, round_, 1) > 0
        assert gains(match, pass_round)["gold"] == SPEC.progress.income["gold"] + scaled(option, round_)


def test_a_visit_can_be_finished_after_the_wave_has_ended_under_it():
    match = staged()
    put(match, "holy_spring", at(match, *PLACE))
    do(match, EndTurn(), Visit(at(match, *PLACE)))
    state = match.run.state
    state.fight.arrivals, state.rewards_owed = [], ["level"]
    match.step()
    assert gains(match, choose, "drink") == {"lives": 7}
    assert [choice.topic for choice in state.choices] == [Topic.REWARD]

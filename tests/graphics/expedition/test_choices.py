"""The panel of a choice, and the deck view."""

import pytest

from stormgate.modes.expedition import deck, effects, encounters
from stormgate.modes.expedition.commands import Choose, Visit
from stormgate.modes.expedition.state import Effect, Phase
from stormgate.screens.expedition.session import Dialog
from tests.expedition.scenario import at, do
from tests.graphics.expedition import choice_tour as tour
from tests.graphics.fitting import faults_on_canvases
from tests.graphics.legibility import faint_text
from tests.graphics.player import SIZE


def kinds(player):
    piles = player.state.deck
    return sorted(piles.cards[card].kind for card in deck.live_cards(piles))


def shopping(explore, place, purse=60):
    match = tour.settled(purse)
    do(match, Visit(at(match, *place)))
    player = explore(match)
    player.settle()
    return player


def test_the_draft_is_made_by_clicks_and_a_pick_can_be_taken_back(explore):
    player = explore()
    player.choose("option 1")
    assert player.sees("Step 2 of 6")
    assert kinds(player) == ["mountain"] * 2
    player.choose("choice undo", "option 0", "option 0", "option 0")
    assert player.sees("Suits your Forest")
    assert player.sees("Suits your Mountain")
    player.choose("option 0", "option 0", "option 3")
    assert player.state.phase is Phase.PLAYER
    assert not player.has("option 0")
    assert {"forest", "mountain", "arrow", "woodcutter", "boulder"} < set(kinds(player))


def test_a_terrain_that_is_pointed_at_tells_the_shape_and_the_gain_of_its_recipe(explore):
    player = explore()
    player.settle()
    for option, words in ((0, "Thicket, 3 that touch one another"), (1, "Mountain Range, 3 in a line")):
        player.move(player.control(f"option {option}"))
        assert player.sees(words)


def test_a_shop_sells_until_the_gold_runs_out_and_then_says_why_not(explore):
    player = shopping(explore, tour.MARKET)
    first, second, _ = player.session.choice.options
    player.state.resources["gold"], before = first.cost["gold"] + 1, kinds(player)
    player.choose("option 0")
    assert kinds(player) == sorted([*before, first.card])
    player.choose("option 0")
    assert player.state.resources["gold"] == 1
    assert player.session.choice.options[0] == second
    assert player.sees(player.session.reason(player.match.check(Choose(0))))
    player.choose("choice decline")
    assert player.session.choice is None


def test_a_trading_post_removes_the_card_that_is_clicked(explore):
    player = shopping(explore, tour.POST)
    before, gone = kinds(player), player.session.choice.options[2].card
    player.choose("option 2")
    assert sorted([*kinds(player), gone]) == before


def test_a_click_outside_leaves_a_place_but_never_answers_an_event(explore):
    player = shopping(explore, tour.FORGE)
    player.click((4, 400))
    assert player.session.choice is None
    encounters.begin_event(player.run, "bandit_raid", None)
    player.settle()
    player.click((4, 400))
    assert player.sees("Bandit Raid")
    assert not player.has("choice decline")


@pytest.mark.parametrize(
    ("element", "promise", "card"),
    [("fire", "Gain the card Flame Tower", "flame"), ("water", "Frost Tower becomes Ice Tower", "ice")],
)
def test_a_source_shows_what_its_mine_does_to_the_deck(explore, element, promise, card):
    match = tour.settled(purse=500)
    tour.visit(match, "element_source", element)
    player = explore(match)
    assert player.sees(promise)
    player.choose("option 0")
    assert card in kinds(player)


def test_each_boss_is_shown_with_his_tricks_his_weakness_and_his_prize(explore):
    match = tour.settled()
    tour.summon_boss(match)
    player = explore(match)
    player.settle()
    player.move(player.control("option 0"))
    for words in ("The Drowned King", "grows back", "Prize: Ice Tower", "Steady damage and Poison"):
        assert player.sees(words)


def test_a_choice_can_be_put_aside_for_the_map_or_the_deck(explore):
    player = shopping(explore, tour.FORGE)
    player.choose("choice peek")
    assert not player.session.modal
    assert player.sees("Back to: Forge")
    player.choose("choice back", "choice deck")
    assert player.sees("Your deck")
    assert not player.has("option 0")
    player.choose("close deck", "option 0")
    assert player.run.land.buildings[player.at(*tour.FORGE)].project


def test_a_choice_on_the_map_says_what_the_pointed_tile_would_bring(explore):
    player = explore(tour.settled())
    effects.apply(player.run, [Effect("raze", amount=20)])
    player.move(player.hex(player.at(-2, 0)))
    assert player.sees("Choose a tile")
    assert player.sees("Forest: +20 Wood")


def test_each_pile_opens_on_its_cards_and_hides_their_order(explore):
    player = explore(tour.settled())
    piles, interface = player.state.deck, player.app.services.interface

    def shown():
        return [each.name.split()[2] for each in interface.controls if each.name.startswith("deck card")]

    player.choose("pile draw")
    before = shown()
    assert set(before) == {piles.cards[card].kind for card in piles.draw}
    piles.draw.reverse()
    player.frames(1)
    assert shown() == before
    player.choose("deck tab exhausted")
    assert shown() == []
    assert player.sees("No cards here")
    player.choose("close deck")
    player.session.open_dialog(Dialog.DECK)
    player.frames(1)
    assert set(shown()) == set(kinds(player))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_choice_fits_the_widest_and_the_smallest_canvases(explore, language):
    player = explore(tour.settled(purse=20))
    player.set_canvas(SIZE, 100, language)
    faults = faults_on_canvases(player, tour.everything(player), ("100%", "150%", "200%", "portrait at 200%"))
    assert {where: found for where, found in faults.items() if found} == {}
    assert len(faults) > 140


def test_choices_can_be_read(explore):
    player = explore(tour.settled(purse=20))
    player.set_canvas(SIZE, 100)
    player.app.services.stage.set_quality("low")
    wanted = ("shop", "bandit_raid", "boss")
    assert {sight: faint_text(player) for sight in tour.everything(player, wanted)} == {
        key: [] for key in wanted
    }

"""What a player who cannot see an Expedition is told."""

import pytest

from stormgate.desktop.speech import Speaker
from stormgate.modes.expedition import encounters
from stormgate.modes.expedition.fight import plans
from stormgate.modes.expedition.state import Phase
from tests.expedition import scenario
from tests.graphics.expedition.player import dealt
from tests.graphics.listener import Listener


@pytest.fixture
def listen(explore, desk):
    def listen(match=None):
        player = explore(match)
        ears = Listener(player)
        player.settings.change(reduced_motion=True, speech=True)
        return player, ears

    yield listen
    desk.app.narrator.hire = Speaker


def test_the_draft_is_read_card_by_card(listen):
    player, ears = listen()
    ears.hears()
    player.key("arrow_right")
    player.key("arrow_right")
    focused = int(player.app.services.interface.focus.name.split()[1])
    assert (
        player.session.text(f"expedition.card.{player.session.choice.options[focused].card}") in ears.hears()
    )


def test_a_turn_can_be_played_by_ear(listen):
    match = dealt("arrow", "path", purse=50)
    scenario.put(match, "plain", scenario.at(match, 0, 1))
    player, ears = listen(match)
    opening = ears.hears()
    assert "Round 1, your turn" in opening
    assert "50 Gold, 50 Wood, 50 Stone. In hand: Arrow Tower, Path. Coming: " in opening
    player.key("enter")
    assert ears.hears() == "The Gate."
    player.key("arrow_right")
    assert ears.hears() == "Path. at 3 o'clock, 1 hex from the Gate."
    player.key("e")
    assert ears.hears().startswith("Arrow Tower, card 1 of 2.")
    while player.session.cursor != player.at(0, 1):
        player.key("tab")
    ears.hears()
    player.key("f7")
    heard = ears.hears()
    assert "Plain, beside the path. Damage a second" in heard
    assert "Plain: +25% fire rate" in heard
    player.key("enter")
    heard = ears.hears()
    assert "Arrow Tower played." in heard
    assert "Arrow Tower, level 1, Plain" in heard
    player.key("backspace")
    assert "Undone" in ears.hears()


def test_a_wave_and_its_leaks_are_told(listen):
    player, ears = listen(dealt())
    ears.hears()
    player.key("space")
    assert "Wave 1: " in ears.hears(1)
    lives = player.state.lives
    while player.state.lives == lives:
        player.match.step()
    assert player.state.phase is Phase.MONSTER
    assert f"Gate damaged! {lives - 1} lives left" in ears.hears(3)
    while player.state.phase is Phase.MONSTER:
        player.match.step()
    assert f"Coming: {plans.coming(player.run).groups[0].count} Normal" in ears.hears(6)


def test_the_inspector_is_read_out(listen):
    match = dealt()
    scenario.put(match, "arrow", scenario.at(match, 1, 1), level=2)
    player, ears = listen(match)
    ears.hears()
    player.key("f1")
    assert ears.hears().startswith("Inspector. Point at a tower")
    player.move(player.hex(player.at(1, 1)))
    assert ears.hears().startswith("Arrow Tower, Lv 2. Damage a second")
    player.key("f1")
    assert ears.hears() == "Inspector closed."


def test_a_choice_on_the_map_is_announced_once(listen):
    match = dealt()
    scenario.put(match, "arrow", scenario.at(match, 1, 1), scenario.at(match, 3, 1))
    encounters.begin_event(match.run, "wandering_builder", None)
    player, ears = listen(match)
    player.choose("option 0")
    assert ears.hears(1).count("Choose one of 2 marked hexes") == 1

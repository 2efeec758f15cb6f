"""What a player who cannot see the screen is told."""

import pytest

from stormgate.desktop.speech import Speaker
from stormgate.modes.defense import commands
from stormgate.screens.narration.narrator import State
from tests.defense.scenario import STILL, STURDY, UNLOCKED
from tests.graphics.listener import Listener


@pytest.fixture
def listen(sit_down, desk):
    """Gives a player who has turned speech on, and their ears."""

    def listen(**options):
        player = sit_down(**options)
        ears = Listener(player)
        player.key("f8")
        ears.greeting = ears.hears()
        return player, ears

    yield listen
    desk.app.narrator.hire = Speaker


def focus_on(player, name):
    player.app.services.interface.focus.name = name
    player.app.services.input.steer_without_mouse()


def test_it_is_silent_until_the_key_turns_it_on_and_again_afterwards(sit_down, listen):
    player = sit_down()
    ears = Listener(player)
    player.scene.do(commands.CallWave())
    assert ears.hears(1) == ""

    player, ears = listen()
    assert ears.greeting.startswith("Speech is on. F8 turns it off, and F7 says where you are.")
    assert "Wave 1 is next. Gate 100 of 100. 50 Energy, 10 Charge, 0 Resonance." in ears.greeting
    assert player.sees("Speech is on, through the test.")

    player.key("f8")
    player.scene.do(commands.CallWave())
    assert ears.hears(1) == "Speech is off."
    assert not player.settings.values.speech


def test_a_machine_with_no_voice_says_so_on_screen(player):
    player.key("f8")
    narrator = player.app.narrator
    player.wait_until(lambda: narrator.state is State.FAILED, 3600)
    player.frames(1)
    assert player.sees("No screen reader or voice answers.")
    assert "STORMGATE_NO_DESKTOP is set" in narrator.status


def test_a_menu_is_read_as_it_opens_and_then_its_focus(listen):
    player, ears = listen()
    player.app.shell.open_new_run()
    assert "New Ley Lines every time. The pause menu shows the seed" in ears.hears()
    focus_on(player, "difficulty calm")
    player.frames(2)
    assert ears.turns == [
        ("Calm. Frailer enemies, and a leak costs less. Room to learn. not selected.", True)
    ]
    ears.hears()
    player.key("enter")
    assert ears.hears().endswith("learn. selected.")
    assert ears.hears(2) == ""
    player.key("escape")
    assert "Gate 100 of 100" in ears.hears()


def test_a_control_is_told_with_its_price_and_why_it_is_refused(listen):
    player, ears = listen()
    focus_on(player, "purify")
    words = ears.hears()
    assert words.startswith("Purify (R). 50 Energy. Only Deep Corruption is left")
    player.key("enter")
    assert ears.hears().startswith("Only Deep Corruption is left")


def test_the_cursor_says_what_it_is_on_and_where(listen):
    player, ears = listen()
    player.scene.past_milestones().skip_to(2)
    for _ in range(12):
        player.key("arrow_right")
    assert player.session.aim.point == pytest.approx((385, -25), abs=1)
    words = ears.hears()
    assert words.endswith(
        "Junction. Build a Conduit, 25 Energy. Ley Line 2, at 3 o'clock, 390 from the Gate."
    )
    player.key("enter")
    assert ears.hears().startswith("Built. Conduit.")
    player.key("escape")
    player.key("arrow_left")
    ears.hears()
    player.key("arrow_right")
    assert ears.hears() == "Conduit. Damage 0 · Kills 0. Ley Line 2, at 3 o'clock, 390 from the Gate."


def test_the_cursor_leaves_a_dead_enemy_without_cutting_in(listen):
    player, ears = listen(**STILL)
    scene = player.scene.past_milestones().stage(1)
    first, _ = scene.spawn(at=300, hp=40), scene.spawn(at=100, hp=50)
    player.key("j")
    assert "Corruption Spawn, 40 HP" in ears.hears()
    scene.wound(first, 40)
    assert ears.hears() == ""
    ears.speaking = False
    assert "Corruption Spawn, 50 HP" in ears.hears()


def test_the_mouse_is_not_followed(listen):
    player, ears = listen()
    player.move(player.junction(3))
    assert ears.hears() == ""


def test_a_wave_and_a_leak_cut_in_and_the_rest_waits(listen):
    player, ears = listen(**STILL)
    player.scene.past_milestones()
    player.scene.do(commands.CallWave())
    player.frames(1)
    assert ears.turns == [("Wave 1: 4 enemies on Ley Line 1.", True)]
    ears.hears(3.5)
    player.scene.leak()
    player.frames(1)
    assert ears.turns == [("Gate damaged! 95 of 100 left.", True)]

    player.scene.state.arrivals.clear()
    for enemy in player.scene.world.enemies.id.tolist():
        player.scene.wound(enemy, 10**6)
    player.wait(0.5)
    assert len(ears.turns) == 1
    ears.speaking = False
    player.frames(6)
    assert [interrupt for words, interrupt in ears.turns if words.startswith("Counted as perfect.")] == [
        False
    ]


def test_currencies_are_told_seldom_and_never_over_anything_else(listen):
    player, ears = listen(**STILL, **STURDY, **UNLOCKED)
    scene = player.scene.past_milestones().stage(1)
    scene.spawn(hp=10**6)
    ears.speaking = False
    player.session.clock.speed = 10
    for _ in range(55):
        scene.state.balances["energy"] += 7
        player.frames(6)
    purse = [(words, interrupt) for words, interrupt in ears.turns if words.endswith("Energy.")]
    assert len(purse) == 1
    assert not any(interrupt or "Resonance" in words for words, interrupt in purse)


def test_a_hint_waits_for_as_long_as_it_shows(listen):
    player, ears = listen(first_run=True)
    assert "How to play." in ears.greeting
    assert "Destroy them before they reach the Storm Gate." in ears.greeting
    player.key("escape")
    assert ears.hears(20).count("Hint: ") == 1


def test_the_end_of_a_run_is_told_with_its_summary(listen):
    player, ears = listen()
    player.scene.stage(1).leak(count=25)
    words = ears.hears(4)
    assert words.startswith("The run is over. The Gate has fallen.")
    assert "Enemies let through" in words
    assert "Gate damaged" not in words


def test_it_speaks_the_language_of_the_game(listen):
    player, ears = listen()
    assert ears.languages == ("en-US", "en")
    player.settings.change(language="de")
    player.frames(1)
    player.key("f7")
    assert "Als Nächstes kommt Welle 1. Tor 100 von 100. 50 Energie" in ears.hears()
    assert ears.languages == ("de-DE", "de")
    player.settings.change(language="en")
    player.frames(1)


def test_hotkeys_are_answered_and_a_charts_figures_are_left_out(listen):
    player, ears = listen(**STILL)
    scene = player.scene.skip_to(6).fund(energy=500)
    player.key("space")
    player.session.select(scene.place(3))
    ears.hears(30)
    for key, answer in (
        ("w", "Range upgraded to level 1"),
        ("2", "Upgrades"),
        ("escape", "Nothing is selected"),
    ):
        player.key(key)
        assert answer in ears.hears()
    player.choose("wave counter")
    assert player.sees("0% 50% 100%")
    assert "50%" not in ears.hears()

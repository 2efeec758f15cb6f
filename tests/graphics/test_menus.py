"""The title, the new run, the pause menu, and how menus share the input with the screen beneath."""

import random
from datetime import UTC, datetime
from itertools import combinations

import pytest

from stormgate import __version__
from stormgate.storage.settings import SettingsFile
from tests.graphics.random_hands import SEEDS

LARGEST = "9007199254740991"


def pause(player):
    player.app.shell.open_pause()
    player.frames(1)


def test_a_first_start_offers_a_new_run_and_the_flashes_switch(start, tmp_path):
    player = start()
    assert not player.has("title continue")
    assert player.sees(f"Version {__version__}")
    player.choose("title flashes")
    assert not player.app.services.stage.jolts.enabled
    assert not SettingsFile(tmp_path / "settings.json").values.flashes
    player.key("escape")
    player.key("enter")
    player.key("enter")
    assert (player.match.setup.difficulty, player.app.shell.covered) == ("storm", False)


def test_a_new_run_takes_the_chosen_difficulty_and_an_edited_seed(start):
    player = start()
    player.choose("title new run", "difficulty calm")
    player.type("12x49")
    player.key("backspace")
    player.key("arrow_left")
    player.type("\N{FULLWIDTH DIGIT THREE}")
    player.key("home")
    player.key("delete")
    player.choose("begin")
    assert (player.match.setup.seed, player.match.setup.difficulty) == (234, "calm")


def test_what_is_no_seed_is_refused_with_the_reason(start, clipboard):
    player = start()
    player.choose("title new run", "seed", "begin")
    assert player.sees("Type a seed first")
    for characters in ("-", "\N{SUPERSCRIPT TWO}"):
        player.type(characters)
        assert player.sees("digits 0 to 9 only")
    player.type(LARGEST[:-1] + "2")
    assert player.sees(f"The largest is {LARGEST}")
    player.type("1")
    assert not player.sees("The largest is")
    clipboard.text = "7" * 5000
    player.hold("control")
    player.key("v")
    player.let_go("control")
    assert player.sees("too large")
    player.key("enter")
    assert player.match.setup.seed == int(LARGEST)


def test_the_seed_of_the_day_is_the_date(start):
    player, days = start(), {datetime.now(UTC).date()}
    player.choose("title new run", "map daily", "begin")
    days.add(datetime.now(UTC).date())
    assert player.match.setup.seed in {day.year * 10_000 + day.month * 100 + day.day for day in days}


def test_a_seed_given_with_no_mode_is_offered_for_the_new_run(start):
    player = start(seed=77)
    player.choose("title new run", "begin")
    assert player.match.setup.seed == 77


def test_the_keyboard_alone_reaches_every_menu_and_finds_its_way_back(start):
    player = start()
    for key in ("tab", *["arrow_down"] * 3, "arrow_right", "enter"):
        player.key(key)
    for key in ("tab", *["arrow_down"] * 5, "arrow_right", "arrow_down", "arrow_right", "space"):
        player.key(key)
    assert (player.settings.values.notation, player.settings.values.animation_speed) == ("scientific", 1.25)
    player.wait(0.5)
    player.key("escape")
    player.hold("shift")
    for _ in range(4):
        player.key("tab")
    player.let_go("shift")
    player.key("enter")
    assert player.has("new run menu")


def test_a_menu_holds_the_game_and_takes_every_key_and_click(player):
    player.key("escape")
    assert player.sees("Wave 1 · 0:00 · Storm Seed 1")
    before, dialog = player.match.hash(), player.control("pause menu")
    for junction in range(6):
        if abs(player.junction(junction)[0] - dialog[0]) > 230:
            player.click(player.junction(junction))
    player.key("n")
    player.key("space")
    player.choose("pause settings")
    player.key("escape")
    assert (player.has("settings menu"), player.has("pause menu")) == (False, True)
    assert player.match.hash() == before
    tick = player.match.tick
    player.key("enter")
    player.frames(2)
    assert player.match.tick > tick
    assert player.match.log == []


@pytest.mark.parametrize("one_frame", [True, False])
def test_a_double_click_on_a_menu_does_not_reach_the_field(player, one_frame):
    pause(player)
    player.wait(0.4)
    resume, heard = player.control("pause resume"), []
    presses = player.app.services.input.presses
    player.app.screen.read_input = lambda: heard.extend(press for press in presses() if press.down)
    if one_frame:
        player.flick(resume, times=2)
    else:
        player.click(resume)
        player.click(resume)
    player.wait(0.4)
    assert (player.app.shell.covered, heard) == (False, [])
    player.click(resume)
    assert len(heard) == 1


def test_the_screen_is_suspended_once_however_many_menus_open(player):
    calls = []
    player.app.screen.suspend = lambda: calls.append(1)
    player.key("escape")
    player.choose("pause settings", "page saves", "hard reset")
    assert len(calls) == 1


def test_the_pause_menu_opens_how_to_play(player):
    pause(player)
    player.choose("pause help")
    assert player.sees("How to play")
    assert not player.app.shell.covered


def test_restart_asks_and_keeps_the_map_the_difficulty_and_the_resonance(sit_down):
    player = sit_down(seed=6, difficulty="tempest", grants={"resonance": 9})
    player.click(player.junction(1))
    pause(player)
    player.choose("pause restart", "no")
    assert player.match is player.scene.match
    player.choose("pause restart", "yes")
    setup = player.match.setup
    assert (setup.seed, setup.difficulty, setup.grants["resonance"], player.match.log) == (
        6,
        "tempest",
        9,
        [],
    )
    assert not player.app.shell.covered


def test_modifiers_and_the_wheel_reach_a_screen(player):
    hands, heard = player.app.services.input, []
    player.app.screen.read_input = lambda: heard.extend(
        press.button for press in hands.presses() if press.down
    )
    player.hold("shift")
    player.wheel(-1)
    assert (hands.shift, hands.control, heard) == (True, False, ["shift", "wheel_down"])
    player.let_go("shift")
    assert not hands.shift


def test_every_menu_s_text_is_whole_and_clear_of_the_rest(start, clipboard):
    player = start("defense", int(LARGEST))
    interface = player.app.services.interface
    pause(player)
    tour = (
        *("pause restart", "no", "pause settings", "page saves", "export", "yes", "import", "yes", "yes"),
        *(
            "title settings",
            "page saves",
            "hard reset",
            "no",
            "close settings",
            "title new run",
            "map daily",
            "begin",
        ),
    )
    for name in tour:
        player.choose(name)
        player.wait(0.4)
        captions, controls = interface.uncovered_captions, interface.reachable
        frame = controls[1].rect if player.app.shell.covered else interface.canvas
        assert frame.kept_inside(interface.canvas) == frame
        assert [each for each in captions if each.rect.kept_inside(frame) != each.rect] == []
        assert [pair for pair in combinations(captions, 2) if pair[0].rect.overlaps(pair[1].rect)] == []
        assert [each for each in captions if "{" in each.text or "_" in each.text] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_the_hands_do_in_the_menus_the_save_stays_sound(start, clipboard, monkeypatch, seed):
    player, chance = start(), random.Random(seed)
    interface = player.app.services.interface
    # Each switch takes a software renderer a good part of a second.
    monkeypatch.setattr(player.app.services.stage, "set_quality", lambda _: None)
    keys = ("escape", "escape", "enter", "tab", "space", "arrow_down", "arrow_right", "backspace", "wheel_up")

    def somewhere():
        return chance.choice(interface.reachable).rect.centre

    moves = [
        *[lambda: player.click(somewhere())] * 2,
        *[lambda: player.key(chance.choice(keys))] * 3,
        lambda: player.flick(somewhere(), times=3),
        lambda: player.drag(somewhere(), somewhere()),
        lambda: player.type(chance.choice("09x ")),
    ]
    for _ in range(200):
        chance.choice(moves)()
    assert start("defense").saves.problems == []


def test_a_seed_is_pasted_once_where_the_window_types_the_clipboard_too(start, clipboard):
    """Panda3D does on Windows."""
    player, clipboard.text = start(), "123"
    player.choose("title new run")
    player.hold("control")
    player.frames(1)
    player.hold("v")
    player.type(clipboard.text)
    player.let_go("v")
    player.let_go("control")
    player.choose("begin")
    assert player.match.setup.seed == 123

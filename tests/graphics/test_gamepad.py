"""Sticks, repeats, plugging and prompts, with a stand-in pad."""

import re

import pytest

from stormgate.content.library import Library
from stormgate.content.text import PLACEHOLDER, read_entries
from stormgate.modes.defense import commands
from stormgate.screens.bastion.controls import GROUPS as BASTION_ACTIONS
from stormgate.screens.defense.controls import ControlsSpec
from stormgate.screens.expedition.controls import GROUPS as EXPEDITION_ACTIONS
from tests.graphics.gamepad import SONY, Gamepad
from tests.graphics.legibility import overflows
from tests.graphics.mouseless import PadPlayer


@pytest.fixture
def pad(player):
    with Gamepad(player) as pad:
        yield pad


def places(player, seconds):
    """Those that the cursor stops at in that time."""
    seen = []
    for _ in range(round(seconds * 30)):
        if player.session.aim.point not in seen:
            seen.append(player.session.aim.point)
        player.frames(1)
    return seen


def test_a_drifting_stick_is_not_heard(player, pad):
    pad.lean(left_x=0.3, left_y=-0.3, right_trigger=0.2)
    player.wait(0.6)
    assert player.session.by_mouse


def test_a_held_stick_steps_once_waits_then_repeats_and_stops_at_the_edge(player, pad):
    pad.tap("dpad_up")
    start = player.session.aim.point
    pad.lean(left_x=-0.9)
    (first,) = places(player, 0.3)
    assert first[0] < start[0]
    assert len(places(player, 0.5)) >= 4
    pad.lean(left_x=0.0)
    pad.lean(left_y=-1.0)
    assert places(player, 1.5)
    assert player.app.services.interface.focus.name is None


def test_a_trigger_that_trembles_or_is_also_a_button_fires_once(player, pad):
    player.scene.fund(charge=100).stage(2).spawn(at=100, hp=10_000)
    refusals = []
    pad.hold("rtrigger")
    for pull in (0.1, 0.6, 0.5, 0.6, 0.4, 0.9):
        pad.lean(right_trigger=pull)
        refusals.append(player.session.refusal)
    assert (type(player.match.log[-1][1]), any(refusals)) == (commands.Zap, False)


def test_the_left_trigger_is_shift(player, pad):
    player.scene.skip_to(3).fund(energy=500).place(2)
    PadPlayer(player, pad).focus_on("upgrade damage")
    pad.lean(left_trigger=1.0)
    pad.tap("face_a")
    assert player.match.log[-1][1] == commands.UpgradeMany("damage", None)


def test_the_shoulders_enter_the_panel_then_turn_its_tabs_and_the_right_stick_sets_the_speed(player, pad):
    seen = []
    for button in ("rshoulder", "rshoulder", "lshoulder", "lshoulder", "face_b"):
        pad.tap(button)
        seen.append((player.session.tabs.showing, bool(player.app.services.interface.focus.control)))
    tabs = [(tab, True) for tab in ("conduits", "upgrades", "conduits", "mastery")]
    assert seen == [*tabs, ("mastery", False)]
    pad.flick(right_x=1.0)
    assert player.session.clock.speed == 2


def test_unplugging_the_pad_in_use_stops_the_game_until_the_player_is_back(player, pad):
    with Gamepad(player):
        pad.tap("face_y")
    assert not player.app.shell.covered
    pad.unplug()
    tick = player.match.tick
    player.wait(0.5)
    assert (player.sees("Gamepad disconnected"), player.match.tick) == (True, tick)
    with Gamepad(player) as again:
        again.tap("face_b")
        player.frames(3)
        assert player.match.tick > tick


def test_taking_the_pad_up_never_answers_a_question_unseen(player, pad):
    player.choose("open menu", "pause restart")
    match = player.match
    pad.tap("face_a")
    assert player.app.services.interface.focus.name == "no"
    pad.tap("face_a")
    assert (player.match, player.has("pause resume"), player.has("no")) == (match, True, False)


def test_the_codex_turns_and_scrolls(player, pad):
    player.app.shell.open_codex("mouse")
    player.frames(1)
    pad.tap("dpad_down")

    def height():
        player.wait(0.3)
        return next(
            each.rect.y
            for each in player.app.services.interface.captions
            if each.text == "Undo" and each.clip
        )

    before = height()
    pad.flick(right_y=-1.0)
    assert height() < before
    pad.tap("dpad_down")
    assert player.sees("Call the wave Y")
    pad.tap("face_b")
    assert not player.app.shell.covered


def test_a_seed_can_be_typed_and_corrected(start):
    player = start()
    with Gamepad(player) as pad:
        hands = PadPlayer(player, pad)
        hands.choose(
            "title new run", "map typed", "keypad 4", "keypad 1", "keypad erase", "keypad 2", "keypad 9"
        )
        pad.tap("face_x", "face_b")
        hands.choose("begin")
        assert player.match.setup.seed == 42


def test_prompts_follow_the_device_in_use(sit_down):
    player = sit_down(first_run=True)
    player.choose("got it")
    player.wait(0.2)
    assert player.sees("Click a gold junction to build a Conduit")
    with Gamepad(player) as pad:
        pad.tap("dpad_up")
        assert all(map(player.sees, ("press A to build", "A Build", "Y Call wave")))
        assert not player.sees("lick")
    with Gamepad(player, SONY) as pad:
        pad.tap("face_b")
        assert player.sees("press Cross to build")
        player.key("2")
        assert all(map(player.sees, ("press Enter to build", "N Call wave")))


@pytest.mark.parametrize("language", ["en", "de"])
def test_whatever_speaks_of_the_mouse_in_a_run_has_words_for_those_without(language):
    library = Library()
    entries = read_entries(library, language)
    variants = {key.partition(".")[2]: entry.text for key, entry in entries.items() if "without_mouse" in key}
    of_the_mouse = re.compile(r"click|\bdrag|\bshift\b|klick|\bziehe|umschalt", re.IGNORECASE)
    files = {"panels", "news", "defense", "network", "expedition_hints", "expedition_hud"}
    files |= {"bastion_hints", "bastion_hud"}
    in_a_run = [key for key, entry in entries.items() if entry.origin.file.stem in files]
    # Only a mouse ever sees these.
    unseen = {"strip.build_how", "strip.overload_how", "strip.menu_how", "tag.drag"}
    unseen |= {"strip.place_how", "strip.put_away_how"}
    unseen |= {key for key in entries if key.startswith("bastion.gesture.")}
    # German has one verb for dragging and for drawing cards.
    unseen |= {"expedition.hud.redraw", "expedition.hud.gold_tip"}
    assert {key for key in in_a_run if of_the_mouse.search(entries[key].text)} - unseen - set(
        variants
    ) == set()

    actions = {*library.spec("defense/controls", ControlsSpec).keys.by_action(), "shift"}
    groups = {"expedition": EXPEDITION_ACTIONS, "bastion": BASTION_ACTIONS}
    own = {mode: {action for group in each.values() for action in group} for mode, each in groups.items()}
    for key, words in variants.items():
        known = own.get(key.partition(".")[0], actions)
        known = known | {found["name"] for found in PLACEHOLDER.finditer(entries[key].text)}
        assert {found["name"] for found in PLACEHOLDER.finditer(words)} <= known


@pytest.mark.parametrize("scale", [100, 200])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_help_the_strip_and_the_controls_fit(player, pad, language, scale):
    def strip_fits():
        (slot,) = (slot for slot in interface.slots if type(slot.panel).__name__ == "ControlsStrip")
        strip = player.session.layout.strip
        return len(slot.captions) >= 4 and all(
            each.rect.kept_inside(strip) == each.rect for each in slot.captions
        )

    interface, shell = player.app.services.interface, player.app.shell
    player.settings.change(language=language, interface_scale=scale)
    for take_up in (lambda: player.frames(1), lambda: player.key("arrow_up"), lambda: pad.tap("dpad_up")):
        take_up()
        player.frames(1)
        assert strip_fits()
        for opens in (shell.open_help, shell.open_controls):
            opens()
            player.wait(0.35)
            assert overflows(player) == []
        shell.open_help()
        player.session.close_dialog()


def test_a_stick_that_is_left_leaning_does_not_take_over_from_the_mouse(player, pad):
    player.move(player.junction(4))
    pad.lean(left_x=-1.0)
    player.move(player.junction(5))
    player.wait(0.6)
    assert (player.session.by_mouse, player.session.aim.target.id) == (True, 5)

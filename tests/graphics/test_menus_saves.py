"""When the run on screen is saved, and that nothing replaces a save without the player's word."""

import errno
import signal
import tempfile
from types import SimpleNamespace

import pyperclip
import pytest

from stormgate.content.errors import UserError
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import Prestige
from stormgate.storage import vault
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import Settings, SettingsFile
from tests.graphics.player import FRAME


def pause(player):
    player.app.shell.open_pause()
    player.frames(1)


def leave_a_run(start):
    """Returns its hash, from the middle of the first wave."""
    player = start("defense", 5)
    player.key("n")
    player.wait(1.5)
    assert len(player.match.battle.world.enemies)
    pause(player)
    left = player.match.hash()
    player.choose("pause title")
    return left


def saved_tick(player):
    run = player.saves.run("defense")
    return run and run.tick


@pytest.mark.parametrize("mode", [None, "defense"])
def test_a_run_continues_paused_exactly_where_it_was_left(start, mode):
    left = leave_a_run(start)
    player = start(mode)
    if not mode:
        assert player.sees("Continue Wave 1 · 0:01 · Storm")
        player.key("enter")
    player.wait(0.3)
    assert player.match.hash() == left


def test_a_new_run_asks_before_it_replaces_one(start):
    leave_a_run(start)
    player = start()
    player.choose("title new run")
    player.type("8")
    player.key("enter")
    assert player.sees("Resonance, and what it has bought, stays")
    player.key("escape")
    assert player.saves.run("defense").setup.seed == 5
    player.choose("begin", "yes")
    assert start("defense").match.setup.seed == 8


@pytest.mark.parametrize(("answer", "seed"), [("yes", 9), ("no", 5)])
def test_a_seed_on_the_command_line_asks_too(start, answer, seed):
    leave_a_run(start)
    player = start("defense", 9)
    assert player.saves.run("defense").setup.seed == 5
    player.choose(answer)
    assert player.match.setup.seed == seed


@pytest.mark.parametrize(("interval", "saved"), [(10, True), (30, False), (0, False)])
def test_the_interval_is_in_real_seconds(start, interval, saved):
    player = start("defense", 1)
    player.settings.change(autosave_seconds=interval, animation_speed=2.0)
    player.app.fix_frame_time(0.25)
    try:
        player.frames(38)
        assert saved_tick(player) == 0
        player.frames(3)
    finally:
        player.app.fix_frame_time(FRAME)
    assert (saved_tick(player) > 0, player.sees("Saved")) == (saved, saved)


def test_a_break_saves_a_whole_tick_even_with_the_interval_off(player):
    player.settings.change(autosave_seconds=0)
    player.scene.stage(1)
    player.wait_until(lambda: player.scene.of(events.BreakStarted))
    assert saved_tick(player) == player.match.tick


def test_a_defeat_is_saved_in_its_own_frame(player):
    player.app.shell.save()
    player.scene.fund(resonance=7).stage(1).spawn(at=10)
    player.scene.leak("titan", count=9)
    player.frames(1)
    assert (player.saves.run("defense"), player.saves.grants("defense")["resonance"]) == (None, 7)


def test_a_prestige_is_saved_in_its_own_frame_and_pays_once(player):
    player.scene.state.unlocked += ("prestige",)
    assert player.match.submit(Prestige("fire")).allowed
    player.frames(1)
    paid = player.saves.grants("defense")
    assert (player.saves.run("defense"), paid["prestiges"]) == (None, 1)
    player.app.shell.next_run(None)
    player.frames(1)
    assert player.match.setup.grants == paid
    assert player.saves.grants("defense")["prestiges"] == 1


def test_quit_writes_the_save_first(start, tmp_path):
    player = start("defense", 1)
    player.wait(0.2)
    pause(player)
    player.choose("pause quit")
    assert player.app.shell.quitting
    assert f'"tick":{player.match.tick},' in (tmp_path / "save.json").read_text()


def test_quitting_with_a_full_disk_exports_the_save_elsewhere_and_asks(start, monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = start("defense", 1)
    player.saves.flush()
    monkeypatch.setattr(vault, "write_atomically", full)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pause(player)
    player.choose("pause quit")
    player.frames(1)
    assert player.sees("No space left on device")
    player.choose("close notice")
    assert player.sees("so it was exported to")
    assert not player.app.shell.quitting
    player.choose("yes")
    assert player.app.shell.quitting

    (spare,) = tmp_path.glob("stormgate-save-*.txt")
    elsewhere = SaveFile(None)
    elsewhere.import_text(spare.read_text(), player.app.services.library)
    assert elsewhere.run("defense").tick == player.match.tick


@pytest.mark.parametrize("mode", [None, "defense"])
def test_every_problem_is_shown_in_turn(start, tmp_path, mode):
    (tmp_path / "settings.json").write_text("{")
    (tmp_path / "save.json").write_text("")
    player = start(mode)
    for words in ("settings could not be read", "save file is empty", "No good backup"):
        assert player.sees(words)
        assert not mode or player.match.tick == 0
        player.key("enter")
    assert not player.app.shell.covered


def test_an_import_in_mid_run_outlasts_that_run(start, clipboard):
    player = start("defense", 5)
    player.key("n")
    pause(player)
    player.choose("pause settings", "page saves", "export")
    assert player.sees("on the clipboard")
    exported = player.match.hash()

    player = start("defense", 6)
    player.choose("yes")
    pause(player)
    player.choose("pause settings", "page saves", "import", "yes")
    assert player.sees("Save imported")
    player.app.shell.save()
    assert start("defense").match.hash() == exported


@pytest.mark.parametrize(("text", "words"), [("", "clipboard is empty"), ("hello", "holds no Storm Gate")])
def test_a_refused_import_says_why_and_leaves_the_run(player, clipboard, text, words):
    clipboard.text = text
    pause(player)
    player.choose("pause settings", "page saves", "import")
    assert player.sees(words)
    assert player.match is player.scene.match


def test_with_no_clipboard_the_export_names_its_file(start, monkeypatch, tmp_path):
    monkeypatch.setattr(pyperclip, "copy", lambda _: None)
    monkeypatch.setattr(pyperclip, "paste", lambda: "")
    player = start()
    player.choose("title settings", "page saves", "export")
    assert player.sees("so your save was written to")
    assert (tmp_path / "clipboard.txt").exists()


def test_a_hard_reset_in_mid_run_leaves_nothing_but_the_flashes_switch(start, tmp_path):
    player = start("defense", 1)
    player.match.battle.state.balances["resonance"] = 30
    pause(player)
    player.choose(
        "pause settings", "page accessibility", "flashes off", "page saves", "autosave 10", "hard reset"
    )
    player.key("escape")
    assert player.saves.run("defense")
    player.choose("hard reset", "yes", "yes")
    assert player.has("title new run")
    player.app.shell.save()
    player.saves.close()
    saves = SaveFile(tmp_path)
    saves.close()
    assert (saves.run("defense"), saves.grants("defense")) == (None, {})
    assert SettingsFile(tmp_path / "settings.json").values == Settings(flashes=False)


@pytest.mark.parametrize(
    ("culprit", "error", "saved"),
    [
        ("draw", RuntimeError, False),
        ("_step", RuntimeError, False),
        ("draw", UserError, True),
        ("_step", UserError, False),
    ],
)
def test_only_a_bad_file_between_ticks_ends_the_game_with_a_save(start, monkeypatch, culprit, error, saved):
    def fail(*_):
        raise error

    player = start("defense", 1)
    player.wait(0.5)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with monkeypatch.context() as patched:
        patched.setattr(player.app.screen if culprit == "draw" else player.match, culprit, fail)
        patched.setattr(
            player.app.task_mgr,
            "mgr",
            SimpleNamespace(poll=lambda: (player.match.step(), player.app.screen.draw(0))),
        )
        with pytest.raises(error):
            player.app.run()
    assert player.saves.run("defense").tick == (player.match.tick if saved else 0)


def test_a_hammered_enter_erases_nothing(start):
    player = start("defense", 3)
    match = player.match
    player.key("escape")
    player.choose("pause settings", "page saves", "hard reset")
    for _ in range(6):
        player.key("enter")
    assert player.match is match
    assert player.saves.run("defense")

"""A run is typed in, left in every way that a real window allows, and continued."""

import json
import signal

import pytest

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage.saves import SaveFile
from tests.window.desktop import Desktop

pytestmark = pytest.mark.window


def saved_match(home):
    saves = SaveFile(home)
    match = saves.resume(Library(), DEFENSE, EventBus())
    saves.close()
    assert saves.problems == []
    return match


def replayed(match):
    """The same run, never interrupted."""
    whole = DEFENSE.start(Library(), match.setup, EventBus())
    for tick, command in [*match.log, (match.tick, None)]:
        while whole.tick < tick:
            whole.step()
        assert command is None or whole.submit(command).allowed
    return whole


def test_a_run_outlasts_the_close_button_and_signals(installed, tmp_path):
    command, environment = installed
    home = tmp_path / "own home"
    home.mkdir()
    settings = {"how_to_play_seen": True, "autosave_seconds": 0, "quality": "high"}
    (home / "settings.json").write_text(json.dumps(settings))
    environment = environment | {"STORMGATE_HOME": str(home)}
    with Desktop(tmp_path) as desktop:

        def start(*flags):
            desktop.start([*command, "--quality", "low", *flags], environment)
            desktop.move((640, 2))

        start()
        desktop.keys("Return", "4", "x", "9", "BackSpace", "KP_7", "Left", "2", "KP_Enter", "n")
        for _ in range(4):
            desktop.settle()
        desktop.close_window()
        assert desktop.exit_status() == 0
        left = saved_match(home)
        assert (left.setup.seed, left.wave, left.battle.fighting) == (427, 1, True)

        start()
        desktop.keys("Return")
        (home / "save.json").unlink()
        desktop.game.send_signal(signal.SIGTERM)
        assert desktop.exit_status() == 0
        assert saved_match(home).hash() == left.hash()

        start("--mode", "defense")
        desktop.keys("space")
        for _ in range(4):
            desktop.settle()
        desktop.game.send_signal(signal.SIGINT)
        assert desktop.exit_status() == 130
        later = saved_match(home)
        assert later.tick > left.tick
        assert later.hash() == replayed(later).hash()
        assert json.loads((home / "settings.json").read_bytes())["quality"] == "high"

"""One sitting under a window manager: fullscreen, a drag that loses the focus, minimising, and a new size."""

import json
import time
from pathlib import Path

import numpy as np
import pytest

from stormgate.screens.defense.layout import Layout
from stormgate.screens.defense.lessons import LESSONS
from stormgate.ui.canvas import canvas_for
from tests.defense.scenario import PINNED, Scene
from tests.window.desktop import Desktop
from tests.window.test_leaving import saved_match

pytestmark = pytest.mark.window


def test_the_game_follows_what_the_desktop_does_to_its_window(installed, tmp_path):
    (command, environment), battle = installed, Scene(1).battle
    (home := tmp_path / "own home").mkdir()
    settings = {"how_to_play_seen": True, "hints_seen": list(LESSONS), "quality": "low"}
    (home / "settings.json").write_text(json.dumps(settings))
    game = [*command, "--mode", "defense", "--seed", "1", "--pack", PINNED]
    with Desktop(tmp_path, (800, 480), managed=True) as desktop:

        def setting(name):
            return json.loads((home / "settings.json").read_bytes()).get(name)

        def junction(index):
            layout = Layout(canvas_for(first[2:], 1), battle.spec.map)
            point = layout.to_canvas(battle.board.junctions[index].point)
            return np.multiply(point, first[2] / layout.canvas.width) + first[:2]

        def paused():
            """The gold of Resume."""
            return (desktop.picture()[:340] @ (1, 1, -3) > 420).sum() > 3000

        desktop.start(game, environment | {"STORMGATE_HOME": str(home)})
        window, first = int(desktop.window), desktop.area
        assert first[2:] == (782, 440)
        assert first[1] + 440 <= 480
        assert desktop.numbers(window, "_NET_WM_ICON")[:2] == [128, 128]
        assert desktop.xdotool("search", "--class", "stormgate").split() == [str(window)]

        desktop.xdotool("key", "alt+Return")
        desktop.wait_until(lambda: desktop.area == (0, 0, 800, 480) and setting("fullscreen"), "fullscreen")
        desktop.settle()
        desktop.server.ask_manager(
            window, "_NET_WM_STATE", 0, desktop.server.atom("_NET_WM_STATE_FULLSCREEN")
        )
        desktop.wait_until(
            lambda: desktop.area == first and not setting("fullscreen"), "the setting to follow"
        )
        desktop.settle()
        assert not paused()

        desktop.click(junction(3))
        desktop.xdotool("mousedown", 1)
        desktop.settle()
        desktop.move(junction(5))
        with desktop.other_window():
            desktop.wait_until(paused, "the pause menu")
            desktop.xdotool("mouseup", 1)
        desktop.xdotool("windowactivate", "--sync", window, "key", "Escape")
        desktop.wait_until(lambda: not paused(), "the game to go on")

        desktop.xdotool("windowminimize", "--sync", window)
        desktop.wait_until(lambda: is_idle(desktop.game), "the game to rest")
        desktop.xdotool("windowactivate", "--sync", window)
        desktop.wait_until(paused, "the pause menu again")

        desktop.xdotool("windowsize", window, 700, 400)
        desktop.wait_until(lambda: setting("window_size") == [700, 400], "the size to be remembered")
        desktop.close_window()
        assert desktop.exit_status() == 0
    assert [type(command).__name__ for _, command in saved_match(home).log] == ["PlaceConduit"]


def is_idle(process):
    """A game that draws is always running or waiting for a core, however busy the machine is."""
    asleep = 0
    for _ in range(40):
        states = [
            task.read_text().rpartition(")")[2].split()[0]
            for task in Path(f"/proc/{process.pid}").glob("task/*/stat")
        ]
        asleep += "R" not in states
        time.sleep(0.01)
    return asleep > 30

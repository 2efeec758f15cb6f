"""Plays the whole game in a real window, by xdotool, from a first start into the run after a prestige.

    xvfb-run -a -s '-screen 0 1280x720x24' python -m tests.window.playthrough FOLDER

The expert bot decides, and each command goes through X as clicks, drags and keys. Pictures and the save land
in FOLDER. Frames are drawn only for the pictures, so it takes minutes and not half an hour.
"""

import argparse
import subprocess
from pathlib import Path

from panda3d.core import MouseButton

from stormgate.app import StormGateApp
from stormgate.cli import flags
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.defense.bots import BOTS
from stormgate.render.capture import png
from stormgate.render.display import Display
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from tests.graphics.career import Career
from tests.graphics.player import FRAME, LEFT, Player

_X_KEYS = {"escape": "Escape", "tab": "Tab", "f1": "F1"}


class RealPlayer(Player):
    def __init__(self, app):
        self.app = app

    def _xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        # The window reads its events when it is asked for a frame, even one that it does not draw.
        outputs = [output for output in self.app.graphicsEngine.windows if output.is_active()]
        for active in (False, True):
            for output in outputs:
                output.set_active(active)
            if not active:
                self.app.graphicsEngine.render_frame()
        self.frames(1)

    def move(self, point):
        self._xdotool("mousemove", round(point[0]), round(point[1]))

    def press(self, point, button=LEFT):
        self.move(point)
        self._xdotool("mousedown", 1 if button == MouseButton.one() else 3)

    def release(self, point, button=LEFT):
        self.move(point)
        self._xdotool("mouseup", 1 if button == MouseButton.one() else 3)

    def key(self, name):
        self._xdotool("key", _X_KEYS.get(name, name))

    def type(self, characters):
        self._xdotool("type", characters)


def open_game(description):
    """As the command line asks. Returns the app at its title, the arguments, and a way to take a picture."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="a new folder")
    parser.add_argument("--size", type=flags.size, default=(1280, 720), help="that of the screen")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    folder, library = arguments.folder, Library()
    folder.mkdir(parents=True)
    saves = SaveFile(folder)
    app = StormGateApp(
        library, Text(library), SettingsFile(folder / "settings.json"), Display(arguments.size, "high"), saves
    )
    app.fix_frame_time(FRAME)
    app.services.settings.change(language=arguments.language)
    app.shell.launch(None, None)

    def look(name):
        app.task_mgr.step()
        app.task_mgr.step()
        (folder / f"{name}.png").write_bytes(png(app.win))

    return app, arguments, look


def begin_run(player, seed):
    """From the title, in the player's `mode`."""
    player.wait(1.5)
    player.choose(f"game {player.mode.name}", "title new run")
    player.type(str(seed))
    player.choose("begin")
    player.frames(2)
    assert (player.match.setup.mode, player.match.setup.seed) == (player.mode.name, seed)


def main():
    app, arguments, look = open_game(__doc__)
    player, saves = RealPlayer(app), app.services.saves
    look("start")
    career = Career(player, BOTS["expert"], look)
    career.begin(arguments.seed)
    match = player.match
    for wave in (4, 12, 21):
        career.play_until(
            lambda wave=wave: match.wave == wave and len(match.battle.world.enemies) > wave // 4
        )
        career.tour(f"wave-{wave}")
    career.play_until(lambda: match.battle.state.in_overflow and len(match.battle.state.arrivals) < 150)
    look("overflow")
    career.play_until(lambda: match.goal_reached)
    print(f"wave {match.wave}, tick {match.tick}, Gate {match.battle.state.gate_hp}")
    print(f"landed {dict(career.landed)}\nmissed {dict(career.missed)}")
    if match.outcome:
        player.wait(3)
        look("defeat")
        raise SystemExit("the Gate fell")
    career.prestige("fire")
    career.play_until(lambda: player.match.wave == 3)
    career.tour("second-run")
    app.shell.save()
    saves.close()
    print(f"second run at wave {player.match.wave} with {saves.grants('defense')}")


if __name__ == "__main__":
    main()

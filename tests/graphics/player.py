"""Plays the real screen offscreen, through Panda3D's own input path.

player.click(player.junction(3))
player.click(player.control("upgrade damage"))
assert player.sees("16.5 → 18")
"""

from functools import cache
from pathlib import Path

import numpy as np
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import (
    ButtonRegistry,
    ButtonThrower,
    MouseButton,
    MouseWatcher,
    RenderState,
    TransformState,
    VirtualMouse,
)

from stormgate.app import StormGateApp
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.render.capture import pixels, png
from stormgate.render.display import Display
from stormgate.render.instances import CLOCK_SECONDS
from stormgate.screens.defense.lessons import LESSONS
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import Settings, SettingsFile
from tests.defense.scenario import Scene

SIZE = (1280, 720)
FRAME = 1 / 30
LEFT, RIGHT = MouseButton.one(), MouseButton.three()

# Without Storm Sight, so that no test pays for forecasts or depends on how long one takes.
VETERAN = Settings(
    how_to_play_seen=True, hints_seen=(*LESSONS, "break-1", "break-2", "break-3"), storm_sight=False
)

_START = 10.0


class Desk:
    """The app with a virtual mouse plugged in. Panda3D allows one to a process."""

    def __init__(self, size=SIZE, quality="high"):
        library, self._quality = Library(), quality
        self.app = app = StormGateApp(
            library, Text(library), SettingsFile(None), Display(size, quality, True)
        )
        app.fix_frame_time(FRAME)
        self.mouse = VirtualMouse("mouse")
        self.mouse.set_window_size(*size)
        watcher = app.dataRoot.attach_new_node(self.mouse).attach_new_node(MouseWatcher("watcher"))
        app.mouseWatcherNode = watcher.node()
        app.buttonThrowers = [watcher.attach_new_node(ButtonThrower("thrower"))]
        app.services.input.listen()
        # A whole run's tests leave many render states, and searching them costs as much as an undrawn frame.
        app.task_mgr.remove("garbageCollectStates")
        app.task_mgr.add(self._collect_states_seldom, "collect states", sort=46)

    def _collect_states_seldom(self, task):
        if self.app.clock.get_frame_count() % 16 == 0:
            TransformState.garbage_collect()
            RenderState.garbage_collect()
        return task.cont

    def wind_clock(self):
        """On to where the shaders' clock goes round, so that no picture depends on the tests before it."""
        stage = self.app.services.stage
        stage.advance(CLOCK_SECONDS + _START - stage.now % CLOCK_SECONDS)

    def tidy(self):
        self.app.shell.use_files(SettingsFile(None), SaveFile(None))
        self.app.services.stage.set_quality(self._quality)
        self.app.services.text.switch("en")
        self.app.services.interface.resize(*self.app.win.get_size())
        self.mouse.set_mouse_on(False)
        self.mouse.release_button(LEFT)
        self.app.skip_frames(2)
        self.app.services.input.presses()


@cache
def the_desk():
    return Desk()


class Player:
    """Points are window pixels from the top left. `scene` sets the match up and records its events."""

    def __init__(self, desk, seed=1, first_run=False, settings=None, saves=None, launch=None, **pack):
        """`launch` is the command line's mode and seed. With it there is no `scene`."""
        self.app, self._mouse = desk.app, desk.mouse
        self.settings = settings or SettingsFile(None, Settings() if first_run else VETERAN)
        self.saves = saves or SaveFile(None)
        self.app.shell.use_files(self.settings, self.saves)
        desk.wind_clock()
        if launch:
            self.app.shell.launch(*launch)
        else:
            self.scene = Scene(seed, EventBus(messenger), **pack)
            self.app.shell.show_match(self.scene.match)
        self.frames(1)

    @property
    def session(self):
        return self.app.screen.session

    @property
    def match(self):
        """The one on screen."""
        return self.session.match

    def set_canvas(self, window, scale, language="en"):
        """With motion reduced, so that all is in place at once. Only `SIZE` can be drawn, or clicked in."""
        self.app.services.interface.resize(*window)
        self.app.screen.resize()
        self.settings.change(interface_scale=scale, language=language, reduced_motion=True)
        self.frames(2)

    # Time

    def frames(self, count):
        self.app.skip_frames(count)

    def wait(self, seconds):
        self.frames(round(seconds / FRAME))

    def wait_until(self, condition, seconds=90):
        for _ in range(round(seconds / FRAME)):
            if condition():
                return
            self.frames(1)
        raise AssertionError(f"still waiting after {seconds} s")

    # Places

    def on_screen(self, point):
        """Through the camera, not the layout that the game picks with, so the two check each other."""
        view, window = self.app.services.stage.camera.view, self.app.win
        across, up = (point[0] - view.left) / view.width, (point[1] - view.bottom) / view.height
        return across * window.get_x_size(), (1 - up) * window.get_y_size()

    def junction(self, index):
        return self.on_screen(self.scene.board.junctions[index].point)

    def enemy(self, enemy):
        world = self.scene.world
        row = world.enemies.row(enemy)
        return self.on_screen(world.routes.point(world.enemies.route[row], world.enemies.progress[row]))

    @property
    def gate(self):
        return self.on_screen((0, 0))

    def control(self, name):
        """Scrolls to it first, if it is out of sight."""
        interface = self.app.services.interface
        (control,) = (control for control in interface.controls if control.name == name)
        if not control.is_under(control.rect.centre):
            interface.reveal(name)
            self.wait(0.3)
        (rect,) = (control.rect for control in interface.controls if control.name == name)
        scale = self.app.win.get_x_size() / interface.canvas.width
        return rect.centre[0] * scale, rect.centre[1] * scale

    def has(self, name):
        return any(control.name == name for control in self.app.services.interface.controls)

    # Hands

    def move(self, point):
        self._mouse.set_mouse_on(True)
        self._mouse.set_mouse_pos(round(point[0]), round(point[1]))
        self.frames(1)

    def press(self, point, button=LEFT):
        self.move(point)
        self._mouse.press_button(button)
        self.frames(1)

    def release(self, point, button=LEFT):
        self.move(point)
        self._mouse.release_button(button)
        self.frames(1)

    def click(self, point, button=LEFT):
        self.press(point, button)
        self.release(point, button)

    def choose(self, *names):
        """Clicks those controls in turn, too slowly for a double click."""
        for name in names:
            self.wait(0.4)
            self.click(self.control(name))

    def flick(self, point, times=1):
        """Whole clicks inside one frame, as on a slow machine."""
        self._mouse.set_mouse_on(True)
        self._mouse.set_mouse_pos(round(point[0]), round(point[1]))
        for _ in range(times):
            self._mouse.press_button(LEFT)
            self._mouse.release_button(LEFT)
        self.frames(1)

    def lunge(self, point):
        """Presses, and is already at `point` by the time that the game looks."""
        self._mouse.press_button(LEFT)
        self.move(point)

    def drag(self, start, end):
        self.press(start)
        self.release(end)

    def key(self, name):
        self.hold(name)
        self.let_go(name)

    def type(self, characters):
        """The virtual mouse has keys but no layout, so this sends what a window would."""
        for character in characters:
            messenger.send("keystroke", [character])
        self.frames(1)

    def wheel(self, notches):
        """Up is positive."""
        for _ in range(abs(notches)):
            self.key("wheel_up" if notches > 0 else "wheel_down")

    def hold(self, name):
        self._mouse.press_button(ButtonRegistry.ptr().find_button(name))

    def let_go(self, name):
        self._mouse.release_button(ButtonRegistry.ptr().find_button(name))
        self.frames(1)

    # Eyes

    def sees(self, words):
        return words in " ".join(caption.text for caption in self.app.services.interface.captions)

    def picture(self):
        self.app.task_mgr.step()
        return pixels(self.app.win).astype(int)

    def redraw(self):
        """The same frame again, after a change to the scene graph."""
        self.app.graphicsEngine.render_frame()
        return pixels(self.app.win).astype(int)


class TurnPlayer(Player):
    """All that `Player` does, but for Defense's `scene` and places. A mode gives `mode` and `veteran`."""

    def __init__(self, desk, match=None, seed=1, first_run=False, settings=None, saves=None):
        self.app, self._mouse = desk.app, desk.mouse
        self.settings = settings or SettingsFile(None, Settings() if first_run else self.veteran)
        self.saves = saves or SaveFile(None)
        self.app.shell.use_files(self.settings, self.saves)
        desk.wind_clock()
        match = match or self.mode.start(self.app.services.library, Setup(self.mode.name, seed), EventBus())
        match.bus.move_to(messenger)
        self.app.shell.show_match(match)
        self.frames(2)

    @property
    def run(self):
        return self.match.run

    @property
    def state(self):
        return self.match.run.state

    @property
    def commands(self):
        return [command for _, command in self.match.log]

    def photograph(self, file):
        self.app.task_mgr.step()
        self.app.task_mgr.step()
        Path(file).write_bytes(png(self.app.win))


def patch(picture, point, radius):
    x, y = round(point[0]), round(point[1])
    return picture[max(y - radius, 0) : y + radius + 1, max(x - radius, 0) : x + radius + 1]


def luminance(picture):
    """Relative luminance, 0 to 1."""
    picture = np.asarray(picture)
    whole = picture.dtype.kind in "iu" and picture.size and picture.min() >= 0 and picture.max() <= 255
    return (_linear(np.arange(256))[picture] if whole else _linear(picture)) @ (0.2126, 0.7152, 0.0722)


def _linear(channels):
    srgb = channels / 255
    return np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)

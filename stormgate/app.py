"""The ShowBase and the tasks that make up a frame."""

import gc
import signal
from contextlib import suppress
from functools import partial
from typing import Any, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ClockObject, GraphicsWindow, PythonTask

from stormgate.audio.device import open_device
from stormgate.audio.sound import Sound
from stormgate.audit.admission import objections
from stormgate.content.errors import Mistake, UserError
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.desktop.log import LOGGER, GameLog
from stormgate.match.clock import LONGEST_FRAME
from stormgate.render.display import Display
from stormgate.render.opening import Opening
from stormgate.render.stage import Stage
from stormgate.screens.fault_list import FaultList
from stormgate.screens.flow import Flow
from stormgate.screens.game_window import GameWindow
from stormgate.screens.mishaps import Mishaps
from stormgate.screens.narration.narrator import Narrator
from stormgate.screens.preferences import Preferences
from stormgate.screens.quality import QualityTrial, first_guess
from stormgate.screens.reloading import Reloader
from stormgate.screens.screen import Screen, Services
from stormgate.screens.sounding import Sounding
from stormgate.storage.packs import PackShelf
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui.input import Input
from stormgate.ui.interface import Interface

# After Panda3D has sent the frame's input events (sort 0), and before it draws (sort 50).
_INPUT_SORT, _SIMULATION_SORT, _VIEW_SORT, _SOUND_SORT, _STAGE_SORT = 10, 20, 30, 35, 40
# ShowBase's own, for intervals, collisions and its audio managers. The game has none of those.
_IDLE_TASKS = ("resetPrevTransform", "ivalLoop", "collisionLoop", "audioLoop")
# Each platform has only some of them.
_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class StormGateApp(ShowBase):
    def __init__(
        self,
        library: Library,
        text: Text,
        settings: SettingsFile,
        display: Display,
        saves: SaveFile | None = None,
        live: bool = False,
        packs: PackShelf | None = None,
        log: GameLog | None = None,
    ) -> None:
        """When `live`, saved artwork is reloaded, and a broken file is shown instead of stopping the game."""
        self._opening = Opening(display, text, settings.values.window_size)
        # First, so that its files are decoded while the window opens and the shaders compile.
        sound = Sound(library)
        sound.plug_in(None if display.offscreen else open_device())
        super().__init__()
        self.disable_mouse()
        # ShowBase has a second layer for the interface, and nothing is drawn there.
        self.cam2dp.node().get_display_region(0).set_active(False)
        guess = first_guess(library, self.win.get_gsg().get_driver_renderer())
        stage = Stage(self, library, display.quality or guess, forgiving=live)
        LOGGER.info("Window: %d x %d, at %s quality", *self.win.get_size(), stage.quality)
        self._quality_trial = None if display.quality else QualityTrial(library)
        interface, saves = Interface(stage, self.render2d, sound), saves or SaveFile(None)
        packs = packs or PackShelf(library, None, objections)
        packs.judge = partial(objections, window=self.win)
        self.shell = Flow(
            lambda shell: Services(
                library, text, settings, stage, interface, Input(self), saves, shell, sound
            ),
            packs,
        )
        self.reloader = Reloader(self.shell) if live else None
        self.preferences = Preferences(self.shell)
        self.sounding = Sounding(self.shell)
        self.narrator = Narrator(self.shell)
        interface.mark(FaultList(text, library, self._sound_faults))
        system = self._opening.system
        self.window = system and GameWindow(self.shell, cast(GraphicsWindow, self.win), system)
        self._mishaps = log and Mishaps(self.shell, log)
        self._size = (0, 0)
        self._seconds = 0.0
        self._fit_window()
        for name in _IDLE_TASKS:
            self.task_mgr.remove(name)
        self.task_mgr.add(self._input_task, "input", sort=_INPUT_SORT)
        self.task_mgr.add(self._simulation_task, "simulation", sort=_SIMULATION_SORT)
        self.task_mgr.add(self._view_task, "view", sort=_VIEW_SORT)
        self.task_mgr.add(self._sound_task, "sound", sort=_SOUND_SORT)
        self.task_mgr.add(self._stage_task, "stage", sort=_STAGE_SORT)
        # What exists by now lasts to the end. Searching it for garbage would drop two frames each time.
        gc.freeze()

    @property
    def services(self) -> Services:
        return self.shell.services

    @property
    def screen(self) -> Screen | None:
        return self.shell.screen

    def run(self) -> None:
        """Plays until the player quits, the window closes or a signal says to stop, and then saves.

        After an unexpected error it does not: whatever led to the error must not replace the last good save.
        """
        received: list[int] = []
        for name in _ENDING_SIGNALS:
            # One that is ignored, as under nohup, stays so.
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), lambda number, _: received.append(number))
        # ShowBase exits when its window closes, which it hears of between ticks.
        try:
            with suppress(SystemExit):
                while not (received or self.shell.quitting):
                    # Not `step`, which takes SIGINT over and can raise in the middle of a tick.
                    self.task_mgr.mgr.poll()
        except UserError:
            # The fault is in a file, and the match is none the worse for it.
            self.shell.save()
            raise
        else:
            self.shell.save()
            if self.window:
                self.window.shape.remember_size()
        finally:
            self.narrator.close()
        if signal.SIGINT in received:
            raise KeyboardInterrupt

    def clear_screen(self) -> None:
        self.shell.clear()

    def fix_frame_time(self, seconds: float) -> None:
        """Makes every frame count as that long, however long it takes to draw."""
        self.clock.set_mode(ClockObject.M_non_real_time)
        self.clock.set_dt(seconds)

    def skip_frames(self, count: int) -> None:
        """Runs whole frames without drawing them. Call `fix_frame_time` first."""
        drawing = [task for name in ("stage", "igLoop") for task in self.task_mgr.getTasksNamed(name)]
        for task in drawing:
            task.remove()
        try:
            for _ in range(count):
                self.clock.tick()
                self.task_mgr.step()
        finally:
            for task in drawing:
                self.task_mgr.add(task)

    def openDefaultWindow(self, *arguments: Any, **options: Any) -> bool:
        """ShowBase calls it while it is being made."""
        self._opening.open(self, partial(super().openDefaultWindow, *arguments, **options))
        return True

    def createBaseAudioManagers(self) -> None:
        """ShowBase would open the sound card twice more, and complain on the console if there is none."""

    def _sound_faults(self) -> tuple[Mistake, ...]:
        """They wait for those of the artwork, whose list takes the same place."""
        faults = self.services.sound.faults
        return () if faults and self.reloader and self.reloader.faults() else faults

    @property
    def _unseen(self) -> bool:
        return bool(self.window and self.window.minimized)

    def _fit_window(self) -> None:
        size = self.win.get_x_size(), self.win.get_y_size()
        if size != self._size and min(size) > 0:
            self._size = size
            self.services.interface.resize(*size)
            if self.screen:
                self.screen.resize()

    def _input_task(self, task: PythonTask) -> int:
        real_seconds = min(self.clock.get_dt(), LONGEST_FRAME)
        pace = self.services.settings.values.animation_speed
        self._seconds = real_seconds * pace
        self.services.stage.advance(real_seconds, pace)
        if self.window:
            self.window.update(real_seconds)
        if not self._unseen:
            self._fit_window()
        if self._mishaps:
            self._mishaps.update()
        played = not self._unseen and (not self.window or self.window.focused)
        # A desktop slows a window that is out of sight, which says nothing of the renderer.
        if self._quality_trial and played:
            self._quality_trial.watch(self.services, self.clock.get_dt())
        if self.reloader:
            self.reloader.update(self.clock.get_dt(), played)
        self.shell.read_input()
        return task.DS_cont

    def _simulation_task(self, task: PythonTask) -> int:
        if self.screen and not (self.shell.covered or self._unseen):
            self.screen.simulate(self._seconds)
        self.shell.after_ticks(self.clock.get_dt())
        return task.DS_cont

    def _view_task(self, task: PythonTask) -> int:
        if self._unseen:
            return task.DS_cont
        self.preferences.update()
        if self.screen:
            self.screen.draw(self._seconds)
        self.services.interface.update()
        return task.DS_cont

    def _sound_task(self, task: PythonTask) -> int:
        self.sounding.update(self.clock.get_dt())
        self.narrator.update(self.clock.get_dt())
        return task.DS_cont

    def _stage_task(self, task: PythonTask) -> int:
        if not self._unseen:
            self.services.stage.finish_frame()
        return task.DS_cont

"""The parts of cases that draw. Each runs in a process of its own and prints its result as JSON."""

import json
import tempfile
from collections.abc import Callable
from statistics import mean
from typing import cast

from panda3d.core import PythonTask

from stormgate.app import StormGateApp
from stormgate.bench.full_board import full_board
from stormgate.bench.full_map import full_map
from stormgate.bench.memory import resident_mb
from stormgate.bench.sight import measure_sight
from stormgate.bench.start import as_played, await_sounds
from stormgate.bench.timing import Measurement, time_calls
from stormgate.combat.units import TICK_RATE
from stormgate.content.library import Library
from stormgate.match.match import Match
from stormgate.modes.defense.mode import DEFENSE
from stormgate.render.display import Display
from stormgate.render.specs import Quality
from stormgate.screens.bastion.screen import BastionScreen
from stormgate.screens.defense.lessons import LESSONS
from stormgate.screens.defense.screen import DefenseScreen
from stormgate.screens.defense.tabs import Tab
from stormgate.screens.expedition.screen import ExpeditionScreen
from stormgate.storage.settings import Settings, SettingsFile

# A frame at 30 a second holds a whole tick; at 60 every other frame would have none.
_FRAME_SECONDS = 1 / TICK_RATE
WARM_UP, FRAMES = {"cpu": 120, "drawn": 30}, {"cpu": 600, "drawn": 150}
# Just before Panda3D draws the next frame.
_FLIP_SORT = 49
_ENDLESS_SPEED, _ENDLESS_MINUTES, _SETTLING_MINUTES = 10, 60, 10
# The no-op driver leaks, so the hour is really drawn, and small enough to take only minutes.
_ENDLESS_DISPLAY = Display((320, 180), "high", offscreen=True)


def _continued(library: Library, folder: str, display: Display) -> tuple[StormGateApp, DefenseScreen]:
    """With a Conduit selected, its cards open, and autosave on."""
    settings = SettingsFile(
        None, Settings(how_to_play_seen=True, hints_seen=tuple(LESSONS), autosave_seconds=10)
    )
    app = as_played(library, settings, display, folder)
    app.fix_frame_time(_FRAME_SECONDS)
    app.shell.launch(DEFENSE.name, None)
    screen = cast(DefenseScreen, app.screen)
    screen.guide.enabled, screen.session.clock.paused = False, False
    screen.session.select(next(iter(screen.session.battle.state.conduits)))
    screen.session.open_tab(Tab.UPGRADES)
    return app, screen


def _finish(app: StormGateApp, measurement: Measurement) -> Measurement:
    app.services.saves.close()
    return measurement._replace(driver=app.win.get_gsg().get_driver_renderer())


def _show_frames(app: StormGateApp) -> None:
    """Nothing waits for an offscreen buffer. This copies each frame out at the point where a window flips."""

    def show(task: PythonTask) -> int:
        app.win.get_screenshot()
        return task.DS_cont

    app.task_mgr.add(show, "flip", sort=_FLIP_SORT)


def _time_frames(app: StormGateApp, share: str) -> Measurement:
    if share == "drawn":
        _show_frames(app)
    await_sounds(app)
    samples = time_calls(app.task_mgr.step, WARM_UP[share] + FRAMES[share])
    counted = samples[WARM_UP[share] :]
    # From the mean, since low quality does unlike work on odd and even frames.
    extras = (("fps", 1000 / mean(counted)),) if share == "drawn" else ()
    return _finish(app, Measurement.of(counted)._replace(extras=extras))


def overflow(library: Library, folder: str, quality: str, share: str) -> Measurement:
    app, _ = _continued(library, folder, Display(quality=cast(Quality, quality), offscreen=True))
    return _time_frames(app, share)


def _show_staged(library: Library, folder: str, quality: str, match: Match) -> StormGateApp:
    """With autosave on."""
    settings = SettingsFile(None, Settings(how_to_play_seen=True, autosave_seconds=10))
    app = as_played(library, settings, Display(quality=cast(Quality, quality), offscreen=True), folder)
    app.fix_frame_time(_FRAME_SECONDS)
    app.shell.show_prepared(match)
    return app


def show_full_map(library: Library, folder: str, quality: str) -> StormGateApp:
    """With the whole map in view, a full hand and a tower selected."""
    app = _show_staged(library, folder, quality, full_map(library))
    screen = cast(ExpeditionScreen, app.screen)
    session = screen.session
    screen.guide.enabled, session.clock.paused = False, False
    session.camera.take_in(session.run.grid.points, at_once=True)
    session.select(next(iter(session.run.land.towers)))
    return app


def expedition(library: Library, quality: str, share: str) -> Measurement:
    with tempfile.TemporaryDirectory() as folder:
        return _time_frames(show_full_map(library, folder, quality), share)


def show_full_board(library: Library, folder: str, quality: str) -> StormGateApp:
    app = _show_staged(library, folder, quality, full_board(library))
    screen = cast(BastionScreen, app.screen)
    screen.guide.enabled, screen.session.clock.paused = False, False
    return app


def bastion(library: Library, quality: str, share: str) -> Measurement:
    with tempfile.TemporaryDirectory() as folder:
        return _time_frames(show_full_board(library, folder, quality), share)


def sight(library: Library, folder: str) -> Measurement:
    app, screen = _continued(library, folder, Display(quality="high", offscreen=True))
    await_sounds(app)
    return _finish(app, measure_sight(screen.session, app.task_mgr.step))


def endless(library: Library, folder: str) -> Measurement:
    """An hour of game time on screen, from the first Overflow on. The Gate is mended, or it would fall."""
    app, screen = _continued(library, folder, _ENDLESS_DISPLAY)
    screen.hand_over(DEFENSE.bots["expert"])
    screen.session.set_speed(_ENDLESS_SPEED)
    match, samples, sizes = screen.session.match, [], []
    for _ in range(_ENDLESS_MINUTES):
        until = match.tick + 60 * TICK_RATE
        while match.tick < until:
            match.battle.state.gate_hp = 10**6
            samples += time_calls(app.task_mgr.step, 1)
        sizes.append(resident_mb())
    extras = ("settled_mb", sizes[_SETTLING_MINUTES - 1]), ("final_mb", sizes[-1]), ("wave", match.wave)
    return _finish(app, Measurement.of(samples)._replace(extras=extras))


def crowd(library: Library) -> Measurement:
    from stormgate.bench.frame import measure_frame

    return measure_frame(library, enemies=2000, particles=20000)


_PARTS: dict[str, Callable[..., Measurement]] = {
    part.__name__: part for part in (overflow, expedition, bastion, sight, endless, crowd)
}


def run_part(library: Library, name: str, *words: str) -> None:
    print(json.dumps(_PARTS[name](library, *words)))

"""Shows the real screens for a moment, which finds what no reading of the files can."""

import io
from collections.abc import Callable
from contextlib import redirect_stderr

from stormgate.audit.trials import packs_trials
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.mode import DEFENSE
from stormgate.render.engine_log import engine_log
from stormgate.screens.flow import Flow

_SEED = 1
_FRAMES_OF_PLAY = 30


def rehearse(shell: Flow, run_frames: Callable[[int], None], draw: Callable[[], object]) -> None:
    """Raises whatever the game would."""
    # Panda3D prints the traceback of a task before it passes the error on.
    with engine_log(), redirect_stderr(io.StringIO()):
        _show_menus(shell, run_frames)
        _play(shell, run_frames, draw)
        _show_trials(shell, run_frames)
    shell.clear()


def _show_menus(shell: Flow, run_frames: Callable[[int], None]) -> None:
    shell.show_title()
    run_frames(1)
    for open_menu in (shell.open_new_run, shell.open_trials, shell.open_settings, shell.open_codex):
        open_menu()
        run_frames(1)


def _play(shell: Flow, run_frames: Callable[[int], None], draw: Callable[[], object]) -> None:
    library = shell.services.library
    match = DEFENSE.start(library, Setup(DEFENSE.name, _SEED), EventBus())
    shell.show_match(match).hand_over(DEFENSE.bots["expert"])
    match.submit(CallWave())
    run_frames(_FRAMES_OF_PLAY)
    if not match.outcome:
        DEFENSE.resume(library, SavedMatch.of(match), EventBus()).close()
    draw()


def _show_trials(shell: Flow, run_frames: Callable[[int], None]) -> None:
    library = shell.services.library
    for trial in packs_trials(library):
        match = DEFENSE.start(library, Setup(DEFENSE.name, _SEED, trial=trial), EventBus())
        shell.show_match(match)
        run_frames(1)
        DEFENSE.resume(library, SavedMatch.of(match), EventBus()).close()

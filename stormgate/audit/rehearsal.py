"""Shows the real screens for a moment, which finds what no reading of the files can."""

import io
from collections.abc import Callable
from contextlib import redirect_stderr

from stormgate.audit.examiner import Examiner
from stormgate.audit.kinds import EXAMINERS
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.saved import SavedMatch
from stormgate.render.engine_log import engine_log
from stormgate.screens.flow import Flow

_SEED = 1
_FRAMES_OF_PLAY = 30


def rehearse(shell: Flow, run_frames: Callable[[int], None], draw: Callable[[], object]) -> None:
    """Raises whatever the game would."""
    chosen = shell.game.name
    # Panda3D prints the traceback of a task before it passes the error on.
    with engine_log(), redirect_stderr(io.StringIO()):
        for examiner in EXAMINERS:
            shell.choose_game(examiner.mode.name)
            _show_menus(shell, run_frames)
            _play(shell, examiner, run_frames, draw)
            _show_trials(shell, examiner, run_frames)
    shell.clear()
    shell.choose_game(chosen)


def _show_menus(shell: Flow, run_frames: Callable[[int], None]) -> None:
    shell.show_title()
    run_frames(1)
    menus = shell.open_new_run, shell.open_trials, shell.open_about, shell.open_settings, shell.open_codex
    for open_menu in menus:
        open_menu()
        run_frames(1)


def _play(
    shell: Flow, examiner: Examiner, run_frames: Callable[[int], None], draw: Callable[[], object]
) -> None:
    library, mode = shell.services.library, examiner.mode
    match = mode.start(library, Setup(mode.name, _SEED), EventBus())
    screen = shell.show_match(match)
    run_frames(1)
    screen.hand_over(mode.bots["expert"])
    examiner.call_wave(match)
    run_frames(_FRAMES_OF_PLAY)
    if not match.outcome:
        mode.resume(library, SavedMatch.of(match), EventBus()).close()
    draw()


def _show_trials(shell: Flow, examiner: Examiner, run_frames: Callable[[int], None]) -> None:
    library, mode = shell.services.library, examiner.mode
    for trial in examiner.packs_trials(library):
        match = mode.start(library, Setup(mode.name, _SEED, trial=trial), EventBus())
        shell.show_match(match)
        run_frames(1)
        mode.resume(library, SavedMatch.of(match), EventBus()).close()

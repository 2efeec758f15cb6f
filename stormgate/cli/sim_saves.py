"""The files of `sim --load`, `--save` and `--record`. They are in the formats of the player's own."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.desktop.console import complain
from stormgate.match.bus import EventBus
from stormgate.match.match import TRIALS, Match
from stormgate.match.recording import Recording
from stormgate.match.rejoin import rejoin
from stormgate.match.run import LONGEST_RUN
from stormgate.match.saved import BadSave
from stormgate.modes import MODES
from stormgate.storage import save_format
from stormgate.storage.save_format import Save
from stormgate.storage.saves import mode_of

SETUP_FLAGS = ("mode", "seed", "difficulty", "trial")


def load(arguments: argparse.Namespace, library: Library) -> tuple[Save, Match]:
    """A flag may repeat what the file says, but not contradict it."""
    path = arguments.load
    with _explained(path):
        data = save_format.read_bytes(path)
        if data is None:
            raise UserError(f"{path}: there is no such file")
        save = save_format.decode(data)
        if not save.slots:
            raise UserError(f"{path}: it holds no run to play on; a run that has ended is not saved")
        slot = TRIALS if arguments.trial else arguments.mode
        if len(save.runs) > 1 and slot not in save.slots:
            raise argparse.ArgumentError(None, f"choose a run of {path} with --mode: {', '.join(save.runs)}")
        run = save.slots.get(slot) or next(iter(save.slots.values()))
        for flag in SETUP_FLAGS:
            given, stored = getattr(arguments, flag), getattr(run.setup, flag)
            if given not in (None, stored):
                raise argparse.ArgumentError(
                    None, f"--{flag} is {given}, but {'none' if stored is None else stored} in {path}"
                )
        return save, mode_of(run).resume(library, run, EventBus())


def record(library: Library, match: Match, path: Path) -> Recording:
    """A loaded run is played again from its setup, so that its replay is whole wherever the rules allow."""
    recording = rejoin(library, MODES[match.setup.mode], match, None, LONGEST_RUN)
    if not recording.replay().is_whole:
        complain(
            f"{path}: it begins at tick {match.tick}, because these rules do not lead to the loaded save"
        )
    # With the save and this file in a user's folder, the game finds the run's replay and can rewind.
    match.replay = path.stem[:100].encode(errors="replace").decode()
    return recording


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BadSave as error:
        raise UserError(f"{path}: cannot be loaded: {error}") from None

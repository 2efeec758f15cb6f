"""The files of `sim --load` and `--save`. They are in the format of the player's own save."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Match
from stormgate.match.saved import BadSave
from stormgate.storage import save_format
from stormgate.storage.save_format import Save
from stormgate.storage.saves import mode_of

SETUP_FLAGS = ("mode", "seed", "difficulty")


def load(arguments: argparse.Namespace, library: Library) -> tuple[Save, Match]:
    """A flag may repeat what the file says, but not contradict it."""
    path = arguments.load
    with _explained(path):
        data = save_format.read_bytes(path)
        if data is None:
            raise UserError(f"{path}: there is no such file")
        save = save_format.decode(data)
        if not save.runs:
            raise UserError(f"{path}: it holds no run to play on; a run that has ended is not saved")
        if len(save.runs) > 1 and arguments.mode not in save.runs:
            raise argparse.ArgumentError(None, f"choose a run of {path} with --mode: {', '.join(save.runs)}")
        run = save.runs.get(arguments.mode) or next(iter(save.runs.values()))
        for flag in SETUP_FLAGS:
            given, stored = getattr(arguments, flag), getattr(run.setup, flag)
            if given not in (None, stored):
                raise argparse.ArgumentError(None, f"--{flag} is {given}, but {stored} in {path}")
        return save, mode_of(run).resume(library, run, EventBus())


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BadSave as error:
        raise UserError(f"{path}: cannot be loaded: {error}") from None

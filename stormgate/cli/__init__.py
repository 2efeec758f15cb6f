"""The `stormgate` command. Each module has `add_arguments` and `run`; only those that draw import `app`."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from stormgate import __version__
from stormgate.content.errors import UserError
from stormgate.content.spelling import did_you_mean
from stormgate.desktop import console, message_box

COMMANDS = {
    "play": "play the game (the default)",
    "sim": "let a bot play without a window",
    "replay": "show a replay, or rerun it without a window and compare",
    "balance": "let the bots play, and check their results against the targets",
    "shot": "render a bot's game to a PNG",
    "gallery": "show every entity, state and effect, reloading files as they are saved",
    "check": "list every mistake in the data, models and shaders",
    "bench": "measure the tick and the frame against their baselines",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    console.mend_streams()
    _leave_ascii_locale(words)
    if len(words) == 3 and words[0] == message_box.COMMAND:
        message_box.hold_up(*words[1:])
        return 0
    try:
        _run(words)
    except UserError as error:
        console.complain(str(error))
        return 1
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _run(words: list[str]) -> None:
    _leave_app_bundle()
    _leave_lost_folder()
    named = words.pop(0) if words and words[0] in COMMANDS else None
    command = _load(named or "play")
    parser = _parser(named)
    command.add_arguments(parser)
    if not named and words and not words[0].startswith("-"):
        parser.error(f"unknown command '{words[0]}'{did_you_mean(words[0], COMMANDS)}")
    arguments = parser.parse_args(words)
    try:
        command.run(arguments)
    except argparse.ArgumentError as error:
        parser.error(str(error))


def _load(name: str) -> ModuleType:
    try:
        from stormgate.desktop.engine_paths import accept_any_path

        accept_any_path()
        return importlib.import_module(f"stormgate.cli.{name}")
    except Exception:
        if name != "play":
            raise
        # A library of the installation is damaged, and the player must hear of that too.
        from stormgate.cli.failures import Failures

        with Failures():
            raise


def _leave_app_bundle() -> None:
    """Panda3D's launcher enters it. A relative path would lead there, and a new file would break its seal."""
    if sys.platform == "darwin" and getattr(sys, "frozen", False):
        with suppress(KeyError, OSError):
            os.chdir(os.environ["PWD"])


def _leave_lost_folder() -> None:
    """Panda3D cannot start in a folder that has been deleted, or that the user may not enter."""
    try:
        os.chdir(Path.cwd())
    except OSError:
        # Nothing can be written there by mistake, and no relative path is found.
        os.chdir("/proc" if sys.platform == "linux" else os.sep)


def _leave_ascii_locale(words: list[str]) -> None:
    """Python does this itself, but not when frozen, and then Panda3D cannot open a path with an umlaut."""
    stuck = getattr(sys, "frozen", False) and sys.getfilesystemencoding() == "ascii"
    # The others say which language the player reads.
    variable = "LC_ALL" if os.environ.get("LC_ALL") else "LC_CTYPE"
    if stuck and os.environ.get(variable) != "C.UTF-8":
        os.execve(sys.executable, [sys.executable, *words], {**os.environ, variable: "C.UTF-8"})


def _parser(named: str | None) -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<9}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog=f"stormgate {named}" if named else "stormgate",
        description=COMMANDS[named] if named else "Storm Gate Defenders",
        epilog=None if named else f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        # An abbreviation that works today would break when a flag is added.
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"stormgate {__version__}")
    parser.add_argument(
        "--pack",
        action="append",
        default=[],
        type=Path,
        metavar="DIR",
        help="lay a folder of data/, models/ and shaders/ over the built-in files; may be repeated",
    )
    return parser

"""The `stormgate` command. Each module has `add_arguments` and `run`; only those that draw import `app`."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from stormgate import __version__
from stormgate.content.errors import UserError
from stormgate.content.spelling import did_you_mean

COMMANDS = {
    "play": "play the game (the default)",
    "sim": "let a bot play without a window",
    "balance": "let the bots play, and check their results against the targets",
    "shot": "render a bot's game to a PNG",
    "gallery": "show every entity, state and effect, reloading files as they are saved",
    "check": "list every mistake in the data, models and shaders",
    "bench": "measure the tick and the frame against their baselines",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    _leave_ascii_locale(words)
    named = words.pop(0) if words and words[0] in COMMANDS else None
    command = importlib.import_module(f"stormgate.cli.{named or 'play'}")
    parser = _parser(named)
    command.add_arguments(parser)
    if not named and words and not words[0].startswith("-"):
        parser.error(f"unknown command '{words[0]}'{did_you_mean(words[0], COMMANDS)}")
    arguments = parser.parse_args(words)
    try:
        command.run(arguments)
    except argparse.ArgumentError as error:
        parser.error(str(error))
    except UserError as error:
        print(f"stormgate: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _leave_ascii_locale(words: list[str]) -> None:
    """Python does this itself, but not when frozen, and then Panda3D cannot open a path with an umlaut."""
    stuck = getattr(sys, "frozen", False) and sys.getfilesystemencoding() == "ascii"
    if stuck and os.environ.get("LC_ALL") != "C.UTF-8":
        os.execve(sys.executable, [sys.executable, *words], {**os.environ, "LC_ALL": "C.UTF-8"})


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

"""`stormgate replay`: shows a replay, describes it, or reruns it without a window."""

import argparse
import json
from contextlib import suppress
from pathlib import Path

from tqdm import tqdm

from stormgate.cli import flags
from stormgate.combat.units import TICK_RATE
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text, preferred_language
from stormgate.desktop.wishes import read_wishes
from stormgate.match.match import Outcome
from stormgate.match.replay import BadReplay, Replay
from stormgate.match.run import STOPPED
from stormgate.match.verify import verify
from stormgate.storage import replay_format
from stormgate.storage.files import home
from stormgate.storage.replays import playback_of

_LONGEST_CAUSE = 500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a replay, from the game or `sim --record`")
    parser.add_argument("--verify", action="store_true", help="rerun it without a window, and compare")
    parser.add_argument(
        "--json", action="store_true", help="describe it in one JSON object, without a window"
    )
    flags.add_picture_flags(parser, remembered=True)


def run(arguments: argparse.Namespace) -> None:
    library = Library(arguments.pack)
    try:
        # Before any window opens.
        replay = replay_format.read(arguments.file)
        if arguments.verify or arguments.json:
            _examine(arguments, library, replay)
            return
    except BadReplay as error:
        text = _text(arguments, library)
        if arguments.json:
            print(json.dumps({"verified": False, "fault": error.fault, "cause": error.cause} | error.place))
        cause = _plain(text.said(error.cause))
        raise UserError(text("replay_check.refused", file=arguments.file, cause=cause)) from None
    # Imported late, since it draws. It lays the player's own packs, so it is the one to compare the content.
    from stormgate.cli.play import watch

    watch(arguments, arguments.file)


def _examine(arguments: argparse.Namespace, library: Library, replay: Replay) -> None:
    text, playback, about = _text(arguments, library), playback_of(library, replay), replay.about
    if arguments.verify:
        # `disable=None` shows the bar only on a terminal.
        with tqdm(total=about.tick - about.first_tick, unit="tick", leave=False, disable=None) as progress:
            verify(playback, progress.update)
    if arguments.json:
        print(json.dumps(_facts(replay) | ({"verified": True} if arguments.verify else {})))
        return
    counts = {"commands": about.commands, "snapshots": len(replay.snapshots)}
    print(text("replay_check.verified", file=arguments.file, wave=about.wave, tick=about.tick, **counts))
    if not replay.is_whole:
        print(text("replay_check.partial", tick=about.first_tick))
    print(text("replay_check.hash", hash=about.hash))


def _facts(replay: Replay) -> dict[str, object]:
    """Under the names that `sim` uses, as far as it has them."""
    about, setup = replay.about, replay.about.setup
    return {
        "mode": setup.mode,
        "seed": setup.seed,
        "difficulty": setup.difficulty,
        "trial": setup.trial,
        "outcome": about.outcome or (Outcome.WON if about.goal_reached else STOPPED),
        "wave": about.wave,
        "ticks": about.tick,
        "seconds": round(about.tick / TICK_RATE, 3),
        "hash": about.hash,
        "whole": replay.is_whole,
        "first_tick": about.first_tick,
        "commands": about.commands,
        "snapshots": len(replay.snapshots),
        "rewinds": about.rewinds,
        "practice": about.practice,
        "rules": about.rules,
        "packs": about.packs,
    }


def _plain(cause: str) -> str:
    """It may quote a stranger's file, which must not steer the terminal or fill it."""
    return "".join(each if each.isprintable() else " " for each in cause[:_LONGEST_CAUSE])


def _text(arguments: argparse.Namespace, library: Library) -> Text:
    """In the language that the game would be in."""
    if arguments.lang:
        return Text(library, arguments.lang)
    chosen = None
    # Not by `SettingsFile`, which would set a damaged file aside.
    with suppress(OSError, ValueError, LookupError, TypeError):
        chosen = str(json.loads((home() / "settings.json").read_bytes())["language"])
    return Text(library, preferred_language(library, (chosen, *read_wishes().languages)))

"""Flags that several commands share. A bad value becomes a usage message."""

import argparse
import re
from collections.abc import Callable
from typing import Any

from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean
from stormgate.match.chance import LARGEST_SEED as LARGEST_SEED
from stormgate.match.match import DEFAULT_DIFFICULTY, Setup
from stormgate.match.mode import Bot
from stormgate.modes import MODES

SMALLEST_SIZE = (320, 180)
LARGEST_SIDE = 8192


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if (
            not re.fullmatch(r"[0-9]{1,18}", text)
            or int(text) < least
            or (most is not None and int(text) > most)
        ):
            wanted = f"of {least} or more" if most is None else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"expected a whole number {wanted}, found '{text}'")
        return int(text)

    return parse


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)
    if not found:
        raise argparse.ArgumentTypeError(f"expected a size such as 1280x720, found '{text}'")
    width, height = int(found[1]), int(found[2])
    if width < SMALLEST_SIZE[0] or height < SMALLEST_SIZE[1] or max(width, height) > LARGEST_SIDE:
        limits = f"{SMALLEST_SIZE[0]}x{SMALLEST_SIZE[1]} to {LARGEST_SIDE}x{LARGEST_SIDE}"
        raise argparse.ArgumentTypeError(f"sizes run from {limits}, found '{text}'")
    return width, height


def add_match_flags(parser: argparse.ArgumentParser, default_seed: int | None) -> None:
    parser.add_argument("--mode", choices=list(MODES), default="defense", help="the game mode")
    parser.add_argument(
        "--seed",
        type=whole_number(0, LARGEST_SEED),
        default=default_seed,
        metavar="N",
        help=f"decides the map or the waves (default: {'random' if default_seed is None else default_seed})",
    )


def add_difficulty_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--difficulty",
        default=DEFAULT_DIFFICULTY,
        metavar="D",
        help=f"a difficulty, Expedition's tier or Bastion's scenario (default: {DEFAULT_DIFFICULTY})",
    )


def add_trial_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--trial", metavar="ID", help="play that Trial in place of a run")


def chosen_setup(arguments: argparse.Namespace, library: Library) -> Setup:
    """From a fresh profile."""
    known = MODES[arguments.mode].difficulties(library)
    if arguments.difficulty not in known:
        raise argparse.ArgumentError(
            None, f"there is no difficulty '{arguments.difficulty}'; choose from {', '.join(known)}"
        )
    trial = getattr(arguments, "trial", None)
    if trial is not None and trial not in (trials := MODES[arguments.mode].trials(library)):
        hint = did_you_mean(trial, trials) or f"; choose from {', '.join(trials)}"
        lack = f"there is no Trial '{trial}'{hint}" if trials else f"{arguments.mode} has no Trials"
        raise argparse.ArgumentError(None, lack)
    return Setup(arguments.mode, arguments.seed, difficulty=arguments.difficulty, trial=trial)


def add_bot_flag(parser: argparse.ArgumentParser) -> None:
    names = list(dict.fromkeys(name for mode in MODES.values() for name in mode.bots))
    parser.add_argument("--bot", choices=names, default="expert", help="who plays (default: expert)")


def add_picture_flags(parser: argparse.ArgumentParser, remembered: bool = False) -> None:
    """When `remembered`, a flag that is left out is None, which stands for the player's setting."""
    sizes, languages = ("as you left it", "the setting") if remembered else ("1280x720", "en")
    parser.add_argument("--size", type=size, metavar="WxH", help=f"default: {sizes}")
    parser.add_argument("--quality", choices=("low", "high"), help="low skips HDR and bloom")
    parser.add_argument("--lang", metavar="L", help=f"the language of the text (default: {languages})")
    if not remembered:
        parser.set_defaults(size=(1280, 720), quality="high", lang="en")


def chosen_bot(arguments: argparse.Namespace) -> Bot[Any]:
    bots = MODES[arguments.mode].bots
    if arguments.bot not in bots:
        raise argparse.ArgumentError(None, f"{arguments.mode} has no bot '{arguments.bot}'")
    return bots[arguments.bot]

"""`stormgate shot`: renders the real screen, offscreen, in the thick of a wave."""

import argparse
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from stormgate.cli import flags
from stormgate.cli.output_file import OutputFile
from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.events import Event
from stormgate.match.match import Match, Outcome, Setup
from stormgate.match.mode import Bot, play_tick
from stormgate.match.replay import MarkKind
from stormgate.match.run import LONGEST_RUN
from stormgate.match.saved import SavedMatch
from stormgate.modes import MODES
from stormgate.storage.settings import Settings, SettingsFile

if TYPE_CHECKING:
    from stormgate.screens.game import AnyGame

# Played on screen before the picture, so that sparks, stains and numbers are as a player would see them.
_LEAD_IN = ticks(4)
_DRAWN_FRAMES = 2
_SNAPSHOT_EVERY = ticks(1)
_MOST_PRESTIGES = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_match_flags(parser, default_seed=1)
    flags.add_difficulty_flag(parser)
    flags.add_trial_flag(parser)
    flags.add_bot_flag(parser)
    flags.add_picture_flags(parser)
    when = parser.add_mutually_exclusive_group()
    when.add_argument("--wave", type=flags.whole_number(1), metavar="W", help="default: 1")
    when.add_argument("--overflow", action="store_true", help="the first Overflow, in place of a wave")
    parser.add_argument(
        "--prestiges",
        type=flags.whole_number(0, _MOST_PRESTIGES),
        default=0,
        metavar="N",
        help="play as after that many prestiges; the world changes at 1, 3 and 5 (default: 0)",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="PNG", help="the file to write")


def run(arguments: argparse.Namespace) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.app import StormGateApp
    from stormgate.render.capture import png
    from stormgate.render.display import Display

    library, bot = Library(arguments.pack), flags.chosen_bot(arguments)
    text, setup = Text(library, arguments.lang), flags.chosen_setup(arguments, library)
    if setup.trial is not None and (arguments.overflow or arguments.prestiges):
        raise argparse.ArgumentError(None, "a Trial has no Overflow and no prestige")
    mode = MODES[setup.mode]
    if arguments.overflow and MarkKind.OVERFLOW not in mode.recorded.marks.values():
        raise argparse.ArgumentError(None, f"{mode.name} has no Overflow")
    setup = _after_prestiges(setup, library, arguments.prestiges)
    with OutputFile(arguments.out) as out:
        wave = None if arguments.overflow else arguments.wave or 1
        moment, before = _busiest_tick(mode.start(library, setup, EventBus()), bot, wave)
        match = mode.resume(library, before, EventBus())
        while match.tick < moment - _LEAD_IN:
            play_tick(match, bot)

        # The player's own settings are neither read nor changed.
        settings = SettingsFile(None, Settings(how_to_play_seen=True))
        app = StormGateApp(
            library, text, settings, Display(arguments.size, arguments.quality, offscreen=True)
        )
        app.fix_frame_time(1 / TICK_RATE)
        app.shell.show_match(match).hand_over(bot)
        app.skip_frames(moment - match.tick - _DRAWN_FRAMES)
        while match.tick < moment and not match.outcome:
            app.task_mgr.step()
        out.write(png(app.win))


def _after_prestiges(setup: Setup, library: Library, count: int) -> Setup:
    if not count:
        return setup
    if (grants := _game(setup).veteran_grants(library, count)) is None:
        raise argparse.ArgumentError(None, f"{setup.mode} has no prestige")
    return replace(setup, grants=grants)


def _busiest_tick(match: Match, bot: Bot[Any], wave: int | None) -> tuple[int, SavedMatch]:
    """When the most of that wave (None: the Overflow) is under fire, and a snapshot from before then."""
    game = _game(match.setup)
    recorded, kind = game.mode.recorded, MarkKind.WAVE if wave else MarkKind.OVERFLOW
    if wave and (last := game.last_wave(match)) and wave > last:
        raise UserError(f"the Trial '{match.setup.trial}' ends with wave {last}")
    begun: list[Event] = []
    for event in (event for event, mark in recorded.marks.items() if mark is kind):
        match.bus.subscribe(event, begun.append)
    recent = deque([SavedMatch.of(match)], maxlen=_LEAD_IN // _SNAPSHOT_EVERY + 1)
    most, busiest = -1, None
    while not match.outcome and match.tick < LONGEST_RUN:
        play_tick(match, bot)
        wanted = match.wave == wave if wave else bool(begun)
        if match.outcome or (busiest and (recorded.resting(match) or not wanted)):
            break
        if match.wave >= (wave or 0) - 1 and match.tick % _SNAPSHOT_EVERY == 0:
            recent.append(SavedMatch.of(match))
        if wanted and not recorded.resting(match) and (bustle := game.bustle(match)) >= most:
            most, busiest = bustle, (match.tick, recent[0])
    if not busiest:
        ending = {None: "is stopped", Outcome.WON: "ends its run", Outcome.LOST: "loses"}[match.outcome]
        goal = f"wave {wave}" if wave else "the Overflow"
        raise UserError(f"on seed {match.setup.seed} the bot {ending} in wave {match.wave}, before {goal}")
    return busiest


def _game(setup: Setup) -> "AnyGame":
    from stormgate.screens.games import game_of

    return game_of(setup.mode)

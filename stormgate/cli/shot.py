"""`stormgate shot`: renders the real screen, offscreen, in the thick of a wave."""

import argparse
from pathlib import Path

from stormgate.cli import flags
from stormgate.cli.output_file import OutputFile
from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import Bot, play_tick
from stormgate.match.run import LONGEST_RUN
from stormgate.modes.defense.match import DefenseMatch
from stormgate.storage.settings import Settings, SettingsFile

# Played on screen before the picture, so that sparks, stains and numbers are as a player would see them.
_LEAD_IN = ticks(4)
_DRAWN_FRAMES = 2
# A moment that shows another kind of enemy beats one with a few more of the same.
_WORTH_OF_A_KIND = 14


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_match_flags(parser, default_seed=1)
    flags.add_bot_flag(parser)
    flags.add_picture_flags(parser)
    parser.add_argument("--wave", type=flags.whole_number(1), default=1, metavar="W", help="default: 1")
    parser.add_argument("--out", type=Path, required=True, metavar="PNG", help="the file to write")


def run(arguments: argparse.Namespace) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.app import StormGateApp
    from stormgate.render.capture import png
    from stormgate.render.display import Display

    library, bot = Library(arguments.pack), flags.chosen_bot(arguments)
    text, setup = Text(library, arguments.lang), Setup(arguments.mode, arguments.seed)
    with OutputFile(arguments.out) as out:
        moment = _busiest_tick(DefenseMatch(library, setup, EventBus()), bot, arguments.wave)
        match = DefenseMatch(library, setup, EventBus())
        while match.tick < moment - _LEAD_IN:
            play_tick(match, bot)

        # The player's own settings are neither read nor changed.
        settings = SettingsFile(None, Settings(how_to_play_seen=True))
        app = StormGateApp(
            library, text, settings, Display(arguments.size, arguments.quality, offscreen=True)
        )
        app.fix_frame_time(1 / TICK_RATE)
        app.show_defense(match).hand_over(bot)
        app.skip_frames(moment - match.tick - _DRAWN_FRAMES)
        while match.tick < moment and not match.outcome:
            app.task_mgr.step()
        out.write(png(app.win))


def _busiest_tick(match: DefenseMatch, bot: Bot[DefenseMatch], wave: int) -> int:
    """When the most of that wave is on the field and under fire."""
    battle, busiest = match.battle, (-1, 0)
    while battle.state.waves_done < wave and not match.outcome and match.tick < LONGEST_RUN:
        play_tick(match, bot)
        if match.wave == wave and not match.outcome:
            busiest = max(busiest, (_bustle(match), match.tick))
    if not busiest[1]:
        ending = "loses" if match.outcome else "is stopped"
        raise UserError(
            f"on seed {match.setup.seed} the bot {ending} in wave {match.wave}, before wave {wave}"
        )
    return busiest[1]


def _bustle(match: DefenseMatch) -> int:
    world = match.battle.world
    kinds = set(world.enemies.kind[world.vulnerable()].tolist())
    return _WORTH_OF_A_KIND * len(kinds) + 2 * len(world.enemies) + len(world.shots) + len(match.battle.orbs)

"""`stormgate sim`: a bot plays without a window."""

import argparse
import json
import os
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path

import msgspec
from tqdm import tqdm

from stormgate.cli import flags, sim_saves, sim_table
from stormgate.cli.output_file import OutputFile
from stormgate.cli.parallel import in_order
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Match, Setup
from stormgate.match.run import LONGEST_RUN, Plan, Result, Run, play_on, play_run
from stormgate.modes import MODES
from stormgate.storage import replay_format, save_format

_DEFAULT = Setup("defense", 1)
_FILE_FLAGS = ("load", "save", "record", "events", "plot")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_match_flags(parser, default_seed=_DEFAULT.seed)
    flags.add_difficulty_flag(parser)
    flags.add_trial_flag(parser)
    # Filled in later, so that --load can tell which were given.
    parser.set_defaults(**dict.fromkeys(sim_saves.SETUP_FLAGS))
    flags.add_bot_flag(parser)
    parser.add_argument(
        "--runs",
        type=flags.whole_number(1),
        default=1,
        metavar="K",
        help="play seeds N, N+1, ... on all cores (default: 1)",
    )
    parser.add_argument(
        "--until-tick",
        type=flags.whole_number(0),
        default=LONGEST_RUN,
        metavar="T",
        help=f"stop a run after T ticks, at 30 a second (default: {LONGEST_RUN}, an hour of game time)",
    )
    parser.add_argument("--endless", action="store_true", help="play on after the run is won")
    parser.add_argument("--load", type=Path, metavar="FILE", help="play on from a save")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write a save where the run stops")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write a replay of the run")
    parser.add_argument("--events", type=Path, metavar="FILE", help="write every event as a line of JSON")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="chart the runs; needs matplotlib")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each run")


def run(arguments: argparse.Namespace) -> None:
    _check_files(arguments)
    library = Library(arguments.pack)
    save, match = sim_saves.load(arguments, library) if arguments.load else (save_format.NOTHING, None)
    _settle_setup(arguments, match.setup if match else _DEFAULT)
    chart = _load_chart() if arguments.plot else None
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    setup = flags.chosen_setup(arguments, library)
    if (arguments.save or arguments.record) and not match:
        match = MODES[setup.mode].start(library, setup, EventBus())
    plan = Plan(
        arguments.bot, arguments.until_tick, bool(arguments.events), bool(arguments.plot), arguments.endless
    )
    finished: list[Run] = []
    with ExitStack() as stack:
        events, plot, saved, recorded = (
            stack.enter_context(OutputFile(path)) if path else None
            for path in (arguments.events, arguments.plot, arguments.save, arguments.record)
        )
        recording = sim_saves.record(library, match, arguments.record) if recorded and match else None
        playing = _play_on(match, plan) if match else in_order(partial(_play, library, setup, plan), seeds)
        runs = stack.enter_context(closing(playing))
        # `disable=None` shows the bar only on a terminal.
        progress = stack.enter_context(tqdm(total=len(seeds), unit="run", leave=False, disable=None))
        for played in runs:
            if events:
                events.write(played.event_lines)
            with progress.external_write_mode():
                _print_result(played.result, seeds, arguments.json)
            progress.update()
            finished.append(replace(played, event_lines=bytearray()))
        if saved and match:
            saved.write(save_format.encode(save.after(match)))
        if recorded and recording:
            recorded.write(replay_format.encode(recording.replay()))
        if plot and chart:
            plot.write(chart(finished))
    if not arguments.json and len(finished) > 1:
        print("\n" + sim_table.summary([played.result for played in finished]))


def _check_files(arguments: argparse.Namespace) -> None:
    named = {flag: path for flag in _FILE_FLAGS if (path := getattr(arguments, flag))}
    if arguments.runs > 1 and (arguments.load or arguments.save or arguments.record):
        raise argparse.ArgumentError(
            None, f"--{next(iter(named))} is for one run, not --runs {arguments.runs}"
        )
    for one, other in combinations(named, 2):
        if (one, other) != ("load", "save") and os.path.realpath(named[one]) == os.path.realpath(
            named[other]
        ):
            raise argparse.ArgumentError(None, f"--{one} and --{other} name the same file")


def _settle_setup(arguments: argparse.Namespace, fallback: Setup) -> None:
    for flag in sim_saves.SETUP_FLAGS:
        if getattr(arguments, flag) is None:
            setattr(arguments, flag, getattr(fallback, flag))
    flags.chosen_bot(arguments)
    if arguments.seed + arguments.runs - 1 > flags.LARGEST_SEED:
        raise argparse.ArgumentError(None, f"--seed and --runs go past the last seed, {flags.LARGEST_SEED}")


def _load_chart() -> Callable[[Sequence[Run]], bytes]:
    try:
        from stormgate.cli.sim_plot import chart
    except ImportError:
        raise UserError("--plot needs matplotlib: install it with `pip install matplotlib`") from None
    return chart


def _play(library: Library, setup: Setup, plan: Plan, seed: int) -> Run:
    return play_run(library, MODES[setup.mode], plan, msgspec.structs.replace(setup, seed=seed))


def _play_on(match: Match, plan: Plan) -> Generator[Run, None, None]:
    yield play_on(match, MODES[match.setup.mode], plan)


def _print_result(result: Result, seeds: range, as_json: bool) -> None:
    if as_json:
        print(json.dumps(msgspec.to_builtins(result)), flush=True)
        return
    seed_width = max(len("seed"), len(str(seeds[-1])))
    if result.seed == seeds[0]:
        print(sim_table.heading(result, seed_width))
    print(sim_table.row(result, seed_width), flush=True)

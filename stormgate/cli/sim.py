"""`stormgate sim`: a bot plays without a window."""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec
from tqdm import tqdm

from stormgate.cli import flags, sim_table
from stormgate.cli.output_file import OutputFile
from stormgate.cli.parallel import in_order
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match.run import LONGEST_RUN, Plan, Result, Run, play_run
from stormgate.modes import MODES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_match_flags(parser, default_seed=1)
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
    parser.add_argument("--events", type=Path, metavar="FILE", help="write every event as a line of JSON")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="chart the runs; needs matplotlib")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each run")


def run(arguments: argparse.Namespace) -> None:
    _check_usage(arguments)
    chart = _load_chart() if arguments.plot else None
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    plan = Plan(arguments.bot, arguments.until_tick, bool(arguments.events), bool(arguments.plot))
    play = partial(_play, Library(arguments.pack), arguments.mode, plan)
    finished: list[Run] = []
    with ExitStack() as stack:
        events, plot = (
            stack.enter_context(OutputFile(path)) if path else None
            for path in (arguments.events, arguments.plot)
        )
        runs = stack.enter_context(closing(in_order(play, seeds)))
        # `disable=None` shows the bar only on a terminal.
        progress = stack.enter_context(tqdm(total=len(seeds), unit="run", leave=False, disable=None))
        for played in runs:
            if events:
                events.write(played.event_lines)
            with progress.external_write_mode():
                _print_result(played.result, seeds, arguments.json)
            progress.update()
            finished.append(replace(played, event_lines=bytearray()))
        if plot and chart:
            plot.write(chart(finished))
    if not arguments.json and len(finished) > 1:
        print("\n" + sim_table.summary([played.result for played in finished]))


def _check_usage(arguments: argparse.Namespace) -> None:
    flags.chosen_bot(arguments)
    if arguments.seed + arguments.runs - 1 > flags.LARGEST_SEED:
        raise argparse.ArgumentError(None, f"--seed and --runs go past the last seed, {flags.LARGEST_SEED}")
    events, plot = arguments.events, arguments.plot
    if events and plot and os.path.realpath(events) == os.path.realpath(plot):
        raise argparse.ArgumentError(None, "--events and --plot name the same file")


def _load_chart() -> Callable[[Sequence[Run]], bytes]:
    try:
        from stormgate.cli.sim_plot import chart
    except ImportError:
        raise UserError("--plot needs matplotlib: install it with `pip install matplotlib`") from None
    return chart


def _play(library: Library, mode: str, plan: Plan, seed: int) -> Run:
    return play_run(library, MODES[mode], plan, seed)


def _print_result(result: Result, seeds: range, as_json: bool) -> None:
    if as_json:
        print(json.dumps(msgspec.structs.asdict(result)), flush=True)
        return
    seed_width = max(len("seed"), len(str(seeds[-1])))
    if result.seed == seeds[0]:
        print(sim_table.heading(result, seed_width))
    print(sim_table.row(result, seed_width), flush=True)

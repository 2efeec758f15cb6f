"""`stormgate balance`: the bots play, and their results are held against the mode's targets."""

import argparse
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from stormgate.cli import balance_report as report
from stormgate.cli import flags
from stormgate.cli.output_file import OutputFile
from stormgate.cli.parallel import in_order
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean
from stormgate.match.balance.findings import Finding, judge
from stormgate.match.balance.players import Casting, Player
from stormgate.match.balance.targets import Check, cast
from stormgate.modes.bastion.balance import runs as bastion_runs
from stormgate.modes.bastion.balance import targets as bastion_targets
from stormgate.modes.defense.balance import runs as defense_runs
from stormgate.modes.defense.balance import targets as defense_targets
from stormgate.modes.defense.balance.ablation import Ablation, ablate, network_tools
from stormgate.modes.defense.balance.tool_findings import ToolFinding, weigh
from stormgate.modes.expedition.balance import runs as expedition_runs
from stormgate.modes.expedition.balance import targets as expedition_targets


class _Study(NamedTuple):
    load_targets: Callable[[Library], Mapping[str, Sequence[Check]]]
    play_seed: Callable[[Library, Casting, int], Mapping[Player, Any]]


_STUDIES = {
    "defense": _Study(defense_targets.load_targets, defense_runs.play_seed),
    "bastion": _Study(bastion_targets.load_targets, bastion_runs.play_seed),
    "expedition": _Study(expedition_targets.load_targets, expedition_runs.play_seed),
}
_ABLATED_MODE, _ABLATED = "defense", Player("expert")


class _Played(NamedTuple):
    runs: Mapping[Player, Any]
    ablation: Ablation | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", choices=list(_STUDIES), default="defense", help="the game mode")
    parser.add_argument(
        "--seed",
        type=flags.whole_number(0, flags.LARGEST_SEED),
        default=1,
        metavar="N",
        help="the first seed (default: 1)",
    )
    parser.add_argument(
        "--runs",
        type=flags.whole_number(1),
        default=40,
        metavar="K",
        help="play seeds N, N+1, ... on all cores (default: 40)",
    )
    parser.add_argument("--rows", nargs="+", metavar="ROW", help="only these rows of the mode's balance.yaml")
    parser.add_argument(
        "--ablate",
        nargs="*",
        metavar="TOOL",
        help="in place of the rows, or besides --rows: weigh Defense's Hammer, Circuits and each "
        "attuned Link, or only those named",
    )
    parser.add_argument("--plot", type=Path, metavar="PNG", help="chart the checks; needs matplotlib")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each check and tool")


def run(arguments: argparse.Namespace) -> None:
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    if seeds[-1] > flags.LARGEST_SEED:
        raise argparse.ArgumentError(None, f"--seed and --runs go past the last seed, {flags.LARGEST_SEED}")
    study, ablates = _STUDIES[arguments.mode], arguments.ablate is not None
    if ablates and arguments.mode != _ABLATED_MODE:
        raise argparse.ArgumentError(None, f"--ablate weighs Defense's tools, and {arguments.mode} has none")
    library = Library(arguments.pack)
    rows = study.load_targets(library)
    tools = _chosen("tool", network_tools(library), arguments.ablate) if ablates else []
    names = [] if ablates and not arguments.rows else _chosen("row", rows, arguments.rows)
    checks = [(row, check) for row in names for check in rows[row]]
    chart = _load_chart() if arguments.plot else None
    play = partial(_play, study, library, [check for _, check in checks], tools, seeds[0])
    with ExitStack() as stack:
        plot = stack.enter_context(OutputFile(arguments.plot)) if arguments.plot else None
        each = stack.enter_context(closing(in_order(play, seeds)))
        # `disable=None` shows the bar only on a terminal.
        played = list(tqdm(each, total=len(seeds), unit="seed", leave=False, disable=None))
        findings = [judge(row, check, [seed.runs for seed in played]) for row, check in checks]
        ablations = [seed.ablation for seed in played if seed.ablation]
        weighed = [weigh(tool, ablations) for tool in tools if ablations]
        lines = report.json_lines(findings, weighed) if arguments.json else report.tables(findings, weighed)
        print(*lines, sep="\n", flush=True)
        if plot and chart and (findings or weighed):
            plot.write(chart(findings, weighed, seeds))
    if tools and not ablations:
        raise UserError("the expert reached the Overflow on none of these seeds, so nothing can be ablated")
    missed = [finding.row for finding in findings if not finding.holds]
    if missed := missed + [finding.tool for finding in weighed if not finding.holds]:
        raise UserError(f"the balance misses its targets in: {', '.join(dict.fromkeys(missed))}")


def _play(
    study: _Study, library: Library, checks: Sequence[Check], tools: Sequence[str], first: int, seed: int
) -> _Played:
    casting = cast(checks, seed - first)
    if not tools:
        return _Played(study.play_seed(library, casting, seed), None)
    runs = study.play_seed(library, {**casting, _ABLATED: None}, seed)
    last_break = runs[_ABLATED].last_break
    return _Played(
        {player: replace(run, last_break=None) for player, run in runs.items()},
        ablate(library, last_break, tools) if last_break else None,
    )


def _chosen(noun: str, known: Collection[str], names: list[str] | None) -> list[str]:
    """All, if none is named."""
    for name in names or ():
        if name not in known:
            hint = did_you_mean(name, known) or f"; there are {', '.join(known)}"
            raise argparse.ArgumentError(None, f"there is no {noun} '{name}'{hint}")
    return [name for name in known if not names or name in names]


def _load_chart() -> Callable[[Sequence[Finding], Sequence[ToolFinding], range], bytes]:
    try:
        from stormgate.cli.balance_plot import chart
    except ImportError:
        raise UserError("--plot needs matplotlib: install it with `pip install matplotlib`") from None
    return chart

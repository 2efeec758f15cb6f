"""`stormgate balance`: the bots play, and their results are held against `data/balance.yaml`."""

import argparse
import json
import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from tqdm import tqdm

from stormgate.cli import flags
from stormgate.cli.output_file import OutputFile
from stormgate.cli.parallel import in_order
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean
from stormgate.modes.defense.balance.findings import Finding, judge, spell
from stormgate.modes.defense.balance.runs import play_seed
from stormgate.modes.defense.balance.targets import Check, cast, load_targets


def add_arguments(parser: argparse.ArgumentParser) -> None:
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
    parser.add_argument("--rows", nargs="+", metavar="ROW", help="only these rows of data/balance.yaml")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="chart the checks; needs matplotlib")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each check")


def run(arguments: argparse.Namespace) -> None:
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    if seeds[-1] > flags.LARGEST_SEED:
        raise argparse.ArgumentError(None, f"--seed and --runs go past the last seed, {flags.LARGEST_SEED}")
    library = Library(arguments.pack)
    checks = _chosen(load_targets(library), arguments.rows)
    chart = _load_chart() if arguments.plot else None
    play = partial(play_seed, library, cast(check for _, check in checks))
    with ExitStack() as stack:
        plot = stack.enter_context(OutputFile(arguments.plot)) if arguments.plot else None
        played = stack.enter_context(closing(in_order(play, seeds)))
        # `disable=None` shows the bar only on a terminal.
        runs = list(tqdm(played, total=len(seeds), unit="seed", leave=False, disable=None))
        findings = [judge(row, check, runs) for row, check in checks]
        print("\n".join(map(_json_line, findings) if arguments.json else _table(findings)), flush=True)
        if plot and chart:
            plot.write(chart(findings, seeds))
    if missed := dict.fromkeys(finding.row for finding in findings if not finding.holds):
        raise UserError(f"the balance misses its targets in: {', '.join(missed)}")


def _chosen(rows: dict[str, tuple[Check, ...]], names: list[str] | None) -> list[tuple[str, Check]]:
    for name in names or ():
        if name not in rows:
            hint = did_you_mean(name, rows) or f"; there are {', '.join(rows)}"
            raise argparse.ArgumentError(None, f"there is no row '{name}'{hint}")
    return [(row, check) for row, checks in rows.items() if not names or row in names for check in checks]


def _load_chart() -> Callable[[Sequence[Finding], range], bytes]:
    try:
        from stormgate.cli.balance_plot import chart
    except ImportError:
        raise UserError("--plot needs matplotlib: install it with `pip install matplotlib`") from None
    return chart


def _json_line(finding: Finding) -> str:
    def plain(value: float | None) -> float | None:
        return round(float(value), 4) if value is not None and math.isfinite(value) else None

    check = finding.check
    return json.dumps(
        {
            "row": finding.row,
            "check": check.says,
            "target": check.bounds,
            "value": plain(finding.value),
            "unit": check.unit,
            "holds": finding.holds,
            "runs": list(map(plain, finding.figures)),
            "rival_runs": list(map(plain, finding.rival_figures)),
        }
    )


def _table(findings: Sequence[Finding]) -> list[str]:
    cells = [("row", "check", "target", "measured", "holds", "")] + [
        (f.row, f.check.says, f.target, spell(f.value, f.check.unit), "yes" if f.holds else "NO", f.detail)
        for f in findings
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]

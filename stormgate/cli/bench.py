"""`stormgate bench`: times each case beside its baseline."""

import argparse
import json
import sys

from stormgate.bench.apart import INSIDE_FLAG
from stormgate.bench.cases import CASES, LONG_CASES
from stormgate.bench.timing import Measurement
from stormgate.content.library import Library

_DECIMALS = {"ms": 3, "p99_ms": 3, "baseline_ms": 3, "speedup": 1}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--case",
        action="extend",
        nargs="+",
        choices=[*CASES, *LONG_CASES],
        metavar="NAME",
        help=f"measure only these: {', '.join(CASES)}; or {', '.join(LONG_CASES)}, which takes minutes",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each case")
    parser.add_argument(INSIDE_FLAG, nargs="+", help=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> None:
    library = Library(arguments.pack)
    # Both are imported late, so that the cases that do not draw need no graphics library.
    if arguments.inside == ["start"]:
        from stormgate.bench.start import start

        start(library)
        return
    if arguments.inside:
        from stormgate.bench.inside import run_part

        run_part(library, *arguments.inside)
        return
    for index, name in enumerate(dict.fromkeys(arguments.case or CASES)):
        measurement = (CASES | LONG_CASES)[name](library)
        figures = _figures(measurement)
        extras = {key: round(value, 1) for key, value in measurement.extras}
        if measurement.wanted_noop and "NOOP" not in (measurement.driver or ""):
            note = "has no no-op switch, so the times include its drawing"
            print(f"{name}: the driver ({measurement.driver}) {note}", file=sys.stderr)
        if arguments.json:
            print(json.dumps({"case": name} | figures | extras), flush=True)
            continue
        if index == 0:
            print(_row("case", list(figures)))
        row = _row(name, [_cell(key, value) for key, value in figures.items()])
        print(row + "".join(f"  {key} {value:g}" for key, value in extras.items()), flush=True)


def _figures(measurement: Measurement) -> dict[str, float | None]:
    exact = {key: getattr(measurement, key) for key in _DECIMALS}
    return {key: None if value is None else round(value, _DECIMALS[key]) for key, value in exact.items()}


def _cell(key: str, value: float | None) -> str:
    return "-" if value is None else f"{value:.{_DECIMALS[key]}f}"


def _row(name: str, cells: list[str]) -> str:
    return f"{name:<{max(map(len, CASES))}}" + "".join(f"{cell:>13}" for cell in cells)

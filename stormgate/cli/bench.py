"""`stormgate bench`: times each case beside its baseline."""

import argparse
import json
import sys

from stormgate.bench.cases import CASES
from stormgate.bench.timing import Measurement
from stormgate.content.library import Library

_DECIMALS = {"ms": 3, "p99_ms": 3, "baseline_ms": 3, "speedup": 1}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--case",
        action="extend",
        nargs="+",
        choices=list(CASES),
        metavar="NAME",
        help=f"measure only these: {', '.join(CASES)}",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each case")


def run(arguments: argparse.Namespace) -> None:
    library = Library(arguments.pack)
    for index, name in enumerate(dict.fromkeys(arguments.case or CASES)):
        measurement = CASES[name](library)
        figures = _figures(measurement)
        if measurement.driver and "NOOP" not in measurement.driver:
            note = "has no no-op switch, so the times include its drawing"
            print(f"{name}: the driver ({measurement.driver}) {note}", file=sys.stderr)
        if arguments.json:
            print(json.dumps({"case": name} | figures), flush=True)
            continue
        if index == 0:
            print(_row("case", list(figures)))
        print(_row(name, [_cell(key, value) for key, value in figures.items()]), flush=True)


def _figures(measurement: Measurement) -> dict[str, float | None]:
    exact = {key: getattr(measurement, key) for key in _DECIMALS}
    return {key: None if value is None else round(value, _DECIMALS[key]) for key, value in exact.items()}


def _cell(key: str, value: float | None) -> str:
    return "-" if value is None else f"{value:.{_DECIMALS[key]}f}"


def _row(name: str, cells: list[str]) -> str:
    return f"{name:<{max(map(len, CASES))}}" + "".join(f"{cell:>13}" for cell in cells)

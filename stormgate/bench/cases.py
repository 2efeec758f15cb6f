"""Every case of `stormgate bench`, by name."""

import json
import time
from collections.abc import Callable
from functools import partial

from stormgate.bench.apart import lines_from, measure_apart
from stormgate.bench.arena import make_arena
from stormgate.bench.fight import Fight
from stormgate.bench.muster import GATHERING_TICKS
from stormgate.bench.plain_fight import PlainFight
from stormgate.bench.seek import measure_seek
from stormgate.bench.timing import Measurement, compare
from stormgate.bench.whole_run import measure_run, overflow_folder
from stormgate.content.library import Library

Case = Callable[[Library], Measurement]

_STARTS = 5


def _time_tick(fight: Fight | PlainFight) -> float:
    """Replacing those who left is the case's own work and no part of a tick, so it is left out."""
    start = time.perf_counter()
    report = fight.step()
    ms = (time.perf_counter() - start) * 1000
    fight.reinforce(report)
    return ms


def measure_tick(library: Library, enemies: int, towers: int, ticks: int) -> Measurement:
    """Both sides play the same ticks of the same fight."""
    arena = make_arena(library, towers)
    real, plain = partial(_time_tick, Fight(arena, enemies)), partial(_time_tick, PlainFight(arena, enemies))
    return compare(real, plain, ticks, GATHERING_TICKS)


def measure_overflow(library: Library, quality: str, noop: bool) -> Measurement:
    with overflow_folder(library) as folder:
        return measure_apart("overflow", library, str(folder), quality, "cpu" if noop else "drawn", noop=noop)


def measure_staged(part: str, library: Library, quality: str, noop: bool) -> Measurement:
    return measure_apart(part, library, quality, "cpu" if noop else "drawn", noop=noop)


def measure_sight(library: Library) -> Measurement:
    with overflow_folder(library, eve=True) as folder:
        return measure_apart("sight", library, str(folder), noop=True)


def measure_start(library: Library) -> Measurement:
    """The first start fills the caches and does not count."""
    samples: list[float] = []
    peaks: list[float] = []
    for _ in range(1 + _STARTS):
        began = time.perf_counter()
        lines = lines_from("start", library)
        next(lines)
        samples.append((time.perf_counter() - began) * 1000)
        peaks += map(json.loads, lines)
    return Measurement.of(samples[1:])._replace(extras=(("peak_mb", max(peaks[1:])),))


def measure_endless(library: Library) -> Measurement:
    with overflow_folder(library) as folder:
        return measure_apart("endless", library, str(folder))


CASES: dict[str, Case] = {
    "tick-200": partial(measure_tick, enemies=200, towers=30, ticks=1000),
    "tick-2000": partial(measure_tick, enemies=2000, towers=100, ticks=400),
    "tick-20000": partial(measure_tick, enemies=20000, towers=200, ticks=100),
    "frame-2000": partial(measure_apart, "crowd", noop=True),
    "frame-overflow": partial(measure_overflow, quality="high", noop=True),
    "frame-low": partial(measure_overflow, quality="low", noop=False),
    "frame-high": partial(measure_overflow, quality="high", noop=False),
    "frame-expedition": partial(measure_staged, "expedition", quality="high", noop=True),
    "frame-expedition-low": partial(measure_staged, "expedition", quality="low", noop=False),
    "frame-bastion": partial(measure_staged, "bastion", quality="high", noop=True),
    "frame-bastion-low": partial(measure_staged, "bastion", quality="low", noop=False),
    "sight": measure_sight,
    "run": measure_run,
    "seek": measure_seek,
    "start": measure_start,
}
# These take minutes, so they run only when they are named.
LONG_CASES: dict[str, Case] = {"endless": measure_endless}

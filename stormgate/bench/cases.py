"""Every case of `stormgate bench`, by name."""

from collections.abc import Callable
from functools import partial

from stormgate.bench.arena import make_arena
from stormgate.bench.fight import Fight
from stormgate.bench.muster import GATHERING_TICKS
from stormgate.bench.plain_fight import PlainFight
from stormgate.bench.timing import Measurement, compare
from stormgate.content.library import Library

Case = Callable[[Library], Measurement]


def measure_tick(library: Library, enemies: int, towers: int, ticks: int) -> Measurement:
    """Both sides play the same ticks of the same fight, replacements included."""
    arena = make_arena(library, towers)
    return compare(Fight(arena, enemies).step, PlainFight(arena, enemies).step, ticks, GATHERING_TICKS)


CASES: dict[str, Case] = {
    "tick-200": partial(measure_tick, enemies=200, towers=30, ticks=1000),
    "tick-2000": partial(measure_tick, enemies=2000, towers=100, ticks=400),
    "tick-20000": partial(measure_tick, enemies=20000, towers=200, ticks=100),
}

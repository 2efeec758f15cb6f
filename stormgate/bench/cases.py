"""Every case of `stormgate bench`, by name."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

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


def measure_frame(library: Library, enemies: int, particles: int) -> Measurement:
    """In a process of its own, because the driver is chosen once, when OpenGL is first loaded."""
    # A packaged build has no interpreter to start, but neither has it loaded OpenGL yet.
    if getattr(sys, "frozen", False):
        return _measure_without_drawing(library.packs, enemies, particles)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as child:
        return child.submit(_measure_without_drawing, library.packs, enemies, particles).result()


def _measure_without_drawing(packs: Sequence[Path], enemies: int, particles: int) -> Measurement:
    # Mesa then accepts every call and draws nothing, which leaves the CPU's share of a frame.
    os.environ["GALLIUM_NOOP"] = "1"
    from stormgate.bench import frame

    return frame.measure_frame(Library(packs), enemies, particles)


CASES: dict[str, Case] = {
    "tick-200": partial(measure_tick, enemies=200, towers=30, ticks=1000),
    "tick-2000": partial(measure_tick, enemies=2000, towers=100, ticks=400),
    "tick-20000": partial(measure_tick, enemies=20000, towers=200, ticks=100),
    "frame-2000": partial(measure_frame, enemies=2000, particles=20000),
}

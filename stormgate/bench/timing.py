"""How every case is timed and summed up."""

import math
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple, Self

Work = Callable[[], object]
# Does one piece of work and returns the milliseconds that counted.
Trial = Callable[[], float]

# Long enough for each side to run on warm caches, short enough that a busy spell slows both.
_CALLS_A_TURN = 25


class Measurement(NamedTuple):
    ms: float  # the median
    p99_ms: float
    baseline_ms: float | None = None
    driver: str | None = None  # for a case that draws
    wanted_noop: bool = False
    # Further figures, by their JSON key.
    extras: tuple[tuple[str, float], ...] = ()

    @classmethod
    def of(cls, samples: Sequence[float], baseline_samples: Sequence[float] = ()) -> Self:
        p99 = sorted(samples)[math.ceil(len(samples) * 99 / 100) - 1]
        return cls(median(samples), p99, median(baseline_samples) if baseline_samples else None)

    @property
    def speedup(self) -> float | None:
        return None if self.baseline_ms is None else self.baseline_ms / self.ms


def timed(work: Work) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def time_calls(work: Work, calls: int) -> list[float]:
    return [timed(work) for _ in range(calls)]


def compare(trial: Trial, baseline: Trial, calls: int, warm_up: int) -> Measurement:
    """Calls both equally often, in turns."""
    for _ in range(warm_up):
        trial()
        baseline()
    samples: list[float] = []
    baseline_samples: list[float] = []
    while turn := min(calls - len(samples), _CALLS_A_TURN):
        samples += [trial() for _ in range(turn)]
        baseline_samples += [baseline() for _ in range(turn)]
    return Measurement.of(samples, baseline_samples)

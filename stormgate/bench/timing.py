"""How every case is timed and summed up."""

import math
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple, Self

Work = Callable[[], object]

# Long enough for each side to run on warm caches, short enough that a busy spell slows both.
_CALLS_A_TURN = 25


class Measurement(NamedTuple):
    ms: float  # the median
    p99_ms: float
    baseline_ms: float | None = None
    driver: str | None = None  # for a case that draws

    @classmethod
    def of(cls, samples: Sequence[float], baseline_samples: Sequence[float] = ()) -> Self:
        p99 = sorted(samples)[math.ceil(len(samples) * 99 / 100) - 1]
        return cls(median(samples), p99, median(baseline_samples) if baseline_samples else None)

    @property
    def speedup(self) -> float | None:
        return None if self.baseline_ms is None else self.baseline_ms / self.ms


def time_calls(work: Work, calls: int) -> list[float]:
    """The milliseconds that each call took."""
    samples = []
    for _ in range(calls):
        start = time.perf_counter()
        work()
        samples.append((time.perf_counter() - start) * 1000)
    return samples


def compare(work: Work, baseline: Work, calls: int, warm_up: int) -> Measurement:
    """Calls both equally often, in turns."""
    time_calls(work, warm_up)
    time_calls(baseline, warm_up)
    samples: list[float] = []
    baseline_samples: list[float] = []
    while turn := min(calls - len(samples), _CALLS_A_TURN):
        samples += time_calls(work, turn)
        baseline_samples += time_calls(baseline, turn)
    return Measurement.of(samples, baseline_samples)

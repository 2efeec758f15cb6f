"""Spreads work over every core, and hands the results back in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from stormgate.content.errors import UserError

T = TypeVar("T")
R = TypeVar("R")

# Enough to keep every worker busy behind one slow item, without holding every result in memory.
_ITEMS_AHEAD_PER_WORKER = 3
_MOST_WORKERS = 61  # Windows cannot wait on more


def in_order(work: Callable[[T], R], items: Sequence[T]) -> Generator[R, None, None]:
    """`work`, its results and its errors must be picklable."""
    workers = min(_usable_cores(), len(items), _MOST_WORKERS)
    if workers <= 1:
        yield from map(work, items)
        return
    pool = ProcessPoolExecutor(workers, initializer=_end_with_parent)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > workers * _ITEMS_AHEAD_PER_WORKER:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise UserError("a worker process was killed, perhaps for want of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _usable_cores() -> int:
    # A packaged build has no interpreter with which to spawn a worker.
    if getattr(sys, "frozen", False) and multiprocessing.get_start_method() != "fork":
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _end_with_parent() -> None:
    """Ctrl+C ends a worker without a traceback, and a killed parent leaves none behind."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()

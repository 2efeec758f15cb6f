"""The base classes of events, and those that modes share. A class carries its name, so none is misspelt."""

from collections.abc import Iterator
from typing import Any, ClassVar

import msgspec
import numpy as np


class Event(msgspec.Struct, frozen=True):
    name: ClassVar[str]

    def records(self) -> Iterator[dict[str, Any]]:
        """As plain values, for a log."""
        yield msgspec.structs.asdict(self)


class BatchEvent(Event, frozen=True):
    """Something frequent, sent once a tick. Its array fields hold one entry for each item."""

    def records(self) -> Iterator[dict[str, Any]]:
        fields = msgspec.structs.asdict(self)
        arrays = {name: value.tolist() for name, value in fields.items() if isinstance(value, np.ndarray)}
        for item in zip(*arrays.values(), strict=True):
            yield fields | dict(zip(arrays, item, strict=True))


class WaveStarted(Event, frozen=True):
    name = "wave-started"
    wave: int


class MinionsReleased(Event, frozen=True):
    name = "minions-released"
    enemy: int
    count: int


class GateDestroyed(Event, frozen=True):
    name = "gate-destroyed"
    wave: int


class Rewound(Event, frozen=True):
    name = "rewound"
    count: int


class TakenOver(Event, frozen=True):
    name = "taken-over"

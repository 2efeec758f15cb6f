"""Named random streams that give the same numbers on every platform and library version."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")

LARGEST_SEED = 2**53 - 1  # the largest whole number that every JSON reader keeps exact

_MASK = 2**64 - 1


class Stream:
    """SplitMix64. Its whole state is one integer."""

    def __init__(self, seed: int, name: str) -> None:
        digest = hashlib.sha256(f"{seed}/{name}".encode()).digest()
        self.state = int.from_bytes(digest[:8], "little")

    def bits(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * ((self.bits() >> 11) / 2**53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        mark = self.below(sum(weights.values()))
        for item, weight in weights.items():
            if (mark := mark - weight) < 0:
                return item
        raise ValueError("nothing has a weight")

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


class Chance:
    """A match's streams. Drawing from one never shifts another."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._streams: dict[str, Stream] = {}

    def __getitem__(self, name: str) -> Stream:
        if name not in self._streams:
            self._streams[name] = Stream(self._seed, name)
        return self._streams[name]

    def state(self) -> dict[str, int]:
        return {name: stream.state for name, stream in self._streams.items()}

    def become(self, other: "Chance") -> None:
        """Streams that the other has not drawn from are forgotten."""
        self._streams.clear()
        self.restore(other.state())

    def restore(self, states: Mapping[str, int]) -> None:
        for name, state in states.items():
            self[name].state = state & _MASK

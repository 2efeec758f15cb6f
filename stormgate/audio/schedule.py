"""Decides which of the cues that are asked for will sound, and when. Times are real seconds."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from stormgate.audio.specs import Cue


class Order(NamedTuple):
    due: float
    pan: float
    # The places in the cue's `climb` that are yet to be played. With none, it climbs by itself.
    notes: range


class Schedule:
    def __init__(self, cues: Mapping[str, Cue], longest_rest: float, chance: random.Random) -> None:
        self._cues = cues
        self._longest_rest = longest_rest
        self._chance = chance
        self._orders: dict[str, Order] = {}
        self._rested_at: dict[str, float] = {}
        self._next_turn = 0.0

    def wants(self, name: str, now: float) -> bool:
        return name not in self._orders and self._rested_at.get(name, 0.0) <= now

    def ask(self, name: str, pan: float, notes: range, now: float) -> None:
        if not self.wants(name, now):
            return
        cue = self._cues[name]
        due = now + self._chance.uniform(*cue.delay)
        if cue.turn:
            due = max(due, self._next_turn)
            if due > now + cue.patience:
                return
            self._next_turn = due + cue.turn
        self._orders[name] = Order(due, pan, notes)

    def take(self, now: float) -> list[tuple[str, Order]]:
        """The cues that are due, the most important first."""
        due = [name for name, order in self._orders.items() if order.due <= now]
        if not due:
            return []
        cues = self._cues
        replaced = {other for name in due for other in cues[name].instead_of}
        taken = []
        for name in sorted(due, key=lambda name: -cues[name].priority):
            order = self._orders.pop(name)
            if name not in replaced:
                self._rested_at[name] = now + cues[name].rest * self._chance.uniform(1, self._longest_rest)
                taken.append((name, order))
                if rest := order.notes[1:]:
                    self._orders[name] = Order(order.due + cues[name].rest, order.pan, rest)
        return taken

    def clear(self) -> None:
        self._orders.clear()

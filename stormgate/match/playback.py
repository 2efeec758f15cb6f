"""Plays a replay again: tick by tick, or from the nearest snapshot to any moment."""

import time
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic

from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.match import parting
from stormgate.match.bus import EventBus
from stormgate.match.commands import Command
from stormgate.match.mode import M, Mode
from stormgate.match.replay import BadReplay, Moment, Replay, Snapshot
from stormgate.match.saved import BadSave


class Playback(Generic[M]):
    """Holds no match, so it can drive any number of them. Everything here may raise BadReplay.

    To be at a tick is to have run that many, and then the commands that were given before the next.
    """

    def __init__(self, library: Library, mode: Mode[M], replay: Replay) -> None:
        parting.require_same_rules(library, mode, replay.about)
        self.library, self.mode, self.replay = library, mode, replay
        self.log = parting.read_log(mode, replay)
        self.first_tick, self.last_tick = replay.about.first_tick, replay.about.tick
        self.marks = [mark for mark in replay.marks if mark.moment >= replay.snapshots[0].moment]
        # Shown each match that is driven here, with the command that it is about to accept.
        self.witness: Callable[[M, Command], None] | None = None
        self._snapshots = {each.moment: each for each in replay.snapshots}

    def restore(self, tick: int, bus: EventBus | None = None) -> M:
        """The match at the latest snapshot up to that tick."""
        snapshots = self.replay.snapshots
        match = self.resume(snapshots[max(bisect_right(snapshots, tick, key=_tick) - 1, 0)], bus)
        self.give_commands(match)
        return match

    def resume(self, snapshot: Snapshot, bus: EventBus | None = None) -> M:
        """Before any further command of that tick."""
        with _explained():
            saved = snapshot.saved(self.replay.about.setup, self.log)
            match = self.mode.resume(self.library, saved, bus or EventBus())
        if match.hash() != snapshot.hash or snapshot.sealed(self.log) != snapshot:
            match.close()
            raise parting.edited("replay_cause.snapshot", snapshot)
        return match

    def at_end(self, match: M) -> bool:
        return Moment.of(match) >= self.replay.about.moment

    def advance(self, match: M) -> list[Command]:
        """Runs one tick, unless the replay is over. Returns the commands that were given."""
        given = self.give_commands(match)
        if match.tick < self.last_tick:
            if match.outcome:
                raise parting.edited("replay_cause.ends_early", match)
            match.step()
            self._check(match)
            given += self.give_commands(match)
        return given

    def give_commands(self, match: M) -> list[Command]:
        """Those that are due at the match's tick."""
        given = []
        while len(match.log) < len(self.log) and self.log[len(match.log)][0] <= match.tick:
            command = self.log[len(match.log)][1]
            if self.witness and match.check(command).allowed:
                self.witness(match, command)
            if reason := match.submit(command).reason:
                name = type(command).__name__
                raise parting.edited("replay_cause.refused", match, command=name, reason=reason)
            given.append(command)
            self._check(match)
        return given

    def seek(self, tick: int, bus: EventBus | None = None) -> M:
        seek = Seek(self, tick, bus)
        seek.work()
        return seek.match

    def _check(self, match: M) -> None:
        now, about = Moment.of(match), self.replay.about
        if (snapshot := self._snapshots.get(now)) and match.hash() != snapshot.hash:
            raise parting.from_snapshot(self.mode, match, snapshot)
        if now == about.moment and match.hash() != about.hash:
            raise parting.edited("replay_cause.ends_otherwise", match)


class Seek(Generic[M]):
    """A seek in slices. Its `match` stands at the tick once `work` has returned True."""

    def __init__(self, playback: Playback[M], tick: int, bus: EventBus | None = None) -> None:
        self._playback = playback
        self.tick = min(max(tick, playback.first_tick), playback.last_tick)
        self.match = playback.restore(self.tick, bus)

    def work(self, seconds: float = float("inf")) -> bool:
        """Runs at least one tick, if any is left."""
        until = time.perf_counter() + seconds
        while self.match.tick < self.tick:
            self._playback.advance(self.match)
            if time.perf_counter() >= until:
                break
        return self.match.tick >= self.tick


def _tick(snapshot: Snapshot) -> int:
    return snapshot.tick


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BadSave as error:
        raise BadReplay("edited", Phrase("replay_cause.edited", how=error.cause)) from None

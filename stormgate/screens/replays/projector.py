"""Runs a replay in the one match that is on screen, and moves that match to any moment of it."""

from collections.abc import Callable
from typing import Generic

from stormgate.combat.units import ticks
from stormgate.match.clock import Clock
from stormgate.match.mode import M
from stormgate.match.playback import Playback, Seek
from stormgate.match.replay import BadReplay
from stormgate.screens.replays.look import ReplayLook
from stormgate.screens.replays.timeline import timeline_of


class Projector(Generic[M]):
    """A seek runs unseen and unheard in a match of its own, a slice in each frame. Only its end is shown."""

    def __init__(
        self, playback: Playback[M], match: M, clock: Clock, look: ReplayLook, mirror: Callable[[M], None]
    ) -> None:
        """`mirror` gives `match` the state of another."""
        self.playback = playback
        self.timeline = timeline_of(playback)
        self.match = match
        self.clock = clock
        self.look = look
        # While the timeline is in hand, time stands still.
        self.held = False
        # How many seeks have been shown.
        self.jumps = 0
        # Why it can play no further. Its owner takes it away once it has been told.
        self.fault: BadReplay | None = None
        self._mirror = mirror
        self._wanted: int | None = None
        self._seek: Seek[M] | None = None
        # A tick that failed may be half done.
        self._derailed = False

    @property
    def position(self) -> int:
        """The tick on screen, or the one that it is on its way to."""
        return self.match.tick if self._wanted is None else self._wanted

    @property
    def seeking(self) -> bool:
        return self._wanted is not None

    @property
    def ended(self) -> bool:
        return not self.seeking and self.playback.at_end(self.match)

    def seek(self, tick: int) -> None:
        tick = min(max(tick, self.timeline.first), self.timeline.last)
        if tick != self.position or self._derailed:
            self._wanted = tick

    def nudge(self, steps: int, fine: bool = False) -> None:
        self.seek(
            self.position + steps * ticks(self.look.fine_step_seconds if fine else self.look.step_seconds)
        )

    def skip(self, step: int) -> None:
        """To the start of the next wave or, like a music player, of this one and then of the one before."""
        starts, here = [stretch.start for stretch in self.timeline.stretches], self.position
        if step > 0:
            self.seek(min((start for start in starts if start > here), default=self.timeline.last))
        else:
            here -= ticks(self.look.wave_grace_seconds)
            self.seek(max((start for start in starts if start < here), default=self.timeline.first))

    def toggle_pause(self) -> None:
        """At the end, it plays again from the start."""
        self.clock.paused = not (self.clock.paused or self.ended)
        if self.ended:
            self.seek(self.timeline.first)

    def update(self, seconds: float) -> None:
        try:
            if self._wanted is not None:
                # Where drawing is slow, a fixed slice would show only a few moments a second.
                self._work(self._wanted, max(self.look.seek_seconds_a_frame, seconds / 2))
            elif not self.held:
                self._play(seconds)
        except BadReplay as fault:
            self._derailed |= self._wanted is None
            self.fault, self._wanted, self._seek, self.clock.paused = fault, None, None, True

    def _play(self, seconds: float) -> None:
        if self._derailed and not self.clock.paused:
            self.seek(self.position - 1)
            return
        for _ in range(self.clock.advance(seconds)):
            self.playback.advance(self.match)
        if self.ended:
            self.clock.paused = True

    def _work(self, wanted: int, seconds: float) -> None:
        """One that is under way is finished first, or a steady drag backwards would never show anything."""
        seek = self._seek
        if seek is None or seek.match.tick >= seek.tick:
            if seek and self._snapshot_before(wanted) <= seek.match.tick <= wanted:
                seek.tick = wanted
            else:
                seek = self._seek = Seek(self.playback, wanted)
        if seek.work(seconds):
            self._mirror(seek.match)
            self.jumps, self._derailed = self.jumps + 1, False
            if seek.tick == wanted:
                self._wanted = None

    def _snapshot_before(self, tick: int) -> int:
        return max((each.tick for each in self.playback.replay.snapshots if each.tick <= tick), default=0)

"""Follows a match and keeps what its replay needs."""

import secrets
import time
from typing import Any

from stormgate import __version__
from stormgate.content.library import Library
from stormgate.match.events import Event, Rewound, TakenOver
from stormgate.match.match import Match
from stormgate.match.mode import Mode
from stormgate.match.replay import (
    SNAPSHOT_TICKS,
    About,
    Mark,
    MarkKind,
    Moment,
    Replay,
    Snapshot,
    canonical,
    seal_of,
)
from stormgate.match.saved import SavedMatch

_OWN_MARKS: dict[type[Event], MarkKind] = {Rewound: MarkKind.REWIND, TakenOver: MarkKind.TAKE_OVER}


class Recording:
    """Begins where the match stands. Given the `past` that led there, it goes on from that."""

    def __init__(self, library: Library, mode: Mode[Any], match: Match, past: Replay | None = None) -> None:
        self.library, self.mode, self.match = library, mode, match
        now = Moment.of(match)
        self.marks = [mark for mark in past.marks if mark.moment <= now] if past else []
        self.snapshots = [each for each in past.snapshots if each.moment <= now] if past else []
        self.earlier = [each for each in past.earlier if each.moment <= now] if past else []
        self._content = mode.content_hashes(library, match.setup)
        self._kinds = {**_OWN_MARKS, **mode.recorded.marks}
        self._resting = mode.recorded.resting(match)
        self._ended = bool(match.outcome)
        if not self.snapshots:
            self._take_snapshot()
        if past:
            match.replay = past.about.id
        else:
            self.rename()
        match.bus.observe(self._hear)
        match.on_settled = self._note

    def rename(self) -> None:
        """From now on it is another replay, and leaves the file of the old one alone."""
        began = time.strftime("%Y-%m-%d-%H%M")
        self.match.replay = f"{began}-{self.match.slot}-{secrets.token_hex(3)}"

    def replay(self) -> Replay:
        """Up to now. Call it between ticks."""
        match, log = self.match, tuple(self.match.log)
        about = About(
            *Moment.of(match),
            wave=match.wave,
            id=match.replay,
            date=int(time.time()),
            game=__version__,
            # A folder's name need not be valid text.
            packs=tuple(pack.name.encode(errors="replace").decode() for pack in self.library.packs),
            setup=match.setup,
            rules=self.mode.recorded.rules_version,
            content=self._content,
            first_tick=self.snapshots[0].tick,
            outcome=match.outcome,
            goal_reached=match.goal_reached,
            rewinds=match.rewinds,
            practice=match.practice,
            hash=match.hash(),
            seal=seal_of(log),
            stars=match.stars_earned,
        )
        return Replay(about, log, tuple(self.marks), tuple(self.snapshots), tuple(self.earlier))

    def _hear(self, event: Event) -> None:
        if kind := self._kinds.get(type(event)):
            self._mark(kind)

    def _mark(self, kind: MarkKind) -> None:
        self.marks.append(Mark(*Moment.of(self.match), self.match.wave, kind))

    def _note(self) -> None:
        match = self.match
        if match.outcome:
            # No snapshot: a match that has ended cannot be resumed.
            if not self._ended:
                self._mark(MarkKind.END)
            self._ended = True
            return
        rested, self._resting = self._resting, self.mode.recorded.resting(match)
        if self._resting > rested or match.tick - self.snapshots[-1].tick >= SNAPSHOT_TICKS:
            self._take_snapshot()

    def _take_snapshot(self) -> None:
        self.snapshots.append(snapshot_of(self.mode, self.match))


def snapshot_of(mode: Mode[Any], match: Match) -> Snapshot:
    saved = SavedMatch.of(match)
    return Snapshot(
        *Moment.of(match),
        wave=match.wave,
        resting=mode.recorded.resting(match),
        standing=mode.recorded.standing(match),
        chance=saved.chance,
        state=canonical(saved.state),
        hash=match.hash(),
    ).sealed(match.log)

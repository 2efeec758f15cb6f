"""Plays on from an earlier moment. What came after it leaves the replay; what it paid stays paid."""

from typing import Any, NamedTuple

from stormgate.content.phrase import Phrase
from stormgate.match.bus import EventBus
from stormgate.match.commands import Rewind, TakeOver
from stormgate.match.match import Match
from stormgate.match.playback import Playback
from stormgate.match.recording import Recording
from stormgate.match.replay import BadReplay, MarkKind, Snapshot


class RewindPoint(NamedTuple):
    """The break before a wave."""

    wave: int  # for an Overflow, the one before it
    overflow: bool
    leaks: int  # in that wave
    snapshot: Snapshot

    @property
    def tick(self) -> int:
        return self.snapshot.tick

    @property
    def standing(self) -> dict[str, int]:
        return self.snapshot.standing


def rewind_points(recording: Recording) -> list[RewindPoint]:
    """One for each wave that has begun, the first wave first."""
    if not recording.match.can_rewind:
        return []
    breaks = [each for each in (*recording.earlier, *recording.snapshots) if each.resting]
    points: list[RewindPoint] = []
    counting = False
    for mark in recording.marks:
        if mark.starts_wave:
            before = [each for each in breaks if each.moment < mark.moment]
            del breaks[: len(before)]
            # A wave that was under way when the recording began has none.
            if counting := bool(before):
                points.append(RewindPoint(mark.wave, mark.kind is MarkKind.OVERFLOW, 0, before[0]))
        elif mark.kind is MarkKind.LEAK and counting and mark.wave == points[-1].wave:
            points[-1] = points[-1]._replace(leaks=points[-1].leaks + 1)
    return points


def rewind(recording: Recording, point: RewindPoint) -> Recording:
    """The new match is on a private bus, and the old one is left as it was. Raises BadSave."""
    library, mode, old = recording.library, recording.mode, recording.match
    match = mode.resume(library, point.snapshot.saved(old.setup, old.log), EventBus())
    return _rewound(Recording(library, mode, match, recording.replay()), old)


def take_over(playback: Playback[Any], tick: int, run: Match | None = None) -> Recording:
    """A rewind of the `run` that the replay is of. With none, it is practice. Raises BadReplay."""
    match = playback.seek(tick)
    if match.outcome:
        match = _before_the_end(playback)
    recording = Recording(playback.library, playback.mode, match, playback.replay)
    if run:
        return _rewound(recording, run)
    match.submit(TakeOver())
    recording.rename()
    return recording


def _before_the_end(playback: Playback[Any]) -> Match:
    first = playback.replay.snapshots[0]
    match: Match = (
        playback.seek(playback.last_tick - 1) if playback.last_tick > first.tick else playback.resume(first)
    )
    if match.outcome:
        # It would refuse the command that keeps it from paying again.
        raise BadReplay("over", Phrase("replay_cause.over"))
    return match


def _rewound(recording: Recording, old: Match) -> Recording:
    match = recording.match
    match.submit(Rewind(old.rewinds + 1, *old.carried()))
    if old.practice and not match.practice:
        match.submit(TakeOver())
    return recording

"""Reruns a replay, records the rerun, and compares the two."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any

import msgspec

from stormgate.content.errors import UserError
from stormgate.content.phrase import Phrase
from stormgate.match import parting
from stormgate.match.bus import EventBus
from stormgate.match.match import Match
from stormgate.match.playback import Playback
from stormgate.match.recording import Recording
from stormgate.match.replay import BadReplay, Replay

# No rerun can tell whether these are true.
_LABELS = ("id", "date", "game", "packs")


def verify(playback: Playback[Any], on_tick: Callable[[], object] = lambda: None) -> Match:
    """Returns the match at the end. Raises BadReplay at the first difference."""
    library, mode, replay = playback.library, playback.mode, playback.replay
    for snapshot in replay.earlier:
        if snapshot.sealed(playback.log) != snapshot:
            raise parting.edited("replay_cause.snapshot", snapshot)
    match = _start(playback)
    rerun, compared = Recording(library, mode, match), 0
    while True:
        # Playback has compared the hashes. These say where to seek to, so they must be right in all else.
        for ours, theirs in zip(rerun.snapshots[compared:], replay.snapshots[compared:], strict=False):
            if ours != theirs:
                raise parting.between(ours, theirs)
        compared = len(rerun.snapshots)
        if compared > len(replay.snapshots):
            raise parting.edited("replay_cause.parts", rerun.snapshots[-1], "snapshots")
        if playback.at_end(match):
            break
        playback.advance(match)
        on_tick()
    _compare_ends(rerun.replay(), replay)
    return match


def _start(playback: Playback[Any]) -> Match:
    replay = playback.replay
    if not replay.is_whole:
        resumed: Match = playback.resume(replay.snapshots[0])
        return resumed
    try:
        started: Match = playback.mode.start(playback.library, replay.about.setup, EventBus())
    except UserError as error:
        how = Phrase("cause.impossible", detail=str(error))
        raise BadReplay("edited", Phrase("replay_cause.edited", how=how)) from None
    return started


def _compare_ends(rerun: Replay, replay: Replay) -> None:
    if unreached := replay.snapshots[len(rerun.snapshots) :]:
        raise parting.edited("replay_cause.parts", unreached[0], "snapshots")
    marks = [mark for mark in replay.marks if mark.moment > replay.snapshots[0].moment]
    for pair in zip_longest(rerun.marks, marks):
        if pair[0] != pair[1]:
            first = min(filter(None, pair), key=lambda mark: mark.moment)
            raise parting.edited("replay_cause.parts", first, "marks")
    ours, theirs = (msgspec.to_builtins(each.about) | dict.fromkeys(_LABELS) for each in (rerun, replay))
    fields = list(parting.differing(ours, theirs))
    if fields == ["seal"]:
        raise parting.edited("replay_cause.commands", rerun.about)
    if fields:
        raise parting.edited("replay_cause.parts", rerun.about, *(f"about.{field}" for field in fields))

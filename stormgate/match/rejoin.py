"""Finds the recording that a saved match goes on in."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match import parting
from stormgate.match.bus import EventBus
from stormgate.match.match import Match
from stormgate.match.mode import Mode
from stormgate.match.recording import Recording, snapshot_of
from stormgate.match.replay import START, Moment, Replay, Snapshot
from stormgate.match.saved import SavedMatch


def rejoin(library: Library, mode: Mode[Any], match: Match, found: Replay | None, patience: int) -> Recording:
    """`found` is the replay of the match's name. It is only ever added to; otherwise a new one begins.

    Up to `patience` ticks that it lacks are played again from the match's own commands.
    """
    if Moment.of(match) == START and not found:
        return Recording(library, mode, match)
    shared = _shared(mode, match, found) if found and found.about.setup == match.setup else None
    past = None
    with suppress(UserError):
        if shared:
            parting.require_same_rules(library, mode, shared.about)
        past = _caught_up(library, mode, match, shared, patience)
    if past:
        recording = Recording(library, mode, match, past)
        if shared and found and leads_to(mode, found, match):
            return recording
    elif shared:
        earlier = _breaks(shared, match)
        recording = Recording(library, mode, match, replace(shared, snapshots=(), earlier=earlier))
    else:
        return Recording(library, mode, match)
    recording.rename()
    return recording


def leads_to(mode: Mode[Any], replay: Replay, match: Match | SavedMatch) -> bool:
    """Whether all of the replay is the match's own past."""
    return replay.about.setup == match.setup and _last_shared(mode, match, replay) == replay.about.moment


def _last_shared(mode: Mode[Any], match: Match | SavedMatch, replay: Replay) -> Moment:
    """The two part where one was rewound, or where a backup or an import took the save back."""
    try:
        ours, theirs = mode.read_log(match.log, match.tick), mode.read_log(replay.log, replay.about.tick)
    except (ValueError, msgspec.ValidationError):
        return START
    pairs = zip(ours, theirs, strict=False)
    count = next((index for index, (one, other) in enumerate(pairs) if one != other), None)
    count = min(len(ours), len(theirs)) if count is None else count
    next_ticks = [log[count][0] for log in (ours, theirs) if count < len(log)]
    return Moment(min(match.tick, replay.about.tick, *next_ticks), count)


def _shared(mode: Mode[Any], match: Match, replay: Replay) -> Replay:
    last = _last_shared(mode, match, replay)
    return replace(
        replay,
        about=replace(replay.about, tick=last.tick, commands=last.commands),
        **{
            name: tuple(each for each in getattr(replay, name) if each.moment <= last)
            for name in ("marks", "snapshots", "earlier")
        },
    )


def _breaks(shared: Replay, match: Match) -> tuple[Snapshot, ...]:
    """Not one that unrecorded play follows: it would pass for the break before the next recorded wave."""
    last = Moment.of(match)
    if shared.about.moment < last:
        last = max((mark.moment for mark in shared.marks if mark.starts_wave), default=Moment(-1, 0))
    snapshots = (*shared.earlier, *shared.snapshots)
    return tuple(each.sealed(match.log) for each in snapshots if each.resting and each.moment <= last)


def _caught_up(
    library: Library, mode: Mode[Any], match: Match, past: Replay | None, patience: int
) -> Replay | None:
    """None unless playing on from the `past`, or else from the setup, comes to just this match."""
    if past and past.about.moment == Moment.of(match) and past.snapshots and past.about.hash == match.hash():
        return past
    last = past.snapshots[-1] if past and past.snapshots else None
    if match.tick - (last.tick if last else 0) > patience:
        return None
    if last:
        rerun = mode.resume(library, last.saved(match.setup, match.log), EventBus())
    else:
        rerun = mode.start(library, match.setup, EventBus())
    recording = Recording(library, mode, rerun, past if last else None)
    for tick, command in (*match.log[len(rerun.log) :], (match.tick, None)):
        while rerun.tick < tick and not rerun.outcome:
            rerun.step()
        if command and not rerun.submit(command).allowed:
            return None
    return recording.replay() if snapshot_of(mode, rerun) == snapshot_of(mode, match) else None

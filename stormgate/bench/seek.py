"""Seeking in a replay of 30 minutes, to every tick that is as far from a snapshot as can be."""

import time
from functools import partial

from msgspec.structs import replace

from stormgate.bench.timing import Measurement, timed
from stormgate.bench.whole_run import BOT, SEED
from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.playback import Playback
from stormgate.match.recording import Recording
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import replay_format

LENGTH = ticks(30 * 60)
_STURDY_GATE = 10**9


def measure_seek(library: Library, length: int = LENGTH) -> Measurement:
    """The baseline keeps no snapshots, and reruns from the start."""
    library = _with_sturdy_gate(library)
    data = _record(library, length)
    began = time.perf_counter()
    playback = Playback(library, DEFENSE, replay_format.decode(data))
    open_ms = (time.perf_counter() - began) * 1000
    targets = [*(snapshot.tick - 1 for snapshot in playback.replay.snapshots[1:]), playback.last_tick]
    samples = [timed(partial(playback.seek, tick)) for tick in targets]
    extras = {
        "worst_ms": max(samples),
        "open_ms": open_ms,
        "minutes": playback.last_tick / TICK_RATE / 60,
        "file_kb": len(data) / 1000,
    }
    baseline = timed(partial(_rerun, playback, targets[len(targets) // 2]))
    return Measurement.of(samples, [baseline])._replace(extras=tuple(extras.items()))


def _with_sturdy_gate(library: Library) -> Library:
    """So that the run lasts, through the Overflow and the crowded waves after it."""
    sturdy, field = Library(library.packs), library.spec("defense/map", MapSpec)
    sturdy.adopt("defense/map", MapSpec, replace(field, gate=replace(field.gate, hp=_STURDY_GATE)))
    return sturdy


def _record(library: Library, length: int) -> bytes:
    match = DEFENSE.start(library, Setup(DEFENSE.name, SEED), EventBus())
    recording = Recording(library, DEFENSE, match)
    while match.tick < length:
        if match.outcome:
            raise UserError(f"with this content the expert's run on seed {SEED} ends at tick {match.tick}")
        play_tick(match, BOT)
    return replay_format.encode(recording.replay())


def _rerun(playback: Playback[DefenseMatch], tick: int) -> None:
    match = playback.restore(0)
    while match.tick < tick:
        playback.advance(match)

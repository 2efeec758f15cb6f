"""The Storm Sight case: frames in the break before the Overflow, while its forecast is worked out."""

import time
from collections.abc import Callable
from statistics import median

from stormgate.bench.timing import Measurement, timed
from stormgate.modes.defense.commands import SetPriority
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sight import Mood

# Its slices follow the real length of a frame, so the frames are paced as a display would pace them.
_FRAME_SECONDS = 1 / 60
_IDLE_FRAMES = 120
_CHANGES = ("last", "nearest", "strongest")


def _paced(frame: Callable[[], object]) -> float:
    ms = timed(frame)
    time.sleep(max(_FRAME_SECONDS - ms / 1000, 0))
    return ms


def measure_sight(session: Session, frame: Callable[[], object]) -> Measurement:
    """The game is paused, as it pauses itself there. Each change starts the forecast again."""
    session.clock.paused = True
    session.sight.finish()
    idle = [_paced(frame) for _ in range(2 * _IDLE_FRAMES)][_IDLE_FRAMES:]
    samples, waits = [], []
    conduit = next(each for each in session.battle.state.conduits.values() if not each.hammer)
    for priority in (each for each in _CHANGES if each != conduit.priority):
        began = time.perf_counter()
        session.attempt(SetPriority(conduit.id, priority))
        samples.append(_paced(frame))
        while session.sight.outlook.mood is Mood.WORKING:
            samples.append(_paced(frame))
        waits.append(time.perf_counter() - began)
    extras = ("idle_ms", median(idle)), ("worst_ms", max(samples)), ("ready_seconds", max(waits))
    return Measurement.of(samples)._replace(extras=extras)

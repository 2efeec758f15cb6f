"""The expert's run: how fast it plays, and its Overflow for the frame cases."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from stormgate.bench.timing import Measurement, timed
from stormgate.combat.units import TICK_RATE
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.run import LONGEST_RUN
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import save_format

BOT, SEED = DEFENSE.bots["expert"], 1


@cache
def _play(library: Library) -> tuple[Measurement, bytes | None, bytes | None]:
    """Also returns saves from when half of the Overflow has come and from its eve, if it got that far."""
    match, save = DEFENSE.start(library, Setup(DEFENSE.name, SEED), EventBus()), None
    state, half = match.battle.state, sum(match.battle.spec.waves.overflow.enemies.values()) / 2
    samples, eve = [], None
    while not (match.outcome or match.goal_reached or match.tick >= LONGEST_RUN):
        samples.append(timed(lambda: play_tick(match, BOT)))
        if eve is None and match.battle.overflow_is_next:
            eve = save_format.encode(save_format.NOTHING.after(match))
        if save is None and state.in_overflow and len(state.arrivals) <= half:
            save = save_format.encode(save_format.NOTHING.after(match))
    ms = sum(samples)
    return Measurement(ms, ms, extras=(("realtime_factor", 1000 * match.tick / TICK_RATE / ms),)), save, eve


def measure_run(library: Library) -> Measurement:
    """One run is one sample."""
    return _play(library)[0]


@contextmanager
def overflow_folder(library: Library, eve: bool = False) -> Iterator[Path]:
    """A user's folder whose save stands in the thick of the Overflow, or in the break before it."""
    _, midst, before = _play(library)
    save = before if eve else midst
    if save is None:
        raise UserError(f"with this content the expert does not reach the Overflow on seed {SEED}")
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "save.json").write_bytes(save)
        yield Path(folder)

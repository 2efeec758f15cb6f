"""XP and levels. A level's reward waits until the wave is cleared."""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import XP

LEVEL = "level"
# A pack's numbers could otherwise owe the player a million choices.
_MOST_LEVELS_AT_ONCE = 20


def needed(run: Run) -> int:
    """For the next level."""
    first, step = run.spec.progress.xp_to_level
    return first + step * (run.state.level - 1)


def gain(run: Run, xp: int, cause: str, at: Hex | None = None) -> None:
    state = run.state
    state.xp += xp
    run.bus.emit(events.ResourceChanged(XP, xp, cause, at))
    while state.xp >= needed(run) and state.rewards_owed.count(LEVEL) < _MOST_LEVELS_AT_ONCE:
        state.xp -= needed(run)
        state.level += 1
        state.rewards_owed.append(LEVEL)
        run.bus.emit(events.LevelGained(state.level))

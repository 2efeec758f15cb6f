"""Keeps a wave from paying the profile twice. Of all its attempts, it pays as much as the best one earned."""

from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.battle import Battle

# Beside those of the waves, a ledger has these entries.
OVERFLOWS, RESONANCE_EARNED, MILESTONE = "overflows", "resonance_earned", "milestone."


def payable(battle: Battle, resonance: int) -> int:
    """How much of that would be paid if it were earned now."""
    state, wave = battle.state, _wave(battle)
    covered = max(state.ledger.get(wave, 0) - state.holdings.earned.get(wave, 0), 0)
    return 0 if state.unpaid else max(resonance - covered, 0)


def earn(battle: Battle, resonance: int) -> int:
    """Returns what is to be paid."""
    due, earned, wave = payable(battle, resonance), battle.state.holdings.earned, _wave(battle)
    earned[wave] = earned.get(wave, 0) + resonance
    return due


def on_its_way(battle: Battle) -> int:
    """Resonance that the profile has, and the balance does not yet show."""
    floating = sum(crystal.value for crystal in battle.state.crystals.values())
    # Before the first tick, an opening milestone is marked as reached but not yet paid.
    return floating + sum(milestone.resonance for milestone in battle.bus.waiting(events.MilestoneReached))


def survive_overflow(battle: Battle) -> int:
    """Call it once the tally has counted it. Returns what is to be paid."""
    state = battle.state
    counted = state.ledger.get(OVERFLOWS, 0)
    if state.tally.overflows > counted:
        state.legacy.overflows += 1
    # Its reward is what it was the first time, whatever the profile has counted since.
    ever = state.legacy.overflows - max(counted - state.tally.overflows, 0)
    return earn(battle, formulas.overflow_resonance(battle.spec.waves, ever))


def _wave(battle: Battle) -> str:
    """A break counts with the wave before it. An Overflow is the same one wherever in the run it falls."""
    state = battle.state
    if state.in_overflow:
        return f"overflow.{state.tally.overflows + 1}"
    if state.tally.overflows and state.last_overflow_after == state.wave:
        return f"overflow.{state.tally.overflows}"
    return f"wave.{state.wave}"

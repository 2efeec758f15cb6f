"""When the expert purifies. Each use raises the price of the next, so none is made for nothing."""

from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle

# While there is more to build, it pays up to this many wave bonuses to repair, or to get under a threshold.
_REPAIR_BUDGET = 1.0
_THRESHOLD_BUDGET = 1.0


def purify_budget(battle: Battle, built_out: bool) -> int:
    """The price of a Purify if it wants one, in this break or the coming one; otherwise 0."""
    state, currencies = battle.state, battle.spec.currencies
    spec, gate_hp = currencies.corruption, battle.spec.map.gate.hp
    price = formulas.purify_price(currencies, state.holdings.purifies)
    if battle.fighting and battle.wave_is_perfect and state.gate_hp == gate_hp:
        return 0
    bonuses = price / max(formulas.wave_bonus(currencies, state.wave), 1)
    if state.gate_hp < gate_hp and (built_out or bonuses * state.gate_hp / gate_hp <= _REPAIR_BUDGET):
        return price
    if state.corruption_floor < spec.cap <= state.corruption:
        return price
    # Two uses are the most that a lower threshold is worth.
    lowest = max(state.corruption - 2 * currencies.purify.cleanses, state.corruption_floor)
    eases = formulas.corruption_hp_bonus(spec, lowest) < formulas.corruption_hp_bonus(spec, state.corruption)
    return price if eases and (built_out or bonuses <= _THRESHOLD_BUDGET) else 0

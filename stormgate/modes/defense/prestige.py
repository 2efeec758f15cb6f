"""Ending a run for its Resonance, and the head start that later runs get."""

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.defense import collectibles, conduits, events, formulas, perks
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import Prestige
from stormgate.modes.defense.state import CHARGE, ENERGY, Phase


def prestige_reward(battle: Battle) -> int:
    tally, first = battle.state.tally, not battle.state.legacy.prestiges
    return formulas.prestige_resonance(battle.spec.prestige, tally.perfect_waves, tally.overflows, first)


def is_on_offer(battle: Battle) -> bool:
    """It stays so when the Gate falls: endless play always ends that way, and must not be a trap."""
    state = battle.state
    return "prestige" in state.unlocked and state.phase is not Phase.PRESTIGE and not state.unpaid


def accelerate(battle: Battle) -> None:
    """At the start of a run."""
    state, spec = battle.state, battle.spec.prestige.acceleration
    if not state.legacy.prestiges:
        return
    state.balances |= {ENERGY: spec.energy, CHARGE: min(spec.charge, perks.charge_cap(battle))}
    state.unlocked += spec.unlocks
    first_line = battle.board.awake_lines(1)[0]
    sites = [
        index
        for index, junction in enumerate(battle.board.junctions)
        if junction.line == first_line and not junction.expansion
    ]
    legend = conduits.plain_conduit(sites[len(sites) // 2])
    legend.legendary = True
    legend.element = (
        state.legacy.legendary if state.legacy.legendary in battle.spec.arsenal.elements else None
    )
    conduits.build(battle, legend)


def _check(battle: Battle, command: Prestige) -> Verdict:
    if battle.state.unpaid:
        return refuse("unpaid")
    known = command.element in battle.spec.arsenal.elements
    return battle.locked("prestige", None) or (FREE if known else refuse("no_element"))


def _prestige(battle: Battle, command: Prestige, _: int) -> None:
    legacy, reward = battle.state.legacy, prestige_reward(battle)
    legacy.prestiges += 1
    legacy.legendary = command.element
    battle.state.phase = Phase.PRESTIGE
    collectibles.collect_all(battle)
    battle.bus.emit(events.Prestiged(legacy.prestiges, reward, command.element))


RULES = {Prestige: Rule(_check, _prestige)}

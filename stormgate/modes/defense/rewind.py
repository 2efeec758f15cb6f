"""What a run takes back to an earlier moment of itself: the profile as it is now, and the ledger."""

from stormgate.match.commands import Rewind, TakeOver
from stormgate.modes.defense import conduits, undo
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.ledger import MILESTONE, OVERFLOWS, RESONANCE_EARNED, on_its_way
from stormgate.modes.defense.legacy import Legacy
from stormgate.modes.defense.state import RESONANCE


def carried(battle: Battle) -> tuple[dict[str, int], dict[str, int]]:
    """The grants and the ledger of a `Rewind`."""
    state = battle.state
    floating = on_its_way(battle)
    attempt = (
        state.holdings.earned
        | {OVERFLOWS: state.tally.overflows, RESONANCE_EARNED: state.tally.resonance_earned + floating}
        | {MILESTONE + name: 1 for name in state.holdings.milestones}
    )
    names = sorted({*state.ledger, *attempt})
    ledger = {name: max(state.ledger.get(name, 0), attempt.get(name, 0)) for name in names}
    grants = {RESONANCE: state.balances[RESONANCE] + floating} | state.legacy.grants()
    return dict(sorted(grants.items())), ledger


def branch(battle: Battle, command: Rewind | TakeOver) -> None:
    state = battle.state
    # The opening news pays into the balance that is about to be replaced.
    battle.bus.drain()
    if isinstance(command, Rewind):
        _take_in(battle, command)
    else:
        state.unpaid = True
    # The profile has had the crystals, or will never have them. Undo would hand back what it no longer holds.
    state.crystals.clear()
    state.purchases.clear()


def _take_in(battle: Battle, command: Rewind) -> None:
    state, legacy = battle.state, Legacy.granted(command.grants)
    while state.purchases and _was_undone_later(battle, legacy, command.ledger):
        undo.take_back(battle)
        battle.bus.drain()
    state.legacy, state.ledger = legacy, dict(command.ledger)
    state.balances[RESONANCE] = command.grants.get(RESONANCE, 0)
    state.tally.resonance_earned = command.ledger.get(RESONANCE_EARNED, 0)
    conduits.refresh_all(battle)


def _was_undone_later(battle: Battle, legacy: Legacy, ledger: dict[str, int]) -> bool:
    """A perk that has been refunded must not leave behind what was built with it."""
    state = battle.state
    perks = any(level > legacy.perks.get(perk, 0) for perk, level in state.legacy.perks.items())
    return perks or any(amount > ledger.get(wave, 0) for wave, amount in state.holdings.earned.items())

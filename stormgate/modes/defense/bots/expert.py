"""The bot that plays as well as it can, at a pace that a hand could keep."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from stormgate.combat.units import ticks
from stormgate.match.commands import Command
from stormgate.modes.defense import formulas, perks
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.builds import Build
from stormgate.modes.defense.bots.plans import Plan, plan
from stormgate.modes.defense.bots.purifying import purify_budget
from stormgate.modes.defense.bots.shopping import next_perk
from stormgate.modes.defense.bots.simple import idle
from stormgate.modes.defense.bots.striking import rescue, spare_strike
from stormgate.modes.defense.commands import PurgeEnergy, Purify, RemoveLink, UpgradeConduit, UpgradeMany
from stormgate.modes.defense.conduits import conduit_price, move_price
from stormgate.modes.defense.links import link_price
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import CHARGE, ENERGY, Phase

EXPERT_PAUSE = ticks(0.5)
# In the wave before a branch wakes, it keeps back the price of this many Conduits.
_CONDUITS_FOR_A_BRANCH = 3
# Until the countdown, it keeps back the price of this many moves.
_MOVES_IN_A_BREAK = 2


@dataclass(frozen=True)
class Expert:
    build: Build

    def __call__(self, match: DefenseMatch) -> Iterator[Command]:
        """At most one command every half second."""
        if match.tick % EXPERT_PAUSE:
            return
        for wish in self._wishes(match):
            if wish is not None and match.check(wish).allowed:
                yield wish
                return
        yield from idle(match)

    def _wishes(self, match: DefenseMatch) -> Iterator[Command | None]:
        """The most urgent first."""
        battle = match.battle
        yield from rescue(battle)
        wanted = plan(battle, self.build)
        for_purify = purify_budget(battle, built_out=not wanted.for_energy) if self.build.purifies else 0
        if for_purify:
            yield Purify()
        yield next_perk(battle, self.build)
        # In a break, a Purify that the last orbs cannot pay for is given up.
        kept = for_purify * (battle.fighting or len(battle.orbs) > 0) + _kept_for_branch(battle)
        energy = battle.state.balances[ENERGY] - kept
        if not battle.fighting:
            # It spends first, and then arranges what it has.
            yield _energy_purchase(match, wanted, energy - _kept_for_moves(battle))
            yield wanted.attunement
        yield _charge_purchase(battle, wanted)
        yield from spare_strike(battle, saving=lambda: wanted.for_charge is not None)
        yield wanted.move
        yield wanted.attunement
        yield wanted.swap
        yield wanted.priority
        if _wants_purge(battle, wanted):
            yield PurgeEnergy()
            return
        if battle.fighting or battle.state.phase is not Phase.BREAK:
            yield _energy_purchase(match, wanted, energy)


def _charge_purchase(battle: Battle, wanted: Plan) -> Command | None:
    charge, arsenal = battle.state.balances[CHARGE], battle.spec.arsenal
    cannot_link = charge < link_price(battle).amount
    others = [
        spec.price for name, spec in arsenal.elements.items() if name not in battle.state.holdings.elements
    ]
    if (cannot_link and charge < min([*others, arsenal.advanced.price])) or not wanted.for_charge:
        return None
    command = wanted.for_charge.command
    return None if isinstance(command, RemoveLink) and cannot_link else command


def _wants_purge(battle: Battle, wanted: Plan) -> bool:
    state, purge = battle.state, battle.spec.currencies.purge
    if not battle.fighting or battle.locked("purge", None) or battle.tick < state.holdings.purge_ready_at:
        return False
    if state.balances[CHARGE] + purge.charge > perks.charge_cap(battle):
        return False
    if not wanted.for_energy:
        return True
    # Charge also comes by itself, so a Purge only brings a purchase forward.
    return bool(
        wanted.for_charge
        and wanted.for_charge.worth * purge.charge > 2 * wanted.for_energy.worth * purge.price
    )


def _kept_for_moves(battle: Battle) -> int:
    return _MOVES_IN_A_BREAK * move_price(battle).amount if battle.state.waves_done else 0


def _kept_for_branch(battle: Battle) -> int:
    wakes = any(
        line.own_corners and battle.line_is_shown(index) and not battle.line_is_open(index)
        for index, line in enumerate(battle.board.lines)
    )
    room = battle.spec.arsenal.conduit.limit - len(battle.state.conduits)
    return (
        min(_CONDUITS_FOR_A_BRANCH, room) * conduit_price(battle).amount if wakes and battle.fighting else 0
    )


def _energy_purchase(match: DefenseMatch, wanted: Plan, energy: int) -> Command | None:
    if energy < 0 or not wanted.for_energy:
        return None
    command = wanted.for_energy.command
    if isinstance(command, UpgradeConduit):
        # With Energy coming faster than the hand can spend it, one click serves every Conduit.
        upgrade, conduits = match.battle.spec.arsenal.upgrades[command.stat], match.battle.state.conduits
        levels = [
            c.levels[command.stat] for c in conduits.values() if c.levels[command.stat] < upgrade.levels
        ]
        to_max = (
            formulas.upgrade_price(upgrade, level)
            for owned in levels
            for level in range(owned, upgrade.levels)
        )
        if min(levels) + 1 < upgrade.levels and all(spent <= energy / 2 for spent in accumulate(to_max)):
            return UpgradeMany(command.stat, to_max=True)
        if len(levels) > 4 and energy >= sum(formulas.upgrade_price(upgrade, level) for level in levels):
            return UpgradeMany(command.stat, to_max=False)
    price = match.check(command).price
    return command if price and price.amount <= energy else None

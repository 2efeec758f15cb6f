"""Damage, range and fire rate, a level at a time or as far as Energy goes."""

from stormgate.match.commands import Price, Verdict, refuse
from stormgate.modes.defense import conduits, events, formulas
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import UpgradeConduit, UpgradeMany
from stormgate.modes.defense.state import ENERGY


def planned_levels(battle: Battle, command: UpgradeMany) -> list[tuple[int, int]]:
    """The price and the Conduit of each level that it would buy. The first is there even if too dear."""
    upgrade = battle.spec.arsenal.upgrades[command.stat]
    offers = sorted(
        (level, conduit.id)
        for conduit in conduits.chosen(battle, command.conduit)
        for level in range(conduit.levels[command.stat], upgrade.levels)[: None if command.to_max else 1]
    )
    plan: list[tuple[int, int]] = []
    energy = battle.state.balances[ENERGY]
    for level, conduit in offers:
        price = formulas.upgrade_price(upgrade, level)
        energy -= price
        if plan and energy < 0:
            break
        plan.append((price, conduit))
    return plan


def _check_many(battle: Battle, command: UpgradeMany) -> Verdict:
    if not conduits.chosen(battle, command.conduit):
        return battle.locked("upgrades", None) or refuse("no_conduit")
    if command.stat not in battle.spec.arsenal.upgrades:
        return refuse("no_upgrade")
    plan = planned_levels(battle, command)
    if not plan:
        return refuse("max_level")
    price = Price(ENERGY, sum(cost for cost, _ in plan))
    return battle.locked("upgrades", price) or battle.afford(price)


def _upgrade_many(battle: Battle, command: UpgradeMany, _: int) -> None:
    plan = planned_levels(battle, command)
    for cost, owner in plan:
        conduit = battle.state.conduits[owner]
        conduit.levels[command.stat] += 1
        conduit.paid += cost
        battle.bus.emit(events.UpgradePurchased(owner, command.stat, conduit.levels[command.stat], cost))
    for owner in dict.fromkeys(owner for _, owner in plan):
        conduits.refresh(battle, battle.state.conduits[owner])


def _one_level(command: UpgradeConduit) -> UpgradeMany:
    return UpgradeMany(command.stat, command.conduit, to_max=False)


RULES = {
    UpgradeMany: Rule(_check_many, _upgrade_many, undoable=True),
    UpgradeConduit: Rule(
        lambda battle, command: _check_many(battle, _one_level(command)),
        lambda battle, command, cost: _upgrade_many(battle, _one_level(command), cost),
        undoable=True,
    ),
}

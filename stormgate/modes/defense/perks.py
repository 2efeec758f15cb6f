"""What the legacy is worth in this run, and the shop that adds to it."""

import math

from stormgate.match.commands import Price, Verdict, refuse
from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import BuyPerk
from stormgate.modes.defense.legacy import mastery
from stormgate.modes.defense.progress_specs import CHARGE_RESERVE, ENERGY_AFFINITY, LINK_MASTERY, PerkSpec
from stormgate.modes.defense.state import RESONANCE


def energy_gain(battle: Battle) -> float:
    acceleration = battle.spec.prestige.acceleration.energy_gain if battle.state.legacy.prestiges else 0.0
    return formulas.total(1, acceleration, battle.perk(ENERGY_AFFINITY))


def boosted(battle: Battle, energy: int) -> int:
    """Rounded up, so that a small reward gains no less than was promised."""
    return math.ceil(energy * formulas.exact(energy_gain(battle)))


def charge_cap(battle: Battle) -> int:
    return battle.spec.currencies.charge.cap + int(battle.perk(CHARGE_RESERVE))


def link_limit(battle: Battle) -> int:
    return battle.spec.arsenal.link.limit + int(battle.perk(LINK_MASTERY))


def shop(battle: Battle) -> dict[str, PerkSpec]:
    prestige = battle.spec.prestige
    return {mastery(element): prestige.mastery for element in battle.spec.arsenal.elements} | prestige.perks


def _check_buy(battle: Battle, command: BuyPerk) -> Verdict:
    prestige, legacy = battle.spec.prestige, battle.state.legacy
    perk, level = shop(battle).get(command.perk), legacy.perks.get(command.perk, 0)
    if perk is None:
        return refuse("no_upgrade")
    if level >= len(perk.prices):
        return refuse("max_level")
    price = Price(RESONANCE, perk.prices[level])
    if command.perk not in prestige.perks and level >= prestige.mastery_base_level + legacy.prestiges:
        return refuse("needs_prestige", price, prestiges=level + 1 - prestige.mastery_base_level)
    return refuse("unpaid", price) if battle.state.unpaid else battle.afford(price)


def _buy(battle: Battle, command: BuyPerk, cost: int) -> None:
    perks = battle.state.legacy.perks
    perks[command.perk] = perks.get(command.perk, 0) + 1
    battle.bus.emit(events.PerkBought(command.perk, perks[command.perk], cost))


RULES = {BuyPerk: Rule(_check_buy, _buy, undoable=True)}

"""A Conduit's numbers. Rules and tooltips both ask here, and always afresh, so no bonus goes stale."""

from typing import NamedTuple

from stormgate.combat.tables import NO_STATUS, Priority
from stormgate.modes.defense import circuits, formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.legacy import mastery
from stormgate.modes.defense.specs import UPGRADE_STATS, ElementSpec
from stormgate.modes.defense.state import Conduit

PRIORITIES = {priority.name.lower(): priority for priority in Priority}
_PLAIN = ElementSpec(price=0)


class Stats(NamedTuple):
    damage: float
    range: float
    speed: float  # shots or pounds a second
    link_damage: float  # what it brings to a Link


def conduit_stats(battle: Battle, conduit: Conduit) -> Stats:
    arsenal, legend = battle.spec.arsenal, battle.spec.prestige.legendary
    element = element_spec(battle, conduit)
    damage, reach, speed = (
        formulas.conduit_stat(arsenal, stat, conduit.levels[stat], conduit.hammer) for stat in UPGRADE_STATS
    )
    if circuits.in_circuit(battle, conduit.id):
        speed = formulas.product(speed, arsenal.circuit.rate)
    if conduit.hammer:
        # In a Link it counts as a plain Conduit.
        return Stats(damage, reach, speed, formulas.conduit_stat(arsenal, "damage", conduit.levels["damage"]))
    mastered = battle.perk(mastery(conduit.element)) if conduit.element else 0.0
    damage = formulas.product(
        damage, element.damage, formulas.total(1, mastered), legend.damage if conduit.legendary else 1
    )
    reach = formulas.product(reach, element.range, legend.range if conduit.legendary else 1)
    return Stats(damage, reach, speed, formulas.product(damage, element.link))


def element_spec(battle: Battle, conduit: Conduit) -> ElementSpec:
    return battle.spec.arsenal.elements.get(conduit.element or "", _PLAIN)


def conduit_impacts(battle: Battle, conduit: Conduit) -> list[str]:
    if conduit.hammer:
        return []
    advanced, legend = battle.state.holdings.advanced, battle.spec.prestige.legendary
    level = battle.state.legacy.perks.get(mastery(conduit.element or ""), 0)
    chains = conduit.legendary and level >= legend.impact_from_mastery
    return ([advanced] if advanced else []) + ([legend.impact] if chains else [])


def tower_columns(battle: Battle, conduit: Conduit) -> dict[str, float]:
    stats, world = conduit_stats(battle, conduit), battle.world
    status = battle.spec.arsenal.hammer.status if conduit.hammer else element_spec(battle, conduit).status
    x, y = battle.point_of(conduit)
    return {
        "x": x,
        "y": y,
        "damage": stats.damage,
        "range": stats.range,
        "rate": stats.speed,
        "shot_speed": battle.spec.arsenal.conduit.shot_speed,
        "shot_status": world.status_names.index(status) if status else NO_STATUS,
        "spreads_status": status is not None,
        "impacts": world.impact_bits(conduit_impacts(battle, conduit)),
        "priority": PRIORITIES[conduit.priority],
        "pounds": conduit.hammer,
    }

"""The only code that changes health."""

import numpy as np

from stormgate.combat.gear import GearedWorld
from stormgate.combat.report import SHIELD_BROKEN, Change, Hits, Report
from stormgate.combat.table import Floats, Ints
from stormgate.combat.tables import Fighters
from stormgate.combat.units import ticks
from stormgate.combat.world import World

# Thirty thirds must take ten health, whatever rounding leaves over.
_DUST = 1e-6


def hurt_enemies(world: World, report: Report, cause: str, source: Ints, rows: Ints, amount: Floats) -> None:
    """`rows` may repeat. The dead stay in the table until `departures` removes them."""
    if not len(rows):
        return
    if world.any_status:
        if isinstance(world, GearedWorld):
            hurt_geared(world, report, cause, source, rows, amount)
            return
        amount = amount * world.enemies.taken_factor[rows]
    _book(world, report, _hurt(world.enemies, cause, source, rows, amount))


def hurt_geared(
    world: GearedWorld,
    report: Report,
    cause: str,
    source: Ints,
    rows: Ints,
    amount: Floats,
    *,
    critical: bool = False,
    meets_armour: bool = True,
) -> None:
    """A hit is raised by statuses, blunted by armour, and then spent on the shield before the health."""
    if not len(rows):
        return
    enemies = world.enemies
    amount = amount * enemies.taken_factor[rows]
    blocked = absorbed = np.zeros(len(rows), np.float64)
    if meets_armour:
        armour = enemies.armour[rows] * enemies.armour_factor[rows]
        blocked = np.minimum(armour, amount * world.spec.gear.most_deflected)
        amount -= blocked
    if np.count_nonzero(enemies.max_shield[rows]):
        absorbed = _absorb(world, report, rows, amount)
    hits = _hurt(enemies, cause, source, rows, amount - absorbed)
    taken = hits.taken + absorbed
    _book(
        world,
        report,
        Hits(cause, source, hits.target, amount, taken, hits.killers, (absorbed, blocked), critical),
    )


def _absorb(world: GearedWorld, report: Report, rows: Ints, amount: Floats) -> Floats:
    enemies = world.enemies
    total, before = np.bincount(rows, amount)[rows], enemies.shield[rows]
    after = before - total
    after[after < _DUST] = 0.0
    enemies.shield[rows] = after
    enemies.shield_grows_at[rows] = world.tick + ticks(world.spec.gear.shield_rest_seconds)
    for row in sorted(set(rows[(before > 0) & (after == 0)].tolist())):
        report.changes += (Change(SHIELD_BROKEN, int(enemies.id[row]), *world.enemy_point(row)),)
    return amount * np.minimum(before / np.maximum(total, _DUST), 1.0)


def _book(world: World, report: Report, hits: Hits) -> None:
    cause = hits.cause
    # accumulate adds in order, where sum's order depends on the processor.
    world.damage_dealt[cause] = world.damage_dealt.get(cause, 0.0) + float(np.add.accumulate(hits.taken)[-1])
    report.hits.append(hits)


def hurt_towers(world: World, report: Report, cause: str, source: Ints, rows: Ints, amount: Floats) -> None:
    """A tower at zero health goes dark. Whether it is removed or repaired is up to the mode."""
    if len(rows):
        amount = amount * world.towers.taken_factor[rows]
        report.tower_hits.append(_hurt(world.towers, cause, source, rows, amount))


def repair_towers(world: World) -> None:
    world.towers.hp[:] = world.towers.max_hp


def _hurt(fighters: Fighters, cause: str, source: Ints, rows: Ints, amount: Floats) -> Hits:
    total, before = np.bincount(rows, amount)[rows], fighters.hp[rows]
    after = before - total
    fatal = (after < _DUST).nonzero()[0]
    taken, killers = amount, {}
    if len(fatal):
        after[fatal] = 0.0
        # Hits that land together share what health was left, and the last of them gets the kill.
        taken = amount * np.minimum(before / np.maximum(total, _DUST), 1.0)
        blows = fatal[before[fatal].nonzero()[0]]
        killers = dict(zip(rows[blows].tolist(), source[blows].tolist(), strict=True))
    fighters.hp[rows] = after
    return Hits(cause, source, fighters.id[rows], amount, taken, [*killers.values()])

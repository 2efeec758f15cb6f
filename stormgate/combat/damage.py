"""The only code that changes health."""

import numpy as np

from stormgate.combat.report import Hits, Report
from stormgate.combat.table import Floats, Ints
from stormgate.combat.tables import Fighters
from stormgate.combat.world import World

# Thirty thirds must take ten health, whatever rounding leaves over.
_DUST = 1e-6


def hurt_enemies(world: World, report: Report, cause: str, source: Ints, rows: Ints, amount: Floats) -> None:
    """`rows` may repeat. The dead stay in the table until `departures` removes them."""
    if not len(rows):
        return
    hits = _hurt(world, world.enemies, cause, source, rows, amount)
    # accumulate adds in order, where sum's order depends on the processor.
    world.damage_dealt[cause] = world.damage_dealt.get(cause, 0.0) + float(np.add.accumulate(hits.taken)[-1])
    report.hits.append(hits)


def hurt_towers(world: World, report: Report, cause: str, source: Ints, rows: Ints, amount: Floats) -> None:
    """A tower at zero health goes dark. Whether it is removed or repaired is up to the mode."""
    if len(rows):
        report.tower_hits.append(_hurt(world, world.towers, cause, source, rows, amount))


def repair_towers(world: World) -> None:
    world.towers.hp[:] = world.towers.max_hp


def _hurt(world: World, fighters: Fighters, cause: str, source: Ints, rows: Ints, amount: Floats) -> Hits:
    if world.any_status:
        amount = amount * fighters.taken_factor[rows]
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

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
    amount, taken = _hurt(world.enemies, rows, amount)
    world.damage_dealt[cause] = world.damage_dealt.get(cause, 0.0) + taken
    report.hits.append(Hits(cause, source, world.enemies.id[rows], amount))


def hurt_towers(world: World, report: Report, cause: str, source: Ints, rows: Ints, amount: Floats) -> None:
    """A tower at zero health goes dark. Whether it is removed or repaired is up to the mode."""
    if len(rows):
        amount, _ = _hurt(world.towers, rows, amount)
        report.tower_hits.append(Hits(cause, source, world.towers.id[rows], amount))


def repair_towers(world: World) -> None:
    world.towers.hp[:] = world.towers.max_hp


def _hurt(fighters: Fighters, rows: Ints, amount: Floats) -> tuple[Floats, float]:
    """Returns each hit after statuses, and the health really taken."""
    amount = amount * fighters.taken_factor[rows]
    total = np.bincount(rows, amount, len(fighters))
    struck = (total > 0).nonzero()[0]
    if not len(struck):
        return amount, 0.0
    before = fighters.hp[struck]
    taken = np.minimum(total[struck], before)
    after = before - taken
    after[after < _DUST] = 0.0
    fighters.hp[struck] = after
    # accumulate adds in order, where sum's order depends on the processor.
    return amount, float(np.add.accumulate(taken)[-1])

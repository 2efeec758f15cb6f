"""Tick phase: wounded enemies shed minions."""

from stormgate.combat.report import Brood, Report
from stormgate.combat.tables import NEVER
from stormgate.combat.units import steps, ticks
from stormgate.combat.world import World


def release_broods(world: World, report: Report) -> None:
    """Shares passed during the cooldown are released one by one after it."""
    enemies = world.enemies
    rows = (enemies.broods_at <= world.tick).nonzero()[0]
    if not len(rows):
        return
    shares = world.brood_shares[enemies.kind[rows], enemies.broods_released[rows]]
    for row in rows[enemies.hp[rows] <= enemies.max_hp[rows] * shares].tolist():
        spec, released = (
            world.spec.enemies[world.kinds[enemies.kind[row]]].brood,
            int(enemies.broods_released[row]),
        )
        if spec is None or enemies.stunned[row]:
            continue
        enemies.broods_released[row] += 1
        more = released + 1 < len(spec.at_health)
        enemies.broods_at[row] = world.tick + ticks(spec.cooldown_seconds) if more else NEVER
        # Behind the parent, so that none is born past a Link or at the goal.
        progress = int(enemies.progress[row])
        behind = tuple(max(progress - steps(spec.spacing) * (i + 1), 0) for i in range(spec.count))
        report.broods.append(Brood(int(enemies.id[row]), spec.kind, int(enemies.route[row]), behind))

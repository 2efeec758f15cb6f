"""Tick phase: enemies strike towers."""

import numpy as np

from stormgate.combat.damage import hurt_towers
from stormgate.combat.report import Report, Stomp
from stormgate.combat.statuses import apply_status
from stormgate.combat.units import ticks
from stormgate.combat.world import World

ATTACK = "attack"


def attack_towers(world: World, report: Report) -> None:
    """An attacker never stops to fight, so no tower can hold a wave up."""
    enemies, towers = world.enemies, world.towers
    for row in (enemies.attacks_at <= world.tick).nonzero()[0].tolist():
        spec = world.enemy_spec(row).attack
        if spec is None or enemies.stunned[row]:
            continue
        x, y = world.routes.point(enemies.route[row], enemies.progress[row])
        dx, dy = towers.x - x, towers.y - y
        squared = dx * dx + dy * dy
        victims = ((squared <= spec.range * spec.range) & (towers.hp > 0)).nonzero()[0]
        if not spec.area:
            if not len(victims):
                continue
            victims = victims[[squared[victims].argmin()]]
        enemies.attacks_at[row] = world.tick + ticks(spec.every_seconds)
        enemy, kind = int(enemies.id[row]), world.kinds[enemies.kind[row]]
        if spec.damage:
            amount = np.full(len(victims), spec.damage * enemies.dealt_factor[row], np.float64)
            hurt_towers(world, report, ATTACK, np.full(len(victims), enemy, np.int64), victims, amount)
        if spec.status:
            victims = apply_status(world, towers, victims, spec.status, spec.status_seconds)
        if spec.area:
            size, struck = int(world.enemy_sizes()[row]), tuple(towers.id[victims].tolist())
            report.stomps.append(Stomp(enemy, kind, size, spec.range, struck, x, y))

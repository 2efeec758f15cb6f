"""Tick phase: what a Link's hit leaves behind. Burns, pools, and the bursts of the dead."""

import numpy as np

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.neighbours import Neighbours
from stormgate.combat.report import Burst, Report
from stormgate.combat.statuses import apply_status, susceptible
from stormgate.combat.table import Floats, Ints
from stormgate.combat.tables import Lingering
from stormgate.combat.units import PULSE, TICK_RATE, ticks
from stormgate.combat.world import World


def afflict(
    world: World, rows: Ints, name: str, link: Ints, damage: Floats, seconds: float | None = None
) -> None:
    """Gives a status with the strength of those Links' hits. While it lasts, the strongest holds."""
    enemies, doses = world.enemies, world.doses
    spec, slot = world.spec.statuses[name], world.status_names.index(name)
    if spec.burn or spec.burst:
        own = (doses.status == slot).nonzero()[0]
        known = dict(zip(doses.target[own].tolist(), own.tolist(), strict=True))
        running = set(enemies.id[enemies.status_stacks[:, slot] > 0].tolist())
        takes = susceptible(world, enemies, rows, name)
        given = enemies.id[rows[takes]].tolist(), link[takes].tolist(), damage[takes].tolist()
        for target, giver, strength in zip(*given, strict=True):
            if (dose := known.get(target)) is None:
                known[target] = len(doses)
                _add(world, doses, target=target, status=slot, link=giver, damage=strength)
            elif target not in running or strength > doses.damage[dose]:
                doses.link[dose], doses.damage[dose] = giver, strength
            running.add(target)
    apply_status(world, enemies, rows, name, seconds)


def pour(world: World, effect: int, link: int, damage: float, x: float, y: float) -> None:
    """A pool of the same Link that covers the spot is topped up instead."""
    pools, spec = world.pools, world.spec.links[world.effect_names[effect]].pool
    if spec is None:
        return
    dx, dy, until = pools.x - x, pools.y - y, world.tick + ticks(spec.seconds)
    there = ((pools.link == link) & (dx * dx + dy * dy <= pools.radius * pools.radius)).nonzero()[0]
    if len(there):
        pools.until[there[0]], pools.damage[there[0]] = until, damage
    else:
        place = {"x": x, "y": y, "radius": spec.radius, "born": world.tick, "until": until}
        _add(world, pools, effect=effect, link=link, damage=damage, **place)


def _add(world: World, table: Lingering, **columns: float) -> None:
    """The beat starts with the first row, so a wave goes the same on whichever tick it is called."""
    pulses_at = int(table.pulses_at[0]) if len(table) else world.tick + PULSE
    table.append(world.new_ids(1), pulses_at=pulses_at, **columns)


def _pulses(world: World, table: Lingering) -> bool:
    if not len(table.id) or table.pulses_at[0] > world.tick:
        return False
    table.pulses_at[:] = world.tick + PULSE
    return True


def run_afflictions(world: World, report: Report) -> None:
    if _pulses(world, world.pools):
        _soak(world)
    if _pulses(world, world.doses):
        _burn(world, report)


def _soak(world: World) -> None:
    pools = world.pools
    pools.remove(pools.until < world.tick)
    x, y = world.enemy_points()
    dx, dy = x - pools.x[:, None], y - pools.y[:, None]
    inside = dx * dx + dy * dy <= (pools.radius * pools.radius)[:, None]
    pool, rows = (inside & world.vulnerable()).nonzero()
    for effect in sorted(set(pools.effect[pool].tolist())):
        if spec := world.spec.links[world.effect_names[effect]].pool:
            own = pools.effect[pool] == effect
            afflict(world, rows[own], spec.status, pools.link[pool[own]], pools.damage[pool[own]])


def _burn(world: World, report: Report) -> None:
    doses, enemies = world.doses, world.enemies
    rows, live = enemies.rows(doses.target)
    live[live] = enemies.status_stacks[rows[live], doses.status[live]] > 0
    doses.remove(~live)
    rows = rows[live]
    for slot in sorted(set(doses.status.tolist())):
        name = world.status_names[slot]
        if burn := world.spec.statuses[name].burn:
            own = doses.status == slot
            amount = doses.damage[own] * enemies.status_stacks[rows[own], slot] * (burn * PULSE / TICK_RATE)
            hurt_enemies(world, report, name, doses.link[own], rows[own], amount)


def burst_dead(world: World, report: Report) -> None:
    """A burst may set off others. Each uses its dose up, so the chain ends."""
    doses, enemies = world.doses, world.enemies
    while len(doses) and np.count_nonzero(enemies.hp <= 0):
        rows, found = enemies.rows(doses.target)
        dead = found & (enemies.hp[rows] <= 0)
        if not np.count_nonzero(dead):
            return
        for dose in dead.nonzero()[0].tolist():
            _burst(world, report, dose, rows[dose : dose + 1])
        doses.remove(dead)


def _burst(world: World, report: Report, dose: int, row: Ints) -> None:
    doses = world.doses
    name = world.status_names[doses.status[dose]]
    spec = world.spec.statuses[name].burst
    if spec is None or not world.enemies.status_stacks[row[0], doses.status[dose]]:
        return
    near = Neighbours(world, row, spec.radius)
    _, victims = near.pairs()
    source = np.full(len(victims), doses.link[dose], np.int64)
    amount = np.full(len(victims), doses.damage[dose] * spec.share, np.float64)
    hurt_enemies(world, report, name, source, victims, amount)
    report.bursts.append(Burst(name, spec.radius, float(near.x[row[0]]), float(near.y[row[0]])))

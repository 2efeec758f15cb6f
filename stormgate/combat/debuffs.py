"""Graded statuses in a geared world: how a dose takes, how it hurts, decays and is passed on."""

import numpy as np

from stormgate.combat.damage import hurt_geared
from stormgate.combat.gear import GearedWorld
from stormgate.combat.neighbours import Neighbours
from stormgate.combat.report import Burst, Change, Report
from stormgate.combat.specs import BurstSpec
from stormgate.combat.statuses import apply_status, susceptible
from stormgate.combat.table import Ints
from stormgate.combat.tables import NEVER
from stormgate.combat.units import PULSE, TICK_RATE, ticks

BLAST = "blast"


def give(
    world: GearedWorld, report: Report, rows: Ints, slot: int, strength: int, source: int, length: int = 0
) -> None:
    """One dose for each of those rows, which must differ. It lasts `length` ticks, or the status's own."""
    enemies, spec, name = world.enemies, world.statuses[slot], world.status_names[slot]
    length = length or ticks(spec.seconds)
    if slot in world.resisted_slots:
        rows = rows[~world.immune[enemies.kind[rows], slot]]
    if spec.immunity_seconds:
        rows = rows[susceptible(world, enemies, rows, name)]
    points, until = enemies.status_strength[:, slot], enemies.status_until[:, slot]
    had = points[rows] * np.minimum(enemies.status_stacks[rows, slot], 1)
    strength = min(strength, spec.grade.most)
    if spec.holds:
        rows = _hold(world, report, rows, name, length)
        points[rows] = strength
    elif spec.grade.decay:
        points[rows] = np.minimum(had + strength, spec.grade.most)
        # More fuel does not put the next decay off.
        apply_status(world, enemies, rows[had == 0], name)
    else:
        # The stronger dose brings its own clock.
        until[rows[had < strength]] = -NEVER
        rows, had = rows[had <= strength], had[had <= strength]
        points[rows] = strength
        apply_status(world, enemies, rows, name, length / TICK_RATE)
    enemies.status_source[rows, slot] = source
    # One that is new has been summed up already.
    if spec.grade.slow or spec.grade.armour_loss:
        changed = rows if spec.holds else rows[(had > 0) & (had != points[rows])]
        if len(changed):
            world.sum_up(enemies, changed)


def _hold(world: GearedWorld, report: Report, rows: Ints, name: str, length: int) -> Ints:
    """Holds never overlap, and each enemy has only so long to give. Returns the rows that were held."""
    enemies, held = world.enemies, []
    free = (enemies.holdable_at[rows] <= world.tick) & (enemies.hp[rows] > 0)
    for row in rows[free].tolist():
        own = min(int(length * (1 - world.resolve[enemies.kind[row]]) + 0.5), int(enemies.holdable_for[row]))
        if own:
            enemies.holdable_for[row] -= own
            enemies.holdable_at[row] = world.tick + own + ticks(world.spec.gear.hold_rest_seconds)
            apply_status(world, enemies, np.array([row], np.int64), name, own / TICK_RATE)
            report.changes += (Change(name, int(enemies.id[row]), *world.enemy_point(row)),)
            held.append(row)
    return np.array(held, np.int64)


def decay(world: GearedWorld) -> None:
    """Comes before statuses expire, and renews those that have points left."""
    enemies = world.enemies
    for slot in world.decaying_slots:
        spec, points, until = world.statuses[slot], enemies.status_strength, enemies.status_until
        rows = ((enemies.status_stacks[:, slot] > 0) & (until[:, slot] < world.tick)).nonzero()[0]
        if len(rows):
            points[rows, slot] -= np.ceil(points[rows, slot] * spec.grade.decay).astype(np.int64)
            until[rows[points[rows, slot] > 0], slot] += max(ticks(spec.seconds), 1)
            world.sum_up(enemies, rows)


def pulse(world: GearedWorld, report: Report) -> None:
    """What hurts over time passes armour, or every tick of it would be halved."""
    enemies = world.enemies
    for slot in sorted(set(enemies.status_stacks.nonzero()[1].tolist())):
        grade, name = world.statuses[slot].grade, world.status_names[slot]
        if not (grade.damage_per_second or grade.aura):
            continue
        rows = enemies.status_stacks[:, slot].nonzero()[0]
        sources = enemies.status_source[rows, slot]
        if grade.damage_per_second:
            amount = enemies.status_strength[rows, slot] * (grade.damage_per_second * PULSE / TICK_RATE)
            hurt_geared(world, report, name, sources, rows, amount, meets_armour=False)
        if aura := grade.aura:
            near = np.unique(Neighbours(world, rows, aura.radius).pairs()[1])
            give(world, report, near, world.status_names.index(aura.status), aura.strength, int(sources[0]))


def blast_dead(world: GearedWorld, report: Report) -> None:
    """A blast may set off others. Each uses its status up, so the chain ends."""
    enemies = world.enemies
    while np.count_nonzero(dead := enemies.hp <= 0):
        due = [
            (row, slot, blast)
            for row in dead.nonzero()[0].tolist()
            for slot, blast in world.blasts
            if enemies.status_stacks[row, slot]
        ]
        if not due:
            return
        for row, slot, blast in due:
            enemies.status_stacks[row, slot] = 0
            _blast(world, report, row, slot, blast)


def _blast(world: GearedWorld, report: Report, row: int, slot: int, blast: BurstSpec) -> None:
    enemies, source = world.enemies, int(world.enemies.status_source[row, slot])
    _, victims = Neighbours(world, np.array([row], np.int64), blast.radius).pairs()
    amount = np.full(len(victims), enemies.max_hp[row] * blast.share, np.float64)
    hurt_geared(world, report, BLAST, np.full(len(victims), source, np.int64), victims, amount)
    for other in world.decaying_slots:
        if enemies.status_stacks[row, other]:
            give(world, report, victims, other, int(enemies.status_strength[row, other]), source)
    report.bursts.append(Burst(world.status_names[slot], blast.radius, *world.enemy_point(row)))

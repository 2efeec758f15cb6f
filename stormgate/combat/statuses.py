"""Tick phase: timed effects on enemies and towers alike."""

import numpy as np

from stormgate.combat.damage import hurt_enemies, hurt_towers
from stormgate.combat.report import Report
from stormgate.combat.table import Bools, Ints
from stormgate.combat.tables import NEVER, NO_STATUS, NOBODY, Fighters
from stormgate.combat.units import TICK_RATE, ticks
from stormgate.combat.world import World


def susceptible(world: World, fighters: Fighters, rows: Ints, name: str) -> Bools:
    """Which of those rows are not immune to the status."""
    immunity = ticks(world.spec.statuses[name].immunity_seconds)
    if not immunity:
        return np.ones(len(rows), np.bool_)
    until: Ints = fighters.status_until[rows, world.status_names.index(name)]
    return until + immunity <= world.tick


def apply_status(
    world: World, fighters: Fighters, rows: Ints, name: str, seconds: float | None = None
) -> Ints:
    """Adds a stack for each mention of a row, and restarts the clock. Returns the rows that took it."""
    spec, slot = world.spec.statuses[name], world.status_names.index(name)
    if spec.immunity_seconds:
        rows = rows[susceptible(world, fighters, rows, name)]
    if not len(rows):
        return rows
    until, stacks = fighters.status_until[:, slot], fighters.status_stacks[:, slot]
    last_tick = world.tick + ticks(seconds or spec.seconds)
    # A short dose must not cut a long one short.
    until[rows] = np.maximum(until[rows], last_tick)
    world.next_status_end = min(world.next_status_end, last_tick)
    if spec.stuns and fighters is world.enemies:
        ready = last_tick + 1 + world.wind_ups[world.enemies.kind[rows]]
        world.enemies.attacks_at[rows] = np.maximum(world.enemies.attacks_at[rows], ready)
    # Most of the time it is only renewed, and no factor changes.
    rising = rows[stacks[rows] < spec.max_stacks]
    if len(rising):
        np.add.at(stacks, rising, 1)
        stacks[rising] = np.minimum(stacks[rising], spec.max_stacks)
        world.sum_up(fighters, rising)
    return rows


def apply_slots(world: World, rows: Ints, slots: Ints) -> None:
    """Gives each of those enemies the status in its slot, if there is one."""
    for slot in sorted(set(slots.tolist()) - {NO_STATUS}):
        apply_status(world, world.enemies, rows[slots == slot], world.status_names[slot])


def run_statuses(world: World, report: Report) -> None:
    if not world.any_status:
        return
    if world.tick > world.next_status_end:
        _expire(world)
    for slot in world.hurting_slots:
        name = world.status_names[slot]
        for fighters, hurt in ((world.enemies, hurt_enemies), (world.towers, hurt_towers)):
            rows = fighters.status_stacks[:, slot].nonzero()[0]
            amount = fighters.status_stacks[rows, slot] * (
                world.spec.statuses[name].damage_per_second / TICK_RATE
            )
            hurt(world, report, name, np.full(len(rows), NOBODY, np.int64), rows, amount)


def _expire(world: World) -> None:
    world.next_status_end = NEVER
    for fighters in (world.enemies, world.towers):
        rows, slots = fighters.status_stacks.nonzero()
        if not len(rows):
            continue
        until = fighters.status_until[rows, slots]
        over = until < world.tick
        world.next_status_end = min([world.next_status_end, *until[~over].tolist()])
        if np.count_nonzero(over):
            fighters.status_stacks[rows[over], slots[over]] = 0
            world.sum_up(fighters, rows[over])

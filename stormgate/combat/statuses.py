"""Tick phase: timed effects on enemies and towers alike."""

import numpy as np

from stormgate.combat.damage import hurt_enemies, hurt_towers
from stormgate.combat.report import Report
from stormgate.combat.table import Ints
from stormgate.combat.tables import NEVER, NO_STATUS, NOBODY, Fighters
from stormgate.combat.units import TICK_RATE, ticks
from stormgate.combat.world import World


def apply_status(world: World, fighters: Fighters, rows: Ints, name: str) -> None:
    """Adds a stack for each mention of a row, and restarts the clock."""
    spec, slot = world.spec.statuses[name], world.status_names.index(name)
    if spec.immunity_seconds:
        rows = rows[fighters.status_until[rows, slot] + ticks(spec.immunity_seconds) <= world.tick]
    if not len(rows):
        return
    stacks = fighters.status_stacks[:, slot]
    np.add.at(stacks, rows, 1)
    stacks[rows] = np.minimum(stacks[rows], spec.max_stacks)
    last_tick = world.tick + ticks(spec.seconds)
    fighters.status_until[rows, slot] = last_tick
    world.next_status_end = min(world.next_status_end, last_tick)
    _sum_up(world, fighters)


def apply_slots(world: World, rows: Ints, slots: Ints) -> None:
    """Gives each of those enemies the status in its slot, if there is one."""
    for slot in sorted(set(slots.tolist()) - {NO_STATUS}):
        apply_status(world, world.enemies, rows[slots == slot], world.status_names[slot])


def run_statuses(world: World, report: Report) -> None:
    if not world.any_status:
        return
    if world.tick > world.next_status_end:
        _expire(world)
    for slot, (name, spec) in enumerate(world.spec.statuses.items()):
        if not spec.damage_per_second:
            continue
        for fighters, hurt in ((world.enemies, hurt_enemies), (world.towers, hurt_towers)):
            rows = fighters.status_stacks[:, slot].nonzero()[0]
            amount = fighters.status_stacks[rows, slot] * (spec.damage_per_second / TICK_RATE)
            hurt(world, report, name, np.full(len(rows), NOBODY, np.int64), rows, amount)


def _expire(world: World) -> None:
    world.next_status_end = NEVER
    for fighters in (world.enemies, world.towers):
        running = fighters.status_until >= world.tick
        fighters.status_stacks[~running] = 0
        world.next_status_end = int(fighters.status_until[running].min(initial=world.next_status_end))
        _sum_up(world, fighters)


def _sum_up(world: World, fighters: Fighters) -> None:
    fighters.speed_factor[:] = fighters.taken_factor[:] = fighters.dealt_factor[:] = 1.0
    fighters.stunned[:] = False
    for slot, spec in enumerate(world.spec.statuses.values()):
        for stack in range(spec.max_stacks):
            rows = (fighters.status_stacks[:, slot] > stack).nonzero()[0]
            if not len(rows):
                break
            fighters.speed_factor[rows] *= 0.0 if spec.stuns else spec.speed
            fighters.taken_factor[rows] *= spec.damage_taken
            fighters.dealt_factor[rows] *= spec.damage_dealt
            fighters.stunned[rows] |= spec.stuns

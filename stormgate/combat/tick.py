"""The order of a tick's phases, and damage dealt between ticks."""

import numpy as np

from stormgate.combat.afflictions import burst_dead, run_afflictions
from stormgate.combat.arcs import run_links
from stormgate.combat.attacks import attack_towers
from stormgate.combat.broods import release_broods
from stormgate.combat.damage import hurt_enemies
from stormgate.combat.debuffs import blast_dead, decay
from stormgate.combat.departures import remove_dead, remove_departed
from stormgate.combat.gear import GearedWorld
from stormgate.combat.lineup import Lineup
from stormgate.combat.merging import merge_enemies
from stormgate.combat.movement import move_enemies
from stormgate.combat.pounds import pound
from stormgate.combat.projectiles import fly_shots
from stormgate.combat.report import Report
from stormgate.combat.statuses import run_statuses
from stormgate.combat.table import Ints
from stormgate.combat.tables import NOBODY
from stormgate.combat.targeting import fire_towers, reload_towers
from stormgate.combat.upkeep import run_upkeep
from stormgate.combat.world import World


def step(world: World) -> Report:
    """At ordinary sizes a tick costs what its numpy calls cost, so idle phases are skipped."""
    world.tick += 1
    report = Report()
    geared = world if isinstance(world, GearedWorld) else None
    if geared and world.tick > world.next_status_end:
        decay(geared)
    run_statuses(world, report)
    if geared:
        run_upkeep(geared, report)
    else:
        run_afflictions(world, report)
    working = world.working_towers()
    ready = reload_towers(world) & working
    # No enemy joins or leaves until the departures, so these hold until then.
    goals = world.routes.length.take(world.enemies.route)
    if len(goals):
        longest_stride = move_enemies(world, report, working, goals)
        if len(world.links) or np.count_nonzero(ready):
            lineup = Lineup(world)
            if world.coverage.any_pounds:
                pounding = ready & world.towers.pounds
                if np.count_nonzero(pounding):
                    pound(world, report, lineup, pounding, working)
                    ready ^= pounding
            fire_towers(world, report, lineup, ready)
            if len(world.links):
                run_links(world, report, lineup, working, longest_stride)
    if len(world.shots):
        fly_shots(world, report)
    if len(goals):
        if report.hits and geared:
            blast_dead(geared, report)
        elif report.hits:
            burst_dead(world, report)
        remove_departed(world, report, goals)
        merge_enemies(world, report)
        if world.has_attackers:
            attack_towers(world, report)
        release_broods(world, report)
    return report


def strike(world: World, cause: str, rows: Ints, amount: float) -> Report:
    """Damage from outside the fight, such as a player's ability. It lands at once, paused or not."""
    report = Report()
    source = np.full(len(rows), NOBODY, np.int64)
    hurt_enemies(world, report, cause, source, rows, np.full(len(rows), amount, np.float64))
    burst_dead(world, report)
    remove_dead(world, report)
    return report

"""A siege's tick: the plain one, with its own phases before and after."""

import numpy as np

from stormgate.combat import tick
from stormgate.combat.damage import hurt_geared
from stormgate.combat.debuffs import blast_dead, give
from stormgate.combat.departures import remove_dead
from stormgate.combat.siege.barrages import aim_barrages, land_threats
from stormgate.combat.siege.barriers import hold_up
from stormgate.combat.siege.report import SiegeReport
from stormgate.combat.siege.volleys import fire_barrels, fly_bolts, in_line
from stormgate.combat.siege.world import Barrel, SiegeWorld
from stormgate.combat.tables import NOBODY


def step(world: SiegeWorld) -> SiegeReport:
    lit, waiting = world.towers.hp > 0, world.towers.reload <= 0
    report = SiegeReport(tick.step(world))
    hits = len(report.blows.hits)
    if len(world.enemies):
        fire_barrels(world, report, waiting)
    if len(world.bolts):
        fly_bolts(world, report)
    if len(world.threats):
        land_threats(world, report)
    if len(world.enemies):
        aim_barrages(world, report)
        hold_up(world, report.blows)
    if len(report.blows.hits) > hits:
        _clear_dead(world, report)
    if report.blows.tower_hits:
        report.darkened = world.towers.id[lit & (world.towers.hp <= 0)].tolist()
    return report


def sear(
    world: SiegeWorld, cause: str, barrel: Barrel, girth: float, amount: float, status: str | None = None
) -> SiegeReport:
    """A beam that comes from no tower. It lands at once, paused or not."""
    report = SiegeReport()
    rows = in_line(world, [barrel], girth)
    source, amounts = np.full(len(rows), NOBODY, np.int64), np.full(len(rows), amount, np.float64)
    hurt_geared(world, report.blows, cause, source, rows, amounts)
    if status:
        give(world, report.blows, rows, world.status_names.index(status), 1, NOBODY)
    _clear_dead(world, report)
    return report


def _clear_dead(world: SiegeWorld, report: SiegeReport) -> None:
    blast_dead(world, report.blows)
    remove_dead(world, report.blows)

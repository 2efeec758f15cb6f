"""Tick phase: towers that pound the ground hit all in range, and drive them into the Links they stand in."""

import numpy as np

from stormgate.combat.arcs import strike_with
from stormgate.combat.damage import hurt_enemies
from stormgate.combat.lineup import Lineup
from stormgate.combat.report import Pound, Report
from stormgate.combat.statuses import apply_slots
from stormgate.combat.table import Bools, Ints
from stormgate.combat.units import TICK_RATE, ticks
from stormgate.combat.world import World

POUND = "pound"


def pound(world: World, report: Report, lineup: Lineup, ready: Bools, working: Bools) -> None:
    """A tower that is ready waits for an enemy."""
    towers, spans = world.towers, world.coverage.towers
    loaded = ready[spans.owner].nonzero()[0]
    begin, end = lineup.bounds(spans.first[loaded], spans.last[loaded])
    if not np.count_nonzero(begin < end):
        return
    span, rows = lineup.expand(begin, end)
    owner = spans.owner[loaded[span]]
    amount = towers.damage[owner] * towers.dealt_factor[owner]
    hurt_enemies(world, report, POUND, towers.id[owner], rows, amount)
    apply_slots(world, rows, towers.shot_status[owner])
    for row, hits in enumerate(np.bincount(owner).tolist()):
        if hits:
            towers.reload[row] += TICK_RATE
            place = float(towers.x[row]), float(towers.y[row])
            report.pounds.append(Pound(int(towers.id[row]), float(towers.range[row]), hits, *place))
    _repeat_crossings(world, report, lineup, rows, working)


def _repeat_crossings(world: World, report: Report, lineup: Lineup, pounded: Ints, working: Bools) -> None:
    bands = world.coverage.links
    band, rows = lineup.expand(*lineup.bounds(bands.first, bands.last))
    link = bands.owner[band]
    repeats_at = world.enemies.repeats_at
    struck = np.isin(rows, pounded) & (repeats_at[rows] <= world.tick) & world.live_links(working)[link]
    if np.count_nonzero(struck):
        repeats_at[rows[struck]] = world.tick + ticks(world.spec.repeat_rest_seconds)
        strike_with(world, report, link[struck], rows[struck])

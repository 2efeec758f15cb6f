"""Tick phase: Links burn what stands in them and strike what crosses them."""

import numpy as np

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.lineup import Lineup
from stormgate.combat.report import Report
from stormgate.combat.table import Bools
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World

ARC = "link-arc"
CROSSING = "link-crossing"


def run_links(world: World, report: Report, lineup: Lineup, working: Bools, longest_stride: int) -> None:
    live = world.live_links(working)
    _burn(world, report, lineup, live)
    _strike(world, report, lineup, live, longest_stride)


def _burn(world: World, report: Report, lineup: Lineup, live: Bools) -> None:
    links, bands = world.links, world.coverage.links
    begin, end = lineup.bounds(bands.first, bands.last)
    occupied = ((begin < end) & live[bands.owner]).nonzero()[0]
    if len(occupied):
        band, rows = lineup.expand(begin[occupied], end[occupied])
        link = bands.owner[occupied][band]
        hurt_enemies(world, report, ARC, links.id[link], rows, links.damage_per_second[link] / TICK_RATE)


def _strike(world: World, report: Report, lineup: Lineup, live: Bools, longest_stride: int) -> None:
    links, enemies, crossings = world.links, world.enemies, world.coverage.crossings
    begin, end = lineup.bounds(crossings.place, crossings.place + longest_stride)
    if not np.count_nonzero(begin < end):
        return
    crossing, rows = lineup.expand(begin, end)
    link = crossings.owner[crossing]
    came_from = world.routes.start[enemies.route[rows]] + enemies.previous_progress[rows]
    crossed = ((came_from < crossings.place[crossing]) & live[link]).nonzero()[0]
    if not len(crossed):
        return
    link, rows = link[crossed], rows[crossed]
    damage = links.crossing_damage
    if world.any_status:
        first, second = world.coverage.link_ends
        damage = damage * ((world.towers.dealt_factor[first] + world.towers.dealt_factor[second]) / 2)
    hurt_enemies(world, report, CROSSING, links.id[link], rows, damage[link])

"""Tick phase: Links burn what stands in them and strike what crosses them."""

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.lineup import Lineup
from stormgate.combat.report import Report
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World

ARC = "link-arc"
CROSSING = "link-crossing"


def run_links(world: World, report: Report, lineup: Lineup) -> None:
    links, enemies = world.links, world.enemies
    bands, crossings = world.coverage.links, world.coverage.crossings

    begin, end = lineup.bounds(bands.first, bands.last)
    live = world.live_links()
    if (begin < end).any():
        band, rows = lineup.expand(begin, end)
        link = bands.owner[band]
        lit = live[link]
        link, rows = link[lit], rows[lit]
        hurt_enemies(world, report, ARC, links.id[link], rows, links.damage_per_second[link] / TICK_RATE)

    longest_stride = max((enemies.progress - enemies.previous_progress).max(), 0)
    begin, end = lineup.bounds(crossings.place, crossings.place + longest_stride)
    if (begin < end).any():
        crossing, rows = lineup.expand(begin, end)
        link = crossings.owner[crossing]
        came_from = world.routes.start[enemies.route[rows]] + enemies.previous_progress[rows]
        crossed = (came_from < crossings.place[crossing]) & live[link]
        link, rows = link[crossed], rows[crossed]
        first, second = world.coverage.link_ends
        boost = (world.towers.dealt_factor[first[link]] + world.towers.dealt_factor[second[link]]) / 2
        hurt_enemies(world, report, CROSSING, links.id[link], rows, links.crossing_damage[link] * boost)

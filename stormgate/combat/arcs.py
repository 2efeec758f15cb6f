"""Tick phase: Links burn what stands in them and strike what crosses them."""

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.lineup import Lineup
from stormgate.combat.link_effects import run_effects
from stormgate.combat.report import Report
from stormgate.combat.table import Bools, Ints
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World

ARC = "link-arc"
CROSSING = "link-crossing"


def run_links(world: World, report: Report, lineup: Lineup, working: Bools, longest_stride: int) -> None:
    """One search finds both: those in a Link's band, and those within a stride past one of its crossings."""
    coverage, links = world.coverage, world.links
    spans = coverage.link_spans(longest_stride)
    begin, end = lineup.bounds(spans.first, spans.last)
    span, rows = lineup.expand(begin, end)
    if not len(span):
        return
    if not all(working.tolist()):
        live = world.live_links(working)[spans.owner[span]]
        span, rows = span[live], rows[live]
    link, burnt = spans.owner[span], int(span.searchsorted(len(coverage.links.owner)))
    if burnt:
        own = link[:burnt]
        hurt_enemies(
            world, report, ARC, links.id[own], rows[:burnt], links.damage_per_second[own] / TICK_RATE
        )
    if burnt < len(span):
        came_from = world.enemies.previous_progress[rows[burnt:]]
        crossed = (came_from < coverage.link_span_progress[span[burnt:]]).nonzero()[0]
        if len(crossed):
            crossed += burnt
            strike_with(world, report, link[crossed], rows[crossed])


def strike_with(world: World, report: Report, link: Ints, rows: Ints) -> None:
    """The crossing hit of each of those rows of Links, with its effect."""
    links = world.links
    damage = links.crossing_damage
    if world.any_status:
        first, second = world.coverage.link_ends
        damage = damage * ((world.towers.dealt_factor[first] + world.towers.dealt_factor[second]) / 2)
    damage = damage[link]
    hurt_enemies(world, report, CROSSING, links.id[link], rows, damage)
    run_effects(world, report, link, rows, damage)

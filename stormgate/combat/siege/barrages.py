"""Tick phase: enemies aim at blocks, and later hit whatever has come to stand there."""

import numpy as np

from stormgate.combat.damage import hurt_towers
from stormgate.combat.siege.report import Barrage, SiegeReport, Strike
from stormgate.combat.siege.specs import BarrageSpec
from stormgate.combat.siege.world import Blocks, SiegeWorld
from stormgate.combat.statuses import apply_status
from stormgate.combat.tables import NEVER, NO_STATUS
from stormgate.combat.units import ticks

BARRAGE = "barrage"


def aim_barrages(world: SiegeWorld, report: SiegeReport) -> None:
    """Those that must wait for a gap go in the order in which they came."""
    enemies = world.enemies
    for row in (enemies.barrage_at <= world.tick).nonzero()[0].tolist():
        if enemies.stunned[row]:
            continue
        kind = world.kinds[enemies.kind[row]]
        spec = world.spec.enemies[kind].barrage
        if spec and _too_soon(world, spec):
            return
        enemies.barrage_at[row] = world.tick + ticks(spec.every_seconds) if spec else NEVER
        if spec is None or (target := _target(world, spec, row)) is None:
            continue
        x, y = (np.array(spec.pattern, np.float64) * world.arena.block + target).T
        inside = (np.abs(x) < world.arena.half_width) & (y > 0)
        lands_at = world.tick + ticks(spec.warning_seconds)
        world.threats.append(
            world.new_ids(int(np.count_nonzero(inside))),
            enemy=enemies.id[row],
            kind=enemies.kind[row],
            x=x[inside],
            y=y[inside],
            shown_at=world.tick,
            lands_at=lands_at,
            damage=spec.damage * enemies.might[row] * enemies.dealt_factor[row],
            status=world.status_names.index(spec.status) if spec.status else NO_STATUS,
            falls=spec.falls,
        )
        report.barrages.append(Barrage(int(enemies.id[row]), kind, lands_at))


def _too_soon(world: SiegeWorld, spec: BarrageSpec) -> bool:
    gap, landings = ticks(world.spec.barrage_gap_seconds), world.threats.lands_at.tolist()
    return bool(gap and landings) and world.tick + ticks(spec.warning_seconds) < max(landings) + gap


def _target(world: SiegeWorld, spec: BarrageSpec, row: int) -> tuple[float, float] | None:
    blocks, towers, half = world.standing_blocks(), world.towers, world.arena.block / 2
    x, y = world.enemy_point(row)
    if spec.aim == "gap":
        ends = (float(line[-1][0]) for line in world.routes.polylines)
        gaps = [end for end in ends if not np.count_nonzero(np.abs(blocks.x - end) < half)]
        if gaps:
            return min(gaps, key=lambda end: abs(end - x)), half
    if not len(blocks.row):
        return None
    squared = (blocks.x - x) * (blocks.x - x) + (blocks.y - y) * (blocks.y - y)
    if spec.aim == "strongest":
        # One that is stunned already is passed over.
        power = (towers.damage * towers.rate * ~towers.stunned)[blocks.row]
        squared[power < power.max()] = np.inf
    nearest = int(squared.argmin())
    return float(blocks.x[nearest]), float(blocks.y[nearest])


def land_threats(world: SiegeWorld, report: SiegeReport) -> None:
    threats, towers = world.threats, world.towers
    due = threats.lands_at <= world.tick
    if not np.count_nonzero(due):
        return
    blocks = world.standing_blocks()
    for threat in due.nonzero()[0].tolist():
        kind, x, falls = (
            world.kinds[threats.kind[threat]],
            float(threats.x[threat]),
            bool(threats.falls[threat]),
        )
        block = _struck(world, blocks, threat)
        if block is None:
            report.strikes.append(Strike(kind, x, 0.0 if falls else float(threats.y[threat]), None, falls))
            continue
        victim = blocks.row[[block]]
        amount = threats.damage[threat] / towers.toughness[victim]
        hurt_towers(world, report.blows, BARRAGE, threats.enemy[[threat]], victim, amount)
        if threats.status[threat] != NO_STATUS:
            apply_status(world, towers, victim, world.status_names[threats.status[threat]])
        report.strikes.append(Strike(kind, x, float(blocks.y[block]), int(towers.id[victim[0]])))
    threats.remove(due)


def _struck(world: SiegeWorld, blocks: Blocks, threat: int) -> int | None:
    threats, half = world.threats, world.arena.block / 2
    under = np.abs(blocks.x - threats.x[threat]) < half
    if not threats.falls[threat]:
        under &= np.abs(blocks.y - threats.y[threat]) < half
    return int(np.where(under, blocks.y, -np.inf).argmax()) if np.count_nonzero(under) else None

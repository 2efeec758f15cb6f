"""Plays a wave: puts its monsters on the road, and turns what combat reports into events."""

import numpy as np

from stormgate.combat import tick
from stormgate.combat.report import Report
from stormgate.combat.tables import NOBODY
from stormgate.match.blows import announce_blows
from stormgate.modes.expedition.fight import events, plans
from stormgate.modes.expedition.fight.plans import WavePlan, coming
from stormgate.modes.expedition.fight.state import Arrival, WaveRecord, WaveTally
from stormgate.modes.expedition.run import Run

__all__ = ["WavePlan", "begin", "coming", "end", "is_over", "spawn", "step"]


def begin(run: Run) -> None:
    plan, fight = coming(run), run.state.fight
    fight.arrivals, fight.tally = list(plan.arrivals), WaveTally()
    run.bus.emit(events.WaveStarted(plan.wave))


def is_over(run: Run) -> bool:
    return not run.state.fight.arrivals and not len(run.world.enemies)


def end(run: Run) -> None:
    """Once the wave is cleared, or the Gate has fallen to it."""
    state, tally, damage = run.state, _tally(run), dict[str, float]()
    for place, dealt in sorted(tally.damage.items()):
        if tower := run.land.towers.get(place):
            damage[tower.kind] = damage.get(tower.kind, 0.0) + dealt
    state.fight.history.append(WaveRecord(state.round, tally.kills, tally.leaks, state.lives, damage))


def step(run: Run) -> None:
    world, arrivals, tally = run.world, run.state.fight.arrivals, _tally(run)
    while arrivals and arrivals[0].tick <= tally.ticks:
        spawn(run, arrivals.pop(0))
    tally.ticks += 1
    # Those who leave take their rows with them.
    before = np.array((world.enemies.id, world.enemies.worth, world.enemies.elite))
    report = tick.step(world)
    announce_blows(run.bus, report, lambda tower: run.land.towers[tower].kind)
    for hits in report.hits:
        for tower, taken in zip(hits.source.tolist(), hits.taken.tolist(), strict=True):
            if tower != NOBODY:
                tally.damage[tower] = tally.damage.get(tower, 0.0) + taken
    if report.killed or report.leaked:
        _see_off(run, report, {enemy: (worth, bool(elite)) for enemy, worth, elite in before.T.tolist()})
    for brood in report.broods:
        run.bus.emit(events.MinionsReleased(brood.parent, len(brood.progresses)))
        minion = Arrival(0, brood.kind, brood.route, plans.health(run, run.state.round, brood.kind))
        for progress in brood.progresses:
            spawn(run, minion, progress)
    if is_over(run):
        world.stand_down()


def spawn(run: Run, arrival: Arrival, progress: int = 0) -> int:
    world, kind = run.world, arrival.kind
    enemy = int(world.spawn(kind, arrival.route, arrival.hp, progress)[0])
    enemies = world.enemies
    enemies.worth[-1], enemies.elite[-1] = arrival.xp, arrival.elite
    if arrival.cloaked:
        enemies.stealthy[-1] = enemies.hidden[-1] = True
    _tally(run).spawned += 1
    boss, (x, y) = plans.is_boss(run.spec.waves, kind), world.routes.point(arrival.route, progress)
    run.bus.emit(events.EnemySpawned(enemy, kind, arrival.hp, run.state.round, boss, x, y, arrival.elite))
    return enemy


def _tally(run: Run) -> WaveTally:
    fight = run.state.fight
    if fight.tally is None:
        fight.tally = WaveTally()
    return fight.tally


def _see_off(run: Run, report: Report, ranks: dict[int, tuple[int, bool]]) -> None:
    spec, tally, emit = run.spec.waves, _tally(run), run.bus.emit
    for dead in report.killed:
        (xp, elite), boss = ranks[dead.enemy], plans.is_boss(spec, dead.kind)
        tally.kills += 1
        tally.xp += xp
        details = dead.x, dead.y, elite, dead.route, dead.progress
        emit(events.EnemyKilled(dead.enemy, dead.kind, xp, run.state.round, boss, *details))
    for leak in report.leaked:
        tally.leaks += 1
        tally.leaked[leak.kind] = tally.leaked.get(leak.kind, 0) + 1
        (_, elite), boss = ranks[leak.enemy], plans.is_boss(spec, leak.kind)
        lives = plans.lives_lost(spec, leak.kind, elite)
        emit(events.EnemyReachedGate(leak.enemy, leak.kind, lives, boss, elite, leak.route))

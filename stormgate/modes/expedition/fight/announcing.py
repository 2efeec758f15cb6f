"""Tells the bus of a tick's shots and hits."""

from itertools import pairwise

import numpy as np

from stormgate.combat.report import REVEALED, SHIELD_BROKEN, Landing, Report
from stormgate.modes.expedition.fight import events
from stormgate.modes.expedition.run import Run


def announce_blows(run: Run, report: Report) -> None:
    emit = run.bus.emit
    if report.fired is not None:
        emit(events.TowersFired(report.fired))
    for landing in report.landings:
        _announce_landing(run, landing)
    for hits in report.hits:
        critical = np.full(len(hits.target), hits.critical, np.bool_)
        absorbed, blocked = hits.stopped or np.zeros((2, len(critical)), np.float64)
        emit(
            events.EnemiesHit(hits.cause, hits.source, hits.target, hits.amount, critical, absorbed, blocked)
        )
    for what, enemy, x, y in report.changes:
        if what == SHIELD_BROKEN:
            emit(events.ShieldBroken(enemy, x, y))
        elif what == REVEALED:
            emit(events.EnemyRevealed(enemy, x, y))
        else:
            emit(events.EnemyHeld(enemy, what, x, y))
    for burst in report.bursts:
        emit(events.EnemyBurst(*burst))
    for stomp in report.stomps:
        emit(events.BossStomped(stomp.enemy, stomp.radius, stomp.towers, stomp.x, stomp.y))


def _announce_landing(run: Run, landing: Landing) -> None:
    kind = run.land.towers[landing.tower].kind
    x, y, radius = np.array([[landing.x], [landing.y], [landing.radius]], np.float64)
    critical, tower = np.array([landing.critical], np.bool_), np.array([landing.tower], np.int64)
    run.bus.emit(events.ShotsLanded(kind, x, y, radius, critical, tower))
    if len(landing.path) > 1:
        hops = np.array([(*one, *other) for one, other in pairwise(landing.path)], np.float64)
        from_x, from_y, x, y = hops.T
        run.bus.emit(events.ShotsSpread(kind, from_x, from_y, x, y, tower.repeat(len(hops))))

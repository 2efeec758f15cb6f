"""The events of a geared world's shots and hits, which every mode that fights in one announces alike."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from stormgate.combat.report import REVEALED, SHIELD_BROKEN, Landing, Report
from stormgate.combat.table import Bools, Floats, Ints
from stormgate.match.bus import EventBus
from stormgate.match.events import BatchEvent, Event


class TowersFired(BatchEvent, frozen=True):
    name = "tower-fired"
    tower: Ints


class EnemiesHit(BatchEvent, frozen=True):
    """The cause is `shot`, `splash`, `chain`, `blast` or a status. Damage includes what a shield took."""

    name = "enemy-hit"
    cause: str
    source: Ints
    enemy: Ints
    damage: Floats
    critical: Bools
    # By the shield, and by armour.
    absorbed: Floats
    blocked: Floats


class ShotsLanded(BatchEvent, frozen=True):
    """The impact is the kind of tower. A shot with no splash has a radius of 0."""

    name = "shot-landed"
    impact: str
    x: Floats
    y: Floats
    radius: Floats
    critical: Bools
    tower: Ints


class ShotsSpread(BatchEvent, frozen=True):
    """The bounces of chain hits. The impact is the kind of tower."""

    name = "shot-spread"
    impact: str
    from_x: Floats
    from_y: Floats
    x: Floats
    y: Floats
    tower: Ints


class ShieldBroken(Event, frozen=True):
    name = "shield-broken"
    enemy: int
    x: float
    y: float


class EnemyRevealed(Event, frozen=True):
    name = "enemy-revealed"
    enemy: int
    x: float
    y: float


class EnemyHeld(Event, frozen=True):
    """Frozen, rooted or stunned."""

    name = "enemy-held"
    enemy: int
    status: str
    x: float
    y: float


class EnemyBurst(Event, frozen=True):
    name = "enemy-burst"
    status: str
    radius: float
    x: float
    y: float


class BossStomped(Event, frozen=True):
    name = "boss-stomped"
    enemy: int
    radius: float
    towers: tuple[int, ...]  # those that it stunned
    x: float
    y: float


def announce_blows(bus: EventBus, report: Report, kind_of: Callable[[int], str]) -> None:
    """`kind_of` names a tower by its id."""
    emit = bus.emit
    if report.fired is not None:
        emit(TowersFired(report.fired))
    for landing in report.landings:
        _announce_landing(bus, landing, kind_of(landing.tower))
    for hits in report.hits:
        critical = np.full(len(hits.target), hits.critical, np.bool_)
        absorbed, blocked = hits.stopped or np.zeros((2, len(critical)), np.float64)
        emit(EnemiesHit(hits.cause, hits.source, hits.target, hits.amount, critical, absorbed, blocked))
    for what, enemy, x, y in report.changes:
        if what == SHIELD_BROKEN:
            emit(ShieldBroken(enemy, x, y))
        elif what == REVEALED:
            emit(EnemyRevealed(enemy, x, y))
        else:
            emit(EnemyHeld(enemy, what, x, y))
    for burst in report.bursts:
        emit(EnemyBurst(*burst))
    for stomp in report.stomps:
        emit(BossStomped(stomp.enemy, stomp.radius, stomp.towers, stomp.x, stomp.y))


def _announce_landing(bus: EventBus, landing: Landing, kind: str) -> None:
    x, y, radius = np.array([[landing.x], [landing.y], [landing.radius]], np.float64)
    critical, tower = np.array([landing.critical], np.bool_), np.array([landing.tower], np.int64)
    bus.emit(ShotsLanded(kind, x, y, radius, critical, tower))
    if len(landing.path) > 1:
        hops = np.array([(*one, *other) for one, other in pairwise(landing.path)], np.float64)
        from_x, from_y, x, y = hops.T
        bus.emit(ShotsSpread(kind, from_x, from_y, x, y, tower.repeat(len(hops))))

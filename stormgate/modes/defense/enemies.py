"""Puts enemies on the field, and turns what combat reports of them into events."""

from stormgate.combat.report import Report
from stormgate.modes.defense import events, formulas, perks, tally
from stormgate.modes.defense.battle import Battle


def kill_reward(battle: Battle, kind: str, wave: int) -> int:
    return perks.boosted(battle, formulas.kill_reward(battle.spec.waves, kind, wave))


def leak_damage(battle: Battle, kind: str, dealt_factor: float = 1.0) -> int:
    return int(
        battle.spec.waves.enemies[kind].gate_damage * battle.difficulty.gate_damage * dealt_factor + 0.5
    )


def spawn_enemy(battle: Battle, kind: str, line: int, progress: int = 0) -> None:
    hp = battle.state.wave_hp[kind]
    enemy = int(battle.world.spawn(kind, line, hp, progress)[0])
    x, y = battle.world.routes.point(line, progress)
    battle.bus.emit(events.EnemySpawned(enemy, kind, hp, battle.enemy_wave, line, x, y))


def announce(battle: Battle, report: Report) -> None:
    emit, wave, routes = battle.bus.emit, battle.enemy_wave, battle.world.routes
    for blink in report.blinks:
        origin, destination = (routes.point(blink.route, at) for at in (blink.origin, blink.destination))
        emit(events.EnemyBlinked(blink.enemy, *origin, *destination))
    if report.fired is not None:
        emit(events.ConduitsFired(report.fired))
    for hits in report.hits:
        tally.credit(battle, hits)
        emit(events.EnemiesHit(hits.cause, hits.source, hits.target, hits.amount))
    for name, x, y, parent, onward_x, onward_y in report.impacts:
        emit(events.ShotsLanded(name, x, y))
        if len(parent):
            emit(events.ShotsSpread(name, x[parent], y[parent], onward_x, onward_y))
    for trigger in report.triggers:
        emit(events.LinksTriggered(*trigger))
    for spread in report.spreads:
        emit(events.LinkSpread(*spread))
    for pound in report.pounds:
        emit(events.HammerPounded(*pound))
    for burst in report.bursts:
        emit(events.EnemyBurst(*burst))
    for dead in report.killed:
        reward = kill_reward(battle, dead.kind, wave) * dead.parts
        size = battle.spec.combat.enemies[dead.kind].size(dead.parts)
        place = dead.route, dead.progress, dead.x, dead.y
        emit(events.EnemyKilled(dead.enemy, dead.kind, reward, wave, *place, size, dead.parts))
    for leak in report.leaked:
        damage = leak_damage(battle, leak.kind, leak.dealt_factor * leak.parts)
        emit(events.EnemyReachedGate(leak.enemy, leak.kind, damage, leak.x, leak.y))
    for merge in report.merges:
        emit(events.EnemiesMerged(*merge))
    for stomp in report.stomps:
        emit(events.EnemyPounded(*stomp))
    for brood in report.broods:
        emit(events.MinionsReleased(brood.parent, len(brood.progresses)))
        for progress in brood.progresses:
            spawn_enemy(battle, brood.kind, brood.route, progress)

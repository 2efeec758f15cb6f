"""Puts enemies on the field, and turns what combat reports of them into events."""

from stormgate.combat.report import Report
from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.battle import Battle


def spawn_enemy(battle: Battle, kind: str, line: int, progress: int = 0) -> None:
    hp = battle.state.wave_hp[kind]
    enemy = int(battle.world.spawn(kind, line, hp, progress)[0])
    x, y = battle.world.routes.point(line, progress)
    battle.bus.emit(events.EnemySpawned(enemy, kind, hp, battle.state.wave, line, x, y))


def announce(battle: Battle, report: Report) -> None:
    emit, wave, routes = battle.bus.emit, battle.state.wave, battle.world.routes
    for blink in report.blinks:
        origin, destination = (routes.point(blink.route, at) for at in (blink.origin, blink.destination))
        emit(events.EnemyBlinked(blink.enemy, *origin, *destination))
    if report.fired is not None:
        emit(events.ConduitsFired(report.fired))
    for hits in report.hits:
        emit(events.EnemiesHit(*hits))
    for dead in report.killed:
        reward = formulas.kill_reward(battle.spec.waves, dead.kind, wave)
        emit(
            events.EnemyKilled(dead.enemy, dead.kind, reward, wave, dead.route, dead.progress, dead.x, dead.y)
        )
    for leak in report.leaked:
        damage = int(battle.spec.waves.enemies[leak.kind].gate_damage * leak.dealt_factor + 0.5)
        emit(events.EnemyReachedGate(leak.enemy, leak.kind, damage, leak.x, leak.y))
    for brood in report.broods:
        emit(events.MinionsReleased(brood.parent, len(brood.progresses)))
        for progress in brood.progresses:
            spawn_enemy(battle, brood.kind, brood.route, progress)

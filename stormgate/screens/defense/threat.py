"""How hard pressed the player is, for the music."""

from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.sound_table import ThreatSpec


def threat(battle: Battle, weights: ThreatSpec) -> float:
    """From 0 to 1."""
    state, spec = battle.state, battle.spec
    if state.in_overflow:
        return weights.overflow
    total = weights.corruption * state.corruption / spec.currencies.corruption.cap
    total += weights.gate_damage * (1 - state.gate_hp / spec.map.gate.hp)
    if battle.fighting:
        total += weights.wave + _of_the_field(battle, weights)
    elif state.phase is Phase.COUNTDOWN:
        total += weights.countdown
    return min(total, weights.most)


def _of_the_field(battle: Battle, weights: ThreatSpec) -> float:
    world = battle.world
    enemies = world.enemies
    if not len(enemies):
        return 0.0
    furthest = float((enemies.progress / world.routes.length[enemies.route]).max())
    boss = any(battle.spec.waves.enemies[world.kinds[kind]].boss for kind in set(enemies.kind.tolist()))
    return (
        weights.crowd * min(len(enemies) / weights.full_crowd, 1)
        + weights.nearness * max(furthest - weights.near_from, 0) / (1 - weights.near_from)
        + weights.boss * boss
    )

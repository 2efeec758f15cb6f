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
        total += weights.of(battle.world, lambda kind: spec.waves.enemies[kind].boss)
    elif state.phase is Phase.COUNTDOWN:
        total += weights.countdown
    return min(total, weights.most)

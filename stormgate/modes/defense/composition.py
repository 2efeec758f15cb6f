"""Who comes in a wave, on which line and when. Nothing is random, so the preview is exact."""

from fractions import Fraction

from stormgate.combat.units import ticks
from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Arrival


def wave_counts(battle: Battle, wave: int) -> dict[str, int]:
    """The kinds that the wave would hold at the present Corruption."""
    waves, cap = battle.spec.waves, battle.spec.currencies.corruption.cap
    counts = {
        kind: formulas.enemy_count(waves, kind, wave, battle.state.corruption, cap) for kind in waves.enemies
    }
    return {kind: count for kind, count in counts.items() if count}


def wave_hp(battle: Battle, wave: int) -> dict[str, int]:
    waves = battle.spec.waves
    bonus = formulas.corruption_hp_bonus(battle.spec.currencies.corruption, battle.state.corruption)
    return {kind: formulas.enemy_hp(waves, kind, wave, bonus) for kind in waves.enemies}


def plan_wave(battle: Battle, wave: int) -> list[Arrival]:
    timing = battle.spec.waves.timing
    packs = _packs(battle, wave)
    if not packs:
        return []
    lines = battle.board.awake_lines(wave)
    gap = ticks(timing.spawn_gap_seconds)
    spread = ticks(timing.spread_seconds[min(wave, len(timing.spread_seconds)) - 1])
    last_start = max(spread - gap * (len(packs[-1]) - 1), 0)
    arrivals = []
    for index, pack in enumerate(packs):
        start = last_start * index // max(len(packs) - 1, 1)
        # Starting one line on each wave, a line that has just woken leads and none always gets the odd pack.
        line = lines[(wave - 1 + index) % len(lines)]
        arrivals += [Arrival(start + gap * place, kind, line) for place, kind in enumerate(pack)]
    return sorted(arrivals, key=lambda arrival: arrival.tick)


def _packs(battle: Battle, wave: int) -> list[list[str]]:
    """The rank and file, mixed evenly; then each boss alone."""
    foes = battle.spec.waves.enemies
    counts = wave_counts(battle, wave)
    mixed = sorted(
        (Fraction(2 * index + 1, 2 * count), kind)
        for kind, count in counts.items()
        if not foes[kind].boss
        for index in range(count)
    )
    size = formulas.pack_size(battle.spec.waves, wave)
    packs = [[kind for _, kind in mixed[start : start + size]] for start in range(0, len(mixed), size)]
    return packs + [[kind] for kind, count in counts.items() if foes[kind].boss for _ in range(count)]

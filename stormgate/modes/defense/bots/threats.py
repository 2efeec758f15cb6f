"""What the expert builds against: the enemies of the present or coming wave, and in the end the Overflow."""

import math
from typing import NamedTuple

from stormgate.modes.defense import composition, formulas
from stormgate.modes.defense.battle import Battle

# It builds for the Overflow, and for a boss, this many waves ahead.
_FORESIGHT = 2
# Blinkers draw the fire of everything aimed at the front, but come a few at a time.
_BLINKERS_TOGETHER = 1.5
_SLOWEST = 0.25


class Threat(NamedTuple):
    """One kind of enemy, as it comes down one line."""

    hp: float
    speed: float  # for a blinker, on average
    together: float  # how many share a Conduit's fire
    column_seconds: float  # from the first of them to the last
    groups_per_second: float  # over all lines


class _Wave(NamedTuple):
    counts: dict[str, int]
    hp: dict[str, int]
    pack: int
    spread_seconds: float


def threats(battle: Battle) -> dict[str, Threat]:
    """By kind."""
    waves, pace = battle.spec.waves, _pace(battle)
    counts, health, pack, spread = _expected(battle)
    found = {}
    for kind in filter(counts.get, counts):
        hp, enemy, column = max(health[kind], 1), battle.spec.combat.enemies[kind], waves.enemies[kind].column
        speed = enemy.speed * pace
        if waves.enemies[kind].boss:
            found[kind] = Threat(hp, speed, 1, 0, 0)
        elif enemy.blink:
            speed += pace * enemy.blink.distance / enemy.blink.every_seconds / 2
            found[kind] = Threat(hp, speed, _BLINKERS_TOGETHER, 0, 0)
        else:
            together = min(column.size if column else pack, counts[kind])
            seconds = (together - 1) * (column.gap_seconds if column else waves.timing.spawn_gap_seconds)
            speed *= 1 + enemy.desperation / 2
            found[kind] = Threat(hp, speed, together, seconds, counts[kind] / together / max(spread, 1))
    return found


def _expected(battle: Battle) -> _Wave:
    spec, waves, state = battle.spec, battle.spec.waves, battle.state
    meter, wave = spec.currencies.corruption, state.waves_done + 1
    pack, spread = formulas.pack_size(waves, wave), waves.timing.spread_seconds[-1]
    if battle.script:
        return _Wave(composition.wave_counts(battle, wave), composition.wave_hp(battle, wave), pack, spread)
    ahead = wave + _FORESIGHT
    corruption = formulas.corruption_floor(meter, ahead - state.last_overflow_after)
    if corruption >= meter.cap:
        counts, pack, spread = waves.overflow.enemies, waves.overflow.pack_size, waves.overflow.spread_seconds
        wave = max(wave, waves.overflow.least_wave)
    else:
        counts = {
            kind: max(formulas.enemy_count(waves, kind, w, corruption, meter.cap) for w in range(wave, ahead))
            for kind in waves.enemies
        }
    bonus = formulas.corruption_hp_bonus(meter, corruption)
    factor = formulas.hp_factor(battle.difficulty, spec.prestige, wave, state.legacy.prestiges)
    return _Wave(
        counts, {kind: formulas.enemy_hp(waves, kind, wave, bonus, factor) for kind in counts}, pack, spread
    )


def _pace(battle: Battle) -> float:
    """What tier 3 leaves of an enemy's speed, if it slows."""
    combat = battle.spec.combat
    impact = combat.impacts.get(battle.state.holdings.advanced or "")
    if impact is None or impact.status is None:
        return 1.0
    status = combat.statuses[impact.status]
    return max(math.prod([status.speed] * status.max_stacks), _SLOWEST)

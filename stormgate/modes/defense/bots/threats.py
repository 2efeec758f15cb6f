"""What the expert builds against: the enemies of the present or coming wave, and in the end the Overflow."""

import math
from typing import NamedTuple

from stormgate.modes.defense import formulas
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


def threats(battle: Battle) -> list[Threat]:
    spec, waves = battle.spec, battle.spec.waves
    cap = spec.currencies.corruption.cap
    wave = battle.state.waves_done + 1
    ahead = wave + _FORESIGHT
    corruption = formulas.corruption_floor(
        spec.currencies.corruption, ahead - battle.state.last_overflow_after
    )
    if corruption >= cap:
        counts, pack, spread = waves.overflow.enemies, waves.overflow.pack_size, waves.overflow.spread_seconds
        wave = max(wave, waves.overflow.least_wave)
    else:
        counts = {
            kind: max(formulas.enemy_count(waves, kind, w, corruption, cap) for w in range(wave, ahead))
            for kind in waves.enemies
        }
        pack, spread = formulas.pack_size(waves, wave), waves.timing.spread_seconds[-1]
    found = []
    for kind in filter(counts.get, counts):
        hp, enemy = formulas.enemy_hp(waves, kind, wave, 0), spec.combat.enemies[kind]
        if waves.enemies[kind].boss:
            found.append(Threat(hp, enemy.speed, 1, 0, 0))
        elif enemy.blink:
            speed = enemy.speed + enemy.blink.distance / enemy.blink.every_seconds / 2
            found.append(Threat(hp, speed, _BLINKERS_TOGETHER, 0, 0))
        else:
            speed, together = enemy.speed * (1 + enemy.desperation / 2), min(pack, counts[kind])
            seconds = (together - 1) * waves.timing.spawn_gap_seconds
            found.append(Threat(hp, speed, together, seconds, counts[kind] / together / max(spread, 1)))
    return [threat._replace(speed=threat.speed * _pace(battle)) for threat in found]


def _pace(battle: Battle) -> float:
    """What tier 3 leaves of an enemy's speed, if it slows."""
    combat = battle.spec.combat
    impact = combat.impacts.get(battle.state.holdings.advanced or "")
    if impact is None or impact.status is None:
        return 1.0
    status = combat.statuses[impact.status]
    return max(math.prod([status.speed] * status.max_stacks), _SLOWEST)

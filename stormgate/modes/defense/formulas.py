"""Every formula of Defense, as a pure function of its spec.

Whatever is rounded is worked out in fractions, so that 100 x 1.15 is 115 and not 114.99.
"""

import math
from fractions import Fraction
from functools import cache

from stormgate.modes.defense.progress_specs import DifficultySpec, PrestigeSpec
from stormgate.modes.defense.specs import (
    AbilitySpec,
    ArsenalSpec,
    CorruptionSpec,
    CurrenciesSpec,
    LinkSpec,
    RisingPrice,
    UpgradeSpec,
    WavesSpec,
)

# Endless play would pass any limit. This one is exact as a float, and fits a save.
MOST_HP = 10**15


@cache
def exact(number: float) -> Fraction:
    """The decimal that was written in the file."""
    return Fraction(str(number))


def rounded(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))


def unbounded_count(waves: WavesSpec, wave: int) -> int:
    return math.floor(waves.count.base * exact(waves.count.growth) ** (wave - 1))


def boss_level(waves: WavesSpec, wave: int) -> int:
    return max(1, wave // waves.boss_every)


def enemy_count(waves: WavesSpec, kind: str, wave: int, corruption: float, corruption_cap: float) -> int:
    foe = waves.enemies[kind]
    if foe.boss and wave % waves.boss_every == 0:
        return min(boss_level(waves, wave), waves.count.limit)
    if wave < foe.from_wave or corruption < foe.from_corruption:
        return 0
    if foe.boss:
        return 1
    share = exact(foe.share)
    if foe.share_follows_corruption:
        share *= exact(corruption) / exact(corruption_cap)
    return math.ceil(min(unbounded_count(waves, wave), waves.count.limit) * share)


def pack_size(waves: WavesSpec, wave: int) -> int:
    return min(math.ceil(wave * exact(waves.timing.pack_size_per_wave)), waves.timing.largest_pack)


def hp_factor(difficulty: DifficultySpec, prestige: PrestigeSpec, wave: int, prestiges: int) -> Fraction:
    harder = exact(difficulty.hp) + exact(difficulty.hp_per_wave) * max(wave - difficulty.from_wave, 0)
    return harder * (1 + exact(prestige.enemy_hp_per_prestige) * prestiges)


def enemy_hp(waves: WavesSpec, kind: str, wave: int, hp_bonus: float, factor: Fraction = Fraction(1)) -> int:
    foe = waves.enemies[kind]
    hp = Fraction(math.floor(exact(foe.hp) * (1 + exact(waves.hp_growth) * (wave - 1))))
    hp *= min(Fraction(1), exact(waves.early_hp.start) + exact(waves.early_hp.per_wave) * (wave - 1))
    hp *= (1 + exact(hp_bonus)) * factor
    if foe.boss:
        hp *= boss_level(waves, wave)
    hp *= max(Fraction(1), Fraction(unbounded_count(waves, wave), waves.count.limit))
    return min(max(1, math.floor(hp)), MOST_HP)


def kill_reward(waves: WavesSpec, kind: str, wave: int) -> int:
    return math.floor(waves.enemies[kind].reward * (1 + exact(waves.reward_growth) * wave))


def wave_bonus(currencies: CurrenciesSpec, wave: int) -> int:
    return currencies.energy.wave_bonus * wave


def perfect_resonance(currencies: CurrenciesSpec, wave: int) -> int:
    return -(-wave // currencies.resonance.waves_per_point)


def overflow_resonance(waves: WavesSpec, survived: int) -> int:
    reward = waves.overflow.resonance
    return min(math.floor(reward.base * (1 + exact(reward.growth) * survived)), reward.most)


def prestige_resonance(prestige: PrestigeSpec, perfect_waves: int, overflows: int, first: bool) -> int:
    reward = prestige.reward
    earned = exact(reward.per_perfect_wave) * perfect_waves + exact(reward.per_overflow) * overflows
    return math.floor(earned) + reward.first_time * first


def purify_price(currencies: CurrenciesSpec, uses: int) -> int:
    return rounded(currencies.purify.price * exact(currencies.purify.growth) ** uses)


def rising_price(price: RisingPrice, owned: int) -> int:
    amount = price.base + price.step * owned
    return amount if price.most is None else min(amount, price.most)


@cache
def upgrade_price(upgrade: UpgradeSpec, owned: int) -> int:
    return rounded(upgrade.price * exact(upgrade.growth) ** owned)


def conduit_stat(arsenal: ArsenalSpec, stat: str, level: int, hammer: bool = False) -> float:
    tower = arsenal.hammer if hammer else arsenal.conduit
    rate = 1 / arsenal.hammer.every_seconds if hammer else arsenal.conduit.rate
    base = {"damage": tower.damage, "range": tower.range, "speed": rate}[stat]
    return _upgraded(base, arsenal.upgrades[stat].gain, level)


@cache
def total(*terms: float) -> float:
    return float(sum(map(exact, terms)))


@cache
def product(*factors: float) -> float:
    return float(math.prod(map(exact, factors)))


@cache
def _upgraded(base: float, gain: float, level: int) -> float:
    return float(exact(base) * (1 + exact(gain) * level))


def refund(arsenal: ArsenalSpec, paid: int) -> int:
    return math.floor(paid * exact(arsenal.conduit.refund))


def crossing_damage(link: LinkSpec, shot_damages: float, length: float) -> float:
    """`shot_damages` is the sum of both Conduits'."""
    return link.crossing.factor * shot_damages * (link.crossing.base + length / link.reach)


def ability_damage(arsenal: ArsenalSpec, ability: AbilitySpec, wave: int) -> float:
    return _upgraded(ability.damage, arsenal.ability_growth, max(wave, 1) - 1)


def corruption_floor(corruption: CorruptionSpec, waves_done: int) -> float:
    """`waves_done` counts from the last Overflow."""
    floor = corruption.floor
    return min(floor.base + floor.per_wave * waves_done, corruption.cap) if waves_done else 0.0


def corruption_hp_bonus(corruption: CorruptionSpec, level: float) -> float:
    return max((step.hp_bonus for step in corruption.thresholds if level >= step.level), default=0.0)


def overload_corruption(corruption: CorruptionSpec, hits: int) -> float:
    if hits < corruption.overload_miss.below_hits:
        return corruption.overload_miss.gain
    return -corruption.overload_cleanse.loss if hits >= corruption.overload_cleanse.from_hits else 0.0

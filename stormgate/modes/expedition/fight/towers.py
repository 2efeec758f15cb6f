"""A tower's numbers. The fight, the previews and the tooltips all take them from here."""

from collections import Counter
from typing import NamedTuple

from stormgate.combat.gear_specs import GradedStatusSpec
from stormgate.modes.expedition import bonuses
from stormgate.modes.expedition.fight.specs import DoseSpec, GrowthSpec
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import ExpeditionSpec


class Debuff(NamedTuple):
    status: str
    # Stacks of what hurts; percent of a slow or an armour break; otherwise 1.
    strength: int
    seconds: float
    chance: float


class TowerStats(NamedTuple):
    damage: float
    rate: float
    range: float
    crit: float
    # Bounces a hit: 1.2 is one for certain, and a second on every fifth.
    chain: float
    splash: float
    debuffs: tuple[Debuff, ...]
    # Against one bare monster, with crits, burn and poison.
    dps: float


def tower_stats(run: Run, place: Hex, kind: str, level: int) -> TowerStats:
    """Of that tower on that hex, whether or not it stands there."""
    shares = dict(neighbourly_shares(run, place))
    for bonus in bonuses.for_tower(run, place):
        shares[bonus.stat] = shares.get(bonus.stat, 0.0) + bonus.share
    return plain_stats(run.spec, kind, level, shares)


def neighbourly_shares(run: Run, place: Hex) -> dict[str, float]:
    """What the towers beside a hex give to one on it, by stat."""
    standing, shares = run.land.towers, Counter[str]()
    for kind in sorted({standing[other].kind for other in run.grid.neighbours[place] if other in standing}):
        shares.update(run.spec.towers.towers[kind].neighbours)
    return dict(shares)


def plain_stats(
    spec: ExpeditionSpec, kind: str, level: int = 1, shares: dict[str, float] | None = None
) -> TowerStats:
    """Away from any map, as a card or the codex shows it."""
    tower, share = spec.towers.towers[kind], (shares or {}).get
    power = _power(spec, level) * (1 + share("damage", 0.0))
    damage, rate = tower.damage * power, tower.rate * (1 + share("rate", 0.0))
    crit = min(share("crit", 0.0), 1.0)
    debuffs = tuple(_debuff(spec, status, dose, level, power) for status, dose in tower.debuffs.items())
    dps = damage * rate
    for debuff in debuffs:
        dps += _lingering_dps(spec.combat.statuses[debuff.status], debuff, rate)
    dps *= 1 + crit * (spec.combat.gear.crit_factor - 1)
    reach = tower.range * (1 + share("range", 0.0))
    return TowerStats(damage, rate, reach, crit, share("chain", 0.0), tower.splash, debuffs, dps)


def _power(spec: ExpeditionSpec, level: int) -> float:
    table = spec.towers.damage_by_level
    return table[min(level, len(table)) - 1]


def _debuff(spec: ExpeditionSpec, name: str, dose: DoseSpec, level: int, power: float) -> Debuff:
    status, growth, gained = spec.combat.statuses[name], spec.towers.growth.get(name, _NO_GROWTH), level - 1
    strength = int(dose.strength * power + 0.5) if growth.stacks else dose.strength + growth.strength * gained
    seconds = (dose.seconds or status.seconds) * min(1 + growth.seconds * gained, spec.towers.longest)
    chance = min(dose.chance + growth.chance * gained, 100) / 100
    return Debuff(name, min(max(strength, 1), status.grade.most), seconds, chance)


def _lingering_dps(status: GradedStatusSpec, debuff: Debuff, rate: float) -> float:
    """Once it has built up."""
    grade, doses = status.grade, rate * debuff.chance
    if not grade.decay:
        return grade.damage_per_second * debuff.strength * min(doses * debuff.seconds, 1.0)
    # They peak when as many go out as came. That is rounded up, which takes about half a stack more.
    gained = debuff.strength * doses * status.seconds
    mean = (gained - 0.5) / grade.decay - gained / 2
    return grade.damage_per_second * min(max(mean, gained), grade.most)


_NO_GROWTH = GrowthSpec()

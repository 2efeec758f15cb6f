"""The definitions in `towers.yaml` and `waves.yaml`."""

from typing import Annotated, Literal

from msgspec import Meta, field

from stormgate.content.spec import Count, Curve, KeyOf, NonNegative, Positive, PositiveCount, Share, Spec

Status = Annotated[str, KeyOf("status", "statuses", "expedition/combat")]
Monster = Annotated[str, KeyOf("monster", "enemies", "expedition/combat")]
Element = Annotated[str, KeyOf("element", "elements", "expedition/map")]


class DoseSpec(Spec, frozen=True):
    """A debuff as a tower of level 1 gives it."""

    strength: PositiveCount = 1
    # With none, the status's own.
    seconds: Positive | None = None
    # In percent.
    chance: Annotated[int, Meta(ge=1, le=100)] = 100


class GrowthSpec(Spec, frozen=True):
    """What a debuff gains with each level."""

    stacks: bool = False
    strength: Count = 0
    chance: Count = 0
    seconds: NonNegative = 0.0


class TowerSpec(Spec, frozen=True):
    damage: NonNegative
    rate: Annotated[float, Meta(gt=0, le=30)]
    range: Annotated[float, Meta(gt=0, le=2000)]
    shot_speed: Annotated[float, Meta(ge=30, le=10_000)] = 300.0
    splash: NonNegative = 0.0
    debuffs: dict[Status, DoseSpec] = field(default_factory=dict)
    spreads: Status | None = None
    # It shows the stealthy in its range to every tower.
    reveals: bool = False
    # It hits all in its range at once.
    sweeps: bool = False
    push: NonNegative = 0.0
    crush: Share = 0.0
    # Shares for the towers beside it. Several of one kind do not add up.
    neighbours: dict[Literal["damage", "range", "rate", "crit", "chain"], NonNegative] = field(
        default_factory=dict
    )


class TowersSpec(Spec, frozen=True):
    damage_by_level: tuple[Positive, ...]
    growth: dict[Status, GrowthSpec]
    # No debuff lasts more than this many times as long as at level 1.
    longest: Annotated[float, Meta(ge=1)]
    towers: dict[str, TowerSpec]

    def __post_init__(self) -> None:
        if not self.damage_by_level:
            raise ValueError("damage_by_level needs at least one level")


class LateSpec(Spec, frozen=True):
    after: Count
    growth: NonNegative


class MonsterSpec(Spec, frozen=True):
    hp: Positive = 1.0
    xp: NonNegative = 1.0
    lives: Count = 1
    # With none, it comes only as a boss or a minion.
    weight: NonNegative = 0.0
    from_wave: PositiveCount = 1


class WavesSpec(Spec, frozen=True):
    count: Curve
    hp: Curve
    xp: Curve
    seconds: Curve
    longest_seconds: Annotated[float, Meta(gt=0, le=600)]
    pack: Curve
    pack_gap_seconds: NonNegative
    most: Annotated[int, Meta(ge=1, le=500)]
    late: LateSpec
    featured: Positive
    monsters: dict[Monster, MonsterSpec]
    bosses: dict[Element, Monster]
    escort: Positive
    elite_lives: Count

    def __post_init__(self) -> None:
        if not any(each.weight and each.from_wave == 1 for each in self.monsters.values()):
            raise ValueError("some monster needs a weight from wave 1")

    def monster(self, kind: str) -> MonsterSpec:
        return self.monsters.get(kind, _PLAIN)


_PLAIN = MonsterSpec()

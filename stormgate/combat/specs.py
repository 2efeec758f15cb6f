"""Definitions of enemies and statuses. Distances are field pixels."""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from stormgate.content.spec import KeyOf, NonNegative, Positive, PositiveCount, Share, Spec

# Each is one bit of a column.
_MOST_BITS = 62

_StatusName = Annotated[str, KeyOf("status", "statuses")]
_KindName = Annotated[str, KeyOf("kind", "enemies")]


class BurstSpec(Spec, frozen=True):
    share: NonNegative
    radius: Positive


class StatusSpec(Spec, frozen=True):
    """A timed effect on an enemy or a tower. Factors and damage count once a stack."""

    seconds: Positive
    speed: NonNegative = 1.0
    damage_taken: NonNegative = 1.0
    damage_dealt: NonNegative = 1.0
    damage_per_second: NonNegative = 0.0
    stuns: bool = False
    max_stacks: PositiveCount = 1
    # With an immunity, the status can neither be renewed nor return until that long after its end.
    immunity_seconds: NonNegative = 0.0
    stops_blinks: bool = False
    # These two are shares of the hit of the Link that gave the status: dealt each second, and around a death.
    burn: NonNegative = 0.0
    burst: BurstSpec | None = None


class ImpactSpec(Spec, frozen=True):
    """What a shot does where it lands, besides hurting its target."""

    # Given to the target.
    status: _StatusName | None = None
    # Others within `radius` take this share of the shot's damage: the nearest `most` of them, or all.
    share: NonNegative = 0.0
    radius: NonNegative = 0.0
    most: PositiveCount | None = None
    # Only those beyond the target, as the shot flies.
    onward: bool = False
    # They also get the shot's own status.
    carries_status: bool = False


class JumpSpec(Spec, frozen=True):
    """The nearest `most` others within `radius` get the Link's status, and this share of its hit."""

    radius: Positive
    most: PositiveCount
    share: NonNegative = 0.0


class PoolSpec(Spec, frozen=True):
    radius: Positive
    seconds: Positive
    status: _StatusName


class LinkEffectSpec(Spec, frozen=True):
    """What a Link does to an enemy that crosses it, besides hurting it."""

    status: _StatusName | None = None
    status_seconds: Positive | None = None
    # A share of its full health.
    tear: Share = 0.0
    tear_by_kind: dict[_KindName, Share] = msgspec.field(default_factory=dict)
    jump: JumpSpec | None = None
    pool: PoolSpec | None = None
    # Back along its route.
    push: NonNegative = 0.0
    # Those this near to a crossing, along their routes, are dragged onto it.
    pull: NonNegative = 0.0
    shove_speed: Positive = 240.0
    # An enemy feels it once, however many such Links it meets.
    once: bool = False

    def __post_init__(self) -> None:
        if (self.push or self.pull) and not self.once:
            raise ValueError("a push or a pull needs `once: true`, or a wave might never end")


class BlinkSpec(Spec, frozen=True):
    every_seconds: Positive
    distance: Positive
    stops_short: NonNegative


class BroodSpec(Spec, frozen=True):
    """Minions that burst out as health falls to each share."""

    kind: _KindName
    count: PositiveCount
    at_health: tuple[Share, ...]
    cooldown_seconds: NonNegative
    spacing: NonNegative


class AttackSpec(Spec, frozen=True):
    """A blow at the nearest tower in range, or with `area` at all of them, even if there are none."""

    every_seconds: Positive
    range: Positive
    damage: NonNegative = 0.0
    status: _StatusName | None = None
    area: bool = False
    status_seconds: Positive | None = None
    # After a stun it needs at least this long to strike.
    wind_up_seconds: NonNegative = 0.0


class MergedSpec(Spec, frozen=True):
    """What differs at one size of a merged enemy."""

    radius: Positive
    attack_range: Positive | None = None
    status_seconds: Positive | None = None


class EnemySpec(Spec, frozen=True):
    speed: Positive
    radius: Positive
    # It stands still and cannot be hurt while it arrives.
    arrival_seconds: NonNegative = 0.0
    # The share of speed that it has gained by the time its health is gone.
    desperation: NonNegative = 0.0
    blink: BlinkSpec | None = None
    brood: BroodSpec | None = None
    attack: AttackSpec | None = None
    # Sizes 1, 2 and so on. With any, two of this kind that touch on a route become one.
    merged: tuple[MergedSpec, ...] = ()

    def size(self, parts: int) -> int:
        return min(parts - 1, len(self.merged))

    def at_size(self, size: int) -> "EnemySpec":
        if not size:
            return self
        grown, attack = self.merged[size - 1], self.attack
        if attack:
            attack = replace(
                attack,
                range=grown.attack_range or attack.range,
                status_seconds=grown.status_seconds or attack.status_seconds,
            )
        return replace(self, radius=grown.radius, attack=attack)


class CombatSpec(Spec, frozen=True):
    enemies: dict[str, EnemySpec]
    statuses: dict[str, StatusSpec]
    impacts: dict[str, ImpactSpec] = msgspec.field(default_factory=dict)
    links: dict[str, LinkEffectSpec] = msgspec.field(default_factory=dict)
    # Pounds repeat a Link's hit on one enemy no more often than this, or their worth would have no limit.
    repeat_rest_seconds: NonNegative = 0.0

    def __post_init__(self) -> None:
        for noun, section in (("impacts", self.impacts), ("links", self.links)):
            if len(section) > _MOST_BITS:
                raise ValueError(f"there can be at most {_MOST_BITS} {noun}")
        for name, effect in self.links.items():
            for status in (effect.status, effect.pool and effect.pool.status):
                if status not in (None, *self.statuses):
                    raise ValueError(f"the link '{name}' gives the unknown status '{status}'")
        for name, impact in self.impacts.items():
            if impact.status not in (None, *self.statuses):
                raise ValueError(f"the impact '{name}' gives the unknown status '{impact.status}'")
        for name, enemy in self.enemies.items():
            if enemy.brood and enemy.brood.kind not in self.enemies:
                raise ValueError(f"the brood of '{name}' is of the unknown kind '{enemy.brood.kind}'")
            if enemy.attack and enemy.attack.status not in (None, *self.statuses):
                raise ValueError(f"the attack of '{name}' gives the unknown status '{enemy.attack.status}'")

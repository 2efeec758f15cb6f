"""Definitions of enemies and statuses. Distances are field pixels."""

from typing import Annotated

import msgspec

from stormgate.content.spec import KeyOf, NonNegative, Positive, PositiveCount, Share, Spec

# Each is one bit of a column.
_MOST_IMPACTS = 62

_StatusName = Annotated[str, KeyOf("status", "statuses")]
_KindName = Annotated[str, KeyOf("kind", "enemies")]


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
    """A blow at the nearest tower in range, or with `area` at all of them."""

    every_seconds: Positive
    range: Positive
    damage: NonNegative = 0.0
    status: _StatusName | None = None
    area: bool = False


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


class CombatSpec(Spec, frozen=True):
    enemies: dict[str, EnemySpec]
    statuses: dict[str, StatusSpec]
    impacts: dict[str, ImpactSpec] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        if len(self.impacts) > _MOST_IMPACTS:
            raise ValueError(f"there can be at most {_MOST_IMPACTS} impacts")
        for name, impact in self.impacts.items():
            if impact.status not in (None, *self.statuses):
                raise ValueError(f"the impact '{name}' gives the unknown status '{impact.status}'")
        for name, enemy in self.enemies.items():
            if enemy.brood and enemy.brood.kind not in self.enemies:
                raise ValueError(f"the brood of '{name}' is of the unknown kind '{enemy.brood.kind}'")
            if enemy.attack and enemy.attack.status not in (None, *self.statuses):
                raise ValueError(f"the attack of '{name}' gives the unknown status '{enemy.attack.status}'")

"""What a `GearedWorld` adds to the definitions of enemies and statuses."""

from typing import Annotated

import msgspec

from stormgate.combat.specs import BurstSpec, CombatSpec, EnemySpec, StatusSpec
from stormgate.content.spec import KeyOf, NonNegative, Positive, PositiveCount, Share, Spec

MOST_POINTS, MOST_HELD_SECONDS, MOST_PUSHED = 10**6, 600, 5000

_StatusName = Annotated[str, KeyOf("status", "statuses")]


class AuraSpec(Spec, frozen=True):
    """Others within `radius` of the bearer get this status."""

    status: _StatusName
    strength: PositiveCount
    radius: Positive


class GradeSpec(Spec, frozen=True):
    """A status whose strength its giver decides, in points."""

    # For each point.
    slow: Share = 0.0
    armour_loss: Share = 0.0
    damage_per_second: NonNegative = 0.0
    most: Annotated[int, msgspec.Meta(ge=1, le=MOST_POINTS)] = 100
    # With a decay, doses add up, and each time its seconds run out it loses that share of its points.
    # With none, a dose takes the place of one that is no stronger.
    decay: Share = 0.0
    # At any strength. A shield that has lost any does not grow back.
    shield_loss: Share = 0.0
    reveals: bool = False
    aura: AuraSpec | None = None
    # Its bearer dies in a blast of this share of its full health, which passes on whatever adds up.
    blast: BurstSpec | None = None


class GradedStatusSpec(StatusSpec, frozen=True):
    grade: GradeSpec = GradeSpec()

    @property
    def holds(self) -> bool:
        return self.stuns or not self.speed


class GearedEnemySpec(EnemySpec, frozen=True):
    # Armour comes off each hit, and a shield is a share of full health.
    armour: NonNegative = 0.0
    shield: NonNegative = 0.0
    stealthy: bool = False
    # The share of each hold, push and crush that it shrugs off.
    resolve: Share = 0.0
    immune: tuple[_StatusName, ...] = ()


class GearSpec(Spec, frozen=True):
    # The share of a hit that armour can stop.
    most_deflected: Share = 0.5
    # A shield grows back by this share a second, once it has been left alone for that long.
    shield_growth: NonNegative = 0.25
    shield_rest_seconds: NonNegative = 2.0
    # How long a stealthy enemy stays in view after it was last seen.
    seen_seconds: NonNegative = 2.0
    # Of damage, of the points of a status that hurts, and of the seconds of any other.
    crit_factor: Annotated[float, msgspec.Meta(ge=1, le=100)] = 2.0
    bounce_radius: Positive = 80.0
    bounce_share: NonNegative = 0.75
    # What ground with a strength gives.
    ground_status: _StatusName | None = None
    # So that every wave ends: the least share of its speed, and what one enemy can suffer in all.
    slowest: Annotated[float, msgspec.Meta(ge=0.05, le=1)] = 0.25
    most_held_seconds: Annotated[float, msgspec.Meta(ge=0, le=MOST_HELD_SECONDS)] = 20.0
    most_pushed: Annotated[float, msgspec.Meta(ge=0, le=MOST_PUSHED)] = 220.0
    # The health that one crush can take, so that no tower keeps up with every wave.
    most_crushed: NonNegative = 2000.0
    # After a hold, no other takes for this long.
    hold_rest_seconds: NonNegative = 1.0


class GearedSpec(CombatSpec, frozen=True):
    enemies: dict[str, GearedEnemySpec]  # type: ignore[assignment]
    statuses: dict[str, GradedStatusSpec]  # type: ignore[assignment]
    gear: GearSpec = GearSpec()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.impacts or self.links:
            raise ValueError("impacts and links have no effect here; a tower's own numbers say what it does")
        for name, enemy in self.enemies.items():
            if enemy.merged or (enemy.attack and enemy.attack.damage):
                raise ValueError(
                    f"'{name}' can neither merge nor damage a tower here; it can give one a status"
                )
        for name, graded in self.statuses.items():
            if graded.burn or graded.burst:
                raise ValueError(f"burn and burst have no effect here; give '{name}' a grade in their place")
        auras = [status.grade.aura.status for status in self.statuses.values() if status.grade.aura]
        immunities = [status for enemy in self.enemies.values() for status in enemy.immune]
        for status in (*auras, *immunities, self.gear.ground_status):
            if status not in (None, *self.statuses):
                raise ValueError(f"there is no status '{status}'")

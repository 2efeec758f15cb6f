"""What a `SiegeWorld` adds to the definitions of enemies."""

from typing import Annotated, Literal

import msgspec

from stormgate.combat.gear_specs import GearedEnemySpec, GearedSpec
from stormgate.content.spec import KeyOf, NonNegative, Positive, Share, Spec

# Whoever is shot at has at least this long to get out of the way.
LEAST_WARNING_SECONDS = 1.5


class BarrageSpec(Spec, frozen=True):
    """A blow at places that are shown beforehand. It lands even if its enemy has died meanwhile."""

    every_seconds: Positive
    # The nearest block, a block of the tower that deals most, or the nearest route that nothing blocks.
    aim: Literal["nearest", "strongest", "gap"] = "nearest"
    warning_seconds: Annotated[float, msgspec.Meta(ge=LEAST_WARNING_SECONDS, le=60)] = 2.0
    # In blocks from the one aimed at. The damage is for each that is hit.
    pattern: Annotated[tuple[tuple[int, int], ...], msgspec.Meta(min_length=1, max_length=64)] = ((0, 0),)
    damage: NonNegative = 0.0
    status: Annotated[str, KeyOf("status", "statuses")] | None = None
    # It comes down from above onto the highest block, and gets through if there is none.
    falls: bool = False


class HoverSpec(Spec, frozen=True):
    at: Share  # of its route
    seconds: Annotated[float, msgspec.Meta(gt=0, le=600)]


class SiegeEnemySpec(GearedEnemySpec, frozen=True):
    # Damage a second to the towers that stop it. It has a least value so that every wave ends.
    gnaw: Annotated[float, msgspec.Meta(ge=1)] = 10.0
    # No tower stops it.
    phases: bool = False
    hover: HoverSpec | None = None
    barrage: BarrageSpec | None = None


class SiegeSpec(GearedSpec, frozen=True):
    enemies: dict[str, SiegeEnemySpec]  # type: ignore[assignment]
    # No two barrages land closer together than this, so that one pair of hands can answer each.
    barrage_gap_seconds: Annotated[float, msgspec.Meta(ge=0, le=60)] = 0.0

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, enemy in self.enemies.items():
            if enemy.barrage and enemy.barrage.status not in (None, *self.statuses):
                raise ValueError(f"the barrage of '{name}' gives the unknown status '{enemy.barrage.status}'")

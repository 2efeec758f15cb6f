"""What only a siege has to tell of a tick."""

from typing import NamedTuple

from msgspec import Struct, field

from stormgate.combat.report import Report


class Beam(NamedTuple):
    tower: int
    from_x: float
    from_y: float
    x: float
    y: float
    girth: float


class Barrage(NamedTuple):
    """One that has just been aimed."""

    enemy: int
    kind: str
    lands_at: int


class Strike(NamedTuple):
    """A threat that has landed: on a tower, on nothing, or, if it falls, on what the towers guard."""

    kind: str
    x: float
    y: float
    tower: int | None
    through: bool = False


class SiegeReport(Struct):
    blows: Report = field(default_factory=Report)
    beams: list[Beam] = []
    barrages: list[Barrage] = []
    strikes: list[Strike] = []
    # The towers that have just been worn down.
    darkened: list[int] = []

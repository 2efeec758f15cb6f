"""The shape of a file in `data/trials/`, which docs/trials.md explains."""

from typing import Annotated

from msgspec import field

from stormgate.content.spec import Count, KeyOf, NonNegative, Point, Positive, PositiveCount, Spec
from stormgate.modes.defense.names import ElementName, EnemyName
from stormgate.modes.defense.trials.conditions import read_condition
from stormgate.modes.defense.trials.steps import read_moment, read_step

LineName = Annotated[str, KeyOf("line", "map.lines")]
ConditionText = Annotated[str, read_condition]
# Plain, or by language.
Words = str | dict[str, str] | None


class LineSpec(Spec, frozen=True):
    points: tuple[Point, ...]
    joins: LineName | None = None
    zigzag: NonNegative = 0.0
    junctions: Count = 0
    wakes: PositiveCount = 1


class StandingSpec(Spec, frozen=True):
    element: ElementName | None = None
    hammer: bool = False
    damage: Count = 0
    range: Count = 0
    speed: Count = 0

    def __post_init__(self) -> None:
        if self.hammer and self.element:
            raise ValueError("a Hammer takes no element")


class TrialMapSpec(Spec, frozen=True):
    lines: dict[str, LineSpec]
    junctions: dict[str, Point] = field(default_factory=dict)
    conduits: dict[str, StandingSpec | None] = field(default_factory=dict)
    links: tuple[tuple[str, str], ...] = ()


class PurseSpec(Spec, frozen=True):
    energy: Count = 0
    charge: Count = 0
    elements: tuple[ElementName, ...] = ()


class LimitsSpec(Spec, frozen=True):
    conduits: PositiveCount | None = None
    links: PositiveCount | None = None


class GroupSpec(Spec, frozen=True):
    kind: EnemyName
    count: Count = 1
    hp: PositiveCount | None = None
    line: LineName | None = None
    at: NonNegative = 0.0
    every: NonNegative = 1.0


class TrialSpec(Spec, frozen=True):
    map: TrialMapSpec
    tools: tuple[str, ...]
    waves: tuple[tuple[GroupSpec, ...], ...]
    stars: tuple[ConditionText, ConditionText, ConditionText]
    name: Words = None
    teaches: Words = None
    advice: Words = None
    order: Count = 1000
    goal: tuple[ConditionText, ...] = ()
    purse: PurseSpec = PurseSpec()
    limits: LimitsSpec = LimitsSpec()
    income: Positive = 1.0
    gate_hp: PositiveCount | None = None
    break_seconds: NonNegative | None = None
    solution: dict[Annotated[str, read_moment], tuple[Annotated[str, read_step], ...]] = field(
        default_factory=dict
    )

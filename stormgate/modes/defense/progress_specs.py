"""The shapes of `progression.yaml`, `prestige.yaml` and `difficulties.yaml`, which explain each number."""

from stormgate.content.spec import Count, NonNegative, Positive, PositiveCount, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.modes.defense.names import EnemyName, ImpactName, UnlockName

FEATS = (
    "conduits",
    "kills",
    "waves",
    "perfect_waves",
    "links",
    "elements",
    "overload_hits",
    "overflows",
    "prestiges",
)
# The unlocks that rules ask for. Each element has one of its own name too.
TOOLS = (
    "upgrades",
    "links",
    "hammer",
    "purge",
    "overload",
    "overcharge",
    "advanced",
    "prestige_teaser",
    "prestige",
)
ENERGY_AFFINITY, LEY_LINE_EXPANSION = "energy_affinity", "ley_line_expansion"
CHARGE_RESERVE, LINK_MASTERY = "charge_reserve", "link_mastery"
PERKS = (ENERGY_AFFINITY, LEY_LINE_EXPANSION, CHARGE_RESERVE, LINK_MASTERY)


class UnlockSpec(Spec, frozen=True):
    waves: Count = 0
    energy: Count = 0
    charge: Count = 0
    or_overflows: PositiveCount | None = None


class MilestoneSpec(Spec, frozen=True):
    feat: str
    at: PositiveCount = 1
    enemy: EnemyName | None = None  # for kills of one kind
    once: bool = False  # a profile, not a run
    energy: Count = 0
    charge: Count = 0
    resonance: Count = 0
    cleanses: NonNegative = 0.0

    def __post_init__(self) -> None:
        if self.feat not in FEATS:
            hint = did_you_mean(self.feat, FEATS)
            raise ValueError(f"feat must be one of {', '.join(FEATS)}; found '{self.feat}'{hint}")


class ProgressionSpec(Spec, frozen=True):
    unlocks: dict[str, UnlockSpec]
    milestones: dict[str, MilestoneSpec]

    def __post_init__(self) -> None:
        if lacking := [tool for tool in TOOLS if tool not in self.unlocks]:
            raise ValueError(f"unlocks lacks {', '.join(lacking)}")


class RewardSpec(Spec, frozen=True):
    per_perfect_wave: NonNegative
    per_overflow: NonNegative
    first_time: Count


class AccelerationSpec(Spec, frozen=True):
    energy: Count
    charge: Count
    energy_gain: NonNegative
    unlocks: tuple[UnlockName, ...]


class LegendarySpec(Spec, frozen=True):
    damage: Positive
    range: Positive
    impact: ImpactName
    impact_from_mastery: Count


class PerkSpec(Spec, frozen=True):
    prices: tuple[Count, ...]
    values: tuple[NonNegative, ...]

    def __post_init__(self) -> None:
        if len(self.prices) != len(self.values):
            raise ValueError(f"there are {len(self.prices)} prices but {len(self.values)} values")

    def value(self, level: int) -> float:
        """A level bought under other content may be past the last."""
        return (0.0, *self.values)[min(level, len(self.values))]


class PrestigeSpec(Spec, frozen=True):
    reward: RewardSpec
    acceleration: AccelerationSpec
    enemy_hp_per_prestige: NonNegative
    legendary: LegendarySpec
    mastery: PerkSpec
    mastery_base_level: Count
    perks: dict[str, PerkSpec]

    def __post_init__(self) -> None:
        if set(self.perks) != set(PERKS):
            raise ValueError(f"perks must be {', '.join(PERKS)}; found {', '.join(self.perks)}")


class DifficultySpec(Spec, frozen=True):
    hp: Positive = 1.0
    hp_per_wave: NonNegative = 0.0
    from_wave: Count = 0
    gate_damage: NonNegative = 1.0
    storm_sight: bool = True

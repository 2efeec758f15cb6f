"""The shapes of the files in `data/defense/`, which explain each number."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from stormgate.combat.specs import CombatSpec
from stormgate.content.errors import ContentError, Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.content.spec import Count, NonNegative, Point, Positive, PositiveCount, Share, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.names import (
    ElementName,
    EnemyName,
    ImpactName,
    LinkEffectName,
    StatusName,
    UnlockName,
)
from stormgate.modes.defense.progress_specs import DifficultySpec, PrestigeSpec, ProgressionSpec

UPGRADE_STATS = ("damage", "range", "speed")


class CountSpec(Spec, frozen=True):
    base: PositiveCount
    growth: Positive
    limit: PositiveCount


class EarlyHpSpec(Spec, frozen=True):
    start: Positive
    per_wave: NonNegative


class ColumnSpec(Spec, frozen=True):
    size: PositiveCount
    gap_seconds: NonNegative


class FoeSpec(Spec, frozen=True):
    hp: Positive
    reward: Count
    gate_damage: Count
    charge: Count = 0
    share: NonNegative = 0.0
    share_follows_corruption: bool = False
    boss: bool = False
    resonance_per_level: Count = 0
    from_wave: PositiveCount = 1
    from_corruption: NonNegative = 0.0
    column: ColumnSpec | None = None


class TimingSpec(Spec, frozen=True):
    pack_size_per_wave: Positive
    largest_pack: PositiveCount
    spawn_gap_seconds: NonNegative
    spread_seconds: tuple[NonNegative, ...]
    longest_lull_seconds: NonNegative
    break_seconds: NonNegative
    countdown_seconds: NonNegative

    def __post_init__(self) -> None:
        if not self.spread_seconds:
            raise ValueError("spread_seconds needs at least one value")


class PerfectSpec(Spec, frozen=True):
    forgiven_leaks: Count
    forgiven_until_wave: Count


class OverflowRewardSpec(Spec, frozen=True):
    base: Count
    growth: NonNegative
    most: Count


class OverflowSpec(Spec, frozen=True):
    enemies: dict[EnemyName, Count]
    pack_size: PositiveCount
    spread_seconds: NonNegative
    least_wave: PositiveCount
    resonance: OverflowRewardSpec


class StuckSpec(Spec, frozen=True):
    after_seconds: NonNegative
    status: StatusName


class MercySpec(Spec, frozen=True):
    corruption: NonNegative
    extra_seconds: NonNegative


class WavesSpec(Spec, frozen=True):
    count: CountSpec
    hp_growth: NonNegative
    early_hp: EarlyHpSpec
    reward_growth: NonNegative
    boss_every: PositiveCount
    enemies: dict[str, FoeSpec]
    timing: TimingSpec
    perfect: PerfectSpec
    overflow: OverflowSpec
    stuck: StuckSpec
    mercy: MercySpec


class RisingPrice(Spec, frozen=True):
    base: Count
    step: Count
    most: Count | None = None


class ConduitSpec(Spec, frozen=True):
    damage: NonNegative
    range: Positive
    rate: Positive
    shot_speed: Positive
    price: RisingPrice
    limit: Count
    move_price: Count
    refund: Share


class HammerSpec(Spec, frozen=True):
    surcharge: Count
    damage: NonNegative
    range: Positive
    every_seconds: Positive
    status: StatusName


class CircuitSpec(Spec, frozen=True):
    rate: Positive
    erupts: bool = True


class UpgradeSpec(Spec, frozen=True):
    price: Count
    growth: Positive
    levels: Count
    gain: NonNegative


class CrossingSpec(Spec, frozen=True):
    factor: NonNegative
    base: NonNegative


class LinkSpec(Spec, frozen=True):
    price: RisingPrice
    reach: Positive
    per_conduit: Count
    limit: Count
    half_width: Positive
    damage_per_second: NonNegative
    crossing: CrossingSpec


class AbilitySpec(Spec, frozen=True):
    price: Count
    cooldown_seconds: NonNegative
    damage: NonNegative


class OverloadSpec(AbilitySpec, frozen=True):
    radius: Positive
    status: StatusName


class ElementSpec(Spec, frozen=True):
    price: Count
    damage: Positive = 1.0
    range: Positive = 1.0
    link: NonNegative = 1.0
    status: StatusName | None = None


class AdvancedSpec(Spec, frozen=True):
    choices: tuple[ImpactName, ...]
    price: Count
    respec_price: Count


class ArsenalSpec(Spec, frozen=True):
    conduit: ConduitSpec
    upgrades: dict[str, UpgradeSpec]
    link: LinkSpec
    ability_growth: NonNegative
    zap: AbilitySpec
    overload: OverloadSpec
    elements: dict[UnlockName, ElementSpec]
    advanced: AdvancedSpec
    hammer: HammerSpec
    circuit: CircuitSpec
    attunements: dict[LinkEffectName, tuple[ElementName, ElementName]]

    def attunement(self, one: str | None, other: str | None) -> str | None:
        """Of a Link between those elements. The last one listed holds, so a pack's own wins."""
        pairs = (one, other), (other, one)
        return next((name for name, pair in reversed(self.attunements.items()) if pair in pairs), None)

    def __post_init__(self) -> None:
        if set(self.upgrades) != set(UPGRADE_STATS):
            raise ValueError(f"upgrades must be {', '.join(UPGRADE_STATS)}; found {', '.join(self.upgrades)}")


class EnergySpec(Spec, frozen=True):
    start: Count
    wave_bonus: Count
    per_conduit_second: NonNegative


class ChargeSpec(Spec, frozen=True):
    start: Count
    cap: PositiveCount
    kill: Count
    zap_kill: Count
    link: Count
    overload_hit: Count
    perfect_wave: Count


class ResonanceSpec(Spec, frozen=True):
    waves_per_point: PositiveCount


class MissSpec(Spec, frozen=True):
    below_hits: Count
    gain: NonNegative


class CleanseSpec(Spec, frozen=True):
    from_hits: Count
    loss: NonNegative


class FloorSpec(Spec, frozen=True):
    base: NonNegative
    per_wave: NonNegative
    band: NonNegative


class ThresholdSpec(Spec, frozen=True):
    level: NonNegative
    hp_bonus: NonNegative


class CorruptionSpec(Spec, frozen=True):
    cap: Positive
    spawn: NonNegative
    wave: NonNegative
    leak: NonNegative
    overload_miss: MissSpec
    overload_cleanse: CleanseSpec
    floor: FloorSpec
    thresholds: tuple[ThresholdSpec, ...]


class OrbSpec(Spec, frozen=True):
    pop_seconds: NonNegative
    speed: Positive
    lifetime_seconds: Positive


class CrystalSpec(Spec, frozen=True):
    collects_after_seconds: NonNegative
    click_radius: Positive
    spots: tuple[Point, ...]

    def __post_init__(self) -> None:
        if not self.spots:
            raise ValueError("spots needs at least one point")


class PurifySpec(Spec, frozen=True):
    price: Count
    growth: Positive
    cleanses: NonNegative
    repairs: Count


class PurgeSpec(Spec, frozen=True):
    price: Count
    charge: Count
    above: Count
    cooldown_seconds: NonNegative


class OverchargeSpec(Spec, frozen=True):
    needs: PositiveCount
    leaves: Count
    resonance: Count

    def __post_init__(self) -> None:
        if self.leaves >= self.needs:
            raise ValueError("it must leave less Charge than it needs")


class CurrenciesSpec(Spec, frozen=True):
    energy: EnergySpec
    charge: ChargeSpec
    resonance: ResonanceSpec
    corruption: CorruptionSpec
    purify: PurifySpec
    purge: PurgeSpec
    overcharge: OverchargeSpec
    orb: OrbSpec
    crystal: CrystalSpec


@dataclass(frozen=True)
class DefenseSpec:
    """Each field is the file of its name."""

    combat: CombatSpec
    map: MapSpec
    waves: WavesSpec
    arsenal: ArsenalSpec
    currencies: CurrenciesSpec
    progression: ProgressionSpec
    prestige: PrestigeSpec
    difficulties: dict[str, DifficultySpec]

    @classmethod
    def load(cls, library: Library) -> Self:
        """The error lists the mistakes of all its files."""
        files = {name: partial(library.spec, f"defense/{name}", kind) for name, kind in _FILES.items()}
        if mistakes := mistakes_of(*files.values()) + _lonely_enemies(library):
            raise ContentError(mistakes)
        return cls(**{name: read() for name, read in files.items()})


_FILES: dict[str, Any] = DefenseSpec.__annotations__


def _lonely_enemies(library: Library) -> list[Mistake]:
    """Each enemy needs a body in one file and a place in the waves in the other."""
    waves, combat = "defense/waves", "defense/combat"
    kinds = {file: library.keys(file, "enemies") for file in (waves, combat)}
    return [
        Mistake(
            library.origin(file, "enemies", kind),
            f"the enemy '{kind}' must be in both {waves}.yaml and {combat}.yaml{did_you_mean(kind, others)}",
        )
        for file, others in ((waves, kinds[combat]), (combat, kinds[waves]))
        for kind in kinds[file] or ()
        if others is not None and kind not in others
    ]

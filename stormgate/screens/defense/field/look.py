"""The shape of `data/look/defense.yaml`."""

from collections.abc import Iterator
from typing import Annotated

from stormgate.content.spec import Color, Count, KeyOf, NonNegative, Positive, ShaderFile, Share, Spec
from stormgate.render.specs import (
    BodySpec,
    BoltSpec,
    EffectSpec,
    Glow,
    LampSpec,
    NumberSpec,
    SkySpec,
    SpriteSpec,
)
from stormgate.screens.gate import BaseGateLook
from stormgate.screens.status_marks import MarkLook

PLAIN = "plain"

EffectName = Annotated[str, KeyOf("effect", "effects")]
_EnemyName = Annotated[str, KeyOf("enemy", "enemies")]


class SweepLook(Glow, frozen=True, kw_only=True):
    """A wave of light that runs out along the Ley Lines."""

    size: Positive
    seconds: Positive


class LandmarkLook(SpriteSpec, frozen=True, kw_only=True):
    """Carved into the ground, as many times as there is room for, up to `count`."""

    count: Count


class CreepLook(Glow, frozen=True, kw_only=True):
    """The colour is its veins'. Distances are field pixels, and speeds are those in a real second."""

    shader: ShaderFile
    # From each rift, with the meter empty and full.
    reach: tuple[NonNegative, NonNegative]
    # The ground about the Gate that stays clean.
    sanctuary: NonNegative
    spreading_speed: Positive
    retreating_speed: Positive
    overflow_reach: NonNegative
    overflow_sanctuary: NonNegative
    overflow_glow: NonNegative
    # How far to each side of a Ley Line the ground is kept clean, so that creatures stand out from it.
    ward: NonNegative = 0.0


class LandLook(Spec, frozen=True):
    ley_line: SpriteSpec
    dormant_strength: Share
    fissure: SpriteSpec
    channel: SpriteSpec
    plaza: SpriteSpec
    junction: BodySpec
    junctions_quiet_from: Positive
    rift: BodySpec
    waking_seconds: Positive
    tear: SpriteSpec
    tearing_seconds: Positive
    rising_seconds: Positive
    sweep: ShaderFile
    sweeps: dict[str, SweepLook]
    creep: CreepLook
    landmarks: tuple[LandmarkLook, ...]


class GateLook(BaseGateLook, frozen=True):
    shadow: BodySpec
    swell_per_orb: Share
    swollen_scale: Positive
    swelling_seconds: Positive
    aura_size: Positive
    burst_scale: Positive
    crackle: BoltSpec
    crackle_radius: Positive
    storm: BodySpec
    surge_seconds: Positive


class ElementLook(Spec, frozen=True):
    model: BodySpec
    core: BodySpec
    shot: BodySpec
    hit: EffectSpec
    burst: EffectSpec
    aura: BodySpec | None = None


class LegendLook(Spec, frozen=True):
    scale: Positive
    halo: BodySpec
    crown: BodySpec
    crown_height: float


class ConduitStatusLook(Spec, frozen=True):
    sprite: BodySpec
    glow: Positive = 1.0


class EnemyStatusLook(MarkLook, frozen=True):
    trail: EffectName | None = None


class ConduitLook(Spec, frozen=True):
    tether: BoltSpec
    shadow: BodySpec
    upgrade_colors: tuple[Color, Color, Color]
    upgraded_glow: NonNegative
    upgraded_shot: NonNegative
    legend: LegendLook
    statuses: dict[str, ConduitStatusLook]
    growing_seconds: Positive
    recoil_seconds: Positive
    # From the ground to the middle of its core, as it is seen.
    core_height: float = 0.0
    # From there to the top of it.
    top: float = 16.0


class LinkLook(Spec, frozen=True):
    beam: SpriteSpec
    strands: tuple[BoltSpec, ...]
    lamp: LampSpec
    fading_seconds: Positive
    flare_glow: NonNegative
    flare_seconds: Positive


class EnemyLook(Spec, frozen=True):
    sprite: BodySpec
    lift: float
    bar_width: Positive
    bar_height: float
    dying_seconds: Positive
    arrival: EffectName
    death: EffectName
    trail: EffectName | None = None
    # How long it flickers in its rift before it comes.
    omen_seconds: NonNegative = 0.0
    # Other entries of `enemies`: what some are drawn by instead, and merged sizes 1, 2 and so on.
    variants: tuple[_EnemyName, ...] = ()
    merged: tuple[_EnemyName, ...] = ()


class BlinkLook(Spec, frozen=True):
    warning_seconds: NonNegative
    fading_seconds: Positive


class PulseLook(Spec, frozen=True):
    scale: Positive
    glow: Positive
    seconds: Positive


class PickupsLook(Spec, frozen=True):
    orb: BodySpec
    orb_fading_seconds: Positive
    wake: BodySpec
    wake_sparks: Count
    wake_length: NonNegative
    wake_sway: NonNegative
    crystal: BodySpec
    halo: BodySpec
    crystal_lean: float
    crystal_turns_per_second: float
    crystal_growing_seconds: Positive


class MarkersLook(Spec, frozen=True):
    health_bar: SpriteSpec
    circle: ShaderFile
    dashes: ShaderFile
    allowed: Glow
    refused: Glow
    aimed: Glow


class HitLook(Spec, frozen=True):
    number: NumberSpec
    # Without one, a Conduit's hit has its element's.
    effect: EffectSpec | None = None


class ImpactLook(Spec, frozen=True):
    """Where a shot lands, and from there to each other enemy that it reaches."""

    landed: EffectSpec | None = None
    spread: EffectSpec | None = None
    # Whether the flares where it lands are scaled to the impact's radius.
    fills_radius: bool = False


class OverflowLook(Spec, frozen=True):
    cloud: Glow
    background: Color
    rain: Glow
    accent: Glow
    motes: Glow
    swirl: NonNegative
    lightning: Positive
    rift_scale: Positive
    turning_seconds: Positive


class TierLook(Spec, frozen=True):
    """How the world looks from a number of prestiges on."""

    min_prestiges: Count
    gate_color: Color
    # Without one, it is the stage's.
    sky: SkySpec | None = None
    gate_glow: Positive = 1.0
    gate_light: Color | None = None
    elemental_glow: bool = False
    crackles: Count = 0
    storm_aura: bool = False
    enemy_hue_shift: float = 0.0
    enemy_saturation: NonNegative = 1.0


class DefenseLook(Spec, frozen=True):
    tiers: tuple[TierLook, ...]
    land: LandLook
    gate: GateLook
    overflow: OverflowLook
    conduit: ConduitLook
    elements: dict[str, ElementLook]
    link: LinkLook
    enemies: dict[str, EnemyLook]
    statuses: dict[str, EnemyStatusLook]
    pickups: PickupsLook
    markers: MarkersLook
    hits: dict[str, HitLook]
    impacts: dict[str, ImpactLook]
    struck_seconds: Positive
    blink: BlinkLook
    brood_pulse: PulseLook
    merge_pulse: PulseLook
    through_effects: Share
    junctions_through_effects: Share
    numbers: dict[str, NumberSpec]
    effects: dict[str, EffectSpec]
    through_giants: Share

    def __post_init__(self) -> None:
        starts = [tier.min_prestiges for tier in self.tiers]
        if starts[:1] != [0] or starts != sorted(set(starts)):
            raise ValueError("the tiers' min_prestiges must start at 0 and rise")

    def repertoire(self) -> Iterator[EffectSpec]:
        yield from self.effects.values()
        for element in self.elements.values():
            yield from (element.hit, element.burst)
        yield from filter(None, (hit.effect for hit in self.hits.values()))
        for impact in self.impacts.values():
            yield from filter(None, (impact.landed, impact.spread))

    def element(self, name: str | None) -> ElementLook:
        """An element that a pack adds without a look is drawn plain."""
        return self.elements.get(name or PLAIN) or self.elements[PLAIN]

    def tier_index(self, prestiges: int) -> int:
        return sum(tier.min_prestiges <= prestiges for tier in self.tiers[1:])

    def form(self, kind: str, size: int = 0, luck: int = 0) -> str:
        """The entry that draws one of that kind and merged size."""
        look = self.enemy(kind)
        if size and look.merged:
            return look.merged[min(size, len(look.merged)) - 1]
        return (kind, *look.variants)[luck % (1 + len(look.variants))]

    def enemy(self, kind: str) -> EnemyLook:
        """An enemy that a pack adds without a look borrows the first one's."""
        return self.enemies.get(kind) or next(iter(self.enemies.values()))

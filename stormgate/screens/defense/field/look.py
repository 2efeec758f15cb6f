"""The shape of `data/look/defense.yaml`."""

from stormgate.content.spec import Color, Count, Positive, Share, Spec
from stormgate.render.specs import BoltSpec, EffectSpec, Glow, LampSpec, ModelSpec, NumberSpec, SpriteSpec


class SweepLook(Glow, frozen=True, kw_only=True):
    """A wave of light that runs out along the Ley Lines."""

    size: Positive
    seconds: Positive


class LandLook(Spec, frozen=True):
    ley_line: SpriteSpec
    dormant_strength: Share
    fissure: SpriteSpec
    channel: SpriteSpec
    plaza: SpriteSpec
    junction: SpriteSpec
    rift: SpriteSpec
    waking_seconds: Positive
    tear: SpriteSpec
    tearing_seconds: Positive
    rising_seconds: Positive
    sweep: str
    sweeps: dict[str, SweepLook]


class GateLook(Spec, frozen=True):
    model: ModelSpec
    shadow: SpriteSpec
    vortex: SpriteSpec
    swell_per_orb: Share
    calming_seconds: Positive
    gauge: SpriteSpec


class ConduitLook(Spec, frozen=True):
    model: ModelSpec
    orb: SpriteSpec
    tether: BoltSpec
    shot: SpriteSpec
    shadow: SpriteSpec
    upgrade_colors: tuple[Color, Color, Color]
    overloaded_glow: Positive
    growing_seconds: Positive
    recoil_seconds: Positive


class LinkLook(Spec, frozen=True):
    strands: tuple[BoltSpec, ...]
    lamp: LampSpec
    flare_seconds: Positive


class EnemyLook(Spec, frozen=True):
    sprite: SpriteSpec
    lift: float
    bar_width: Positive
    bar_height: float
    dying_seconds: Positive
    arrival: str
    death: str
    trail: str | None = None


class PickupsLook(Spec, frozen=True):
    orb: SpriteSpec
    crystal: ModelSpec
    halo: SpriteSpec
    crystal_lean: float
    crystal_turns_per_second: float
    crystal_growing_seconds: Positive


class MarkersLook(Spec, frozen=True):
    health_bar: SpriteSpec
    circle: str
    dashes: str
    allowed: Glow
    refused: Glow
    aimed: Glow


class HitLook(Spec, frozen=True):
    effect: EffectSpec
    number: NumberSpec


class TierLook(Spec, frozen=True):
    """How the world looks from a number of prestiges on."""

    min_prestiges: Count
    gate_color: Color


class DefenseLook(Spec, frozen=True):
    tiers: tuple[TierLook, ...]
    land: LandLook
    gate: GateLook
    conduit: ConduitLook
    link: LinkLook
    enemies: dict[str, EnemyLook]
    pickups: PickupsLook
    markers: MarkersLook
    hits: dict[str, HitLook]
    struck_seconds: Positive
    through_effects: Share
    junctions_through_effects: Share
    numbers: dict[str, NumberSpec]
    effects: dict[str, EffectSpec]

    def __post_init__(self) -> None:
        starts = [tier.min_prestiges for tier in self.tiers]
        if starts[:1] != [0] or starts != sorted(set(starts)):
            raise ValueError("the tiers' min_prestiges must start at 0 and rise")
        for kind, enemy in self.enemies.items():
            for effect in (enemy.arrival, enemy.death, enemy.trail):
                if effect and effect not in self.effects:
                    raise ValueError(f"the enemy '{kind}' names the unknown effect '{effect}'")

    def tier_index(self, prestiges: int) -> int:
        return sum(tier.min_prestiges <= prestiges for tier in self.tiers[1:])

    def enemy(self, kind: str) -> EnemyLook:
        """An enemy that a pack adds without a look borrows the first one's."""
        return self.enemies.get(kind) or next(iter(self.enemies.values()))

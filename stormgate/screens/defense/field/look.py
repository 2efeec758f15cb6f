"""The shape of `data/look/defense.yaml`."""

from stormgate.content.spec import Color, Positive, Share, Spec
from stormgate.render.specs import BoltSpec, EffectSpec, Glow, LampSpec, ModelSpec, NumberSpec, SpriteSpec


class LandLook(Spec, frozen=True):
    ley_line: SpriteSpec
    dormant_strength: Share
    fissure: SpriteSpec
    channel: SpriteSpec
    plaza: SpriteSpec
    junction: SpriteSpec
    rift: SpriteSpec
    waking_seconds: Positive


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


class DefenseLook(Spec, frozen=True):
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
    numbers: dict[str, NumberSpec]
    effects: dict[str, EffectSpec]

    def __post_init__(self) -> None:
        for kind, enemy in self.enemies.items():
            for effect in (enemy.arrival, enemy.death, enemy.trail):
                if effect and effect not in self.effects:
                    raise ValueError(f"the enemy '{kind}' names the unknown effect '{effect}'")

    def enemy(self, kind: str) -> EnemyLook:
        """An enemy that a pack adds without a look borrows the first one's."""
        return self.enemies.get(kind) or next(iter(self.enemies.values()))

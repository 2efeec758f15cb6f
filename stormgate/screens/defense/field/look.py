"""The shape of `data/look/defense.yaml`."""

from stormgate.content.spec import Positive, Share, Spec
from stormgate.render.specs import BoltSpec, EffectSpec, Glow, LampSpec, ModelSpec, NumberSpec, SpriteSpec


class LandLook(Spec, frozen=True):
    ley_line: SpriteSpec
    dormant_strength: Share
    fissure: SpriteSpec
    channel: SpriteSpec
    plaza: SpriteSpec
    junction: SpriteSpec
    rift: SpriteSpec
    shadow: SpriteSpec


class GateLook(Spec, frozen=True):
    model: ModelSpec
    vortex: SpriteSpec
    gauge: SpriteSpec


class ConduitLook(Spec, frozen=True):
    model: ModelSpec
    orb: SpriteSpec
    tether: BoltSpec
    shot: SpriteSpec
    overloaded_glow: Positive


class LinkLook(Spec, frozen=True):
    strands: tuple[BoltSpec, ...]
    lamp: LampSpec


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


class MarkersLook(Spec, frozen=True):
    health_bar: SpriteSpec
    circle: str
    dashes: str
    allowed: Glow
    refused: Glow
    aimed: Glow


class DefenseLook(Spec, frozen=True):
    land: LandLook
    gate: GateLook
    conduit: ConduitLook
    link: LinkLook
    enemies: dict[str, EnemyLook]
    pickups: PickupsLook
    markers: MarkersLook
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

"""The shape of `data/look/network.yaml`."""

from stormgate.content.spec import NonNegative, Positive, ShaderFile, Share, Spec
from stormgate.render.specs import BodySpec, BoltSpec, EffectSpec, Glow, SpriteSpec, parts_of

NETWORK_LOOK = "look/network"


class AttunedLook(Spec, frozen=True):
    """The beam's size is its half width, and its lamp lights the ground."""

    beam: SpriteSpec
    strands: tuple[BoltSpec, ...] = ()
    # Where it takes effect on an enemy, and from there to each other one that it reaches.
    trigger: EffectSpec | None = None
    spread: EffectSpec | None = None
    # Its size is a multiple of the pool's radius.
    pool: BodySpec | None = None


class SheetLook(Glow, frozen=True, kw_only=True):
    """A shader that fills a Circuit's triangle."""

    shader: ShaderFile


class CircuitEventLook(SheetLook, frozen=True, kw_only=True):
    seconds: Positive
    # At each corner. A bolt or a beam comes from the middle.
    corners: EffectSpec | None = None


class CircuitLook(Spec, frozen=True):
    ground: SheetLook
    light: SheetLook
    dark_strength: Share
    planned_strength: Share
    turning_seconds: Positive
    closed: CircuitEventLook
    broken: CircuitEventLook
    erupted: CircuitEventLook


class NetworkLook(Spec, frozen=True):
    links: dict[str, AttunedLook]
    flourish: EffectSpec
    weaving_seconds: Positive
    flare_glow: NonNegative
    planned_strength: Share
    dark: SpriteSpec
    darkening_seconds: Positive
    pool_spreading_seconds: Positive
    pool_cooling_seconds: Positive
    bursts: dict[str, EffectSpec]
    circuit: CircuitLook

    def repertoire(self) -> list[EffectSpec]:
        return parts_of(self, EffectSpec)

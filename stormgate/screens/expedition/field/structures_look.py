"""The shape of `data/look/expedition_works.yaml`. Places on a model are in its units: right, back and up."""

import math
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from stormgate.content.spec import Color, ModelFile, NonNegative, Positive, PositiveCount, Share, Spec
from stormgate.render.specs import EffectSpec, Glow, LampSpec, NumberSpec, SpriteSpec, parts_of

WORKS_LOOK = "look/expedition_works"

Place = tuple[float, float, float]


class PartLook(Spec, frozen=True):
    """A model that moves on another."""

    model: ModelFile
    at: Place = (0.0, 0.0, 0.0)
    scale: Positive = 1.0
    # Radians a second, anticlockwise. One that spins is seen from the front.
    spin: float = 0.0
    bob: NonNegative = 0.0
    behind: bool = False
    # It stands still unless a Forge has a project.
    working: bool = False


class GlowLook(SpriteSpec, frozen=True, kw_only=True):
    """A shaded quad on a model."""

    at: Place = (0.0, 0.0, 0.0)
    # It shows only while a Forge has a project.
    working: bool = False


class StructureLook(Spec, frozen=True):
    model: ModelFile
    # Behind it on a card, and of its flourishes and its flash.
    color: Color
    scale: Positive = 1.0
    lamp: LampSpec | None = None
    parts: Annotated[tuple[PartLook, ...], Meta(max_length=8)] = ()
    glows: Annotated[tuple[GlowLook, ...], Meta(max_length=8)] = ()
    # Of a site: it is a threat, and is ringed as one.
    hostile: bool = False

    @property
    def light(self) -> tuple[float, float, float]:
        return Glow(self.color).light


class RankLook(Spec, frozen=True):
    from_level: PositiveCount
    plinth: ModelFile
    # How high on it a tower stands.
    height: NonNegative
    color: Color


class BadgeLook(Spec, frozen=True):
    size: Positive
    # From the middle of the hex, in field pixels.
    at: tuple[float, float]


class FallbackLooks(Spec, frozen=True):
    tower: StructureLook
    building: StructureLook
    site: StructureLook
    tile: StructureLook


class WorksEffects(Spec, frozen=True):
    built: EffectSpec
    raised: EffectSpec
    transformed: EffectSpec
    gone: EffectSpec
    found: EffectSpec
    researched: EffectSpec


class WorksLook(Spec, frozen=True):
    unit: Positive
    lean: Annotated[float, Meta(ge=0, le=1.58)]
    growth: NonNegative
    rising_seconds: Positive
    flourish_seconds: Positive
    recoil_seconds: Positive
    glimpse_seconds: NonNegative
    ghost_opacity: Share
    ghost_allowed: Color
    ghost_refused: Color
    ranks: Annotated[tuple[RankLook, ...], Meta(min_length=1)]
    badge: BadgeLook
    beckon: SpriteSpec
    menace: SpriteSpec
    pointer: SpriteSpec
    progress: SpriteSpec
    income: dict[str, NumberSpec]
    effects: WorksEffects
    fallbacks: FallbackLooks
    towers: dict[str, StructureLook]
    buildings: dict[str, StructureLook]
    sites: dict[str, StructureLook]
    sources: dict[str, StructureLook]
    mines: dict[str, StructureLook]
    tiles: dict[str, StructureLook]

    def tower(self, kind: str) -> StructureLook:
        return self.towers.get(kind, self.fallbacks.tower)

    def building(self, kind: str) -> StructureLook:
        return self.buildings.get(kind, self.fallbacks.building)

    def site(self, kind: str, element: str | None = None, mined: bool = False) -> StructureLook:
        own = (self.mines if mined else self.sources).get(element or "")
        return own or self.sites.get(kind, self.fallbacks.site)

    def rank(self, level: int) -> RankLook:
        return next((rank for rank in reversed(self.ranks) if rank.from_level <= level), self.ranks[0])

    def seen(self, place: Place) -> tuple[float, float]:
        """How far right and up the screen a place on a model is."""
        return place[0], place[1] * math.cos(self.lean) + place[2] * math.sin(self.lean)

    def repertoire(self) -> list[EffectSpec]:
        return parts_of(self.effects, EffectSpec)

    def glow_shaders(self) -> list[str]:
        """In the order in which they are drawn."""
        groups = self.towers, self.buildings, self.sites, self.sources, self.mines
        looks = [*astuple(self.fallbacks), *(look for group in groups for look in group.values())]
        return sorted({glow.shader for look in looks for glow in look.glows}, reverse=True)

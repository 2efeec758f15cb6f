"""The shape of `data/look/expedition_land.yaml`."""

from typing import Annotated

from msgspec import Meta

from stormgate.content.spec import NonNegative, Positive, ShaderFile, Share, Spec
from stormgate.render.specs import BodySpec, EffectSpec, Glow, LampSpec, SkySpec, SpriteSpec
from stormgate.screens.gate import BaseGateLook

LAND_LOOK = "look/expedition_land"


class CameraLook(Spec, frozen=True):
    # The field pixels across the shorter side of the map's free part.
    opening: Positive
    # The side of a square as large as the least that the window may show.
    closest: Positive
    margin: Positive
    notch: Annotated[float, Meta(gt=1, le=4)]
    easing_seconds: Positive
    gliding_seconds: Positive


class Coat(Glow, frozen=True, kw_only=True):
    """A shader over the whole of a hex."""

    shader: ShaderFile


class PropLook(Coat, frozen=True, kw_only=True):
    """Things that stand upright on a hex, between two distances from its centre."""

    count: Annotated[int, Meta(ge=1, le=64)]
    height: tuple[Positive, Positive]
    # Half its width, as a share of its height.
    girth: Positive
    within: tuple[NonNegative, NonNegative]
    # How far north the whole stand lies.
    shift: float = 0.0
    # The share of them that are there.
    chance: Share = 1.0
    shadow: Share = 0.0


class TerrainLook(Spec, frozen=True):
    floor: Coat | None = None
    # Water or a crop. `motion` plays wherever this shows, and is all that is drawn afresh in each frame.
    cover: Coat | None = None
    motion: Coat | None = None
    props: tuple[PropLook, ...] = ()
    lamp: LampSpec | None = None
    # Its props keep out of the way from its centre to each neighbour of its kind.
    flows: bool = False
    risen: EffectSpec | None = None


class FogLook(Spec, frozen=True):
    lifting_seconds: Positive
    # How much later it lifts for each hex further from the open land.
    delay_seconds: NonNegative
    lifted: EffectSpec


class RoadLook(Spec, frozen=True):
    bed: SpriteSpec
    plaza: SpriteSpec
    line: SpriteSpec
    rift: BodySpec
    laying_seconds: Positive
    laid: EffectSpec
    slow: SpriteSpec
    poison: BodySpec


class GateLook(BaseGateLook, frozen=True):
    shadow: BodySpec
    fallen: EffectSpec


class MarksLook(Spec, frozen=True):
    cursor: Glow
    selected: Glow
    legal: Glow
    allowed: Glow
    refused: Glow
    spotlight: Glow
    reveals: Glow
    route: Glow
    reach: Glow
    formed: Glow
    recipe_glow: NonNegative
    emblem_size: Positive
    recipe_formed: EffectSpec


class LandLook(Spec, frozen=True):
    camera: CameraLook
    sky: SkySpec
    ground: Coat
    rising_seconds: Positive
    # Props give way to a tower, a building or a site within this of their hex's centre, and in front of it.
    clearing: NonNegative
    bare: TerrainLook
    rim: TerrainLook
    terrains: dict[str, TerrainLook]
    fog: FogLook
    road: RoadLook
    gate: GateLook
    marks: MarksLook

    def repertoire(self) -> list[EffectSpec]:
        risen = [terrain.risen for terrain in self.terrains.values() if terrain.risen]
        return [*risen, self.fog.lifted, self.road.laid, self.gate.fallen, self.marks.recipe_formed]

"""The shape of `data/look/bastion_board.yaml`."""

from typing import Annotated, Literal

from msgspec import Meta

from stormgate.content.spec import Color, NonNegative, Positive, PositiveCount, Share, Spec
from stormgate.render.specs import EffectSpec, Glow, LampSpec, NumberSpec, SkySpec, parts_of
from stormgate.screens.gate import BaseGateLook

BOARD_LOOK = "look/bastion_board"
# In the order of shaders/bastion/materials.glsl.
Material = Literal["sandstone", "lava", "marble", "moss", "night", "crystal", "coil", "iron"]


class SkyLook(SkySpec, frozen=True, kw_only=True):
    horizon: Color
    lining: Color
    rift: Glow
    eclipsed: bool = False


class SkiesLook(Spec, frozen=True):
    scenarios: Annotated[dict[str, SkyLook], Meta(min_length=1)]
    bosses: Annotated[dict[str, SkyLook], Meta(min_length=1)]
    won: SkyLook
    lost: SkyLook
    turning_seconds: Positive


class SlowMotionLook(Spec, frozen=True):
    easing_seconds: Positive
    bend: Annotated[float, Meta(ge=0, le=3)]
    drain: Share
    meter: Glow


class GateLook(BaseGateLook, frozen=True):
    fallen: EffectSpec
    mended: EffectSpec
    charged: EffectSpec


class WallLook(Spec, frozen=True):
    stone: Color
    charge: Glow
    # On each tower's spire, and on its flank.
    beacon: LampSpec
    windows: LampSpec
    # The share of the Gate's health that leaves the largest scar.
    deepest_scar: Annotated[float, Meta(gt=0, le=1)]
    crumbled: EffectSpec


class TypeLook(Spec, frozen=True):
    material: Material
    # In place of its symbol's colour.
    color: Color | None = None
    glow: NonNegative = 1.0


class PiecesLook(Spec, frozen=True):
    types: Annotated[dict[str, TypeLook], Meta(min_length=1)]
    shades: Annotated[tuple[Annotated[float, Meta(gt=0, le=4)], ...], Meta(min_length=1)]
    lamp: LampSpec
    recoil: NonNegative
    recoil_seconds: Positive
    flash_seconds: Positive
    thud: NonNegative
    thud_seconds: Positive
    gliding_seconds: Positive
    # How solid it looks while it is dark, and while it is on its way.
    dark: Share
    away: Share
    landed: EffectSpec
    settled: EffectSpec
    sold: EffectSpec
    changed: EffectSpec


class CurrentLook(Spec, frozen=True):
    glow: NonNegative
    width: Positive
    strongest_at: PositiveCount
    flare_seconds: Positive
    joined: EffectSpec
    formed: EffectSpec
    row: Glow
    armed: EffectSpec


class MarksLook(Spec, frozen=True):
    cursor: Glow
    pointed: Glow
    allowed: Glow
    refused: Glow
    origin: Glow
    suited: Glow
    spotlight: Glow
    hinted: Glow
    overload: Glow
    aim_glow: NonNegative


class TelegraphLook(Spec, frozen=True):
    threat: Glow
    badge_size: Positive
    smallest_badge: Positive
    pooled_badge: Positive
    count: NumberSpec
    order: NumberSpec


class BoardLook(Spec, frozen=True):
    skies: SkiesLook
    slow_motion: SlowMotionLook
    gate: GateLook
    wall: WallLook
    pieces: PiecesLook
    current: CurrentLook
    marks: MarksLook
    telegraph: TelegraphLook

    def repertoire(self) -> list[EffectSpec]:
        return parts_of(self, EffectSpec)

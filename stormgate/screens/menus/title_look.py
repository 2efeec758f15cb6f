"""The shape of `data/look/title.yaml`."""

from typing import Annotated

from stormgate.content.spec import Color, Count, KeyOf, Point, Positive, PositiveCount, Share, Spec
from stormgate.render.specs import BodySpec, BoltSpec, EffectSpec, LampSpec, SpriteSpec
from stormgate.ui.theme import TextStyle


class GateLook(Spec, frozen=True):
    model: BodySpec
    shadow: BodySpec
    vortex: BodySpec
    plaza: SpriteSpec
    maelstrom: SpriteSpec


class LinesLook(Spec, frozen=True):
    paths: tuple[tuple[Point, ...], ...]
    line: SpriteSpec
    channel: SpriteSpec
    rift: BodySpec
    orb: BodySpec
    orb_seconds: Positive

    def __post_init__(self) -> None:
        if any(len(path) < 2 or len(set(path)) < len(path) for path in self.paths):
            raise ValueError("a path needs two or more points, all different")


class CrystalsLook(Spec, frozen=True):
    count: PositiveCount
    orbit: Positive
    orbit_seconds: Positive
    lean: float
    model: BodySpec
    halo: BodySpec
    arc: BoltSpec
    arc_lamp: LampSpec
    discharge: EffectSpec
    seconds_between_discharges: Positive


class Emblem(Spec, frozen=True):
    icon: Annotated[str, KeyOf("icon", "", "look/icons")]
    color: Color


class TitleLook(Spec, frozen=True):
    terrain_seed: Count
    zoom: Positive
    gate_across: Share
    strike_spots: tuple[Point, ...]
    gate: GateLook
    lines: LinesLook
    crystals: CrystalsLook
    name: TextStyle
    subtitle: TextStyle
    entrance_seconds: Positive
    games: dict[str, Emblem]
    difficulties: dict[str, Emblem]
    any_trial: Emblem
    trials: dict[str, Emblem]

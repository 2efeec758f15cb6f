"""The shapes of the look files in `data/look/`. Sizes are field pixels; times are real seconds."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import asdict, astuple

from stormgate.content.spec import (
    Color,
    Count,
    ModelFile,
    NonNegative,
    PictureFile,
    Positive,
    PositiveCount,
    ShaderFile,
    Share,
    Spec,
)

T = TypeVar("T")

Quality = Literal["low", "high"]

# Back to front.
Layer = Literal[
    "background", "ley_lines", "junctions", "gate", "entities", "links", "collectibles", "effects", "overlay"
]

_linear = lru_cache(maxsize=1024)(Color.linear)


class Glow(Spec, frozen=True):
    """A colour as light. Past a `glow` of about 1 it blooms."""

    color: Color
    glow: NonNegative = 1.0

    @property
    def light(self) -> tuple[float, float, float]:
        return _linear(self.color, self.glow)


class LampSpec(Glow, frozen=True, kw_only=True):
    """Light that falls on the ground and on creatures."""

    size: Positive
    seconds: NonNegative = 0.0


class SpriteSpec(Glow, frozen=True, kw_only=True):
    """What only a shader can draw, such as a line or a carving. `size` is from its centre to its edge."""

    shader: ShaderFile
    size: Positive
    lamp: LampSpec | None = None


class BodySpec(Glow, frozen=True, kw_only=True):
    """An entity: a shaded quad, a PNG or a glTF model.

    `size` is from a quad's centre to its edge, or one of a model's units. The colour goes to the shader,
    or tints a model's emissive parts.
    """

    size: Positive
    shader: ShaderFile | None = None
    texture: PictureFile | None = None
    model: ModelFile | None = None
    # Another name for `model`.
    file: ModelFile | None = None
    lamp: LampSpec | None = None
    # How far a PNG takes the colour.
    tint: Share = 0.0
    # A model's radians from being seen from above. Without one, only a creature leans back.
    lean: float | None = None
    # The radians that a creature model's legs swing.
    stride: NonNegative = 0.0
    # With any, a model is drawn once and shown as a picture: 1, or several for a stride or a spin.
    poses: Annotated[int, Meta(ge=0, le=32)] = 0

    def __post_init__(self) -> None:
        if sum(map(bool, (self.shader, self.texture, self.model, self.file))) != 1:
            raise ValueError("give exactly one of 'shader', 'texture' and 'model'")

    @property
    def model_file(self) -> str | None:
        return self.model or self.file

    @property
    def asset(self) -> str:
        """The file that it is drawn from, as the library names it."""
        return f"shaders/{self.shader}" if self.shader else f"models/{self.texture or self.model_file}"


class FlareSpec(BodySpec, frozen=True, kw_only=True):
    """A body that lives for a moment."""

    seconds: Positive
    layer: Layer = "effects"
    # With any, its shader draws that many pieces, thrown as far as `size`, the largest `piece_size` across.
    pieces: Annotated[int, Meta(ge=0, le=64)] = 0
    piece_size: Positive = 4.0
    # It is only for show and dear to draw, so low quality does without it.
    high_only: bool = False


class SparksSpec(Glow, frozen=True, kw_only=True):
    count: PositiveCount
    spread: Positive
    seconds: Positive
    size: Positive = 1.2


class BoltSpec(Glow, frozen=True, kw_only=True):
    width: Positive
    # How far it strays from the straight line, as a share of its length.
    wander: NonNegative = 0.12
    forks: Share = 1.0
    # How far its middle arches upwards, so that a short one clears what stands at its ends.
    arch: NonNegative = 0.0
    # A bolt with no lifetime stays, and keeps changing shape.
    seconds: NonNegative = 0.0


class BeamSpec(Glow, frozen=True, kw_only=True):
    """A shaded strip from an effect's origin to a little past its point."""

    shader: ShaderFile
    width: Positive
    seconds: Positive
    layer: Layer = "effects"


class EffectSpec(Spec, frozen=True):
    sparks: tuple[SparksSpec, ...] = ()
    flares: tuple[FlareSpec, ...] = ()
    bolt: BoltSpec | None = None
    beam: BeamSpec | None = None
    lamp: LampSpec | None = None
    shake: NonNegative = 0.0
    # It does not play again on one spot this soon, so that a crowd at high speed is not whited out.
    rest_seconds: NonNegative = 0.0

    def filling(self, radius: float) -> float:
        """The scale at which its widest flare has that radius."""
        return radius / max(flare.size for flare in self.flares) if self.flares else 1.0


class NumberSpec(Spec, frozen=True):
    color: Color
    size: Positive
    seconds: Positive = 0.8
    rise: float = 32.0
    # Left out where it would overprint another.
    gives_way: bool = False


class BloomSpec(Spec, frozen=True):
    strength: NonNegative
    threshold: tuple[NonNegative, Positive]


class SunSpec(Glow, frozen=True, kw_only=True):
    heading: float
    pitch: float


class SkySpec(Spec, frozen=True):
    cloud: Glow
    # What shows where no light falls.
    background: Color
    rain: Glow
    wind: Positive = 1.0
    # How far the clouds wind about the centre.
    swirl: NonNegative = 0.0
    # Multiplies how often lightning strikes.
    lightning: Positive = 1.0
    # The cloud's second colour.
    accent: Glow | None = None
    # Embers or wisps on the wind.
    motes: Glow | None = None


class StormSpec(SkySpec, frozen=True, kw_only=True):
    strike: EffectSpec
    seconds_between_strikes: tuple[Positive, Positive]

    def __post_init__(self) -> None:
        if self.seconds_between_strikes[0] > self.seconds_between_strikes[1]:
            raise ValueError("seconds_between_strikes gives the shortest wait first")


class BudgetSpec(Spec, frozen=True):
    raindrops: Count
    sparks: Count
    flares: Count
    glyphs: Count
    splashes: Count = 0
    motes: Count = 0
    creature_lamps: Count = 120
    bolt_forks: Count = 6
    hairlines: bool = True


class CalmSpec(Spec, frozen=True):
    """The still ring that stands for an effect under reduced motion."""

    glow: NonNegative
    seconds: Positive


class GlareSpec(Spec, frozen=True):
    """How much of the field large effects may sweep, all together."""

    size: Positive
    size_per_second: Positive
    saved_seconds: NonNegative
    longest_seconds: Positive
    fast_forward_shrink: Share
    creatures_shrink: Share
    calm: CalmSpec


class StunSpec(Spec, frozen=True):
    """How any unit of any mode looks while it is stunned."""

    marker: BodySpec
    # From the top of the unit, or its health bar, to the middle of the marker.
    height: float
    # The share of its light that a tower keeps.
    glow: Share


class StageSpec(Spec, frozen=True):
    bloom: BloomSpec
    suns: tuple[SunSpec, SunSpec]
    ambient: Glow
    storm: StormSpec
    shake_seconds: Positive
    seconds_between_flashes: Positive
    flash_size: Positive
    glare: GlareSpec
    stun: StunSpec
    low: BudgetSpec
    high: BudgetSpec


def entries_of(part: object, key: str = "") -> Iterator[tuple[str, object]]:
    """It and all that it holds, outermost first, each with its key, as in `link.strands.0`."""
    yield key, part
    if isinstance(part, Spec):
        part = asdict(part)
    elif type(part) is tuple:
        part = dict(enumerate(part))
    if isinstance(part, dict):
        for name, inner in part.items():
            yield from entries_of(inner, f"{key}.{name}".lstrip("."))


def parts_of(look: object, kind: type[T]) -> list[T]:
    """In the order of `entries_of`. Without the keys it takes a fraction of the time."""
    found, waiting = [], [look]
    while waiting:
        if isinstance(part := waiting.pop(), kind):
            found.append(part)
        if isinstance(part, Spec):
            waiting += astuple(part)[::-1]
        elif type(part) is tuple:
            waiting += part[::-1]
        elif isinstance(part, dict):
            waiting += reversed(part.values())
    return found

"""The base class of read-only definitions, and the field types they share."""

import re
from typing import Annotated, NamedTuple, Self

import msgspec

Positive = Annotated[float, msgspec.Meta(gt=0)]
NonNegative = Annotated[float, msgspec.Meta(ge=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Count = Annotated[int, msgspec.Meta(ge=0)]
PositiveCount = Annotated[int, msgspec.Meta(ge=1)]
Point = tuple[float, float]


class FileIn(NamedTuple):
    """Marks text as the name of a file in that folder of the game or a pack."""

    folder: str
    suffixes: tuple[str, ...]


class KeyOf(NamedTuple):
    """Marks text as a key of that section: of `data/<file>.yaml`, or else of the file that it stands in."""

    noun: str
    section: str
    file: str | None = None


ShaderFile = Annotated[str, FileIn("shaders", (".frag",))]
ModelFile = Annotated[str, FileIn("models", (".glb", ".gltf"))]
PictureFile = Annotated[str, FileIn("models", (".png",))]


class Spec(msgspec.Struct, frozen=True):
    """Raise ValueError from `__post_init__` to report a mistake that spans fields."""


class Curve(Spec, frozen=True):
    """With n for the waves before: first + per_wave * n + squared * n * n."""

    first: Positive
    per_wave: NonNegative = 0.0
    squared: NonNegative = 0.0

    def at(self, wave: int) -> float:
        before = wave - 1
        return self.first + self.per_wave * before + self.squared * before * before


class Color(NamedTuple):
    """sRGB, each channel from 0 to 1."""

    red: float
    green: float
    blue: float

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
            raise ValueError(f"expected a colour such as #ff6b35, found '{text}'")
        return cls(*(channel / 255 for channel in bytes.fromhex(text[1:])))

    def linear(self, gain: float = 1.0) -> tuple[float, float, float]:
        """As light, which is what the field's shaders add up."""
        red, green, blue = (gain * (c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4) for c in self)
        return red, green, blue

    def towards(self, other: "Color", share: float) -> "Color":
        r, g, b = self
        return Color(r + (other[0] - r) * share, g + (other[1] - g) * share, b + (other[2] - b) * share)

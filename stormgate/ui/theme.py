"""The shape of `data/look/theme.yaml`."""

from typing import Annotated

import msgspec

from stormgate.content.spec import Color, NonNegative, Positive, PositiveCount, Share, Spec
from stormgate.render.glyphs import Face


class Palette(Spec, frozen=True):
    backdrop: Color
    bar: Color
    card: Color
    raised: Color
    outline: Color
    text: Color
    secondary: Color
    muted: Color
    ink: Color
    energy: Color
    gold: Color
    charge: Color
    resonance: Color
    corruption: Color
    deep_corruption: Color
    success: Color
    warning: Color
    danger: Color
    fire: Color
    air: Color
    earth: Color
    void: Color
    frost: Color
    hammer: Color
    stunned: Color
    circuit: Color
    inferno: Color
    gale: Color
    rampart: Color
    rift: Color
    wildfire: Color
    magma: Color
    eclipse: Color
    sandstorm: Color
    thunderhead: Color
    gravity: Color


class TextStyle(Spec, frozen=True):
    face: Face
    size: Positive
    capitals: bool = False
    tracking: float = 0.0  # ems between letters
    leading: Positive = 1.36


class Styles(Spec, frozen=True):
    title: TextStyle
    heading: TextStyle
    label: TextStyle
    number: TextStyle
    small_number: TextStyle
    button: TextStyle
    lead: TextStyle
    body: TextStyle
    strong: TextStyle
    small: TextStyle
    caption: TextStyle
    tiny: TextStyle


class Timing(Spec, frozen=True):
    ease: Positive
    count: Positive
    flash: Positive
    tooltip_delay: NonNegative
    toast: Positive
    milestone_toast: Positive
    warning: Positive
    popup: Positive
    discovery: Positive
    news_dot: Positive
    glow: Positive
    linger: Positive
    refusal: Positive


class EdgeFlash(Spec, frozen=True):
    strength: Share
    depth: Positive
    seconds: Positive


class Veil(Spec, frozen=True):
    strength: Share
    peak: Annotated[float, msgspec.Meta(gt=0, lt=1)]


class Theme(Spec, frozen=True):
    colors: Palette
    styles: Styles
    seconds: Timing
    corner: NonNegative
    edge_flash: EdgeFlash
    veil: Veil
    toasts_at_once: PositiveCount
    health_levels: tuple[Share, Share]

    def health_color(self, share: float) -> Color:
        danger_below, warning_below = self.health_levels
        if share < danger_below:
            return self.colors.danger
        return self.colors.warning if share < warning_below else self.colors.success

    def currency_color(self, currency: str) -> Color:
        return self.color(currency, self.colors.text)

    def color(self, name: str | None, otherwise: Color) -> Color:
        """That of a currency, an element or a Link. One that a pack adds has none of its own."""
        color = getattr(self.colors, name or "", None)
        return color if isinstance(color, Color) else otherwise

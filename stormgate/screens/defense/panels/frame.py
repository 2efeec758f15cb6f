"""The bars behind the HUD and the panel, and the places of their parts."""

from typing import NamedTuple

from stormgate.screens.defense.layout import Layout
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


class HudPlaces(NamedTuple):
    energy: Rect
    charge: Rect
    resonance: Rect
    corruption: Rect
    gate: Rect
    wave: Rect
    speed: Rect


class PanelPlaces(NamedTuple):
    conduit: Rect
    upgrades: Rect
    tools: Rect
    wave: Rect


def hud_places(layout: Layout) -> HudPlaces:
    return HudPlaces(
        *layout.content(layout.hud).inset(0, 7).columns([165, 118, 66, 190, 160, 104, 322], gap=22)
    )


def panel_places(layout: Layout) -> PanelPlaces:
    return PanelPlaces(*layout.content(layout.panel).inset(0, 9).columns([244, 492, 236, 248], gap=12))


class Frame(DefensePanel[bool]):
    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        layout, colors = self.session.layout, painter.colors
        for name, band, fill in (
            ("hud", layout.hud, colors.bar),
            ("strip", layout.strip, colors.backdrop),
            ("panel", layout.panel, colors.bar),
        ):
            painter.control(name, band)
            painter.box(band.inset(-1, -0.5), fill, alpha=0.8 if band is layout.strip else 0.95, corner=0)
        for y in (layout.hud.bottom, layout.panel.y):
            edge = Rect(-10, y - 0.5, layout.canvas.width + 20, 1)
            painter.box(edge, colors.outline, colors.outline.towards(colors.charge, 0.3), corner=0, glow=7)

"""The bars behind the HUD and the panel, and the places of their parts."""

from functools import lru_cache
from typing import NamedTuple

from stormgate.screens.defense.layout import Layout
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


class HudPlaces(NamedTuple):
    energy: Rect
    charge: Rect
    resonance: Rect
    corruption: Rect
    purify: Rect
    gate: Rect
    wave: Rect
    speed: Rect


class BarPlaces(NamedTuple):
    tabs: Rect
    tools: Rect
    undo: Rect
    prestige: Rect
    call: Rect  # while the panel is collapsed
    collapse: Rect


class PanelPlaces(NamedTuple):
    selection: Rect
    beside_selection: Rect
    whole_tab: Rect
    wave: Rect


@lru_cache(maxsize=1)
def hud_places(layout: Layout) -> HudPlaces:
    energy, charge, resonance, threat, gate, wave, speed = (
        layout.content(layout.hud).inset(0, 7).columns([158, 108, 62, 272, 130, 100, 330], gap=16)
    )
    corruption, purify = threat.columns([160, 104], gap=8)
    return HudPlaces(energy, charge, resonance, corruption, purify, gate, wave, speed)


@lru_cache(maxsize=1)
def bar_places(layout: Layout) -> BarPlaces:
    bar = layout.content(layout.tab_bar).inset(0, 4).moved(0, 0 if layout.panel_body.height <= 0 else 2)
    tabs, _, tools, _, undo, prestige, call, collapse = bar.columns([472, 0, 412, 0, 68, 96, 132, 32], gap=6)
    return BarPlaces(tabs, tools, undo, prestige, call, collapse)


@lru_cache(maxsize=1)
def panel_places(layout: Layout) -> PanelPlaces:
    tab, wave = layout.content(layout.panel_body).inset(0, 6).columns([1022, 226], gap=8)
    selection, beside = tab.columns([290, 724], gap=8)
    return PanelPlaces(selection, beside, tab, wave)


class Frame(DockedPanel[bool]):
    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        layout, colors = self.session.layout, painter.colors
        painter.control("strip", layout.strip)
        painter.box(layout.strip.inset(-1, -0.5), colors.backdrop, alpha=0.8, corner=0)
        for name, band in (("hud", layout.hud), ("panel", layout.panel)):
            painter.control(name, band)
            painter.slab(band.inset(-1, -0.5), colors.bar)
        for y in (layout.hud.bottom, layout.panel.y):
            edge = Rect(-10, y - 0.5, layout.canvas.width + 20, 1)
            painter.box(edge, colors.outline, colors.outline.towards(colors.charge, 0.3), corner=0, glow=7)

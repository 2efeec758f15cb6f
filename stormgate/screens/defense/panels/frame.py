"""The bars behind the HUD and the panel, and the places of the parts of a panel that is one row."""

from functools import lru_cache
from typing import NamedTuple

from stormgate.screens.defense.layout import Form, Layout
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.screens.hud.bar import paint_edge
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


class RowPlaces(NamedTuple):
    selection: Rect
    beside_selection: Rect
    wave: Rect
    whole: Rect


@lru_cache(maxsize=1)
def row_places(layout: Layout) -> RowPlaces:
    whole = layout.content(layout.panel_body).inset(0, 6)
    selection, beside, wave = whole.columns([290, 724, 226], gap=8)
    return RowPlaces(selection, beside, wave, whole)


class Frame(DockedPanel[bool]):
    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        layout, colors = self.session.layout, painter.colors
        painter.control("strip", layout.strip)
        painter.box(layout.strip.inset(-1, -0.5), colors.backdrop, alpha=0.8, corner=0)
        bands = {"hud": layout.hud, "panel": layout.panel}
        edges = [Rect(-10, y - 0.5, layout.canvas.width + 20, 1) for y in (layout.hud.bottom, layout.panel.y)]
        if layout.form is Form.DRAWER and (body := layout.panel_body).width:
            bands["drawer"] = body
            # The drawer and the bar under it are one surface.
            edges[1] = edges[1]._replace(x=body.right)
            edges.append(Rect(body.right - 0.5, body.y, 1, body.height))
        for name, band in bands.items():
            painter.control(name, band)
            painter.slab(band.inset(-1, -0.5), colors.bar)
        for edge in edges:
            paint_edge(painter, edge)

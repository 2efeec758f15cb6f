"""Where a hex lies on the canvas, for a tag or a bubble to stand beside."""

from stormgate.modes.expedition.hexes import SIZE, SPACING, Hex
from stormgate.screens.expedition.session import Session
from stormgate.ui.rect import Rect


def hex_rect(session: Session, place: Hex) -> Rect:
    scale = session.camera.scale
    return Rect.around(session.canvas_point(place), round(SPACING * scale), round(2 * SIZE * scale))

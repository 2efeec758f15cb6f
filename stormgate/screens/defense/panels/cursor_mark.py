"""The ring that shows where the keys or the pad point on the field."""

from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.ui.focus import RING_THICKNESS
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_SMALLEST, _BARE_GROUND = 12, 14
# The corners stand off the ring, and are what tells it from a range or a selection.
_STAND_OFF, _ARM = 4, 7


class CursorMark(DefensePanel[tuple[float, float, float]]):
    def model(self) -> tuple[float, float, float] | None:
        session = self.session
        if session.by_mouse or session.interrupted:
            return None
        target = session.menu or (session.aim.target if session.aim else None)
        if target:
            point, radius = target.point, target.radius
        elif session.aim:
            point, radius = session.aim.point, _BARE_GROUND
        else:
            return None
        return *session.layout.to_canvas(point), max(radius * session.layout.scale + 2, _SMALLEST)

    def paint(self, painter: Painter, model: tuple[float, float, float]) -> None:
        colors = painter.colors
        x, y, radius = (painter.ease(key, value) for key, value in zip("xyr", model, strict=True))
        ring = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
        # Lightning and Links are this colour too, so it is edged in the dark.
        painter.box(ring.inset(-2), None, colors.backdrop, corner=radius + 2, thickness=RING_THICKNESS + 4)
        painter.box(ring, None, colors.charge, corner=radius, thickness=RING_THICKNESS)
        reach = radius + _STAND_OFF
        for color, thickness in ((colors.backdrop, RING_THICKNESS + 4), (colors.text, RING_THICKNESS)):
            for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                corner = x + across * reach, y + down * reach
                painter.line(corner, (corner[0] - across * _ARM, corner[1]), color, thickness)
                painter.line(corner, (corner[0], corner[1] - down * _ARM), color, thickness)

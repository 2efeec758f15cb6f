"""The tip of whichever control the mouse rests on."""

from stormgate.render.stage import Stage
from stormgate.ui.control import HighTip
from stormgate.ui.painter import Control, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_WIDTH, _PADDING, _TITLE, _GAP = 300, 12, 20, 8
_ROOM = _WIDTH - 2 * _PADDING


class Tooltip(Panel[tuple[Tip, Rect]]):
    def __init__(self, stage: Stage, delay: float) -> None:
        self._stage = stage
        self._delay = delay
        self._control: Control | None = None
        self._since = 0.0

    def follow(self, control: Control | None) -> None:
        if not (control and self._control and control.name == self._control.name):
            self._since = self._stage.now
        self._control = control

    def postpone(self, seconds: float) -> None:
        self._since = self._stage.now + seconds

    def model(self) -> tuple[Tip, Rect] | None:
        control = self._control
        if control and control.tip and self._stage.now - self._since >= self._delay:
            return control.tip, control.rect
        return None

    def paint(self, painter: Painter, model: tuple[Tip, Rect]) -> None:
        (tip, anchor), colors, styles = model, painter.colors, painter.styles
        rect = tip_place(painter, tip, anchor)
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.box(rect, colors.raised, colors.charge, glow=8)
        painter.text(tip.title, (rect.x + _PADDING, rect.y + _PADDING + 6), styles.strong, colors.charge)
        y = rect.y + _PADDING + _TITLE - 2
        for words, color in ((tip.body, colors.text), (tip.warning, colors.warning)):
            if words:
                y += painter.paragraph(words, Rect(rect.x + _PADDING, y, _ROOM, 0), styles.body, color)


def tip_place(painter: Painter, tip: Tip, anchor: Rect) -> Rect:
    """Above its control, if there is room."""
    kit, styles, words = painter.kit, painter.styles, "\n".join(filter(None, (tip.body, tip.warning)))
    lines = kit.wrap(words, styles.body, _ROOM)
    width = max(kit.width(tip.title, styles.strong), *(kit.width(line, styles.body) for line in lines))
    height = _TITLE + (kit.height(words, styles.body, _ROOM) if words else -4) + 2 * _PADDING - 4
    above = anchor.y - _GAP - height
    top = above if above > 0 or isinstance(tip, HighTip) else anchor.bottom + _GAP
    rect = Rect.around((anchor.centre[0], top + height / 2), round(width) + 2 * _PADDING, height)
    return rect.kept_inside(painter.canvas.inset(4))

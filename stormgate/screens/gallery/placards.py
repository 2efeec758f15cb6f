"""The words that lie over the exhibit: its labels, the latest news, and the list of keys."""

from msgspec.structs import replace

from stormgate.content.spec import Color, Point
from stormgate.screens.gallery.visit import Visit
from stormgate.ui import dialogs
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle

_HELP = (
    "exhibit",
    "page",
    "pause",
    "step",
    "restart",
    "speed",
    "zoom",
    "pan",
    "quality",
    "flashes",
    "go",
    "bare",
    "focus",
    "quit",
)
_CAPTION_HEIGHT = 20
_HELP_WIDTH, _HELP_ROW, _HELP_HEAD = 540, 25, 34


def _tag(painter: Painter, words: str, centre: Point, style: TextStyle) -> Rect:
    return Rect.around(centre, painter.kit.width(words, style) + style.size, style.size * 1.7)


def _paint_tag(painter: Painter, words: str, rect: Rect, style: TextStyle, ink: Color) -> None:
    painter.box(rect, painter.colors.backdrop, alpha=0.8, corner=rect.height / 3)
    painter.text(words, rect.centre, style, ink, "centre", rect.width - style.size)


class Labels(Panel[tuple[object, ...]]):
    def __init__(self, visit: Visit, magnified: float) -> None:
        self._visit = visit
        self._magnified = magnified

    def model(self) -> tuple[object, ...]:
        visit = self._visit
        return self._placed(), visit.bare and visit.exhibit.name

    def _placed(self) -> list[tuple[str, Point]]:
        visit, window = self._visit, self._visit.layout.window
        foot = window.centre[0], window.bottom - _CAPTION_HEIGHT * self._magnified
        labels = visit.playback.showing.labels
        return [(label.text, visit.lens.to_canvas(label.at) if label.at else foot) for label in labels]

    def paint(self, painter: Painter, model: tuple[object, ...]) -> None:
        visit, colors, window = self._visit, painter.colors, self._visit.layout.window
        style = replace(painter.styles.caption, size=painter.styles.caption.size * self._magnified)
        for words, centre in self._placed():
            if window.contains(centre):
                rect = _tag(painter, words, centre, style).kept_inside(window.inset(2))
                _paint_tag(painter, words, rect, style, colors.text)
        if visit.bare:
            rect = _tag(painter, visit.exhibit.name, (0, 0), style).kept_inside(window.inset(style.size / 2))
            _paint_tag(painter, visit.exhibit.name, rect, style, colors.charge)


class News(Panel[str]):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def model(self) -> str | None:
        return self._visit.news or None

    def paint(self, painter: Painter, model: str) -> None:
        window, colors, style = self._visit.layout.window, painter.colors, painter.styles.strong
        width = min(painter.kit.width(model, style) + 1, window.width - 64)
        size = width + 28, painter.kit.height(model, style, width) + 14
        rect = Rect.around((window.centre[0], window.y + 12 + size[1] / 2), *size)
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.control("news", rect, self._visit.take_offer)
        painter.box(rect, colors.bar, colors.success, alpha=0.94, glow=8)
        painter.paragraph(model, rect.inset(14, 7), style, colors.success, "centre")


class Help(Panel[bool]):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def model(self) -> bool | None:
        return self._visit.helping or None

    def paint(self, painter: Painter, model: bool) -> None:
        text, colors, styles = self._visit.text, painter.colors, painter.styles
        size = _HELP_WIDTH, _HELP_ROW * len(_HELP) + _HELP_HEAD + 2 * dialogs.PADDING
        inside = dialogs.framed(painter, "keys", size, colors.charge, self._visit.toggle_help)
        head, body = inside.split_top(_HELP_HEAD)
        painter.text(text("gallery.keys"), (head.x, head.y + 10), styles.heading, colors.charge)
        for row, name in zip(body.rows([1] * len(_HELP)), _HELP, strict=True):
            keys, does = row.moved(0, row.height / 2).columns([2, 3], 12)
            painter.text(
                text(f"gallery_keys.{name}"), keys[:2], styles.strong, colors.energy, room=keys.width
            )
            painter.text(
                text(f"gallery_keys.{name}_does"), does[:2], styles.body, colors.text, room=does.width
            )

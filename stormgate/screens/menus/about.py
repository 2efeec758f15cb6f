"""What this version offers. Its counts are read from the data, so they include what packs add."""

from typing import NamedTuple

from stormgate import __version__
from stormgate.screens.games import GAMES
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.title_look import Emblem, TitleLook
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, widgets
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

_WIDTH, _HEAD, _INDENT, _MARGIN, _GAP, _BUTTON = 760, 30, 56, 12, 8, 150


class _Part(NamedTuple):
    key: str
    emblem: Emblem
    title: str
    words: str


class AboutMenu(Menu[bool]):
    first_focus = "close about"

    def __init__(self, services: Services, close: Action) -> None:
        super().__init__(services, close)
        text, library = self.text, services.library
        look = library.spec("look/title", TitleLook)
        self._parts = [
            _Part(
                name, look.games[name], text(f"games.{name}"), text(f"about.{name}", **game.counts(library))
            )
            for name, game in GAMES.items()
        ]
        shared = text("about.shared", languages=len(text.offered))
        self._parts.append(_Part("shared", look.games["shared"], text("about.shared_title"), shared))

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        size = _WIDTH, dialogs.SHEET_TRIM + sum(self._heights(painter, _WIDTH - 2 * dialogs.PADDING)) - _GAP
        _, body, foot = dialogs.sheet(painter, "about menu", text("about.title"), size)
        heights = self._heights(painter, body.width)
        with scrolled(painter, "about", body, (body.width, sum(heights) - _GAP)) as rest:
            for part, height in zip(self._parts, heights, strict=True):
                band, rest = rest.split_top(height)
                self._paint_part(painter, band._replace(height=height - _GAP), part)
        left, close = foot.split_right(_BUTTON)
        version = f"{text('game.title')} · {text('title.version', version=__version__)}"
        painter.text(
            version, (left.x, left.centre[1]), styles.strong, colors.secondary, room=left.width - _GAP
        )
        widgets.button(painter, "close about", close, text("settings.dismiss"), self.close)

    def _heights(self, painter: Painter, width: float) -> list[float]:
        room, style = width - _INDENT - _MARGIN, painter.styles.body
        return [
            _HEAD + painter.kit.height(part.words, style, room) + _MARGIN + _GAP + 4 for part in self._parts
        ]

    def _paint_part(self, painter: Painter, rect: Rect, part: _Part) -> None:
        colors, color, left = painter.colors, part.emblem.color, rect.x + _INDENT
        painter.box(rect, colors.card, colors.outline.towards(color, 0.35))
        painter.icon(part.emblem.icon, (rect.x + _INDENT / 2, rect.y + 28), 28, color)
        painter.text(part.title, (left, rect.y + 20), painter.styles.heading, color)
        place = Rect(left, rect.y + _HEAD + 4, rect.width - _INDENT - _MARGIN, 0)
        painter.paragraph(part.words, place, painter.styles.body, colors.text)

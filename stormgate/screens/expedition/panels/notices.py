"""What appears over the map for a while: banners, toasts and the mark of a pause."""

from functools import partial
from typing import NamedTuple

from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.guidance import strip
from stormgate.screens.expedition.layout import GAP
from stormgate.screens.expedition.panels.announcer import Announcer
from stormgate.screens.expedition.panels.base import ExpeditionPanel
from stormgate.screens.expedition.panels.wave import BOSS_BAR, BossBar
from stormgate.screens.expedition.session import Session
from stormgate.ui import signs, toasts
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.toasts import TOAST_WIDTH, Showing

_PAUSE_CHIP, _LOW_BANNER = 26, 28


class _News(NamedTuple):
    toasts: tuple[Showing, ...]
    banner: Showing | None
    under_boss: bool


class News(ExpeditionPanel[_News]):
    """Down the middle. The toasts take the corner beside it if there is room for both."""

    def __init__(self, session: Session, announcer: Announcer, boss: BossBar) -> None:
        super().__init__(session)
        self._announcer, self._boss = announcer, boss

    def model(self) -> _News | None:
        news = self._announcer
        showing = news.toasts.showing[-news.toasts.most :]
        banner = next(iter(news.warnings.showing), None)
        if not (showing or banner) or news.hushed:
            return None
        return _News(showing, banner, self._boss.model() is not None)

    def paint(self, painter: Painter, model: _News) -> None:
        layout, news = self.session.layout, self._announcer
        column = layout.news.split_top(painter.ease("top", (BOSS_BAR + GAP) * model.under_boss))[1]
        width, height = signs.WARNING_SIZE
        if model.banner:
            height = _LOW_BANNER if layout.compact else height
            rect = Rect.around((column.centre[0], column.y + height / 2), min(width, column.width), height)
            jolts = model.banner.toast.topic == "leak" and self.session.services.stage.jolts.enabled
            signs.paint_warning(painter, rect, model.banner, jolts)
            column = column.split_top(height + GAP)[1]
        cornered = (layout.free.width - width) / 2 >= TOAST_WIDTH + GAP
        if cornered:
            column = Rect(layout.free.right - TOAST_WIDTH, layout.news.y, TOAST_WIDTH, layout.news.height)
        for showing in model.toasts:
            tall = (
                toasts.toast_height(painter, showing.toast)
                if cornered
                else toasts.banner_height(painter, showing.toast, column.width)
            )
            rect = column._replace(y=painter.ease(f"row {showing.serial}", column.y), height=tall)
            paint = toasts.paint_toast if cornered else toasts.paint_banner
            paint(painter, rect, showing, partial(news.toasts.dismiss, showing.serial))
            column = column.split_top(tall + GAP)[1]


class PauseSign(ExpeditionPanel[bool]):
    """Its model is whether the prompts lie under it."""

    def model(self) -> bool | None:
        session = self.session
        paused = session.clock.paused and self.state.phase is Phase.MONSTER and not session.interrupted
        return strip.stands_over_hand(session) if paused else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, layout, title = self.session, self.session.layout, self.text("toast.paused")
        width = round(painter.kit.width(title, painter.styles.label)) + 36
        top = layout.free.bottom - _PAUSE_CHIP - 2 * GAP - strip.HEIGHT * model
        rect = Rect(layout.free.centre[0] - width // 2, top, width, _PAUSE_CHIP)
        painter.opacity = painter.ease("appear", 1, start=0)
        for edge in _edges(layout.field):
            painter.box(edge, painter.colors.warning, corner=0)
        tip = Tip(title, self.say("paused_tip", key=session.prompts.label("pause")))
        signs.paint_pause_chip(painter, rect, tip, session.toggle_pause)


def _edges(field: Rect) -> tuple[Rect, ...]:
    """One box as large as the map would cost a software renderer a whole screen of pixels."""
    return field.split_top(2)[0], field.split_bottom(2)[1], field.split_left(2)[0], field.split_right(2)[1]

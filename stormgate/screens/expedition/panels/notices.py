"""What appears over the map for a while: banners, toasts and the mark of a pause."""

from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.guidance import strip
from stormgate.screens.expedition.layout import GAP
from stormgate.screens.expedition.panels.announcer import Announcer
from stormgate.screens.expedition.panels.base import ExpeditionPanel
from stormgate.screens.expedition.panels.wave import BossBar
from stormgate.screens.expedition.session import Session
from stormgate.screens.hud.foes import BOSS_BAR
from stormgate.screens.hud.notices import Bulletin, bulletin, paint_banner, paint_paused, paint_toasts
from stormgate.ui import signs
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.toasts import TOAST_WIDTH

_LOW_BANNER = 28


class News(ExpeditionPanel[tuple[Bulletin, bool]]):
    """Down the middle. The toasts take the corner beside it if there is room for both.

    Its model ends with whether the boss's bar is over it.
    """

    def __init__(self, session: Session, announcer: Announcer, boss: BossBar) -> None:
        super().__init__(session)
        self._announcer, self._boss = announcer, boss

    def model(self) -> tuple[Bulletin, bool] | None:
        news = bulletin(self._announcer)
        return (news, self._boss.model() is not None) if news else None

    def paint(self, painter: Painter, model: tuple[Bulletin, bool]) -> None:
        layout, ((shown, banner), under_boss) = self.session.layout, model
        column = layout.news.split_top(painter.ease("top", (BOSS_BAR + GAP) * under_boss))[1]
        width, height = signs.WARNING_SIZE
        if banner:
            height = _LOW_BANNER if layout.compact else height
            column = paint_banner(painter, self, column, height, banner)
        cornered = (layout.free.width - width) / 2 >= TOAST_WIDTH + GAP
        if cornered:
            column = Rect(layout.free.right - TOAST_WIDTH, layout.news.y, TOAST_WIDTH, layout.news.height)
        paint_toasts(painter, self._announcer.toasts, column, shown, cornered)


class PauseSign(ExpeditionPanel[bool]):
    """Its model is whether the prompts lie under it."""

    def model(self) -> bool | None:
        session = self.session
        paused = session.clock.paused and self.state.phase is Phase.MONSTER and not session.interrupted
        return strip.stands_over_hand(session) if paused else None

    def paint(self, painter: Painter, model: bool) -> None:
        free = self.session.layout.free
        paint_paused(painter, self, (free.centre[0], free.bottom - 2 * GAP - strip.HEIGHT * model))

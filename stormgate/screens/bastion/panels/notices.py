"""What appears for a while: banners, toasts and the mark of a pause."""

from stormgate.screens.bastion.layout import GAP
from stormgate.screens.bastion.panels.announcer import Announcer
from stormgate.screens.bastion.panels.base import BastionPanel
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.wave import BossBar, boss_place
from stormgate.screens.bastion.session import Session
from stormgate.screens.hud.notices import Bulletin, bulletin, paint_banner, paint_paused, paint_toasts
from stormgate.ui import toasts
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# For a tall column, then a low one.
_BANNER = (34, 28)
_WIDEST = 340
# In cells: the top of the sky, in which no flurry hangs.
_OVER_THE_FLURRIES = 1.3


class News(BastionPanel[tuple[Bulletin, bool, bool]]):
    """In a wave it keeps to the right column. In a break it lies over the top of the sky,
    or over the top bar if it would hide a flurry.

    Its model ends with whether there is a wave, and whether it has a boss.
    """

    def __init__(self, session: Session, announcer: Announcer, boss: BossBar) -> None:
        super().__init__(session)
        self._announcer, self._boss = announcer, boss

    def model(self) -> tuple[Bulletin, bool, bool] | None:
        news = bulletin(self._announcer)
        return (news, self.session.fighting, self._boss.model() is not None) if news else None

    def paint(self, painter: Painter, model: tuple[Bulletin, bool, bool]) -> None:
        ((shown, banner), fighting, boss), layout, at = model, self.session.layout, places(self.session)
        width = layout.right.width if fighting else min(int(layout.sky.width), _WIDEST)

        def height_at(width: float) -> float:
            tall = sum(toasts.banner_height(painter, each.toast, width) + GAP for each in shown)
            return tall + (_BANNER[at.low] + GAP) * bool(banner)

        height = height_at(width)
        if fighting:
            bar = boss_place(self.session)
            top = min(bar.bottom + at.gap if boss else bar.y, at.meter.y - height)
            column = layout.right._replace(y=max(top, layout.right.y))
        else:
            # A replay lists its deeds up there.
            top = max((layout.sky.bottom - height) * self.session.watching, layout.field.y + 3)
            bottom = layout.sky.y + _OVER_THE_FLURRIES * layout.cell
            if not self.session.watching and top + height - GAP > bottom:
                width, height = _WIDEST, height_at(_WIDEST)
                bottom = bottom if width <= layout.right.x - layout.left.right else layout.left.y - 1
                top = max(bottom + GAP - height, 0)
            column = Rect(round(layout.sky.centre[0] - width / 2), round(top), width, height)
        if banner:
            column = paint_banner(painter, self, column, _BANNER[at.low], banner)
        paint_toasts(painter, self._announcer.toasts, column, shown)


class PauseSign(BastionPanel[bool]):
    def model(self) -> bool | None:
        session = self.session
        return (session.clock.paused and session.fighting and not session.interrupted) or None

    def paint(self, painter: Painter, model: bool) -> None:
        gate = self.session.layout.gate
        paint_paused(painter, self, (round(gate.centre[0]), int(gate.bottom) - 1))

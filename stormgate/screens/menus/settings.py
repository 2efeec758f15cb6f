"""The settings panel. A change holds at once."""

from functools import partial

from stormgate.content.spec import Point
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.setting_pages import SettingPages
from stormgate.screens.menus.setting_rows import ROW, Slider, paint_row, row_height
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, widgets
from stormgate.ui.choice import choice, choice_width
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

_SIZE = 900, 7 * ROW + dialogs.SHEET_TRIM
_TABS_WIDTH, _BUTTON = 480, 150


class SettingsMenu(Menu[tuple[object, ...]]):
    def __init__(self, services: Services, host: Host, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._pages = SettingPages(services, host).rows
        self._page = next(iter(self._pages))

    def model(self) -> tuple[object, ...]:
        return self._page, self.services.settings.values, self.services.stage.quality

    def paint(self, painter: Painter, model: tuple[object, ...]) -> None:
        text = self.text
        head, body, foot = dialogs.sheet(painter, "settings menu", text("settings.title"), _SIZE)
        tabs = {page: text(f"settings.{page}") for page in self._pages}
        width = min(max(choice_width(painter, tabs), _TABS_WIDTH), head.width)
        choice(painter, "page", head.split_right(width)[1], tabs, self._page, partial(setattr, self, "_page"))
        self._paint_rows(painter, body)
        left = foot.x
        for name, key, action in (
            ("controls", "settings.controls", self._host.open_controls),
            ("packs", "packs.open", self._host.open_packs),
        ):
            button = foot._replace(x=left, width=dialogs.button_width(painter, text(key), _BUTTON))
            widgets.button(painter, name, button, text(key), action)
            left = button.right + 10
        done = foot.split_right(_BUTTON)[1]
        widgets.main_button(
            painter, "close settings", done, text("settings.done"), self.close, painter.colors.energy
        )

    def _paint_rows(self, painter: Painter, body: Rect) -> None:
        colors, rows = painter.colors, self._pages[self._page]()
        heights = [row_height(painter, self.text, row, body.width) for row in rows]
        with scrolled(painter, f"settings {self._page}", body, (body.width, sum(heights))) as rest:
            painter.box(rest._replace(height=sum(heights)), colors.card)
            for row, height in zip(rows, heights, strict=True):
                band, rest = rest.split_top(height)
                if row is not rows[0]:
                    painter.box(band.inset(16, 0)._replace(height=1), colors.outline, alpha=0.6, corner=0)
                paint_row(painter, self.text, band, row)

    def drag(self, control: Control, mouse: Point) -> None:
        for row in self._pages[self._page]():
            if isinstance(row.control, Slider) and row.control.name == control.name:
                row.control.set(row.control.scale.at(control.rect, mouse[0]))

"""The settings panel. A change holds at once."""

from typing import get_args

from stormgate.content.spec import Point
from stormgate.render.specs import Quality
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.save_tools import SaveTools
from stormgate.screens.screen import Services
from stormgate.storage.settings import FASTEST, SLOWEST, AutosaveSeconds, Settings
from stormgate.ui import numbers, widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.slider import Scale, slider

_SIZE, _PADDING = (780, 642), 30
_ROW, _CONTROL = 56, (290, 36)
_SECTIONS = {
    "display": ("notation", "speed", "quality", "flashes"),
    "saves": ("autosave", "transfer", "reset"),
}
_SLIDER = "animation speed"
_SPEEDS = Scale(SLOWEST, FASTEST, 0.25)
_NUDGES = {"arrow_left": -1, "arrow_right": 1}


class SettingsMenu(Menu[tuple[Settings, Quality]]):
    def __init__(self, services: Services, host: Host, close: Action) -> None:
        super().__init__(services, close)
        self._change = services.settings.change
        self._tools = SaveTools(services, host)
        self._open_packs = host.open_packs

    def model(self) -> tuple[Settings, Quality]:
        # The stage's, since --quality can make it differ from the file's.
        return self.services.settings.values, self.services.stage.quality

    def paint(self, painter: Painter, model: tuple[Settings, Quality]) -> None:
        (values, quality), text, colors = model, self.text, painter.colors
        body = widgets.dialog(painter, "settings menu", _SIZE, colors.charge).inset(_PADDING)
        painter.text(text("settings.title"), (body.x, body.y + 12), painter.styles.title, colors.text)
        places = self._paint_rows(painter, body.moved(0, 44))

        notations = {key: text(f"settings.{key}") for key in ("standard", "scientific")}
        choice(painter, "notation", places["notation"], notations, values.notation, self._set_notation)

        figure, track = places["speed"].columns([1, 4.4])
        speed = text("settings.times", speed=numbers.decimal(values.animation_speed))
        painter.text(speed, (figure.x, figure.centre[1]), painter.styles.small_number, colors.text)
        slider(painter, _SLIDER, track, _SPEEDS, values.animation_speed)

        qualities: dict[Quality, str] = {"high": text("settings.high"), "low": text("settings.low")}
        choice(painter, "quality", places["quality"], qualities, quality, self._set_quality)

        states = {"on": text("settings.switched_on"), "off": text("settings.switched_off")}
        state = "on" if values.flashes else "off"
        choice(
            painter, "flashes", places["flashes"], states, state, lambda to: self._change(flashes=to == "on")
        )

        intervals = {
            seconds: text("settings.seconds", seconds=seconds) for seconds in get_args(AutosaveSeconds)
        }
        intervals[0] = states["off"]
        choice(
            painter, "autosave", places["autosave"], intervals, values.autosave_seconds, self._set_autosave
        )

        self._paint_tools(painter, places["transfer"], places["reset"])
        done = Rect(body.right - 170, body.bottom - 44, 170, 44)
        if file := self.services.saves.elsewhere:
            note, room = text("settings.elsewhere", file=file.name), done.x - body.x - 20
            painter.text(note, (body.x, done.centre[1]), painter.styles.body, colors.warning, room=room)
        packs = Rect(body.right - 170, body.y - 6, 170, 36)
        widgets.button(painter, "packs", packs, text("packs.open"), self._open_packs)
        widgets.main_button(painter, "close settings", done, text("settings.done"), self.close, colors.energy)

    def _paint_rows(self, painter: Painter, rect: Rect) -> dict[str, Rect]:
        """Returns where each row's control goes."""
        text, colors, styles = self.text, painter.colors, painter.styles
        places, top, room = {}, rect.y, rect.width - _CONTROL[0] - 44
        for section, keys in _SECTIONS.items():
            painter.text(text(f"settings.{section}"), (rect.x, top + 14), styles.label, colors.charge)
            plate = Rect(rect.x, top + 30, rect.width, _ROW * len(keys))
            painter.box(plate, colors.card)
            for key, row in zip(keys, plate.inset(16, 0).rows([1] * len(keys)), strict=True):
                if key != keys[0]:
                    painter.box(row._replace(height=1), colors.outline, alpha=0.6, corner=0)
                painter.text(
                    text(f"settings.{key}"), (row.x, row.y + 19), styles.lead, colors.text, room=room
                )
                about = text(f"settings.{key}_about")
                painter.text(about, (row.x, row.y + 39), styles.small, colors.muted, room=room)
                places[key] = Rect.around((row.right - _CONTROL[0] / 2, row.centre[1]), *_CONTROL)
            top = plate.bottom + 10
        return places

    def _paint_tools(self, painter: Painter, transfer: Rect, reset: Rect) -> None:
        text, tools, danger = self.text, self._tools, painter.colors.danger
        export, import_ = transfer.columns([1, 1], gap=8)
        widgets.button(painter, "export", export, text("settings.export"), tools.export)
        widgets.button(painter, "import", import_, text("settings.import"), tools.ask_to_import)
        reset = widgets.card(painter, "hard reset", reset, danger, tools.ask_to_reset)
        label = text("settings.erase")
        painter.text(label, reset.centre, painter.styles.button, danger, "centre", reset.width - 18)

    def key(self, key: str) -> bool:
        if key not in _NUDGES or self.services.interface.focus.name != _SLIDER:
            return False
        speed = self.services.settings.values.animation_speed + _NUDGES[key] * _SPEEDS.step
        self._change(animation_speed=_SPEEDS.snapped(speed))
        return True

    def drag(self, control: Control, mouse: Point) -> None:
        if control.name == _SLIDER:
            self._change(animation_speed=_SPEEDS.at(control.rect, mouse[0]))

    def _set_notation(self, notation: str) -> None:
        self._change(notation=notation)

    def _set_autosave(self, seconds: int) -> None:
        self._change(autosave_seconds=seconds)

    def _set_quality(self, quality: Quality) -> None:
        self.services.stage.set_quality(quality)
        self._change(quality=quality)

"""The settings panel. A change holds at once."""

from typing import get_args

from stormgate.content.spec import Point
from stormgate.render.specs import Quality
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.save_tools import SaveTools
from stormgate.screens.menus.setting_rows import HEADING, ROW, paint_rows
from stormgate.screens.menus.sound_settings import BUSES, VOLUMES, SoundSettings
from stormgate.screens.screen import Services
from stormgate.storage.settings import FASTEST, SLOWEST, AutosaveSeconds, Settings
from stormgate.ui import numbers, widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.slider import Scale, slider

_SIZE, _PADDING = (1220, 642), 30
_COLUMNS, _GAP, _CONTROL = [7, 4.6], 10, 270
_DISPLAY, _SAVES = ("notation", "speed", "quality", "flashes"), ("autosave", "transfer", "reset")
_SLIDER = "animation speed"
_SPEEDS = Scale(SLOWEST, FASTEST, 0.25)
_NUDGES = {"arrow_left": -1, "arrow_right": 1}


class SettingsMenu(Menu[tuple[Settings, Quality]]):
    def __init__(self, services: Services, host: Host, close: Action) -> None:
        super().__init__(services, close)
        self._change = services.settings.change
        self._tools = SaveTools(services, host)
        self._sound = SoundSettings(services)
        self._open_packs = host.open_packs

    def model(self) -> tuple[Settings, Quality]:
        # The stage's, since --quality can make it differ from the file's.
        return self.services.settings.values, self.services.stage.quality

    def paint(self, painter: Painter, model: tuple[Settings, Quality]) -> None:
        (values, quality), text, colors = model, self.text, painter.colors
        body = widgets.dialog(painter, "settings menu", _SIZE, colors.charge).inset(_PADDING)
        painter.text(text("settings.title"), (body.x, body.y + 12), painter.styles.title, colors.text)
        left, right = body.moved(0, 44).columns(_COLUMNS, gap=2 * _GAP)
        places = paint_rows(painter, text, left, "display", _DISPLAY, _CONTROL)
        below = left.moved(0, HEADING + ROW * len(_DISPLAY) + _GAP)
        places |= paint_rows(painter, text, below, "saves", _SAVES, _CONTROL)

        notations = {key: text(f"settings.{key}") for key in ("standard", "scientific")}
        choice(painter, "notation", places["notation"], notations, values.notation, self._set_notation)

        figure, track = places["speed"].columns([1, 4.4])
        speed = text("settings.times", speed=numbers.decimal(values.animation_speed))
        painter.text(speed, (figure.x, figure.centre[1]), painter.styles.small_number, colors.text)
        slider(painter, _SLIDER, track, _SPEEDS, values.animation_speed)

        qualities: dict[Quality, str] = {"high": text("settings.high"), "low": text("settings.low")}
        choice(painter, "quality", places["quality"], qualities, quality, self._set_quality)

        states = {"on": text("settings.switched_on"), "off": text("settings.switched_off")}
        state = "on" if self.services.settings.flashes else "off"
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
        self._sound.paint(painter, right, values, _GAP)
        done = Rect(body.right - 170, body.bottom - 44, 170, 44)
        if file := self.services.saves.elsewhere:
            note, room = text("settings.elsewhere", file=file.name), done.x - body.x - 20
            painter.text(note, (body.x, done.centre[1]), painter.styles.body, colors.warning, room=room)
        packs = Rect(body.right - 170, body.y - 6, 170, 36)
        widgets.button(painter, "packs", packs, text("packs.open"), self._open_packs)
        widgets.main_button(painter, "close settings", done, text("settings.done"), self.close, colors.energy)

    def _paint_tools(self, painter: Painter, transfer: Rect, reset: Rect) -> None:
        text, tools, danger = self.text, self._tools, painter.colors.danger
        export, import_ = transfer.columns([1, 1], gap=8)
        widgets.button(painter, "export", export, text("settings.export"), tools.export)
        widgets.button(painter, "import", import_, text("settings.import"), tools.ask_to_import)
        reset = widgets.card(painter, "hard reset", reset, danger, tools.ask_to_reset)
        label = text("settings.erase")
        painter.text(label, reset.centre, painter.styles.button, danger, "centre", reset.width - 18)

    def key(self, key: str) -> bool:
        name, steps = self.services.interface.focus.name, _NUDGES.get(key)
        if steps and name == _SLIDER:
            self._set_speed(
                _SPEEDS.snapped(self.services.settings.values.animation_speed + steps * _SPEEDS.step)
            )
        elif steps and name and name in BUSES:
            self._sound.set_volume(name, VOLUMES.snapped(self._sound.volume(name) + steps * VOLUMES.step))
        else:
            return False
        return True

    def drag(self, control: Control, mouse: Point) -> None:
        if control.name == _SLIDER:
            self._set_speed(_SPEEDS.at(control.rect, mouse[0]))
        elif control.name in BUSES:
            self._sound.set_volume(control.name, VOLUMES.at(control.rect, mouse[0]))

    def _set_speed(self, speed: float) -> None:
        if speed != self.services.settings.values.animation_speed:
            self._change(animation_speed=speed)
            self.services.sound.play("notch")

    def _set_notation(self, notation: str) -> None:
        self._change(notation=notation)

    def _set_autosave(self, seconds: int) -> None:
        self._change(autosave_seconds=seconds)

    def _set_quality(self, quality: Quality) -> None:
        self.services.stage.set_quality(quality)
        self._change(quality=quality)

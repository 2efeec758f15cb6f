"""The sound's half of the settings panel."""

from msgspec.structs import fields, replace

from stormgate.screens.menus.setting_rows import HEADING, ROW, paint_rows
from stormgate.screens.mute_mark import MUTE_KEY
from stormgate.screens.screen import Services
from stormgate.storage.settings import FULL_VOLUME, Settings, Volumes
from stormgate.ui.choice import choice
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.slider import Scale, slider

VOLUMES = Scale(0, FULL_VOLUME, 5)
# By the name of its slider.
BUSES = {f"volume {field.name}": field.name for field in fields(Volumes)}
_CONTROL = 220


class SoundSettings:
    def __init__(self, services: Services) -> None:
        self._services = services

    def paint(self, painter: Painter, rect: Rect, values: Settings, gap: float) -> None:
        text, colors, change = self._services.text, painter.colors, self._services.settings.change
        rows = tuple(BUSES.values())
        places = paint_rows(painter, text, rect, "volume", rows, _CONTROL)
        for name, bus in BUSES.items():
            figure, track = places[bus].columns([1, 3.4])
            volume = getattr(values.volumes, bus)
            ink = colors.muted if values.muted or not volume else colors.text
            percent = text("settings.percent", volume=volume)
            painter.text(percent, (figure.x, figure.centre[1]), painter.styles.small_number, ink)
            slider(painter, name, track, VOLUMES, volume)

        below = rect.moved(0, HEADING + ROW * len(rows) + gap)
        switches = ("audible", "background")
        places = paint_rows(painter, text, below, "sound", switches, _CONTROL, hotkey=MUTE_KEY.upper())
        states = {"on": text("settings.switched_on"), "off": text("settings.switched_off")}
        audible, behind = ("on" if on else "off" for on in (not values.muted, values.sound_in_background))
        choice(painter, "sound", places["audible"], states, audible, lambda to: change(muted=to == "off"))
        choice(
            painter,
            "background sound",
            places["background"],
            states,
            behind,
            lambda to: change(sound_in_background=to == "on"),
        )
        if not self._services.sound.has_device:
            corner = rect.right, rect.y + 14
            painter.text(text("settings.no_device"), corner, painter.styles.small, colors.warning, "right")

    def volume(self, name: str) -> int:
        volume: int = getattr(self._services.settings.values.volumes, BUSES[name])
        return volume

    def set_volume(self, name: str, volume: float) -> None:
        """Whoever moves a slider wants to hear it, so this ends a mute."""
        settings = self._services.settings
        if volume != self.volume(name):
            volumes = replace(settings.values.volumes, **{BUSES[name]: round(volume)})
            settings.change(volumes=volumes, muted=False)
            self._services.sound.audition(f"try_{BUSES[name]}")

"""What is on each page of the settings, and what it changes."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import fields, replace

from stormgate.content.text import language_names
from stormgate.render.specs import Quality
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.save_tools import SaveTools
from stormgate.screens.menus.setting_rows import Button, Choice, Row, Slider
from stormgate.screens.screen import Services
from stormgate.screens.shortcuts import shortcut_label
from stormgate.storage.settings import (
    FASTEST,
    FULL_VOLUME,
    LARGEST_SCALE,
    SLOWEST,
    SMALLEST_SCALE,
    AutosaveSeconds,
    Volumes,
)
from stormgate.ui import numbers
from stormgate.ui.slider import Scale

_SPEEDS, _VOLUMES = Scale(SLOWEST, FASTEST, 0.25), Scale(0, FULL_VOLUME, 5)
# Buttons, since a slider would move from under the mouse as it was dragged.
_INTERFACE_SCALES = range(SMALLEST_SCALE, LARGEST_SCALE + 1, 25)
_STATES = {"system": None, "on": True, "off": False}


class SettingPages:
    def __init__(self, services: Services, host: Host) -> None:
        self._services = services
        self._settings, self._text = services.settings, services.text
        self._tools = SaveTools(services, host)
        self._languages = language_names(services.library)
        self.rows: dict[str, Callable[[], list[Row]]] = {
            "general": self._general,
            "accessibility": self._accessibility,
            "sound": self._sound,
            "saves": self._saves,
        }

    def _general(self) -> list[Row]:
        text, values = self._text, self._settings.values
        qualities = {quality: text(f"settings.{quality}") for quality in ("high", "low")}
        speed = text("settings.times", speed=numbers.decimal(values.animation_speed))
        notations = {key: text(f"settings.{key}") for key in ("standard", "scientific")}
        return [
            Row("language", Choice("language", self._languages, text.language, self._set_language)),
            self._scale(),
            Row("fullscreen", self._switch("fullscreen", "fullscreen"), self._hotkey("fullscreen")),
            # The stage's, since --quality can make it differ from the file's.
            Row("quality", Choice("quality", qualities, self._services.stage.quality, self._set_quality)),
            Row("speed", Slider("animation speed", _SPEEDS, values.animation_speed, speed, self._set_speed)),
            Row("notation", Choice("notation", notations, values.notation, self._setter("notation"))),
            Row("pause_behind", self._switch("pause behind", "pause_in_background")),
        ]

    def _accessibility(self) -> list[Row]:
        system = self._settings.system
        return [
            self._scale(),
            Row("speech", self._switch("speech", "speech"), self._hotkey("speech")),
            Row("motion", self._switch("reduced motion", "reduced_motion", system.reduced_motion)),
            Row("flashes", self._switch("flashes", "flashes", self._settings.usual_flashes)),
            Row("storm_sight", self._switch("sight", "storm_sight")),
        ]

    def _sound(self) -> list[Row]:
        text, muted = self._text, self._settings.values.muted
        states = {state: text(f"settings.switched_{state}") for state in ("on", "off")}
        audible = Choice("sound", states, "off" if muted else "on", self._set_audible)
        warning = "" if self._services.sound.has_device else text("settings.no_device")
        return [
            Row("audible", audible, self._hotkey("mute"), warning),
            *(self._volume(bus.name) for bus in fields(Volumes)),
            Row("background", self._switch("background sound", "sound_in_background")),
        ]

    def _saves(self) -> list[Row]:
        text, tools, chosen = self._text, self._tools, self._settings.values.autosave_seconds
        intervals = {each: text("settings.seconds", seconds=each) for each in get_args(AutosaveSeconds)}
        intervals[0] = text("settings.switched_off")
        file = self._services.saves.elsewhere
        elsewhere = text("settings.elsewhere", file=file.name) if file else ""
        export = Button("export", text("settings.export"), tools.export)
        return [
            Row(
                "autosave",
                Choice("autosave", intervals, chosen, self._setter("autosave_seconds")),
                {},
                elsewhere,
            ),
            Row("transfer", [export, Button("import", text("settings.import"), tools.ask_to_import)]),
            Row("reset", [Button("hard reset", text("settings.erase"), tools.ask_to_reset, grave=True)]),
        ]

    def _scale(self) -> Row:
        labels, chosen = (
            {scale: str(scale) for scale in _INTERFACE_SCALES},
            self._settings.values.interface_scale,
        )
        return Row("scale", Choice("scale", labels, chosen, self._setter("interface_scale")))

    def _switch(self, name: str, setting: str, system: bool | None = None) -> Choice:
        """With what the `system` asks for, following it is a third option."""
        labels = {state: self._text(f"settings.switched_{state}") for state in ("on", "off")}
        if system is not None:
            labels = {
                "system": self._text("settings.system", state=labels["on" if system else "off"]),
                **labels,
            }
        value, change = getattr(self._settings.values, setting), self._setter(setting)
        chosen = next(state for state, meaning in _STATES.items() if meaning is value)
        return Choice(name, labels, chosen, lambda state: change(_STATES[state]))

    def _volume(self, bus: str) -> Row:
        volume = getattr(self._settings.values.volumes, bus)

        def change(to: float) -> None:
            """Whoever moves a slider wants to hear it, so this ends a mute."""
            volumes = self._settings.values.volumes
            if to != getattr(volumes, bus):
                self._settings.change(volumes=replace(volumes, **{bus: round(to)}), muted=False)
                self._services.sound.audition(f"try_{bus}")

        figure = self._text("settings.percent", volume=volume)
        return Row(bus, Slider(f"volume {bus}", _VOLUMES, volume, figure, change))

    def _hotkey(self, action: str) -> dict[str, str]:
        return {"hotkey": shortcut_label(self._services, action)}

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self._settings.change(**{setting: value})

    def _set_language(self, language: str) -> None:
        """Under --lang the file may hold this one already."""
        self._text.switch(language)
        self._services.interface.repaint()
        self._settings.change(language=language)

    def _set_audible(self, state: str) -> None:
        self._settings.change(muted=state == "off")

    def _set_speed(self, speed: float) -> None:
        if speed != self._settings.values.animation_speed:
            self._settings.change(animation_speed=speed)
            self._services.sound.play("notch")

    def _set_quality(self, quality: Quality) -> None:
        self._services.stage.set_quality(quality)
        self._settings.change(quality=quality)

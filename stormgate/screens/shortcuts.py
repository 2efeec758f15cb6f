"""The first look at each frame's input, and the keys that work on every screen."""

from collections.abc import Callable
from typing import Any

from direct.showbase.MessengerGlobal import messenger

from stormgate.content.text import Text
from stormgate.screens.menus.menu import Menu
from stormgate.screens.mute_mark import MuteMark
from stormgate.screens.screen import Services
from stormgate.ui.bindings import Bindable, Bindings, side_of
from stormgate.ui.input import LEFT, Press
from stormgate.ui.key_names import key_label

_USUAL_KEYS = {"mute": "f9", "fullscreen": "f11", "speech": "f8", "report": "f7"}
# The narrator hears it.
REPORT_WANTED = "report-wanted"


def app_actions(text: Text) -> list[Bindable]:
    """A mode's bindings include them, so that no key is given twice."""
    return [
        Bindable(name, text("controls.group_app"), text(f"codex.key_{name}"), (key,), everywhere=True)
        for name, key in _USUAL_KEYS.items()
    ]


def shortcut_label(services: Services, name: str) -> str:
    """The key for one of `_USUAL_KEYS`, as it is bound."""
    bindings = Bindings(services.settings, app_actions(services.text))
    keys = bindings.table("keys")[name] + bindings.table("pad")[name]
    return key_label(services.text, services.input, keys[0] if keys else None)


class Shortcuts:
    def __init__(self, services: Services, bindings: Callable[[Services], Bindings]) -> None:
        self._bindings = bindings
        self._device = services.input.device
        self._mark = MuteMark(services.stage, services.text)
        services.interface.mark(self._mark)
        if services.sound.has_device and services.settings.values.muted:
            self._mark.show(True, shortcut_label(services, "mute"))

    def read(self, services: Services, menu: Menu[Any] | None) -> None:
        hardware, events = services.input, services.input.gather()
        if hardware.device == "mouse" and self._device != "mouse":
            services.interface.drop_focus()
        self._device = hardware.device
        if not events or (menu and menu.capturing) or hardware.alt or hardware.control:
            return
        for event in [event for event in events if isinstance(event, Press) and event.down]:
            # A menu may be taking a seed.
            if event.button != LEFT and not (menu and event.button.isdecimal()):
                table = self._bindings(services).table(side_of(event.button))
                for name in _USUAL_KEYS:
                    if event.button in table[name]:
                        events.remove(event)
                        self._act(services, name, event.button)

    def _act(self, services: Services, name: str, key: str) -> None:
        settings = services.settings
        if name == "fullscreen":
            settings.change(fullscreen=not settings.values.fullscreen)
        elif name == "speech":
            settings.change(speech=not settings.values.speech)
        elif name == "report":
            messenger.send(REPORT_WANTED)
        else:
            settings.change(muted=not settings.values.muted)
            services.sound.play("select")
            self._mark.show(settings.values.muted, key_label(services.text, services.input, key))

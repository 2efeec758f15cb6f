"""Gives a frame's mouse, keys and pad to the replay viewer."""

from collections.abc import Mapping
from functools import partial

from stormgate.screens.menus.steering import move_focus, note_steering, scroll
from stormgate.screens.replays.deck import TIMELINE, Deck
from stormgate.ui.focus import ARROWS
from stormgate.ui.input import LEFT, WHEEL_DOWN, WHEEL_UP, Repeat, Typed
from stormgate.ui.painter import Action

# These keep their meaning whatever is bound.
WAVE_KEYS = {"page_up": -1, "page_down": 1, "pad_lb": -1, "pad_rb": 1}
_NOTCHES = {WHEEL_UP: -1, WHEEL_DOWN: 1}
# The mode's actions that steer, as the keys that move the focus.
_AS_KEYS = {"use": "enter", **{way: f"arrow_{way}" for way in ("left", "right", "up", "down")}}


class ReplaySteering:
    """Without a mouse the focus rests on the timeline, so Left and Right scrub until it is moved."""

    def __init__(self, deck: Deck, hotkeys: Mapping[str, Action]) -> None:
        """`hotkeys` are by the names of the mode's actions. A click on nothing is `back`."""
        self._deck = deck
        self._services = deck.services
        self._projector = projector = deck.projector
        self._hotkeys = hotkeys
        self._jumps: dict[str, Action] = {
            "home": partial(projector.seek, projector.timeline.first),
            "end": partial(projector.seek, projector.timeline.last),
            **{key: partial(projector.skip, step) for key, step in WAVE_KEYS.items()},
        }

    def read(self) -> None:
        services, interface = self._services, self._services.interface
        mouse = services.input.mouse(interface.canvas)
        interface.point_at(mouse)
        for event in services.input.events():
            if isinstance(event, Typed):
                continue
            if isinstance(event, Repeat):
                self._key(event.button, fresh=False)
            elif event.button == LEFT:
                self._click(event.down)
            elif event.down:
                self._key(event.button, fresh=True)
            if services.shell.covered:
                return
            interface.update()
            interface.point_at(mouse)
        self._drag()
        self._find_focus()

    def let_go(self) -> None:
        self._projector.held = False

    def _click(self, down: bool) -> None:
        interface = self._services.interface
        if down:
            interface.focus.name = None
            interface.press()
            self._projector.held = bool(interface.hovered and interface.hovered.name == TIMELINE)
            self._drag()
            if not interface.hovered:
                self._hotkeys["back"]()
        else:
            self._drag()
            self.let_go()
            interface.release()

    def _drag(self) -> None:
        mouse = self._services.input.mouse(self._services.interface.canvas)
        if self._projector.held and mouse:
            self._projector.seek(self._projector.timeline.tick_at(self._deck.timeline, mouse[0]))

    def _find_focus(self) -> None:
        focus = self._services.interface.focus
        if self._services.input.device != "mouse" and not focus.control and (stops := focus.stops()):
            focus.name = TIMELINE if self._reachable(TIMELINE) else stops[-1].name

    def _reachable(self, name: str) -> bool:
        return any(stop.name == name for stop in self._services.interface.focus.stops())

    def _key(self, button: str, fresh: bool) -> None:
        services, action = self._services, self._deck.prompts.action_of(button) or ""
        hovered, key = services.interface.hovered, _AS_KEYS.get(action, button)
        in_dialog = not self._reachable(TIMELINE)
        if services.input.alt or services.input.control:
            return
        if button in _NOTCHES and hovered and hovered.name == TIMELINE:
            self._projector.nudge(_NOTCHES[button], fine=services.input.shift)
        elif in_dialog and scroll(services, button):
            return
        elif button in self._jumps and not in_dialog:
            self._jumps[button]()
        elif key in (*ARROWS, "tab") or (key == "enter" and fresh):
            note_steering(services, key)
            self._find_focus()
            move_focus(services, key)
        elif fresh and action in self._hotkeys and (action in ("back", "cancel") or not in_dialog):
            self._hotkeys[action]()

"""Gives a frame's mouse, keys and pad to the replay viewer."""

from collections.abc import Mapping
from functools import partial

from stormgate.content.spec import Point
from stormgate.screens.menus.steering import move_focus, note_steering, scroll
from stormgate.screens.replays.deck import TIMELINE, Deck
from stormgate.ui.focus import ARROWS
from stormgate.ui.input import LEFT, WHEEL_DOWN, WHEEL_UP, Press, Repeat, Typed
from stormgate.ui.painter import Action

# These keep their meaning whatever is bound.
WAVE_KEYS = {"page_up": -1, "page_down": 1, "pad_lb": -1, "pad_rb": 1}
NOTCHES = {WHEEL_UP: -1, WHEEL_DOWN: 1}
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
        self._point(mouse)
        for event in services.input.events():
            if isinstance(event, Typed):
                continue
            if isinstance(event, Repeat):
                self._key(event.button, fresh=False)
            else:
                self._press(event)
            if services.shell.covered:
                return
            interface.update()
            self._point(mouse)
        self._drag()
        self._find_focus()

    def let_go(self) -> None:
        self._projector.held = False

    @property
    def _on_timeline(self) -> bool:
        hovered = self._services.interface.hovered
        return bool(hovered and hovered.name == TIMELINE)

    def _point(self, mouse: Point | None) -> None:
        self._services.interface.point_at(mouse)

    def _press(self, press: Press) -> None:
        if press.button == LEFT:
            self._click(press.down)
        elif press.down:
            self._key(press.button, fresh=True)

    def _click(self, down: bool) -> None:
        interface = self._services.interface
        if down:
            interface.focus.name = None
            interface.press()
            self._projector.held = self._on_timeline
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
        key = _AS_KEYS.get(action, button)
        in_dialog = not self._reachable(TIMELINE)
        if services.input.alt or services.input.control:
            return
        if button in NOTCHES and self._on_timeline:
            self._projector.nudge(NOTCHES[button], fine=services.input.shift)
        elif (in_dialog or button in NOTCHES) and scroll(services, button):
            return
        elif button in self._jumps and not in_dialog:
            self._jumps[button]()
        elif key in (*ARROWS, "tab") or (key == "enter" and fresh):
            note_steering(services, key)
            self._find_focus()
            move_focus(services, key)
        elif fresh and action in self._hotkeys and (action in ("back", "cancel") or not in_dialog):
            self._hotkeys[action]()

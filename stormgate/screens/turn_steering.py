"""Shares each frame's mouse, keys and pad out between the panels and the field of a mode that takes turns."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from stormgate.content.spec import Point
from stormgate.screens.menus.steering import as_key, move_focus, note_steering, scroll
from stormgate.screens.turn_session import TurnSession
from stormgate.ui.focus import ARROWS
from stormgate.ui.input import LEFT, Press, Repeat, Typed
from stormgate.ui.painter import Action
from stormgate.ui.widgets import NEVER

S = TypeVar("S", bound=TurnSession[Any])

# On the field, where y runs up.
HEADINGS: dict[str, tuple[int, int]] = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
# The last frame's mouse, and the name of the control under it.
Earlier = tuple[Point | None, str | None]


def common_hotkeys(session: TurnSession[Any], dialogs: Mapping[str, Enum]) -> dict[str, Action]:
    """The clock's, the codex's, and one for each of those dialogs."""
    return {
        "pause": session.toggle_pause,
        "faster": partial(session.shift_speed, 1),
        "slower": partial(session.shift_speed, -1),
        "codex": session.services.shell.open_codex,
        **session.speed_hotkeys(),
        **{action: partial(session.open_dialog, dialog) for action, dialog in dialogs.items()},
    }


class TurnSteering(ABC, Generic[S]):
    # The action that takes the cursor on to the next thing, or the focus to the next control.
    _jump: ClassVar[str]
    # The action that calls a wave.
    _call: ClassVar[str]
    _dialogs: ClassVar[Mapping[str, Enum]]

    def __init__(self, session: S) -> None:
        self._session = session
        self._interface = session.services.interface
        self._focus = self._interface.focus
        self._input = session.services.input
        # Whether the player can see what a key would act on. The one that takes over only brings it up.
        self._seen = False
        self._phase_began = NEVER

    def read(self) -> None:
        session, hovered = self._session, self._interface.hovered
        earlier = session.mouse, hovered.name if hovered else None
        session.prompts.update()
        self._keep_up()
        self._point()
        events = [event for event in self._input.events() if not isinstance(event, Typed)]
        for event in events:
            if isinstance(event, Repeat):
                self._key(event.button, fresh=False)
            else:
                self._press(event, (None, None) if (LEFT, False) in events else earlier)
            if session.services.shell.covered:
                return
            # A press can open, close or buy something, and the next in this frame must meet the result.
            self._keep_up()
            self._interface.update()
            self._point()
        self._seen = not session.by_mouse

    @abstractmethod
    def let_go(self) -> None:
        """Of whatever is held, as a menu covers the screen."""

    @abstractmethod
    def _keep_up(self) -> None:
        """Lets go of whatever the rules have taken away."""

    @abstractmethod
    def _point(self) -> None:
        """Brings the cursor into line with the mouse or the keys."""

    @abstractmethod
    def _press(self, press: Press, earlier: Earlier) -> None:
        """Keys go on to `_key`."""

    @abstractmethod
    def _steer_cursor(self, action: str) -> None:
        """A heading, `use` or the jump."""

    @abstractmethod
    def _act(self, action: str) -> None:
        """A hotkey's."""

    @abstractmethod
    def _back(self) -> bool:
        """One step. Returns whether there was one to take."""

    @abstractmethod
    def _first_controls(self) -> tuple[str, ...]:
        """Where the focus may enter the panels, the best first."""

    def _takes_key(self, action: str | None, key: str) -> bool:
        """For what acts while its key is held."""
        return False

    def _takes_dialog_key(self, key: str, action: str | None, closes: bool) -> bool:
        """Of one that neither closed a dialog nor moved the focus."""
        return False

    @property
    def _too_soon(self) -> bool:
        """A press that was meant for the last phase must not end this one, or choose in it."""
        return self._session.now - self._phase_began < self._session.controls.confirm_after_seconds

    def _leave_panels(self) -> bool:
        """Returns whether the focus was on them."""
        focused, self._focus.name = self._focus.name, None
        return focused is not None

    def _key(self, key: str, fresh: bool) -> None:
        session, action = self._session, self._session.prompts.action_of(key)
        # Ctrl+X and Alt+Tab are meant for someone else.
        if self._input.alt or (self._input.control and action != "undo"):
            return
        # The right stick scrolls a panel that has the focus.
        if (action is None or session.modal or self._focus.name) and scroll(session.services, key):
            return
        if session.modal:
            if fresh or as_key(key) in (*ARROWS, "tab"):
                self._dialog_key(key, action)
        elif self._takes_key(action, key):
            return
        elif key == "tab" and action is None:
            self._input.steer_without_mouse()
            move_focus(session.services, key)
        elif action and (action in (*HEADINGS, self._jump) or (fresh and action in ("use", "panel"))):
            self._input.steer_without_mouse()
            if self._seen or action not in (*HEADINGS, "use"):
                self._point()
                self._steer(action)
        elif action and fresh:
            self._hotkey(action, key)

    def _steer(self, action: str) -> None:
        if action == "panel":
            self._toggle_panels()
        elif not self._focus.name:
            self._steer_cursor(action)
        elif action == "use":
            self._focus.press()
        elif action == self._jump:
            self._focus.step(-1 if self._input.shift else 1)
        else:
            across, up = HEADINGS[action]
            self._focus.move((across, -up))

    def _toggle_panels(self) -> None:
        if not (self._seen and self._leave_panels()) and (stops := self._focus.stops()):
            wanted = (stop for name in self._first_controls() for stop in stops if stop.name == name)
            self._focus.go_to(next(wanted, stops[0]))

    def _hotkey(self, action: str, key: str) -> None:
        shell = self._session.services.shell
        if action == "cancel" and key.startswith("pad_"):
            shell.open_pause()
        elif action in ("back", "cancel"):
            if not self._back() and action == "cancel":
                shell.open_pause()
        elif action != self._call or not self._too_soon:
            self._act(action)

    def _dialog_key(self, key: str, action: str | None) -> None:
        session = self._session
        closes = as_key(key) == "escape" or action in ("cancel", "back")
        confirms = as_key(key) in ("enter", "space") or action == self._call
        if confirms and (self._too_soon or not session.climax_over or (key == "pad_a" and not self._seen)):
            return
        note_steering(session.services, key)
        if session.dialog and (closes or self._dialogs.get(action or "") is session.dialog):
            session.close_dialog()
        elif action == self._call and not session.interrupted:
            self._act(action)
        elif move_focus(session.services, key) or self._takes_dialog_key(key, action, closes):
            return
        elif action == "cancel" and session.match.outcome is None:
            session.services.shell.open_pause()

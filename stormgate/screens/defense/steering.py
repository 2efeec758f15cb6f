"""Shares each frame's mouse, keys and pad out between the interface and the field."""

from stormgate.screens.defense import targets
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.hotkeys import hotkeys
from stormgate.screens.defense.navigator import HEADINGS, STEERING, Navigator
from stormgate.screens.defense.pointer import Pointer
from stormgate.screens.defense.session import Aim, Dialog, Session
from stormgate.screens.menus.steering import as_key, move_focus, note_steering, scroll
from stormgate.ui.focus import ARROWS
from stormgate.ui.input import LEFT, RIGHT, Press, Repeat, Typed
from stormgate.ui.widgets import NEVER


class Steering:
    def __init__(self, session: Session, guide: Guide) -> None:
        self._session = session
        self._interface = session.services.interface
        self._input = session.services.input
        self._pointer = Pointer(session)
        self._navigator = Navigator(session, guide, self._pointer)
        self._hotkeys = hotkeys(session)
        # Whether the player can see what a key would act on. The one that takes over only brings it up.
        self._seen = False
        self._hammering_until = NEVER

    def read(self) -> None:
        session = self._session
        earlier = session.aim
        session.prompts.update()
        on_interface = self._point()
        events = [event for event in self._input.events() if not isinstance(event, Typed)]
        for event in events:
            if isinstance(event, Repeat):
                self._key(event.button, fresh=False)
            else:
                self._handle(event, on_interface, None if (LEFT, False) in events else earlier)
            if session.services.shell.covered:
                return
            # A press can open, close or buy something, and the next in this frame must meet the result.
            self._point()
            self._interface.update()
            on_interface = self._point()
        self._seen = not session.by_mouse

    def keep_up(self) -> None:
        """After the frame's ticks, since the cursor may be on an enemy."""
        if self._session.aim and not self._session.by_mouse:
            self._navigator.keep_up()

    def let_go(self) -> None:
        self._pointer.cancel()
        self._pointer.hover(None)

    def _point(self) -> bool:
        session = self._session
        if session.interrupted or (self._pointer.dragging and not session.by_mouse):
            self._pointer.cancel()
        if not session.by_mouse:
            self._navigator.point()
            return self._interface.point_at(None)
        self._navigator.hide()
        mouse = session.mouse = self._input.mouse(self._interface.canvas)
        # A drag passes over hints and toasts as if they were not there.
        on_interface = self._interface.point_at(None if self._pointer.dragging else mouse)
        if mouse and session.layout.field.contains(mouse) and not (on_interface or session.interrupted):
            self._pointer.hover(session.layout.to_field(mouse))
        else:
            self._pointer.hover(None)
        return on_interface

    def _handle(self, press: Press, on_interface: bool, earlier: Aim | None) -> None:
        session = self._session
        if press == (LEFT, True):
            self._interface.focus.name = None
            self._interface.press()
            self._pointer.press(earlier)
        elif press == (LEFT, False):
            self._interface.release()
            self._pointer.release()
        elif press == (RIGHT, True):
            # An open menu's backdrop covers the field, but another Conduit's menu should be one click away.
            if session.mouse and (session.menu or not on_interface) and not session.interrupted:
                point = session.layout.to_field(session.mouse)
                self._pointer.open_menu(targets.menu_target(session.battle, session.controls.reach, point))
        elif press.down:
            self._key(press.button, fresh=True)

    def _key(self, key: str, fresh: bool) -> None:
        session, action = self._session, self._session.prompts.action_of(key)
        # Ctrl+X and Alt+Tab are meant for someone else.
        if self._input.alt or (self._input.control and action != "undo") or scroll(session.services, key):
            return
        if session.interrupted:
            if fresh or as_key(key) in (*ARROWS, "tab"):
                self._dialog_key(key, action)
        elif key == "tab" and self._tabs_through_controls(action):
            self._input.steer_without_mouse()
            move_focus(session.services, key)
        elif action in STEERING and (fresh or action in HEADINGS):
            self._input.steer_without_mouse()
            if self._seen or action not in (*HEADINGS, "use"):
                self._navigator.point()
                self._navigator.steer(action, fresh)
        elif action and fresh:
            self._hotkey(action, key)

    def _tabs_through_controls(self, action: str | None) -> bool:
        """On the field Tab belongs to its binding, unless that has nothing to do."""
        idle = action is None or (action == "next_conduit" and not self._session.battle.state.conduits)
        return idle or bool(self._interface.focus.name)

    def _hotkey(self, action: str, key: str) -> None:
        session = self._session
        if action == "cancel" and key.startswith("pad_"):
            session.services.shell.open_pause()
        elif action in ("back", "cancel"):
            if not self._back() and action == "cancel":
                session.services.shell.open_pause()
        elif action in self._hotkeys:
            # The menu acts on the selection, which a hotkey may change.
            session.menu = None
            if session.by_mouse:
                self._hotkeys[action]()
            elif self._navigator.before_hotkey(action):
                self._hotkeys[action]()
                self._navigator.after_hotkey(action)

    def _back(self) -> bool:
        """One step. Returns whether there was one to take."""
        session = self._session
        if self._pointer.cancel() or (not session.by_mouse and self._navigator.back()):
            return True
        selected, session.selected_id = session.selected, None
        return selected is not None

    def _hammering(self, key: str) -> bool:
        """Whoever is still Zapping as the fight ends must stop for a moment before the summary listens."""
        session = self._session
        ending = (session.match.outcome or session.dialog is Dialog.VICTORY) and not session.climax_over
        if as_key(key) in ("enter", "space") and (ending or session.now < self._hammering_until):
            self._hammering_until = session.now + session.controls.confirm_after_seconds
            return True
        return False

    def _dialog_key(self, key: str, action: str | None) -> None:
        session = self._session
        note_steering(session.services, key)
        if self._hammering(key) or (key == "pad_a" and not self._seen) or move_focus(session.services, key):
            return
        closes = as_key(key) == "escape" or action in ("cancel", "back")
        if session.dialog in (Dialog.HELP, Dialog.BRIEFING):
            if closes or key == "enter" or action in ("call_wave", "pause", "help"):
                session.close_dialog()
        elif closes and session.dialog and (session.dialog is not Dialog.VICTORY or session.climax_over):
            session.close_dialog()

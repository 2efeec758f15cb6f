"""Shares each frame's mouse and keys out between the interface and the field."""

from stormgate.screens.defense.hotkeys import hotkeys
from stormgate.screens.defense.pointer import Pointer
from stormgate.screens.defense.session import Aim, Dialog, Session
from stormgate.ui.input import LEFT, RIGHT, Press


class Steering:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._interface = session.services.interface
        self._pointer = Pointer(session)
        self._keys = hotkeys(session, self._cancel)

    def read(self) -> None:
        session = self._session
        earlier = session.aim
        session.mouse = session.services.input.mouse(self._interface.canvas)
        on_interface = self._point()
        presses = session.services.input.presses()
        for press in presses:
            self._handle(press, on_interface, None if (LEFT, False) in presses else earlier)
            # A press can open, close or buy something, and the next in this frame must meet the result.
            self._point()
            self._interface.update()
            on_interface = self._point()

    def let_go(self) -> None:
        self._pointer.cancel()
        self._pointer.hover(None)

    def _point(self) -> bool:
        session = self._session
        if session.interrupted:
            self._pointer.cancel()
        # A drag passes over hints and toasts as if they were not there.
        dragging = self._pointer.dragging
        on_interface = self._interface.point_at(None if dragging else session.mouse)
        mouse = session.mouse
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
                self._pointer.open_menu(session.layout.to_field(session.mouse))
                if session.menu:
                    session.services.sound.play("select")
        elif press.down:
            self._key(press.button)

    def _key(self, key: str) -> None:
        session, keys, held = self._session, self._session.controls.keys, self._session.services.input
        # Ctrl+X and Alt+Tab are meant for someone else.
        if held.alt or (held.control and key not in keys.undo):
            return
        if session.interrupted:
            self._dialog_key(key)
        elif key in self._keys:
            # The menu acts on the selection, which a hotkey may change.
            if key not in keys.cancel:
                session.menu = None
            self._keys[key]()

    def _dialog_key(self, key: str) -> None:
        session, keys = self._session, self._session.controls.keys
        if self._interface.focus.take(key, backwards=session.services.input.shift):
            return
        if session.dialog is Dialog.HELP:
            if key in (*keys.cancel, *keys.call_wave, *keys.pause, *keys.help):
                session.close_dialog()
        elif (
            session.dialog
            and key in keys.cancel
            and (session.dialog is not Dialog.VICTORY or session.climax_over)
        ):
            session.close_dialog()

    def _cancel(self) -> None:
        if self._pointer.cancel():
            return
        if self._session.selected:
            self._session.selected_id = None
        else:
            self._session.services.shell.open_pause()

"""Shares each frame's mouse, keys and pad out between the panels and the map."""

from stormgate.content.spec import Point
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import orders
from stormgate.screens.expedition.hotkeys import DIALOGS, OVER_A_CHOICE, hotkeys
from stormgate.screens.expedition.map_keys import MapKeys
from stormgate.screens.expedition.navigator import HEADINGS, STEERING, Navigator
from stormgate.screens.expedition.pointer import Pointer
from stormgate.screens.expedition.session import Session, option_control
from stormgate.screens.menus.steering import as_key, focus_first, move_focus, note_steering, scroll
from stormgate.ui.focus import ARROWS
from stormgate.ui.input import LEFT, RIGHT, WHEEL_DOWN, WHEEL_UP, Press, Repeat, Typed
from stormgate.ui.widgets import NEVER

_MIDDLE = "mouse2"
_NOTCHES = {WHEEL_UP: 1, WHEEL_DOWN: -1}


class Steering:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._interface = session.services.interface
        self._input = session.services.input
        self._pointer = Pointer(session)
        self._navigator = Navigator(session)
        self._map_keys = MapKeys(session)
        self._hotkeys = hotkeys(session)
        # Whether the player can see what a key would act on. The one that takes over only brings it up.
        self._seen = False
        self._phase, self._choice = session.state.phase, session.choice
        self._phase_began = NEVER

    def read(self) -> None:
        session, hovered = self._session, self._interface.hovered
        earlier = session.mouse, orders.card_of(session, hovered.name if hovered else None)
        session.prompts.update()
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
        self._map_keys.update()
        self._seen = not session.by_mouse

    def let_go(self) -> None:
        self._pointer.let_go()
        self._map_keys.let_go()
        self._session.cursor = None

    def _keep_up(self) -> None:
        """Lets go of whatever the rules have taken away."""
        session, state = self._session, self._session.state
        if session.held_card is not None and (session.held_card not in state.deck.hand or session.modal):
            session.put_back()
        if state.phase is self._phase and session.choice is self._choice:
            return
        if state.phase is not self._phase:
            self._phase, self._phase_began = state.phase, session.now
        if state.phase is Phase.CLEARED or session.choice:
            session.put_back()
        self._choice, session.peeking, self._interface.focus.name = session.choice, False, None
        self._input.muffle_double_click()

    def _point(self) -> None:
        session = self._session
        self._keep_up()
        if session.by_mouse:
            self._pointer.point(self._input.mouse(self._interface.canvas))
            self._navigator.follow_mouse()
            return
        self._pointer.let_go()
        modal = session.modal
        if modal and not self._interface.focus.name:
            focus_first(session.services, option_control(0), "next round", "got it")
        self._navigator.point(modal)

    def _press(self, press: Press, earlier: tuple[Point | None, int | None]) -> None:
        button, down = press
        if button == LEFT:
            self._pointer.grip(earlier) if down else self._pointer.release()
        elif button == _MIDDLE and not self._session.prompts.action_of(button):
            self._pointer.grip_map() if down else self._pointer.release_map()
        elif down and button == RIGHT:
            self._pointer.second_click()
        elif down and button in _NOTCHES:
            if not scroll(self._session.services, button):
                self._pointer.zoom(_NOTCHES[button])
        elif down:
            self._key(button, fresh=True)

    def _key(self, key: str, fresh: bool) -> None:
        session, action = self._session, self._session.prompts.action_of(key)
        # Ctrl+X and Alt+Tab are meant for someone else.
        if self._input.alt or (self._input.control and action != "undo"):
            return
        # The right stick scrolls a panel that has the focus, and otherwise zooms.
        if (action is None or session.modal or self._interface.focus.name) and scroll(session.services, key):
            return
        if session.modal:
            if fresh or as_key(key) in (*ARROWS, "tab"):
                self._dialog_key(key, action)
        elif self._map_keys.take(action, key):
            return
        elif key == "tab" and action is None:
            self._input.steer_without_mouse()
            move_focus(session.services, key)
        elif action in STEERING and (fresh or action in (*HEADINGS, "next_hex")):
            self._input.steer_without_mouse()
            if self._seen or action not in (*HEADINGS, "use"):
                self._navigator.point(modal=False)
                self._navigator.steer(action)
        elif action and fresh:
            self._hotkey(action, key)

    def _hotkey(self, action: str, key: str) -> None:
        session = self._session
        if action == "cancel" and key.startswith("pad_"):
            session.services.shell.open_pause()
        elif action in ("back", "cancel"):
            if not self._back() and action == "cancel":
                session.services.shell.open_pause()
        elif action == "home":
            self._navigator.go_to(session.run.land.base)
            session.look_at(session.run.land.base)
        elif action != "end_turn" or not self._too_soon:
            self._hotkeys[action]()

    @property
    def _too_soon(self) -> bool:
        """A press that was meant for the last phase must not end this one, or choose in it."""
        return self._session.now - self._phase_began < self._session.controls.confirm_after_seconds

    def _back(self) -> bool:
        """One step. Returns whether there was one to take."""
        session = self._session
        self._pointer.let_go()
        if self._navigator.back() or session.put_back():
            return True
        if session.peeking:
            session.toggle_peek()
            return True
        return session.stop_looking()

    def _dialog_key(self, key: str, action: str | None) -> None:
        session, shell = self._session, self._session.services.shell
        closes = as_key(key) == "escape" or action in ("cancel", "back")
        confirms = as_key(key) in ("enter", "space") or action == "end_turn"
        ended = session.match.outcome is not None
        if confirms and (self._too_soon or not session.climax_over or (key == "pad_a" and not self._seen)):
            return
        note_steering(session.services, key)
        if session.dialog and (closes or DIALOGS.get(action or "") is session.dialog):
            session.close_dialog()
        elif action == "end_turn" and not (session.dialog or session.choice or ended):
            session.end_turn()
        elif move_focus(session.services, key):
            return
        elif closes and key != "pad_start" and orders.can_walk_away(session):
            session.decline()
        elif action == "cancel" and not ended:
            shell.open_pause()
        elif action in OVER_A_CHOICE and not (ended or session.dialog):
            self._hotkeys[action]()

"""What an Expedition makes of the mouse, the keys and the pad."""

from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import orders
from stormgate.screens.expedition.hotkeys import DIALOGS, OVER_A_CHOICE, hotkeys
from stormgate.screens.expedition.map_keys import MapKeys
from stormgate.screens.expedition.navigator import Navigator
from stormgate.screens.expedition.pointer import Pointer
from stormgate.screens.expedition.session import Session, option_control
from stormgate.screens.menus.steering import focus_first, scroll
from stormgate.screens.turn_steering import Earlier, TurnSteering
from stormgate.ui.input import LEFT, RIGHT, WHEEL_DOWN, WHEEL_UP, Press

_MIDDLE = "mouse2"
_NOTCHES = {WHEEL_UP: 1, WHEEL_DOWN: -1}


class Steering(TurnSteering[Session]):
    _jump, _call, _dialogs = "next_hex", "end_turn", DIALOGS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pointer = Pointer(session)
        self._navigator = Navigator(session)
        self._map_keys = MapKeys(session)
        self._hotkeys = hotkeys(session)
        self._phase, self._choice = session.state.phase, session.choice

    def read(self) -> None:
        super().read()
        if not self._session.services.shell.covered:
            self._map_keys.update()

    def let_go(self) -> None:
        self._pointer.let_go()
        self._map_keys.let_go()
        self._session.cursor = None

    def _keep_up(self) -> None:
        session, state = self._session, self._session.state
        if session.held_card is not None and (session.held_card not in state.deck.hand or session.modal):
            session.put_back()
        if state.phase is self._phase and session.choice is self._choice:
            return
        if state.phase is not self._phase:
            self._phase, self._phase_began = state.phase, session.now
        if state.phase is Phase.CLEARED or session.choice:
            session.put_back()
        self._choice, session.peeking, self._focus.name = session.choice, False, None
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
        if modal and not self._focus.name:
            focus_first(session.services, option_control(0), "next round", "got it")
        self._navigator.point(modal)

    def _press(self, press: Press, earlier: Earlier) -> None:
        (button, down), (was_at, was_over) = press, earlier
        if press == (LEFT, True):
            self._pointer.grip((was_at, orders.card_of(self._session, was_over)))
        elif button == LEFT:
            self._pointer.release()
        elif button == _MIDDLE and not self._session.prompts.action_of(button):
            self._pointer.grip_map() if down else self._pointer.release_map()
        elif down and button == RIGHT:
            self._pointer.second_click()
        elif down and button in _NOTCHES:
            if not scroll(self._session.services, button):
                self._pointer.zoom(_NOTCHES[button])
        elif down:
            self._key(button, fresh=True)

    def _takes_key(self, action: str | None, key: str) -> bool:
        return self._map_keys.take(action, key)

    def _steer_cursor(self, action: str) -> None:
        self._navigator.steer(action)

    def _first_controls(self) -> tuple[str, ...]:
        return "end turn", "next round"

    def _act(self, action: str) -> None:
        session = self._session
        if action == "home":
            self._navigator.go_to(session.run.land.base)
            session.look_at(session.run.land.base)
        else:
            self._hotkeys[action]()

    def _back(self) -> bool:
        session = self._session
        self._pointer.let_go()
        if self._leave_panels() or session.put_back():
            return True
        if session.peeking:
            session.toggle_peek()
            return True
        return session.stop_looking()

    def _takes_dialog_key(self, key: str, action: str | None, closes: bool) -> bool:
        session = self._session
        if closes and key != "pad_start" and orders.can_walk_away(session):
            session.decline()
        elif action in OVER_A_CHOICE and not (session.match.outcome or session.dialog):
            self._hotkeys[action]()
        else:
            return False
        return True

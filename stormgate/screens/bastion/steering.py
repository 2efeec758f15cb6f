"""What Bastion makes of the mouse, the keys and the pad."""

from functools import partial

from stormgate.screens.bastion import orders
from stormgate.screens.bastion.hand import Stall, boon_control, piece_control
from stormgate.screens.bastion.navigator import Navigator
from stormgate.screens.bastion.pointer import Pointer
from stormgate.screens.bastion.session import Dialog, Session
from stormgate.screens.menus.steering import focus_first, scroll
from stormgate.screens.turn_steering import Earlier, TurnSteering, common_hotkeys
from stormgate.ui.input import LEFT, RIGHT, WHEEL_DOWN, WHEEL_UP, Press
from stormgate.ui.painter import Action

_NOTCHES = {WHEEL_UP: -1, WHEEL_DOWN: 1}
_DIALOGS = {"help": Dialog.HELP}


class Steering(TurnSteering[Session]):
    _jump, _call, _dialogs = "next_piece", "call_wave", _DIALOGS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pointer = Pointer(session)
        self._navigator = Navigator(session)
        self._hotkeys = _hotkeys(session)
        self._phase = session.state.phase
        # What the keys were last led to.
        self._errand: object = None
        # A run may have been saved, or taken over, with a piece in the air.
        orders.put_back(session)

    def let_go(self) -> None:
        self._pointer.let_go()
        orders.put_back(self._session)
        self._session.cursor = None

    def _keep_up(self) -> None:
        session, state = self._session, self._session.state
        if state.phase is not self._phase:
            self._phase, self._phase_began, self._focus.name = state.phase, session.now, None
            self._input.muffle_double_click()
            self.let_go()
        elif session.holding and (session.modal or (session.fighting and not session.running)):
            # A pause must not be a slow motion that never runs out.
            self.let_go()

    def _point(self) -> None:
        session = self._session
        if session.by_mouse:
            self._pointer.point(self._input.mouse(self._interface.canvas))
            self._navigator.follow_mouse()
            self._errand = None
            return
        self._pointer.let_go()
        if session.modal and not self._focus.name:
            focus_first(session.services, "got it")
        elif not (session.modal or session.holding):
            self._lead()
        self._navigator.point(session.modal)

    def _lead(self) -> None:
        """In a break, the focus goes by itself to what must be chosen next."""
        state = self._session.state
        errand = state.wave, len(state.boons), bool(state.boon_offer), bool(state.draft)
        wanted = boon_control(0) if state.boon_offer else Stall("draft", 0).control if state.draft else None
        if errand != self._errand and (
            not wanted or any(stop.name == wanted for stop in self._focus.stops())
        ):
            self._errand, self._focus.name = errand, wanted or self._focus.name

    def _press(self, press: Press, earlier: Earlier) -> None:
        button, down = press
        if button == LEFT:
            self._pointer.grip(earlier) if down else self._pointer.release()
        elif down and button == RIGHT:
            self._pointer.second_click()
        elif down and button in _NOTCHES:
            if self._session.hand:
                orders.turn(self._session, _NOTCHES[button])
            else:
                scroll(self._session.services, button)
        elif down:
            self._key(button, fresh=True)

    def _steer(self, action: str) -> None:
        if action != "use" or not self._too_soon:
            super()._steer(action)

    def _steer_cursor(self, action: str) -> None:
        self._navigator.steer(action)

    def _first_controls(self) -> tuple[str, ...]:
        session, tray = self._session, map(piece_control, self._session.run.tray)
        if session.holding:
            return tuple(tray) if session.mutation else ("tray", "sell")
        if session.fighting:
            return ("overload",)
        return boon_control(0), Stall("draft", 0).control, *tray, Stall("market", 0).control, "call wave"

    def _act(self, action: str) -> None:
        self._hotkeys[action]()

    def _back(self) -> bool:
        session, stall = self._session, self._session.stall
        self._pointer.let_go()
        if not orders.put_back(session):
            return self._leave_panels()
        # So that the next offer is one press away.
        self._focus.name = stall.control if stall and not session.by_mouse else None
        return True


def _hotkeys(session: Session) -> dict[str, Action]:
    return common_hotkeys(session, _DIALOGS) | {
        "turn_right": partial(orders.turn, session, 1),
        "turn_left": partial(orders.turn, session, -1),
        "stow": partial(orders.stow, session),
        "sell": partial(orders.sell, session),
        "reroll": partial(orders.reroll, session),
        "overload": partial(orders.overload, session),
        "call_wave": lambda: session.toggle_pause() if session.fighting else orders.call_wave(session),
    }

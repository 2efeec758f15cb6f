"""The viewer's steering, with a map that can be dragged, zoomed and looked at."""

from collections.abc import Mapping

from stormgate.content.spec import Point
from stormgate.screens.expedition.map_keys import MapKeys
from stormgate.screens.expedition.pointer import Pointer
from stormgate.screens.expedition.session import Session
from stormgate.screens.menus.steering import scroll
from stormgate.screens.replays.deck import Deck
from stormgate.screens.replays.steering import NOTCHES, ReplaySteering
from stormgate.screens.turn_steering import HEADINGS
from stormgate.ui.input import LEFT, Press
from stormgate.ui.painter import Action

_MIDDLE = "mouse2"


class MapSteering(ReplaySteering):
    def __init__(self, session: Session, deck: Deck, hotkeys: Mapping[str, Action]) -> None:
        super().__init__(deck, hotkeys)
        self._session = session
        self._pointer = Pointer(session)
        self._map_keys = MapKeys(session)

    def read(self) -> None:
        super().read()
        self._map_keys.update()

    def let_go(self) -> None:
        super().let_go()
        self._pointer.let_go()
        self._map_keys.let_go()

    def _point(self, mouse: Point | None) -> None:
        self._pointer.point(mouse if self._session.by_mouse else None)

    def _press(self, press: Press) -> None:
        button, down = press
        if self._on_timeline or self._projector.held:
            super()._press(press)
        elif button == LEFT:
            self._pointer.grip((None, None)) if down else self._pointer.release()
        elif button == _MIDDLE:
            self._pointer.grip_map() if down else self._pointer.release_map()
        elif down and button in NOTCHES:
            if not scroll(self._services, button):
                self._pointer.zoom(-NOTCHES[button])
        else:
            super()._press(press)

    def _key(self, button: str, fresh: bool) -> None:
        action, hardware = self._deck.prompts.action_of(button), self._services.input
        # The cursor's keys scrub here.
        elsewhere = action in HEADINGS or self._session.dialog or hardware.alt or hardware.control
        if elsewhere or not self._map_keys.take(action, button):
            super()._key(button, fresh)

"""The keys that move the map. The replay viewer has them too."""

import math

from stormgate.screens.expedition.session import Session
from stormgate.screens.turn_steering import HEADINGS

ZOOMS = {"zoom_in": 1, "zoom_out": -1}
_PANS = {f"pan_{way}": heading for way, heading in HEADINGS.items()}
# A key that is already up again by the end of its frame moves the map for this long.
_TAP_SECONDS = 0.06


class MapKeys:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._input = session.services.input
        self._held: dict[str, str] = {}
        self._moved_at = session.now

    def take(self, action: str | None, key: str) -> bool:
        """Returns whether it is one of them. The cursor's keys are, while the mouse steers."""
        session = self._session
        action = f"pan_{action}" if action in HEADINGS and session.by_mouse else action
        if action in ZOOMS:
            on_cursor = None if session.cursor is None else session.mouse
            session.camera.zoom(ZOOMS[action], on_cursor)
        elif action in _PANS and self._input.is_down(key):
            self._held[key] = action
        elif action in _PANS:
            self._pan([action], _TAP_SECONDS)
        else:
            return False
        return True

    def update(self) -> None:
        seconds, self._moved_at = self._session.now - self._moved_at, self._session.now
        if self._held:
            self._held = {key: action for key, action in self._held.items() if self._input.is_down(key)}
            self._pan(list(self._held.values()), seconds)

    def let_go(self) -> None:
        self._held.clear()

    def _pan(self, actions: list[str], seconds: float) -> None:
        across, up = (sum(_PANS[action][axis] for action in set(actions)) for axis in (0, 1))
        if across or up:
            distance = self._session.controls.pan_speed * seconds / math.hypot(across, up)
            self._session.camera.pan(across * distance, -up * distance)

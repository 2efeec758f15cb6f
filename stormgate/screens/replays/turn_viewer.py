"""The viewer of a mode that takes turns. Its deck lies on a bar of its own, under the mode's whole screen."""

from abc import abstractmethod
from typing import Any

from stormgate.screens.replays.deck import HEIGHT
from stormgate.screens.replays.signs import STRIP, Foot, ReplayStrip
from stormgate.screens.replays.viewer import Viewer
from stormgate.screens.screen import Services
from stormgate.screens.turn_session import TurnSession
from stormgate.ui.painter import Action
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_MARGIN, _WIDEST_DECK = 12, 1256
# A lower canvas has no room for the strip of keys.
_ROOM_FOR_THE_STRIP = 480


def foot_height(services: Services) -> float:
    """What the mode's layout must keep free along the bottom."""
    return HEIGHT + STRIP * (services.interface.canvas.height >= _ROOM_FOR_THE_STRIP)


class TurnViewer(Viewer):
    watched: TurnSession[Any]

    @property
    def in_dialog(self) -> bool:
        return self.watched.dialog is not None

    @abstractmethod
    def _stop_looking(self) -> bool:
        """Returns whether the player was looking at anything."""

    def _back(self) -> bool:
        if not self.in_dialog:
            return self._stop_looking()
        self.watched.close_dialog()
        return True

    def _hotkeys(self) -> dict[str, Action]:
        return super()._hotkeys() | self.watched.speed_hotkeys()

    def _foot_panels(self, icon: str, inspect: str) -> list[Panel[Any]]:
        """`icon` stands for what can be inspected, and the action `inspect` gets there by keys."""
        strip = ReplayStrip(self.watched, self.projector, lambda: self._bands()[0], icon, inspect)
        return [Foot(self._foot), strip, *self.deck.panels()]

    def _foot(self) -> Rect:
        services = self.watched.services
        return services.interface.canvas.split_bottom(foot_height(services))[1]

    def _bands(self) -> tuple[Rect, Rect]:
        foot = self._foot()
        return foot.inset(max((foot.width - _WIDEST_DECK) / 2, _MARGIN), 0).split_bottom(HEIGHT)

    def _deck_place(self) -> Rect:
        return self._bands()[1]

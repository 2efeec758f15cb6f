"""What the shell asks of the screen that shows a replay."""

from typing import Any, Protocol

from stormgate.screens.replays.deck import Deck
from stormgate.screens.replays.projector import Projector
from stormgate.screens.screen import Screen


class Viewer(Screen, Protocol):
    projector: Projector[Any]
    deck: Deck

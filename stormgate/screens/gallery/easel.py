"""Shows an exhibit that is painted like a panel, such as a card, over the gallery's window."""

from typing import Protocol, runtime_checkable

from stormgate.screens.gallery.visit import Visit
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect


@runtime_checkable
class Painted(Protocol):
    """A `Showing` may also be this."""

    def model(self) -> object: ...

    def paint(self, painter: Painter, room: Rect) -> None: ...


class Easel(Panel[tuple[Painted, object, Rect]]):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def model(self) -> tuple[Painted, object, Rect] | None:
        showing = self._visit.playback.showing
        return (showing, showing.model(), self._visit.layout.window) if isinstance(showing, Painted) else None

    def paint(self, painter: Painter, model: tuple[Painted, object, Rect]) -> None:
        model[0].paint(painter, model[2])

"""What a mode gives the codex to show."""

from collections.abc import Callable
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.tables import Table as Table


class Plate(NamedTuple):
    """A picture as wide as its page."""

    # For that width.
    height: Callable[[float], float]
    paint: Callable[[Painter, Rect], None]
    # What speech says in its place.
    spoken: str = ""


class Page(NamedTuple):
    key: str
    icon: str
    color: Color
    title: str
    about: str
    tables: tuple[Table, ...] = ()
    # Paints its picture into a square.
    figure: Callable[[Painter, Rect], None] | None = None
    # It stands over the tables.
    plate: Plate | None = None


class Section(NamedTuple):
    key: str
    title: str
    pages: tuple[Page, ...]

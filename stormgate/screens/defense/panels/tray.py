"""The panel's body: blocks of tiles, which stand in one row or, on a small canvas, in columns that scroll."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.panels.base import DockedPanel, StampedPanel
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.fitting import in_columns
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

M = TypeVar("M")

# Around the content, so that the viewport does not cut a card's glow.
_GAP, _HEADROOM = 6, 2


class Tile(NamedTuple):
    height: float  # in a tray; in the row it has the height of its place
    paint: Callable[[Painter, Rect], object]
    # Whether it heads the tray, across all the columns.
    heading: bool = False


class Block(StampedPanel[M]):
    """In the row it is a panel of its own, so that a change repaints only that much."""

    @property
    def in_row(self) -> bool:
        return self.session.layout.form is Form.ROW

    def content(self) -> M | None:
        return super().model()

    def model(self) -> M | None:
        return self.content() if self.in_row else None

    def paint(self, painter: Painter, model: M) -> None:
        places = self.places_in_row(model)
        for tile, place in zip(self.tiles(model, places[0].width), places, strict=True):
            tile.paint(painter, place)

    @abstractmethod
    def tiles(self, model: M, width: float) -> list[Tile]: ...

    @abstractmethod
    def places_in_row(self, model: M) -> list[Rect]:
        """One for each tile."""


class Tray(DockedPanel[tuple[Tab, tuple[object, ...]]]):
    def __init__(self, session: Session, blocks: Sequence[Block[Any]]) -> None:
        super().__init__(session)
        self._blocks = blocks

    def model(self) -> tuple[Tab, tuple[object, ...]] | None:
        tab = self.session.tabs.showing
        if tab is None or self.session.layout.form is Form.ROW:
            return None
        return tab, tuple(block.content() for block in self._blocks)

    def paint(self, painter: Painter, model: tuple[Tab, tuple[object, ...]]) -> None:
        view, columns = self.session.layout.tray()
        width = (view.width - _GAP * (columns - 1)) // columns
        tiles = [
            tile
            for block, content in zip(self._blocks, model[1], strict=True)
            if content is not None
            for tile in block.tiles(content, width)
        ]
        headings, rest = ([tile for tile in tiles if tile.heading is wanted] for wanted in (True, False))
        top = Rect(0, _HEADROOM, view.width, 0)
        places = in_columns(top, [tile.height for tile in headings], 1, _GAP)
        top = top._replace(y=places[-1].bottom + _GAP) if places else top
        places += in_columns(top, [tile.height for tile in rest], columns, _GAP)
        height = max(place.bottom for place in places) + _HEADROOM
        with scrolled(painter, f"tray {model[0]}", view, (view.width, height)) as content:
            for tile, place in zip((*headings, *rest), places, strict=True):
                tile.paint(painter, place.moved(content.x, content.y))

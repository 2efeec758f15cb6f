"""How a table's columns share one block of 8-byte cells: a line for each column, a cell for each row."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_MOST_VIEWS = 256


class Column(NamedTuple):
    dtype: type[np.generic]
    default: float
    wide: bool


class Layout:
    """Whole numbers come first, then floats, then flags. Wide columns are kept elsewhere."""

    def __init__(self, columns: Mapping[str, Column]) -> None:
        self._ints, self._floats, self._bools = (
            [name for name, column in columns.items() if column.dtype is dtype and not column.wide]
            for dtype in (np.int64, np.float64, np.bool_)
        )
        self.blank_row = np.zeros((sum(not column.wide for column in columns.values()), 1), np.int64)
        for name, view in self.views(self.blank_row).items():
            view[:] = columns[name].default

    def views(self, block: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
        views = dict(zip(self._ints, block, strict=False))
        views.update(zip(self._floats, block[len(views) :].view(np.float64), strict=False))
        for name in self._bools:
            views[name] = block[len(views)].view(np.bool_)[::8]
        return views


class Block:
    """Room for `capacity` rows. It remembers its views, which are dearer to make than to use."""

    def __init__(self, layout: Layout, capacity: int) -> None:
        self.capacity = capacity
        self.cells = np.zeros((len(layout.blank_row), capacity), np.int64)
        self._layout = layout
        self._views: dict[int, dict[str, NDArray[Any]]] = {}

    def views(self, count: int) -> dict[str, NDArray[Any]]:
        """Of the first `count` rows."""
        views = self._views.get(count)
        if views is None:
            if len(self._views) >= _MOST_VIEWS:
                self._views.clear()
            views = self._views[count] = self._layout.views(self.cells[:, :count])
        return views

    def __getstate__(self) -> dict[str, Any]:
        """A copy's views must be of the copy's cells."""
        return vars(self) | {"_views": {}}

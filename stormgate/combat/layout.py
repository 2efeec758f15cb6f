"""How a table's columns share one block of 8-byte cells: a line for each column, a cell for each row."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Column(NamedTuple):
    dtype: type[np.generic]
    default: float
    wide: bool


class Layout:
    """Whole numbers come first, then floats, then flags, then `width` lines for each wide column."""

    def __init__(self, columns: Mapping[str, Column], width: int) -> None:
        self._ints, self._floats, self._bools = (
            [name for name, column in columns.items() if column.dtype is dtype and not column.wide]
            for dtype in (np.int64, np.float64, np.bool_)
        )
        self._wide = [name for name, column in columns.items() if column.wide]
        self._width = width
        self.blank_row = np.zeros((len(columns) + len(self._wide) * (width - 1), 1), np.int64)
        for name, view in self.views(self.blank_row).items():
            view[:] = columns[name].default

    def views(self, block: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
        views = dict(zip(self._ints, block, strict=False))
        views.update(zip(self._floats, block[len(views) :].view(np.float64), strict=False))
        for name in self._bools:
            views[name] = block[len(views)].view(np.bool_)[::8]
        line = len(views)
        for name in self._wide:
            views[name] = block[line : line + self._width].T
            line += self._width
        return views

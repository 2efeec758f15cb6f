"""A table's wide columns, which are most of its bytes. They follow its rows only when they are read."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from stormgate.combat.layout import Column

_Ints = NDArray[np.int64]
_BLANK = -1


class WideColumns:
    def __init__(self, columns: Mapping[str, Column], width: int) -> None:
        wide = {name: column for name, column in columns.items() if column.wide}
        self._index = {name: index for index, name in enumerate(wide)}
        # By column, row and slot. The last row is the blank one.
        self._cells = np.zeros((len(wide), 1, width), np.int64)
        for index, column in enumerate(wide.values()):
            self._cells[index] = column.default
        # For each row of the table, where its cells are. None while they are in place.
        self._sources: _Ints | None = None

    def view(self, name: str) -> _Ints:
        if self._sources is not None:
            self._cells = self._cells.take(np.concatenate([self._sources, [_BLANK]]), axis=1)
            self._sources = None
        return self._cells[self._index[name], :_BLANK]

    def append(self, count: int) -> None:
        if self._index:
            self._sources = np.concatenate([self._current(), np.full(count, _BLANK, np.int64)])

    def select(self, rows: _Ints | NDArray[np.bool_]) -> None:
        if self._index:
            self._sources = self._current()[rows]

    def _current(self) -> _Ints:
        return np.arange(self._cells.shape[1] - 1, dtype=np.int64) if self._sources is None else self._sources

"""Things of one kind as numpy columns. Saving and hashing follow from the declared columns."""

from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stormgate.combat.layout import Column, Layout

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

_SPARE_ROWS = 24


def ints(default: int = 0, *, wide: bool = False) -> Any:
    """A wide column holds `width` values in each row."""
    return Column(np.int64, default, wide)


def floats(default: float = 0.0) -> Any:
    return Column(np.float64, default, False)


def bools(default: bool = False) -> Any:
    return Column(np.bool_, default, False)


def _room_for(count: int) -> int:
    """Spare rows let most additions copy nothing, and a size that repeats lets memory be reused."""
    return count - count % _SPARE_ROWS + 2 * _SPARE_ROWS


class Table:
    """Rows stay in the order of their rising ids. A row number holds only until the next removal.

    The columns are views of one block, so a change of rows costs one numpy call, not one a column.
    """

    declared: ClassVar[dict[str, Column]] = {"id": ints()}
    id: Ints
    _block: Ints

    def __init_subclass__(cls) -> None:
        own = {name: column for name, column in vars(cls).items() if isinstance(column, Column)}
        cls.declared = cls.declared | own

    def __init__(self, width: int = 0) -> None:
        self._layout = Layout(self.declared, width)
        self._adopt(self._layout.blank_row[:, :0], 0)

    def _adopt(self, block: Ints, count: int) -> None:
        vars(self).update(self._layout.views(block[:, :count]), _block=block)

    if not TYPE_CHECKING:  # or mypy would accept any misspelt column

        def __setattr__(self, name, value):
            """Assigning to a column fills it. Replacing it would cut it off from the block."""
            if name in self.declared:
                getattr(self, name)[...] = value
            else:
                super().__setattr__(name, value)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy's columns must be views of the copy's block."""
        self._layout = state["_layout"]
        self._adopt(state["_block"], len(state["id"]))

    def __len__(self) -> int:
        return len(self.id)

    def columns(self) -> dict[str, NDArray[Any]]:
        return {name: getattr(self, name) for name in self.declared}

    def append(self, ids: Ints, **values: ArrayLike) -> None:
        """Each value is one for all new rows, or one a row."""
        if unknown := values.keys() - self.declared.keys():
            raise TypeError(f"{type(self).__name__} has no column {sorted(unknown)}")
        values["id"] = ids
        block, old_count, new_count = self._block, len(self), len(self) + len(ids)
        if new_count > block.shape[1]:
            block = np.empty((len(block), _room_for(new_count)), np.int64)
            block[:, :old_count] = self._block[:, :old_count]
        block[:, old_count:new_count] = self._layout.blank_row
        columns = self._layout.views(block[:, :new_count])
        for name, value in values.items():
            columns[name][old_count:] = value
        vars(self).update(columns, _block=block)

    def remove(self, doomed: Bools) -> None:
        kept = (~doomed).nonzero()[0]
        if len(kept) < len(self):
            sources = np.zeros(_room_for(len(self)), np.int64)
            sources[: len(kept)] = kept
            self._adopt(self._block.take(sources, axis=1, mode="wrap"), len(kept))

    def sort(self) -> None:
        """Puts the rows back in order, after an old id has been appended."""
        self._adopt(self._block.take(self.id.argsort(), axis=1), len(self))

    def row(self, wanted: int) -> int | None:
        row = int(self.id.searchsorted(wanted))
        return row if row < len(self) and self.id[row] == wanted else None

    def rows(self, wanted: Ints) -> tuple[Ints, Bools]:
        """A row for each id, and whether it is really that id's row."""
        if not len(self):
            return np.zeros(len(wanted), np.int64), np.zeros(len(wanted), np.bool_)
        rows = np.minimum(self.id.searchsorted(wanted), len(self) - 1)
        return rows, self.id[rows] == wanted

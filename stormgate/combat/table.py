"""Things of one kind as numpy columns. Saving and hashing follow from the declared columns."""

from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stormgate.combat.layout import Block, Column, Layout
from stormgate.combat.wide import WideColumns

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

_SPARE_ROWS = 24
# Copying the runs between removed rows beats gathering every row, while the runs are this long on average.
_ROWS_WORTH_A_SLICE = 48


def ints(default: int = 0, *, wide: bool = False) -> Any:
    """A wide column holds `width` values in each row."""
    return Column(np.int64, default, wide)


def floats(default: float = 0.0) -> Any:
    return Column(np.float64, default, False)


def bools(default: bool = False) -> Any:
    return Column(np.bool_, default, False)


def _room_for(count: int) -> int:
    """Spare rows let most additions copy nothing."""
    return count - count % _SPARE_ROWS + 2 * _SPARE_ROWS


class Table:
    """Rows stay in the order of their rising ids. A row number holds only until the next removal.

    The columns are views of one block, so a change of rows costs one numpy call, not one a column.
    A removal copies into a second block and the two change places, so a column is good only until then.
    """

    declared: ClassVar[dict[str, Column]] = {"id": ints()}
    id: Ints
    _block: Block

    def __init_subclass__(cls) -> None:
        own = {name: column for name, column in vars(cls).items() if isinstance(column, Column)}
        cls.declared = cls.declared | own
        for name, column in own.items():
            if column.wide:
                setattr(cls, name, property(partial(cls._wide_view, name=name)))

    def __init__(self, width: int = 0) -> None:
        self._layout = Layout(self.declared)
        self._wide = WideColumns(self.declared, width)
        self._spare = Block(self._layout, 0)
        self._adopt(Block(self._layout, 0), 0)

    def _wide_view(self, name: str) -> Ints:
        return self._wide.view(name)

    def _adopt(self, block: Block, count: int) -> None:
        vars(self).update(block.views(count), _block=block)

    if not TYPE_CHECKING:  # or mypy would accept any misspelt column

        def __setattr__(self, name, value):
            """Assigning to a column fills it. Replacing it would cut it off from the block."""
            if name in self.declared:
                getattr(self, name)[...] = value
            else:
                super().__setattr__(name, value)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy's columns must be views of the copy's block."""
        self._layout, self._spare, self._wide = state["_layout"], state["_spare"], state["_wide"]
        self._adopt(state["_block"], len(state["id"]))

    def __len__(self) -> int:
        return len(self.id)

    def columns(self) -> dict[str, NDArray[Any]]:
        return {name: getattr(self, name) for name in self.declared}

    def append(self, ids: Ints, **values: ArrayLike) -> None:
        """Each value is one for all new rows, or one a row."""
        if not values.keys() <= self.declared.keys():
            raise TypeError(
                f"{type(self).__name__} has no column {sorted(values.keys() - self.declared.keys())}"
            )
        block, old_count = self._block, len(self.id)
        new_count = old_count + len(ids)
        if new_count > block.capacity:
            block = Block(self._layout, _room_for(new_count))
            block.cells[:, :old_count] = self._block.cells[:, :old_count]
        new = slice(old_count, new_count)
        block.cells[:, new] = self._layout.blank_row
        columns = block.views(new_count)
        columns["id"][new] = ids
        self._wide.append(len(ids))
        for name, value in values.items():
            (columns[name] if name in columns else self._wide.view(name))[new] = value
        self._adopt(block, new_count)

    def remove(self, doomed: Bools) -> None:
        gone, count = doomed.nonzero()[0], len(self.id)
        if not len(gone):
            return
        kept = ~doomed
        self._wide.select(kept)
        cells, spare = self._block.cells, self._spare_block()
        if len(gone) <= 2 + count // _ROWS_WORTH_A_SLICE:
            # Transposed, so that a run is one plain slice, which numpy takes apart sooner.
            start, old, new = 0, cells.T, spare.cells.T
            for shift, end in enumerate([*gone.tolist(), count]):
                new[start - shift : end - shift] = old[start:end]
                start = end + 1
        else:
            spare.cells[:, : count - len(gone)] = cells.take(kept.nonzero()[0], axis=1)
        self._swap(spare, count - len(gone))

    def sort(self) -> None:
        """Puts the rows back in order, after an old id has been appended."""
        spare, order = self._spare_block(), self.id.argsort()
        spare.cells[:, : len(self)] = self._block.cells.take(order, axis=1)
        self._wide.select(order)
        self._swap(spare, len(self))

    def _spare_block(self) -> Block:
        capacity = self._block.capacity
        return self._spare if self._spare.capacity == capacity else Block(self._layout, capacity)

    def _swap(self, block: Block, count: int) -> None:
        vars(self).update(block.views(count), _block=block, _spare=self._block)

    def row(self, wanted: int) -> int | None:
        row = int(self.id.searchsorted(wanted))
        return row if row < len(self) and self.id[row] == wanted else None

    def rows(self, wanted: Ints) -> tuple[Ints, Bools]:
        """A row for each id, and whether it is really that id's row."""
        ids = self.id
        if not len(ids):
            return np.zeros(len(wanted), np.int64), np.zeros(len(wanted), np.bool_)
        # Searching all but the last keeps every row within the table.
        rows = ids[:-1].searchsorted(wanted)
        return rows, ids[rows] == wanted

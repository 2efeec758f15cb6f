"""Things of one kind as numpy columns. Saving and hashing follow from the declared columns."""

from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]


class _Column(NamedTuple):
    dtype: type[np.generic]
    default: float
    wide: bool


def ints(default: int = 0, *, wide: bool = False) -> Any:
    """A wide column holds `width` values in each row."""
    return _Column(np.int64, default, wide)


def floats(default: float = 0.0) -> Any:
    return _Column(np.float64, default, False)


def bools(default: bool = False) -> Any:
    return _Column(np.bool_, default, False)


class Table:
    """Rows stay in the order of their rising ids. A row number holds only until the next removal."""

    declared: ClassVar[dict[str, _Column]] = {"id": ints()}
    id: Ints

    def __init_subclass__(cls) -> None:
        own = {name: column for name, column in vars(cls).items() if isinstance(column, _Column)}
        cls.declared = cls.declared | own

    def __init__(self, width: int = 0) -> None:
        for name, column in self.declared.items():
            setattr(self, name, np.zeros((0, width) if column.wide else 0, column.dtype))

    def __len__(self) -> int:
        return len(self.id)

    def columns(self) -> dict[str, NDArray[Any]]:
        return {name: getattr(self, name) for name in self.declared}

    def append(self, ids: Ints, **values: ArrayLike) -> None:
        """Each value is one for all new rows, or one a row."""
        if unknown := values.keys() - self.declared.keys():
            raise TypeError(f"{type(self).__name__} has no column {sorted(unknown)}")
        values["id"] = ids
        old_count, new_count = len(self), len(self) + len(ids)
        for name, column in self.declared.items():
            old = getattr(self, name)
            new = np.empty((new_count, *old.shape[1:]), column.dtype)
            new[:old_count] = old
            new[old_count:] = values.get(name, column.default)
            setattr(self, name, new)

    def remove(self, doomed: Bools) -> None:
        kept = (~doomed).nonzero()[0]
        for name in self.declared:
            setattr(self, name, getattr(self, name).take(kept, axis=0))

    def row(self, wanted: int) -> int | None:
        row = int(self.id.searchsorted(wanted))
        return row if row < len(self) and self.id[row] == wanted else None

    def rows(self, wanted: Ints) -> tuple[Ints, Bools]:
        """A row for each id, and whether it is really that id's row."""
        if not len(self):
            return np.zeros(len(wanted), np.int64), np.zeros(len(wanted), np.bool_)
        rows = np.minimum(self.id.searchsorted(wanted), len(self) - 1)
        return rows, self.id[rows] == wanted

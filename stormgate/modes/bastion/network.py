"""What follows from where the pieces stand: the edges that they share, their synergies and the full rows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.specs import BastionSpec, PiecesSpec
from stormgate.modes.bastion.state import Piece, Spot

# The synergies that a piece has, each with its edges, in the order of their names.
Edges = tuple[tuple[str, int], ...]


class Seam(NamedTuple):
    """An edge between two pieces that carries a synergy. `other` is right of `cell`, or above it."""

    cell: Cell
    other: Cell
    synergy: str


class Network(NamedTuple):
    owners: dict[Cell, int]
    seams: tuple[Seam, ...]
    edges: dict[int, Edges]
    full_rows: tuple[int, ...]

    @property
    def synergies(self) -> Counter[str]:
        """With the edges of each."""
        return Counter(seam.synergy for seam in self.seams)


def of(spec: BastionSpec, pieces: Mapping[int, Piece], spots: Mapping[int, Spot]) -> Network:
    """Of the pieces that have a spot in `spots`, which need not be their own."""
    shapes, board = spec.pieces.shapes, spec.board
    owners = {
        cell: id_ for id_, spot in spots.items() for cell in grid.cells_at(shapes[pieces[id_].shape], spot)
    }
    seams, counts = [], {id_: dict[str, int]() for id_ in spots}
    pairs: dict[tuple[str, str], list[tuple[str, bool, bool]]] = {}
    for (column, row), one in sorted(owners.items()):
        for beside in ((column + 1, row), (column, row + 1)):
            if (other := owners.get(beside, one)) == one:
                continue
            if (types := (pieces[one].type, pieces[other].type)) not in pairs:
                pairs[types] = list(between(spec.pieces, *types))
            for name, first, second in pairs[types]:
                seams.append(Seam((column, row), beside, name))
                if first:
                    counts[one][name] = counts[one].get(name, 0) + 1
                if second:
                    counts[other][name] = counts[other].get(name, 0) + 1
    edges = {id_: tuple(sorted(count.items())) for id_, count in counts.items()}
    full = (
        row for row in range(board.rows) if all((column, row) in owners for column in range(board.columns))
    )
    return Network(owners, tuple(seams), edges, tuple(full))


def between(spec: PiecesSpec, one: str, other: str) -> Iterator[tuple[str, bool, bool]]:
    """Each synergy of those two types, and whether the first and the second gain by it."""
    pairs, singles = ((one, other), (other, one)), ((one,), (other,)) if one != other else ()
    for name, synergy in spec.synergies.items():
        if synergy.between in pairs:
            yield name, True, True
        elif synergy.between in singles:
            yield name, synergy.between == (other,), synergy.between == (one,)

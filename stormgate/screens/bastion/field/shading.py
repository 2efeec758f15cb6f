"""Gives touching pieces of one type different shades, so that each can be seen as a whole."""

from collections import defaultdict
from collections.abc import Mapping

from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.state import Piece


def shade_numbers(
    owners: Mapping[Cell, int], pieces: Mapping[int, Piece], had: Mapping[int, int], count: int
) -> dict[int, int]:
    """By piece, one of `count`. Each keeps what it `had` where it can, or a move would flicker the board."""
    alike = defaultdict[int, set[int]](set)
    for (column, row), one in owners.items():
        for other in (owners.get((column + 1, row)), owners.get((column, row + 1))):
            if other is not None and other != one and pieces[one].type == pieces[other].type:
                alike[one].add(other)
                alike[other].add(one)
    numbers: dict[int, int] = {}
    for id_ in sorted(set(owners.values()), key=lambda id_: (id_ not in had, id_)):
        taken = [numbers.get(other) for other in alike[id_]]
        numbers[id_] = min((had.get(id_, 0), *range(count)), key=taken.count)
    return numbers

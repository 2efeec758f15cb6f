"""A profile that holds only bests. Nothing in it is a sum, so no rewind can be paid twice."""

from collections.abc import Mapping


def merged(*records: Mapping[str, int]) -> dict[str, int]:
    return {name: max(each.get(name, 0) for each in records) for some in records for name in some}

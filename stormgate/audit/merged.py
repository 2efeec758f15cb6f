"""The data as the game understands it, in values that JSON can hold."""

from typing import Any

import msgspec

from stormgate.content.library import Library
from stormgate.content.spec import Color


def merged_data(library: Library) -> dict[str, Any]:
    """Each file that has been read, nested by its path under `data/`."""
    tree: dict[str, Any] = {}
    for name, spec in sorted(library.loaded.items()):
        *folders, file = name.split("/")
        branch = tree
        for folder in folders:
            branch = branch.setdefault(folder, {})
        branch[file] = _plain(spec)
    return tree


def _plain(value: object) -> object:
    if isinstance(value, Color):
        return "#" + bytes(round(channel * 255) for channel in value).hex()
    if isinstance(value, msgspec.Struct):
        return _plain(msgspec.structs.asdict(value))
    if isinstance(value, dict):
        return {key: _plain(inner) for key, inner in value.items()}
    return [_plain(inner) for inner in value] if isinstance(value, tuple) else value

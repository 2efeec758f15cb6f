"""A mode's definitions, which lie in a file each."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from stormgate.content.errors import ContentError, Mistake, mistakes_of
from stormgate.content.library import Library

Keys = tuple[str | int, ...]


class Flaw(NamedTuple):
    """A mistake that spans files, at the entry that should change."""

    file: str
    keys: Keys
    message: str


def read_files(library: Library, folder: str, kinds: dict[str, Any]) -> dict[str, Any]:
    """By their names in `data/<folder>/`. The error lists the mistakes of all of them."""
    files = {name: partial(library.spec, f"{folder}/{name}", kind) for name, kind in kinds.items()}
    if mistakes := mistakes_of(*files.values()):
        raise ContentError(mistakes)
    return {name: read() for name, read in files.items()}


def located(library: Library, folder: str, flaws: Iterable[Flaw]) -> list[Mistake]:
    return [
        Mistake(library.origin(f"{folder}/{file}", *keys), f"{_path(keys)}: {message}")
        for file, keys, message in flaws
    ]


def _path(keys: Keys) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")

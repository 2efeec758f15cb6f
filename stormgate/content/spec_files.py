"""A mode's definitions, which lie in a file each."""

from functools import partial
from typing import Any

from stormgate.content.errors import ContentError, mistakes_of
from stormgate.content.library import Library


def read_files(library: Library, folder: str, kinds: dict[str, Any]) -> dict[str, Any]:
    """By their names in `data/<folder>/`. The error lists the mistakes of all of them."""
    files = {name: partial(library.spec, f"{folder}/{name}", kind) for name, kind in kinds.items()}
    if mistakes := mistakes_of(*files.values()):
        raise ContentError(mistakes)
    return {name: read() for name, read in files.items()}

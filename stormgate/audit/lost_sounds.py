"""Sounds that are not there, for a table whose other mistakes keep it from being read."""

from collections.abc import Iterator

from stormgate.audio.files import FOLDER
from stormgate.audio.specs import CUES, MIX, SUFFIXES
from stormgate.audit.sounds import every_bank
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean


def lost_sounds(library: Library) -> Iterator[Mistake]:
    banks = every_bank()
    unread = [name for name in (CUES, MIX, *banks) if name not in library.loaded]
    if not unread:
        return
    # With either of the shared tables unread, no catalogue has looked for any file.
    tables = [CUES, MIX, *banks] if CUES in unread or MIX in unread else unread
    files = library.files(FOLDER)
    # Either format stands in for the other.
    stems = {file.rpartition(".")[0] for file in files if file.endswith(SUFFIXES)}
    for root in filter(None, (library.document(name).root for name in tables)):
        for _, node in root.walk():
            name = node.value
            if isinstance(name, str) and name.endswith(SUFFIXES) and name.rpartition(".")[0] not in stems:
                yield Mistake(node.origin, f"there is no '{name}' in {FOLDER}/{did_you_mean(name, files)}")

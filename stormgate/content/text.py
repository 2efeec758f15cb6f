"""Player-facing text, looked up by key in the files of `data/text/<language>/`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from stormgate.content.document import Node
from stormgate.content.errors import ContentError, Origin, UserError, mistakes_of
from stormgate.content.library import Library

DEFAULT_LANGUAGE = "en"

# Not str.format: a pack's text must not reach attributes, and a stray brace must not raise.
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_Sections = dict[str, dict[str, str]]


class Entry(NamedTuple):
    text: str
    origin: Origin


class Text:
    """`text("hud.wave", wave=3)`. A key that a language lacks falls back to English."""

    def __init__(self, library: Library, language: str = DEFAULT_LANGUAGE) -> None:
        if language not in (known := languages(library)):
            raise UserError(f"there is no text in '{language}'; languages: {', '.join(known)}")
        self._library = library
        self.switch(language)

    def switch(self, language: str) -> None:
        self.language = language
        self.reload()

    def reload(self) -> None:
        """After a change of packs, which may have taken the language away."""
        codes = dict.fromkeys((DEFAULT_LANGUAGE, self.language))
        self._entries = {
            key: entry.text for code in codes for key, entry in read_entries(self._library, code).items()
        }

    def __call__(self, key: str, /, **values: object) -> str:
        # Something that a pack adds without naming it shows its key instead of stopping the game.
        entry = self._entries.get(key, key)
        return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), entry) if values else entry

    def __contains__(self, key: str) -> bool:
        return key in self._entries


def languages(library: Library) -> list[str]:
    return library.names("data/text", "*/")


def preferred_language(library: Library, wished: Iterable[str | None]) -> str:
    """The first of them that there is text in."""
    known = languages(library)
    return next((code for code in wished if code in known and code), DEFAULT_LANGUAGE)


def read_entries(library: Library, language: str) -> dict[str, Entry]:
    """The error lists the mistakes of all its files."""
    if mistakes := mistakes_of(
        *(partial(library.spec, file, _Sections) for file in _files(library, language))
    ):
        raise ContentError(mistakes)
    return entries_in(library, language)


def entries_in(library: Library, language: str) -> dict[str, Entry]:
    """Those that can be read. A later pack's entry wins, whatever its file is called."""
    entries = [
        (f"{section}.{key}", Entry(composed(node.value), node.origin))
        for file in _files(library, language)
        for section, nodes in _children(library.document(file).root).items()
        for key, node in _children(nodes).items()
        if isinstance(node.value, str)
    ]
    if library.packs:
        layers = {file: library.layer_of(file) for file in {entry.origin.file for _, entry in entries}}
        entries.sort(key=lambda pair: layers[pair[1].origin.file])
    return dict(entries)


def composed(text: str) -> str:
    """macOS can keep an accent apart from its letter, and it would be drawn beside it."""
    return unicodedata.normalize("NFC", text)


def _files(library: Library, language: str) -> list[str]:
    names = library.names(f"data/text/{language}", "*.yaml")
    return [f"text/{language}/{name.removesuffix('.yaml')}" for name in names]


def _children(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}

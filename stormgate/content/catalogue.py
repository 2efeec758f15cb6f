"""The files of `data/text/<language>/`, and which language answers to a code."""

import re
import unicodedata
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from stormgate.content.document import Node
from stormgate.content.errors import ContentError, Mistake, Origin, mistakes_of
from stormgate.content.library import Library
from stormgate.content.numerals import PluralRule, plural_rule

DEFAULT_LANGUAGE = "en"
NAME, PLURAL = "language.name", "language.plural"

# {wave}, {element@stem} or {count|wave|waves}.
# Not str.format: a pack's text must not reach attributes, and a stray brace must not raise.
PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?:@(?P<inflection>\w+)|\|(?P<forms>[^{}]*))?\}")

_Sections = dict[str, dict[str, str]]


class Entry(NamedTuple):
    text: str
    origin: Origin


# By file: the tree that was last read, and its entries.
_last_read: dict[str, tuple[Node | None, tuple[tuple[str, Entry], ...]]] = {}


def languages(library: Library) -> list[str]:
    return library.names("data/text", "*/")


def language_names(library: Library) -> dict[str, str]:
    """What each calls itself, by code. One that does not say goes by its code."""
    names = {code: entries_in(library, code).get(NAME) for code in languages(library)}
    return {code: (name and name.text.strip()) or code for code, name in names.items()}


def find_language(library: Library, code: str) -> str | None:
    """`de-AT` and `de_DE.UTF-8` find `de`, and `pt` finds `pt-BR` if there is no `pt`."""
    return chosen_language(languages(library), code)


def chosen_language(offered: Iterable[str], code: str) -> str | None:
    """The one of those codes that answers to `code`."""
    wished, known = _subtags(code), {_subtags(each): each for each in reversed(list(offered))}
    wider = (known.get(wished[:length]) for length in range(len(wished), 0, -1))
    kindred = (known[tags] for tags in sorted(known) if tags[0] == wished[0])
    return next(filter(None, (*wider, *kindred)), None)


def preferred_language(library: Library, wished: Iterable[str | None]) -> str:
    """The first of them that there is text in."""
    found = (find_language(library, code) for code in wished if code)
    return next(filter(None, found), DEFAULT_LANGUAGE)


def lineage(library: Library, language: str) -> list[str]:
    """The languages that fill its gaps, and then itself: `en`, `de`, `de-AT`."""
    tags = _subtags(language)
    wider = [code for code in languages(library) if tags[: len(_subtags(code))] == _subtags(code)]
    return list(dict.fromkeys((DEFAULT_LANGUAGE, *sorted(wider, key=len))))


def inherited(library: Library, language: str) -> dict[str, Entry]:
    """Its entries, with its gaps filled."""
    return {
        key: entry for code in lineage(library, language) for key, entry in entries_in(library, code).items()
    }


def read_entries(library: Library, language: str) -> dict[str, Entry]:
    """The error lists the mistakes of all its files."""
    entries = entries_in(library, language)
    files = (partial(library.spec, file, _Sections) for file in _files(library, language))
    if mistakes := mistakes_of(*files, partial(rule_in, entries)):
        raise ContentError(mistakes)
    return entries


def entries_in(library: Library, language: str) -> dict[str, Entry]:
    """Those that can be read. A later pack's entry wins, whatever its file is called."""
    entries = [pair for file in _files(library, language) for pair in entries_of_file(library, file)]
    if library.packs:
        layers = {file: library.layer_of(file) for file in {entry.origin.file for _, entry in entries}}
        entries.sort(key=lambda pair: layers[pair[1].origin.file])
    return dict(entries)


def entries_of_file(library: Library, file: str) -> tuple[tuple[str, Entry], ...]:
    root = library.document(file).root
    if file not in _last_read or _last_read[file][0] is not root:
        entries = (
            (f"{section}.{key}", Entry(composed(node.value), node.origin))
            for section, nodes in _children(root).items()
            for key, node in _children(nodes).items()
            if isinstance(node.value, str)
        )
        _last_read[file] = root, tuple(entries)
    return _last_read[file][1]


def rule_in(entries: dict[str, Entry]) -> PluralRule | None:
    if PLURAL not in entries:
        return None
    try:
        return plural_rule(entries[PLURAL].text)
    except ValueError as error:
        message = f"{PLURAL} is no formula such as 'n != 1': {error}"
        raise ContentError([Mistake(entries[PLURAL].origin, message)]) from None


def composed(text: str) -> str:
    """macOS can keep an accent apart from its letter, and it would be drawn beside it."""
    return unicodedata.normalize("NFC", text)


def _subtags(code: str) -> tuple[str, ...]:
    return tuple(re.split("[-_]", re.split("[.@]", code.strip().lower())[0]))


def _files(library: Library, language: str) -> list[str]:
    names = library.names(f"data/text/{language}", "*.yaml")
    return [f"text/{language}/{name.removesuffix('.yaml')}" for name in names]


def _children(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}

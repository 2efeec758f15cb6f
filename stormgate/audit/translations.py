"""What each language lacks: entries, marks for its numbers, and letters in the fonts."""

import unicodedata
from collections.abc import Iterable, Iterator

import numpy as np

from stormgate.content.catalogue import (
    DEFAULT_LANGUAGE,
    NAME,
    Entry,
    entries_in,
    inherited,
    languages,
    lineage,
)
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.render.glyphs import Fonts

_POINT, _THOUSANDS = "language.point", "language.thousands"


def untranslated(game: Library) -> Iterator[Mistake]:
    """Each of the game's own languages must be whole."""
    english = entries_in(game, DEFAULT_LANGUAGE)
    for language in languages(game):
        for key in _gaps(game, language, english):
            yield Mistake(english[key].origin, f"{key} is missing from data/text/{language}")


def progress_notes(library: Library) -> Iterator[str]:
    """A pack's language may leave gaps, which English fills."""
    english, own = entries_in(library, DEFAULT_LANGUAGE), languages(Library())
    for language in languages(library):
        if language not in own:
            gaps = len(_gaps(library, language, english))
            note = f"{language}: {len(english) - gaps} of {len(english)} entries are translated"
            nameless = f"; without {NAME} the settings list it as '{language}'"
            yield note + nameless * (NAME not in entries_in(library, language))


def mark_mistakes(library: Library) -> Iterator[Mistake]:
    for language in languages(library):
        entries, own = inherited(library, language), entries_in(library, language)
        marks = [entries[key].text for key in (_POINT, _THOUSANDS) if key in entries]
        culprit = own.get(_THOUSANDS) or own.get(_POINT)
        if culprit and marks and (not marks[0] or len(set(marks)) < len(marks)):
            yield Mistake(culprit.origin, f"{_POINT} needs a mark of its own, other than {_THOUSANDS}")


def glyph_mistakes(library: Library) -> Iterator[Mistake]:
    """Each letter once for a language, where it first appears."""
    for language in languages(library):
        # Afresh, since a font has room for the letters of one language, not of all.
        fonts, seen = Fonts(), set[str]()
        for key, entry in entries_in(library, language).items():
            fresh = [letter for letter in dict.fromkeys(entry.text) if letter not in seen]
            seen.update(fresh)
            if fault := glyph_fault(fonts, fresh):
                yield Mistake(entry.origin, f"{key}: {fault}")


def glyph_fault(fonts: Fonts, letters: Iterable[str]) -> str | None:
    lacking = [
        _described(each, letter) for letter in dict.fromkeys(letters) for each in _undrawn(fonts, letter)
    ]
    more = f", and {len(lacking) - 1} more" if lacking[1:] else ""
    return f"the fonts have no {lacking[0]}{more}" if lacking else None


def _gaps(library: Library, language: str, english: dict[str, Entry]) -> list[str]:
    codes = lineage(library, language)[1:] or [DEFAULT_LANGUAGE]
    had = {key for code in codes for key in entries_in(library, code)}
    return [key for key in english if key not in had and "@" not in key]


def _undrawn(fonts: Fonts, letter: str) -> list[str]:
    """Itself, or else its capital. A heading borrows what its font lacks from the body's, so that decides."""
    stand_in = fonts.line("?", "body").rows
    both = (each for each in letter + letter.upper() if not each.isascii())
    return [each for each in both if np.array_equal(fonts.line(each, "body").rows, stand_in)][:1]


def _described(lacking: str, letter: str) -> str:
    name = f"U+{ord(lacking):04X} {unicodedata.name(lacking, '')}".strip()
    return f"'{lacking}' ({name})" + f", the capital of '{letter}'" * (lacking != letter)

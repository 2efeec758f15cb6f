"""Things of the rules that the English text has no name for. The game would show their keys."""

from collections.abc import Iterable, Iterator, Mapping

from stormgate.content.catalogue import DEFAULT_LANGUAGE, entries_in
from stormgate.content.errors import Mistake
from stormgate.content.library import Library

# A thing's kind in the text, its file, and its keys there, of which the last is its own.
Place = tuple[str, str, tuple[str, ...]]


def places_of(library: Library, kinds: Mapping[str, tuple[str, str]]) -> Iterator[Place]:
    """`kinds` has the file and the section that list each."""
    for kind, (file, section) in kinds.items():
        for name in library.keys(file, section) or ():
            yield kind, file, (*filter(None, [section]), name)


def unnamed(library: Library, mode: str, places: Iterable[Place]) -> Iterator[Mistake]:
    # A pack's file that cannot be read takes the built-in one of its name with it.
    english = {*entries_in(library, DEFAULT_LANGUAGE), *entries_in(Library(), DEFAULT_LANGUAGE)}
    for kind, file, keys in places:
        if f"{mode}.{kind}.{keys[-1]}" not in english:
            advice = f"write `{kind}.{keys[-1]}:` under `{mode}:` in a file of data/text/{DEFAULT_LANGUAGE}"
            yield Mistake(library.origin(file, *keys), f"'{keys[-1]}' has no name; {advice}")

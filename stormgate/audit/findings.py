"""Puts the checks together."""

from collections.abc import Iterable
from functools import partial

from panda3d.core import GraphicsOutput

from stormgate.audit import kinds, maps, strays, wording
from stormgate.audit.artwork import artwork_mistakes
from stormgate.audit.programs import shader_mistakes
from stormgate.content import manifest
from stormgate.content.errors import ContentError, Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.content.text import languages, read_entries


def every_mistake(library: Library, window: GraphicsOutput | None) -> list[Mistake]:
    """Without a window, shaders are read but not compiled."""
    return _in_order(
        [
            *_faults(library, window, packs_only=False),
            *mistakes_of(*(partial(manifest.read_manifest, pack) for pack in library.packs)),
            *wording.text_mistakes(library),
            # Last, since it goes by what the others have read.
            *strays.stray_files(library),
        ]
    )


def fatal_mistakes(library: Library, window: GraphicsOutput | None = None) -> list[Mistake]:
    """Those that could stop the game. For speed, what no pack has touched is taken on trust."""
    return _in_order(_faults(library, window, packs_only=True))


def data_mistakes(library: Library) -> list[Mistake]:
    return mistakes_of(
        *(partial(read, library) for read in kinds.READERS),
        *(partial(library.spec, name, kind) for name, kind in kinds.SPECS.items()),
        *(partial(read_entries, library, language) for language in languages(library)),
    )


def require_playable(library: Library) -> None:
    """Before the window opens, so that a pack's mistakes come together and not one screen at a time."""
    if library.packs and (mistakes := data_mistakes(library) + maps.map_mistakes(library, packs_only=True)):
        raise ContentError(_in_order(mistakes))


def _faults(library: Library, window: GraphicsOutput | None, packs_only: bool) -> list[Mistake]:
    return [
        *data_mistakes(library),
        *strays.unsafe_files(library),
        *maps.map_mistakes(library, packs_only),
        *artwork_mistakes(library, packs_only),
        *shader_mistakes(library, window, packs_only),
    ]


def _in_order(mistakes: Iterable[Mistake]) -> list[Mistake]:
    return sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake.origin)

"""Reads the sound data, and opens each file that it names. It needs no sound card."""

from functools import partial

from stormgate.audio.files import Catalogue
from stormgate.audio.specs import MIX, Mix
from stormgate.content.errors import Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.screens.defense.sound_table import read_table


def sound_mistakes(library: Library, packs_only: bool = False) -> list[Mistake]:
    """Ask before looking for stray files, since this notes which sounds are named."""
    of_files: list[Mistake] = []
    of_data = mistakes_of(
        partial(library.spec, MIX, Mix),
        partial(read_table, library),
        lambda: of_files.extend(Catalogue(library, trusting=packs_only).mistakes),
    )
    return of_data + of_files

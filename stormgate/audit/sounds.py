"""Reads the sound data, and opens each file that it names. It needs no sound card."""

from functools import partial

from stormgate.audio.files import Catalogue
from stormgate.audio.specs import MIX, Mix
from stormgate.content.errors import Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.screens.defense.sound_table import read_table


def sound_mistakes(library: Library, packs_only: bool = False) -> list[Mistake]:
    """Ask before looking for stray files, since this notes which sounds are named."""
    # Not at the top, since the game imports this as it starts.
    from stormgate.screens.expedition import sound_table as expedition

    of_files: list[Mistake] = []

    def open_files() -> None:
        catalogue = Catalogue(library, trusting=packs_only)
        of_files.extend(mistakes_of(partial(catalogue.add, expedition.BANK)))
        of_files.extend(catalogue.mistakes)

    of_data = mistakes_of(
        partial(library.spec, MIX, Mix),
        partial(read_table, library),
        partial(expedition.read_table, library),
        open_files,
    )
    return of_data + of_files

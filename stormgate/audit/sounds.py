"""Reads the sound data, and opens each file that it names. It needs no sound card."""

from functools import partial

from stormgate.audio.files import Catalogue
from stormgate.audio.specs import MIX, Mix
from stormgate.content.errors import Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.screens.games import GAMES


def every_bank() -> list[str]:
    return list(dict.fromkeys(bank for game in GAMES.values() for bank in game.sounds().banks))


def sound_mistakes(library: Library, packs_only: bool = False) -> list[Mistake]:
    """Ask before looking for stray files, since this notes which sounds are named."""
    of_files: list[Mistake] = []

    def open_files() -> None:
        catalogue = Catalogue(library, trusting=packs_only)
        of_files.extend(mistakes_of(*(partial(catalogue.add, bank) for bank in every_bank())))
        of_files.extend(catalogue.mistakes)

    tables = (partial(game.sounds().read, library) for game in GAMES.values())
    return mistakes_of(partial(library.spec, MIX, Mix), *tables, open_files) + of_files

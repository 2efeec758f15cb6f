"""Reads the sound data, and opens each file that it names. It needs no sound card."""

from stormgate.audio.files import Catalogue
from stormgate.audio.specs import CUES, MIX, Cue, Mix
from stormgate.content.errors import Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.screens.defense.sound_table import read_table


def sound_mistakes(library: Library, packs_only: bool = False) -> list[Mistake]:
    """Ask before looking for stray files, since this notes which sounds are named."""
    found = mistakes_of(lambda: library.spec(CUES, dict[str, Cue]), lambda: library.spec(MIX, Mix))
    files = [] if found else Catalogue(library, trusting=packs_only).mistakes
    return [*found, *mistakes_of(lambda: read_table(library)), *files]

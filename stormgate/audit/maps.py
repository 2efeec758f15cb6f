"""Whether the map's numbers leave room for a map."""

from stormgate.content.errors import ContentError, Mistake, UserError
from stormgate.content.library import Library
from stormgate.match.chance import Chance
from stormgate.modes.defense.board import make_board
from stormgate.modes.defense.map_spec import MapSpec

_FILE = "defense/map"
_SEEDS = range(1, 4)


def map_mistakes(library: Library, packs_only: bool) -> list[Mistake]:
    try:
        spec, origin = library.spec(_FILE, MapSpec), library.origin(_FILE)
    except ContentError as error:
        return list(error.mistakes)
    if packs_only and not library.layer_of(origin.file):
        return []
    for seed in _SEEDS:
        try:
            make_board(spec, Chance(seed)["map"])
        except UserError as error:
            return [Mistake(origin, f"on seed {seed}, {error}")]
        except (ArithmeticError, ValueError, LookupError) as error:
            return [Mistake(origin, f"on seed {seed}, no map can be drawn with these numbers ({error})")]
    return []

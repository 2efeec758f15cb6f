"""Whether the map's numbers leave room for a map."""

from collections.abc import Iterator

from stormgate.content.errors import Mistake, UserError
from stormgate.content.library import Library
from stormgate.match.chance import Chance
from stormgate.modes.defense.board import make_board
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.soundness import check_board

_FILE = "defense/map"


def map_mistakes(library: Library, seeds: int) -> Iterator[Mistake]:
    spec, origin = library.spec(_FILE, MapSpec), library.origin(_FILE)
    for seed in range(1, seeds + 1):
        try:
            # The second, or a run on it could be saved but not loaded.
            check_board(make_board(spec, Chance(seed)["map"]))
        except UserError as error:
            yield Mistake(origin, f"on seed {seed}, {error}")
            return
        except (ArithmeticError, ValueError, LookupError) as error:
            yield Mistake(origin, f"on seed {seed}, no map can be drawn with these numbers ({error})")
            return

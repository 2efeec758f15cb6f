"""Every data file that the game reads. A new kind is one more entry here, or in `screens/looks.py`."""

from collections.abc import Callable
from typing import Any

from stormgate.content.library import Library
from stormgate.modes.defense.balance.targets import load_targets
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.games import games
from stormgate.screens.looks import LOOKS
from stormgate.screens.quality import QualitySpec
from stormgate.storage.replays import ReplaysSpec


# By their names under data/.
def specs() -> dict[str, Any]:
    found = {"look/quality": QualitySpec, "replays": ReplaysSpec} | LOOKS
    for game in games().values():
        found |= game.controls() | game.looks()
    return found


RULES: dict[str, Any] = {f"defense/{name}": kind for name, kind in DefenseSpec.__annotations__.items()}

# For files that are read together, or that have more to check than their shape.
READERS: tuple[Callable[[Library], object], ...] = (DefenseSpec.load, load_targets)

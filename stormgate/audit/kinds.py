"""Every data file that the game reads. A mode lists its own, in its `Examiner` and its `Game`."""

from typing import Any

from stormgate.audit import bastion, expedition
from stormgate.audit.defense import examiner as defense
from stormgate.content.library import Library
from stormgate.screens.games import GAMES
from stormgate.screens.looks import LOOKS
from stormgate.screens.quality import QualitySpec
from stormgate.storage.replays import ReplaysSpec

EXAMINERS = (defense.EXAMINER, expedition.EXAMINER, bastion.EXAMINER)
# By their names under data/.
RULES: dict[str, Any] = {name: kind for each in EXAMINERS for name, kind in each.rules.items()}


def specs() -> dict[str, Any]:
    """The other files. Asking imports the looks of every game."""
    found = {"look/quality": QualitySpec, "replays": ReplaysSpec} | LOOKS
    for game in GAMES.values():
        found |= game.controls() | game.looks()
    return found


def trial_ids(library: Library) -> list[str]:
    return [name for each in EXAMINERS for name in each.mode.trials(library)]

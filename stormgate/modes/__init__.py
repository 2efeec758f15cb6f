"""The game's modes, by name. Modes never import one another."""

from typing import Any

from stormgate.match.mode import Mode
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.expedition.mode import EXPEDITION

MODES: dict[str, Mode[Any]] = {mode.name: mode for mode in (DEFENSE, EXPEDITION)}

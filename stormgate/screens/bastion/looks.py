"""Bastion's look files, by their names under data/. Each reloads while the game runs, and is checked."""

from typing import Any

from stormgate.screens.bastion.symbols import SYMBOLS_LOOK, Symbols

LOOKS: dict[str, Any] = {
    SYMBOLS_LOOK: Symbols,
}

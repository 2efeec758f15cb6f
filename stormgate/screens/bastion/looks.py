"""Bastion's look files, by their names under data/. Each reloads while the game runs, and is checked."""

from typing import Any

from stormgate.screens.bastion.field.board_look import BOARD_LOOK, BoardLook
from stormgate.screens.bastion.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.bastion.symbols import SYMBOLS_LOOK, Symbols
from stormgate.screens.bastion.vista_look import VISTA_LOOK, VistaLook

LOOKS: dict[str, Any] = {
    FIGHT_LOOK: FightLook,
    SYMBOLS_LOOK: Symbols,
    BOARD_LOOK: BoardLook,
    VISTA_LOOK: VistaLook,
}

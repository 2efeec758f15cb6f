"""Expedition's look files, by their names under data/. Each reloads while the game runs, and is checked."""

from typing import Any

from stormgate.screens.expedition.cards.look import CARDS_LOOK, CardsLook
from stormgate.screens.expedition.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.expedition.field.land_look import LAND_LOOK, LandLook
from stormgate.screens.expedition.field.structures_look import WORKS_LOOK, WorksLook
from stormgate.screens.expedition.vista_look import VISTA_LOOK, VistaLook
from stormgate.ui.symbols import Symbol

LOOKS: dict[str, Any] = {
    CARDS_LOOK: CardsLook,
    VISTA_LOOK: VistaLook,
    "look/expedition_symbols": dict[str, Symbol],
    LAND_LOOK: LandLook,
    WORKS_LOOK: WorksLook,
    FIGHT_LOOK: FightLook,
}

"""The shape of `data/sounds/bastion.yaml`."""

from typing import Annotated, get_args

import msgspec

from stormgate.content.library import Library
from stormgate.content.spec import Share
from stormgate.match import blows
from stormgate.match.events import Event
from stormgate.modes.bastion import events
from stormgate.modes.bastion.powers import OVERLOAD, ROW
from stormgate.modes.bastion.specs import Ware
from stormgate.screens.bastion.sound_outcomes import OUTCOMES
from stormgate.screens.sound_table import OUTCOME, Choosers, ModeSounds, events_in
from stormgate.screens.turn_sound_table import SHARED_BANK, TurnTable

_SHAPES, _TYPES = ("bastion/pieces", "shapes"), ("bastion/pieces", "types")
_LISTED_IN = {
    "shape": _SHAPES,
    "impact": _TYPES,
    "type": ("bastion/combat", "enemies"),
    "status": ("bastion/combat", "statuses"),
    "synergy": ("bastion/pieces", "synergies"),
    "boon": ("bastion/progress", "boons"),
}


class SoundTable(TurnTable, frozen=True):
    turn: str
    edge: str
    edge_preview: str
    draft: str
    omen: str
    slow_in: str
    slow_out: str
    slow_spent: str
    slow_tick: str
    # The shares of the meter at which it ticks.
    ticks_at: Annotated[tuple[Share, ...], msgspec.Meta(max_length=64)]
    peril: str
    heartbeat: str
    # The share of its Health at which the Gate is in peril.
    peril_at: Share


def _choosers(library: Library, kind: type[Event]) -> Choosers:
    choosers: dict[str, list[str] | None] = {OUTCOME: OUTCOMES[kind]} if kind in OUTCOMES else {}
    if kind is blows.TowersFired:
        choosers |= {"shape": library.keys(*_SHAPES), "type": library.keys(*_TYPES)}
    elif kind in (events.PieceGained, events.PiecePlaced):
        choosers["type"] = library.keys(*_TYPES)
    elif kind is events.BeamFired:
        types = library.keys(*_TYPES)
        choosers["source"] = types and [OVERLOAD, ROW, *types]
    elif kind is events.PieceChanged:
        choosers["ware"] = list(get_args(Ware))
    return choosers


_EVENTS, _BANKS = events_in(events, blows), (SHARED_BANK, "sounds/bastion/bank")
SOUNDS = ModeSounds("sounds/bastion", SoundTable, _EVENTS, _LISTED_IN, _choosers, _BANKS)

"""The shape of `data/sounds/expedition.yaml`."""

from stormgate.content.library import Library
from stormgate.match.events import Event
from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.quests import BOSS
from stormgate.modes.expedition.state import Topic
from stormgate.screens.expedition.sound_outcomes import outcomes_of
from stormgate.screens.sound_table import Choosers, ModeSounds, events_in
from stormgate.screens.turn_sound_table import SHARED_BANK, TurnTable

_TOWERS = "expedition/towers", "towers"
_LISTED_IN = {
    "type": ("expedition/combat", "enemies"),
    "status": ("expedition/combat", "statuses"),
    "impact": _TOWERS,
    "terrain": ("expedition/land", "terrains"),
    "recipe": ("expedition/land", "recipes"),
    "element": ("expedition/map", "elements"),
    "project": ("expedition/progress", "research"),
    "kind": ("expedition/deck", "cards"),
}


def _choosers(library: Library, kind: type[Event]) -> Choosers:
    choosers = outcomes_of(library, kind)
    if kind is fight_events.TowersFired:
        choosers["kind"] = library.keys(*_TOWERS)
    elif kind in (events.SiteFound, events.SiteSpent):
        choosers["kind"] = library.keys("expedition/encounters", "sites")
    elif kind is events.QuestCompleted:
        quests = library.keys("expedition/progress", "quests")
        choosers["quest"] = quests and [BOSS, *quests]
    elif "topic" in kind.__struct_fields__:
        choosers["topic"] = list(Topic)
    return choosers


_EVENTS, _BANKS = events_in(events, fight_events), (SHARED_BANK, "sounds/expedition/bank")
SOUNDS = ModeSounds("sounds/expedition", TurnTable, _EVENTS, _LISTED_IN, _choosers, _BANKS)

"""The shape of `data/sounds/defense.yaml`."""

from itertools import chain

from stormgate.combat.arcs import ARC, CROSSING
from stormgate.combat.pounds import POUND
from stormgate.combat.report import SHOT
from stormgate.content.library import Library
from stormgate.content.spec import Share
from stormgate.match.events import Event
from stormgate.modes.defense import events
from stormgate.modes.defense.abilities import OVERLOAD, ZAP
from stormgate.screens.sound_table import Choosers, CrowdThreat, ModeSounds, Table, events_in

# Where the rules list the values that a field can have.
_LISTED_IN = {
    "element": ("defense/arsenal", "elements"),
    "impact": ("defense/combat", "impacts"),
    "effect": ("defense/combat", "links"),
    "status": ("defense/combat", "statuses"),
    "type": ("defense/combat", "enemies"),
    "upgrade": ("defense/arsenal", "upgrades"),
    "tool": ("defense/progression", "unlocks"),
    "milestone": ("defense/progression", "milestones"),
}


class ThreatSpec(CrowdThreat, frozen=True):
    countdown: Share
    corruption: Share
    gate_damage: Share
    most: Share
    overflow: Share


class SoundTable(Table, frozen=True):
    countdown: str
    omen: str
    threat: ThreatSpec


def _choosers(library: Library, kind: type[Event]) -> Choosers:
    # It names only the Conduits, whose elements are looked up.
    if kind is events.ConduitsFired:
        return {"element": library.keys(*_LISTED_IN["element"])}
    if kind is events.EnemiesHit:
        named = (library.keys(*_LISTED_IN[noun]) or () for noun in ("impact", "effect", "status"))
        return {"cause": [SHOT, ARC, CROSSING, POUND, ZAP, OVERLOAD, *chain.from_iterable(named)]}
    return {}


SOUNDS = ModeSounds("sounds/defense", SoundTable, events_in(events), _LISTED_IN, _choosers)

"""The shape of `data/sounds/defense.yaml`."""

from functools import partial
from itertools import chain
from typing import Annotated

from stormgate.audio.specs import CueName, PieceName
from stormgate.combat.arcs import ARC, CROSSING
from stormgate.combat.pounds import POUND
from stormgate.combat.report import SHOT
from stormgate.content.errors import ContentError
from stormgate.content.library import Library
from stormgate.content.spec import Share, Spec
from stormgate.modes.defense import events
from stormgate.modes.defense.abilities import OVERLOAD, ZAP
from stormgate.screens.sound_table import (
    Choosers,
    CrowdThreat,
    EventSound,
    choice_mistakes,
    events_in,
    own_choosers,
    require_event,
)

TABLE = "sounds/defense"
EVENTS = events_in(events)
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


class MusicChoice(Spec, frozen=True):
    playing: PieceName
    defeat: PieceName


class ThreatSpec(CrowdThreat, frozen=True):
    countdown: Share
    wave: Share
    corruption: Share
    gate_damage: Share
    most: Share
    overflow: Share


class SoundTable(Spec, frozen=True):
    events: dict[Annotated[str, partial(require_event, EVENTS)], EventSound]
    countdown: CueName
    omen: CueName
    music: MusicChoice
    threat: ThreatSpec


def read_table(library: Library) -> SoundTable:
    table = library.spec(TABLE, SoundTable)
    if mistakes := [*choice_mistakes(library, TABLE, table.events, partial(_choosers, library))]:
        raise ContentError(mistakes)
    return table


def _choosers(library: Library, name: str) -> Choosers:
    kind = EVENTS[name]
    # It names only the Conduits, whose elements are looked up.
    if kind is events.ConduitsFired:
        return {"element": library.keys(*_LISTED_IN["element"])}
    if kind is events.EnemiesHit:
        named = (library.keys(*_LISTED_IN[noun]) or () for noun in ("impact", "effect", "status"))
        return {"cause": [SHOT, ARC, CROSSING, POUND, ZAP, OVERLOAD, *chain.from_iterable(named)]}
    return own_choosers(library, kind, _LISTED_IN)

"""The shape of `data/sounds/expedition.yaml`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import msgspec

from stormgate.audio.specs import CUES, MIX
from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library
from stormgate.content.spec import NonNegative, Share, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.quests import BOSS
from stormgate.modes.expedition.state import Topic
from stormgate.screens.expedition.sound_outcomes import outcomes_of
from stormgate.screens.sound_table import (
    Choosers,
    CrowdThreat,
    EventSound,
    choice_mistakes,
    events_in,
    own_choosers,
    require_event,
)

TABLE, BANK = "sounds/expedition", "sounds/expedition/bank"
EVENTS = events_in(events, fight_events)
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


class BankedSound(EventSound, frozen=True):
    """Its cues may be the bank's, so `read_table` looks them up."""

    cue: str | None = None
    cases: dict[str, str | None] = msgspec.field(default_factory=dict)


class MusicChoice(Spec, frozen=True):
    playing: str
    defeat: str
    retired: str


class ThreatSpec(CrowdThreat, frozen=True):
    wave: Share
    lives: Share
    boss_ahead: Share


class SoundTable(Spec, frozen=True):
    events: dict[Annotated[str, partial(require_event, EVENTS)], BankedSound]
    lift: str
    put_back: str
    aim: str
    music: MusicChoice
    # The intensity of each piece that always plays: outside a wave, and in one.
    air: dict[str, tuple[NonNegative, NonNegative]]
    threat: ThreatSpec


def read_table(library: Library) -> SoundTable:
    table = library.spec(TABLE, SoundTable)
    mistakes = [*choice_mistakes(library, TABLE, table.events, partial(_choosers, library))]
    if mistakes := [*mistakes, *_unknown_names(library, table)]:
        raise ContentError(mistakes)
    return table


def _choosers(library: Library, name: str) -> Choosers:
    kind = EVENTS[name]
    choosers = {**own_choosers(library, kind, _LISTED_IN), **outcomes_of(library, kind)}
    if kind is fight_events.TowersFired:
        choosers["kind"] = library.keys(*_TOWERS)
    elif kind in (events.SiteFound, events.SiteSpent):
        choosers["kind"] = library.keys("expedition/encounters", "sites")
    elif kind is events.QuestCompleted:
        quests = library.keys("expedition/progress", "quests")
        choosers["quest"] = quests and [BOSS, *quests]
    elif "topic" in choosers:
        choosers["topic"] = list(Topic)
    return choosers


def _unknown_names(library: Library, table: SoundTable) -> Iterator[Mistake]:
    cues: dict[tuple[str, ...], str | None] = {
        (key,): getattr(table, key) for key in ("lift", "put_back", "aim")
    }
    for name, rule in table.events.items():
        cues["events", name, "cue"] = rule.cue
        cues |= {("events", name, "cases", case): cue for case, cue in rule.cases.items()}
    pieces = {("music", key): piece for key, piece in msgspec.structs.asdict(table.music).items()}
    pieces |= {("air", piece): piece for piece in table.air}
    for noun, named, shared, banked in (
        ("cue", cues, library.keys(CUES, ""), library.keys(BANK, "cues")),
        ("piece", pieces, library.keys(MIX, "pieces"), library.keys(BANK, "pieces")),
    ):
        if shared is None or banked is None:
            continue
        known = [*shared, *banked]
        for keys, value in named.items():
            if value is not None and value not in known:
                message = f"{'.'.join(keys)}: there is no {noun} '{value}'{did_you_mean(value, known)}"
                yield Mistake(library.origin(TABLE, *keys), message)

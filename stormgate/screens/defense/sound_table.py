"""The shape of `data/sounds/defense.yaml`."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated

import msgspec

from stormgate.audio.specs import CueName, PieceName
from stormgate.combat.arcs import ARC, CROSSING
from stormgate.combat.pounds import POUND
from stormgate.combat.report import SHOT
from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library
from stormgate.content.spec import PositiveCount, Share, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.match.events import Event
from stormgate.modes.defense import events
from stormgate.modes.defense.abilities import OVERLOAD, ZAP

TABLE = "sounds/defense"
EVENTS: dict[str, type[Event]] = {
    kind.name: kind
    for kind in vars(events).values()
    if isinstance(kind, type) and issubclass(kind, Event) and "name" in vars(kind)
}
# Where the rules list the values that a field can have.
_LISTED_IN = {
    "element": ("defense/arsenal", "elements"),
    "impact": ("defense/combat", "impacts"),
    "effect": ("defense/combat", "links"),
    "status": ("defense/combat", "statuses"),
    "type": ("defense/combat", "enemies"),
    "tool": ("defense/progression", "unlocks"),
    "milestone": ("defense/progression", "milestones"),
}


def _require_event(name: str) -> None:
    if name not in EVENTS:
        raise ValueError(f"there is no event '{name}'{did_you_mean(name, EVENTS)}")


class EventSound(Spec, frozen=True):
    cue: CueName | None = None
    by: str | None = None
    cases: dict[str, CueName | None] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.cases and not self.by:
            raise ValueError("cases need a 'by', to name the field that picks one")

    def cue_for(self, event: Event) -> str | None:
        if self.by is None:
            return self.cue
        value = getattr(event, self.by)
        return self.cases.get(value if isinstance(value, str) else str(value).lower(), self.cue)


class MusicChoice(Spec, frozen=True):
    playing: PieceName
    defeat: PieceName


class ThreatSpec(Spec, frozen=True):
    countdown: Share
    wave: Share
    corruption: Share
    gate_damage: Share
    crowd: Share
    nearness: Share
    boss: Share
    full_crowd: PositiveCount
    near_from: Annotated[float, msgspec.Meta(ge=0, lt=1)]
    most: Share
    overflow: Share


class SoundTable(Spec, frozen=True):
    events: dict[Annotated[str, _require_event], EventSound]
    countdown: CueName
    omen: CueName
    music: MusicChoice
    threat: ThreatSpec


def read_table(library: Library) -> SoundTable:
    table = library.spec(TABLE, SoundTable)
    mistakes = [
        Mistake(library.origin(TABLE, "events", name, *keys), f"events.{name}: {message}")
        for name, rule in table.events.items()
        for keys, message in _faults_in(library, EVENTS[name], rule)
    ]
    if mistakes:
        raise ContentError(mistakes)
    return table


def _faults_in(library: Library, kind: type[Event], rule: EventSound) -> Iterator[tuple[list[str], str]]:
    if rule.by is None:
        return
    fields = _choosers(kind)
    if rule.by not in fields:
        hint = did_you_mean(rule.by, fields) or f"; it has {', '.join(fields) or 'none that holds a name'}"
        yield ["by"], f"the event has no field '{rule.by}' to choose by{hint}"
    elif (known := _values(library, kind, rule.by)) is not None:
        for case in [case for case in rule.cases if case not in known]:
            yield ["cases", case], f"its {rule.by} is never '{case}'{did_you_mean(case, known)}"


def _choosers(kind: type[Event]) -> list[str]:
    # It names only the Conduits, whose elements are looked up.
    if kind is events.ConduitsFired:
        return ["element"]
    fields = msgspec.structs.fields(kind)
    return [field.name for field in fields if field.type in (str, str | None, bool) or field.name == "size"]


def _values(library: Library, kind: type[Event], field: str) -> list[str] | None:
    """None if there is no telling."""
    if kind is events.EnemiesHit:
        named = (library.keys(*_LISTED_IN[noun]) or () for noun in ("impact", "effect", "status"))
        return [SHOT, ARC, CROSSING, POUND, ZAP, OVERLOAD, *chain.from_iterable(named)]
    if kind.__annotations__.get(field) is bool:
        return ["true", "false"]
    if kind is events.UpgradePurchased:
        return library.keys("defense/arsenal", "upgrades")
    return library.keys(*_LISTED_IN[field]) if field in _LISTED_IN else None

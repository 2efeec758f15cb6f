"""What `by: outcome` chooses among in Expedition's sound table: facts that no one field of an event holds."""

from collections.abc import Container

from stormgate.content.library import Library
from stormgate.match.events import Event
from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight.events import EnemiesHit, EnemyKilled, EnemySpawned
from stormgate.modes.expedition.state import LIVES, RESOURCES, XP

OUTCOME = "outcome"
_CHANGES = [f"{way}_{what}" for way in ("gained", "lost") for what in (*RESOURCES, LIVES, XP)]
_FIXED: dict[type[Event], list[str]] = {
    EnemiesHit: ["lingering", "critical", "absorbed", "blocked", "plain"],
    events.GateDamaged: ["absorbed", "plain"],
    events.ResourceChanged: _CHANGES,
    events.CardsDrawn: ["one", "several"],
    events.ChoiceMade: ["taken", "declined"],
}


def outcomes_of(library: Library, kind: type[Event]) -> dict[str, list[str] | None]:
    """As a chooser, if that kind of event has any."""
    if kind in (EnemySpawned, EnemyKilled):
        types = library.keys("expedition/combat", "enemies")
        return {OUTCOME: types and ["boss", "elite", *types]}
    return {OUTCOME: _FIXED[kind]} if kind in _FIXED else {}


def outcome(event: Event, statuses: Container[str]) -> str:
    match event:
        case EnemiesHit():
            return "lingering" if event.cause in statuses else _blow(event)
        case EnemySpawned() | EnemyKilled():
            return "boss" if event.boss else "elite" if event.elite else event.type
        case events.GateDamaged():
            return "plain" if event.damage else "absorbed"
        case events.ResourceChanged():
            return f"{'gained' if event.change > 0 else 'lost'}_{event.resource}"
        case events.CardsDrawn():
            return "several" if len(event.cards) > 1 else "one"
        case events.ChoiceMade():
            return "declined" if event.option is None else "taken"
    return ""


def _blow(hits: EnemiesHit) -> str:
    """By the first of them: they land together, and one cue is heard."""
    if hits.critical[0]:
        return "critical"
    return "absorbed" if hits.absorbed[0] else "blocked" if hits.blocked[0] else "plain"

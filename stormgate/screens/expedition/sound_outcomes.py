"""What `by: outcome` chooses among in Expedition's sound table: facts that no one field of an event holds."""

from collections.abc import Container

from stormgate.content.library import Library
from stormgate.match.events import Event
from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight.events import EnemiesHit, EnemyKilled, EnemySpawned
from stormgate.modes.expedition.state import LIVES, RESOURCES, XP
from stormgate.screens.sound_table import OUTCOME
from stormgate.screens.turn_sound_table import BLOWS, blow

_CHANGES = [f"{way}_{what}" for way in ("gained", "lost") for what in (*RESOURCES, LIVES, XP)]
_FIXED: dict[type[Event], list[str]] = {
    EnemiesHit: BLOWS,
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
            return blow(event, statuses)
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

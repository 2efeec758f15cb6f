"""What `by: outcome` chooses among in Bastion's sound table: facts that no one field of an event holds."""

from stormgate.combat.siege.specs import SiegeSpec
from stormgate.match.blows import EnemiesHit, ShotsLanded
from stormgate.match.events import Event
from stormgate.modes.bastion import events
from stormgate.screens.bastion.dangers import Danger, danger_of
from stormgate.screens.turn_sound_table import BLOWS, blow

_BARRAGES: dict[Danger, str] = {"barrage": "shell", "lance": "lance", "gaze": "gaze"}
OUTCOMES: dict[type[Event], list[str]] = {
    EnemiesHit: BLOWS,
    ShotsLanded: ["blast", "direct"],
    events.BarrageAimed: list(_BARRAGES.values()),
    events.BarrageLanded: [f"{kind}_{end}" for kind in _BARRAGES.values() for end in ("hit", "missed")],
    events.GustBlew: ["left", "right"],
    events.WaveComplete: ["flawless", "breached"],
}


def outcome(event: Event, combat: SiegeSpec) -> str:
    match event:
        case EnemiesHit():
            return blow(event, combat.statuses)
        case ShotsLanded():
            return "blast" if event.radius[0] else "direct"
        case events.BarrageAimed():
            return _barrage(combat, event.type)
        case events.BarrageLanded():
            # One that gets through to the Gate lands at its height, and has hit no piece.
            return f"{_barrage(combat, event.type)}_{'hit' if event.hit and event.y > 0 else 'missed'}"
        case events.GustBlew():
            return "right" if event.columns > 0 else "left"
        case events.WaveComplete():
            return "breached" if event.breaches else "flawless"
    return ""


def _barrage(combat: SiegeSpec, enemy: str) -> str:
    return _BARRAGES[danger_of(combat.enemies[enemy].barrage)]

"""What `by: outcome` chooses among in Bastion's sound table: facts that no one field of an event holds."""

from stormgate.combat.siege.specs import SiegeSpec
from stormgate.match.blows import EnemiesHit, ShotsLanded
from stormgate.match.events import Event
from stormgate.modes.bastion import events
from stormgate.screens.turn_sound_table import BLOWS, blow

_SHELL, _LANCE, _GAZE = _BARRAGES = ["shell", "lance", "gaze"]
OUTCOMES: dict[type[Event], list[str]] = {
    EnemiesHit: BLOWS,
    ShotsLanded: ["blast", "direct"],
    events.BarrageAimed: _BARRAGES,
    events.BarrageLanded: [f"{kind}_{end}" for kind in _BARRAGES for end in ("hit", "missed")],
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
    """By what it does, so that a pack's enemy is warned of in the sound that calls for the right answer."""
    barrage = combat.enemies[enemy].barrage
    return _LANCE if barrage and barrage.falls else _GAZE if barrage and barrage.status else _SHELL

"""Expedition, as the rest of the game finds it."""

from stormgate.content.library import Library
from stormgate.match.match import Setup
from stormgate.match.mode import Mode, Recorded, files_of
from stormgate.match.replay import MarkKind
from stormgate.modes.expedition import events
from stormgate.modes.expedition.bots import BOTS
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.match import COMMANDS, ExpeditionMatch
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import Phase

# Raise it when the same content and commands come to give another result: see docs/replays.md.
RULES_VERSION = 1


def _content(library: Library, setup: Setup) -> dict[str, object]:
    return files_of("expedition", ExpeditionSpec.load(library), "tiers", setup.difficulty)


def _standing(match: ExpeditionMatch) -> dict[str, int]:
    state = match.run.state
    return state.resources | {"lives": state.lives, "towers": len(state.land.towers)}


EXPEDITION = Mode(
    "expedition",
    start=ExpeditionMatch,
    bots=BOTS,
    restore=ExpeditionMatch.restored,
    commands=COMMANDS,
    difficulties=lambda library: ExpeditionSpec.load(library).tiers,
    recorded=Recorded(
        RULES_VERSION,
        _content,
        marks={fight_events.WaveStarted: MarkKind.WAVE, events.GateDamaged: MarkKind.LEAK},
        # So that a rewind goes to a hand that has just been dealt.
        resting=lambda match: match.run.state.phase is Phase.PLAYER,
        standing=_standing,
    ),
)

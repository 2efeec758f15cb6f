"""Bastion, as the rest of the game finds it."""

from stormgate.content.library import Library
from stormgate.match.match import Setup
from stormgate.match.mode import Mode, Recorded, files_of
from stormgate.match.replay import MarkKind
from stormgate.modes.bastion import events
from stormgate.modes.bastion.bots import BOTS
from stormgate.modes.bastion.match import COMMANDS, BastionMatch
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import Phase

# Raise it when the same content and commands come to give another result: see docs/replays.md.
RULES_VERSION = 1


def _content(library: Library, setup: Setup) -> dict[str, object]:
    return files_of("bastion", BastionSpec.load(library), "scenarios", setup.difficulty)


def _standing(match: BastionMatch) -> dict[str, int]:
    state = match.run.state
    return {"health": state.health, "gold": state.gold, "pieces": len(state.pieces)}


BASTION = Mode(
    "bastion",
    start=BastionMatch,
    bots=BOTS,
    restore=BastionMatch.restored,
    commands=COMMANDS,
    difficulties=lambda library: BastionSpec.load(library).scenarios,
    recorded=Recorded(
        RULES_VERSION,
        _content,
        marks={events.WaveStarted: MarkKind.WAVE, events.GateDamaged: MarkKind.LEAK},
        resting=lambda match: match.run.state.phase is Phase.BUILD,
        standing=_standing,
    ),
)

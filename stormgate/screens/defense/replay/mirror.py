"""The parts of a Defense match that a seek fills anew."""

from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.replays.mirror import mirror_parts


def mirror(shown: DefenseMatch, source: DefenseMatch) -> None:
    mirror_parts(shown, source, lambda match: (match.battle.state, match.battle.world, match.battle.orbs))

"""The parts of an Expedition that a seek fills anew."""

from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.screens.replays.mirror import mirror_parts


def mirror(shown: ExpeditionMatch, source: ExpeditionMatch) -> None:
    mirror_parts(shown, source, lambda match: (match.run.state, match.run.world))
    shown.history.steps = list(source.history.steps)

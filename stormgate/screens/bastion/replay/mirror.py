"""The parts of a Bastion that a seek fills anew."""

from stormgate.modes.bastion import arming
from stormgate.modes.bastion.match import BastionMatch
from stormgate.screens.replays.mirror import mirror_parts


def mirror(shown: BastionMatch, source: BastionMatch) -> None:
    mirror_parts(shown, source, lambda match: (match.run.state, match.run.world))
    arming.sync(shown.run)

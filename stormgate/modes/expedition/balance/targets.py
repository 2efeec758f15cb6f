"""Expedition's targets, in `data/expedition/balance.yaml`."""

from stormgate.content.library import Library
from stormgate.match.balance.players import Player
from stormgate.match.balance.targets import Check, Rows, vetted
from stormgate.modes.expedition.balance.measures import MEASURES
from stormgate.modes.expedition.bots import BOTS
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import RESOURCES

_FILE = "expedition/balance"


class ExpeditionCheck(Check, frozen=True):
    bots = BOTS
    measures = MEASURES

    endless: bool = False

    @property
    def player(self) -> Player:
        return Player(self.bot, self.difficulty, self.after, self.endless)


def load_targets(library: Library) -> Rows[ExpeditionCheck]:
    rows, spec = library.spec(_FILE, Rows[ExpeditionCheck]), ExpeditionSpec.load(library)
    drafted = [kind for step in spec.deck.draft for kind in step.among]
    picks = [*drafted, *(unlock.card for unlock in spec.progress.unlocks.values()), *spec.waves.bosses]
    return vetted(library, _FILE, rows, {"difficulty": spec.tiers, "resource": RESOURCES, "pick": picks})

"""Defense's targets, in `data/balance.yaml`."""

from stormgate.content.library import Library
from stormgate.match.balance.targets import Check, Rows, vetted
from stormgate.modes.defense.balance.measures import MEASURES
from stormgate.modes.defense.bots import BOTS
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.tally import SOURCES

_FILE = "balance"


class DefenseCheck(Check, frozen=True):
    bots = BOTS
    measures = MEASURES


def load_targets(library: Library) -> Rows[DefenseCheck]:
    rows, spec = library.spec(_FILE, Rows[DefenseCheck]), DefenseSpec.load(library)
    choices = [*spec.arsenal.elements, *spec.arsenal.advanced.choices]
    return vetted(
        library,
        _FILE,
        rows,
        {"difficulty": spec.difficulties, "choice": choices, "enemy": spec.waves.enemies, "source": SOURCES},
    )

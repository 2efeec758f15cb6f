"""What can be measured of a Bastion, and its targets in `data/bastion/balance.yaml`."""

import math
from collections import Counter
from collections.abc import Sequence

from stormgate.content.library import Library
from stormgate.match.balance.measures import OUTCOMES, Measure, Unit
from stormgate.match.balance.targets import Check, Rows, vetted
from stormgate.modes.bastion.balance.runs import Run
from stormgate.modes.bastion.bots import BOTS
from stormgate.modes.bastion.specs import BastionSpec

_FILE = "bastion/balance"


def _builds(runs: Sequence[Run]) -> tuple[float, str]:
    wins = Counter(run.build for run in runs if run.won and run.build)
    return len(wins), ", ".join(f"{name} {count}" for name, count in wins.most_common())


MEASURES: dict[str, Measure[Run]] = {
    **OUTCOMES,
    "encounter_lost": Measure(lambda run, _: run.encounter if run.lost else math.inf, Unit.COUNT),
    "health_won_with": Measure(lambda run, _: run.health if run.won else None, Unit.SHARE),
    "shortest_encounter": Measure(lambda run, _: min(run.encounters, default=None), Unit.SECONDS),
    "longest_encounter": Measure(lambda run, _: max(run.encounters, default=None), Unit.SECONDS),
    "winning_builds": Measure(lambda run, _: _builds([run])[0], Unit.COUNT, together=_builds),
}


class BastionCheck(Check, frozen=True):
    bots = BOTS
    measures = MEASURES


def load_targets(library: Library) -> Rows[BastionCheck]:
    rows = library.spec(_FILE, Rows[BastionCheck])
    return vetted(library, _FILE, rows, {"difficulty": BastionSpec.load(library).scenarios})

"""What can be measured of a Bastion, and its targets in `data/bastion/balance.yaml`."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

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


def _damage(
    of: Callable[[Run], dict[str, list[float]]], pick: Callable[[Iterable[float]], float]
) -> Measure[Run]:
    """That of the shape or the type which `pick` picks, for each piece, over the mean piece's."""

    def together(runs: Sequence[Run]) -> tuple[float, str]:
        shares = defaultdict[str, list[float]](list)
        for run in runs:
            for name, each in of(run).items():
                shares[name] += each
        means = {name: fmean(each) for name, each in sorted(shares.items())}
        return pick(means.values()), ", ".join(f"{name} {mean:.2f}" for name, mean in means.items())

    return Measure(lambda run, _: together([run])[0] if of(run) else None, Unit.RATIO, together=together)


MEASURES: dict[str, Measure[Run]] = {
    **OUTCOMES,
    "encounter_lost": Measure(lambda run, _: run.encounter if run.lost else math.inf, Unit.COUNT),
    "health_won_with": Measure(lambda run, _: run.health if run.won else None, Unit.SHARE),
    "shortest_encounter": Measure(lambda run, _: min(run.encounters, default=None), Unit.SECONDS),
    "longest_encounter": Measure(lambda run, _: max(run.encounters, default=None), Unit.SECONDS),
    "first_encounter_held": Measure(lambda run, _: bool(run.encounters), Unit.SHARE),
    "wave_first_shot_at": Measure(lambda run, _: run.first_shot_at or math.inf, Unit.COUNT),
    "longest_lull": Measure(lambda run, _: run.longest_lull, Unit.SECONDS),
    "quickest_moves": Measure(lambda run, _: run.quickest_moves, Unit.SECONDS),
    "weakest_shape": _damage(lambda run: run.shapes, min),
    "strongest_shape": _damage(lambda run: run.shapes, max),
    "weakest_type": _damage(lambda run: run.types, min),
    "strongest_type": _damage(lambda run: run.types, max),
    "winning_builds": Measure(lambda run, _: _builds([run])[0], Unit.COUNT, together=_builds),
}


class BastionCheck(Check, frozen=True):
    bots = BOTS
    measures = MEASURES


def load_targets(library: Library) -> Rows[BastionCheck]:
    rows = library.spec(_FILE, Rows[BastionCheck])
    return vetted(library, _FILE, rows, {"difficulty": BastionSpec.load(library).scenarios})

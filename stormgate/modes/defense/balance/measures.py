"""What can be measured of a Defense run."""

import math

from stormgate.match.balance.measures import OUTCOMES, Measure, Unit
from stormgate.modes.defense.balance.runs import Run

# A build has an element if at least this share of its Conduits carry it at the end.
_IN_THE_MIX = 0.2


def _has(run: Run, choice: str) -> bool:
    return run.advanced == choice or run.elements.get(choice, 0) >= _IN_THE_MIX


MEASURES: dict[str, Measure[Run]] = {
    **OUTCOMES,
    "won_with": Measure(lambda run, choice: run.won and _has(run, choice), Unit.SHARE, "choice"),
    "waves_done": Measure(lambda run, _: len(run.wave_ends) + run.won, Unit.COUNT),
    "gate_hp": Measure(lambda run, _: run.gate_hp, Unit.COUNT),
    "gate_hp_if_won": Measure(lambda run, _: run.gate_hp if run.won else None, Unit.COUNT),
    "purifies": Measure(lambda run, _: run.purifies, Unit.COUNT),
    "wave_end": Measure(lambda run, wave: run.wave_ends.get(int(wave), math.inf), Unit.SECONDS, "wave"),
    "first_seen": Measure(lambda run, enemy: run.first_seen.get(enemy, math.inf), Unit.SECONDS, "enemy"),
    "overflow_start": Measure(lambda run, _: run.overflow_start or math.inf, Unit.SECONDS),
    "energy_earned": Measure(lambda run, wave: run.energy_earned.get(int(wave)), Unit.COUNT, "wave"),
    "damage_share": Measure(
        lambda run, source: run.damage.get(source, 0) / max(sum(run.damage.values()), 1), Unit.SHARE, "source"
    ),
}

"""What can be measured of an Expedition."""

from collections.abc import Sequence

from stormgate.match.balance.measures import OUTCOMES, Measure, Unit
from stormgate.modes.expedition.balance.runs import Run


def _cards_played(runs: Sequence[Run]) -> tuple[float, str]:
    kinds = runs[0].plays
    unplayed = [kind for kind in kinds if not any(run.plays[kind] for run in runs)]
    played = len(kinds) - len(unplayed)
    never = f"; never {', '.join(unplayed)}" if unplayed else ""
    return played / len(kinds), f"{played} of {len(kinds)}{never}"


def _share_spent(run: Run, resource: str) -> float | None:
    had = run.spent[resource] + run.left[resource]
    return run.spent[resource] / had if had else None


MEASURES: dict[str, Measure[Run]] = {
    **OUTCOMES,
    "won_with": Measure(lambda run, pick: run.won if pick in run.picks else None, Unit.SHARE, "pick"),
    "wave": Measure(lambda run, _: run.wave, Unit.COUNT),
    "lives": Measure(lambda run, _: run.lives, Unit.COUNT),
    "spent": Measure(_share_spent, Unit.SHARE, "resource"),
    "cards_played": Measure(lambda run, _: _cards_played([run])[0], Unit.SHARE, together=_cards_played),
}

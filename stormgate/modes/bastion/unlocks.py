"""What lasts between runs: records, and the block types, perks and scenarios that they open."""

from collections.abc import Mapping

from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import BastionSpec, Goal
from stormgate.modes.bastion.state import Phase

WON = "won."
Grants = Mapping[str, int]


def reached(grants: Grants, goal: Goal) -> int:
    """How far the profile has come towards it."""
    if goal.record == "wins":
        return sum(name.startswith(WON) and value > 0 for name, value in grants.items())
    return grants.get(goal.record, 0)


def types(spec: BastionSpec, grants: Grants) -> tuple[str, ...]:
    goals = spec.progress.unlocks
    return tuple(
        name
        for name in spec.pieces.types
        if name not in goals or reached(grants, goals[name]) >= goals[name].least
    )


def perks(spec: BastionSpec, grants: Grants) -> tuple[str, ...]:
    return tuple(
        name for name, perk in spec.progress.perks.items() if reached(grants, perk.needs) >= perk.needs.least
    )


def scenario_open(spec: BastionSpec, grants: Grants, name: str) -> bool:
    after = spec.scenarios[name].after
    return after is None or grants.get(WON + after, 0) > 0


def earned(run: Run) -> dict[str, int]:
    won = {WON + run.scenario_name: 1} if run.state.phase is Phase.VICTORY else {}
    return dict(sorted(run.state.records.items())) | won

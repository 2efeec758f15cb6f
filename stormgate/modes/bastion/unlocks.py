"""What lasts between runs: records, and the block types, perks and scenarios that they open."""

from stormgate.match.records import WON as WON
from stormgate.match.records import Grants as Grants
from stormgate.match.records import is_open, wins
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import BastionSpec, Goal
from stormgate.modes.bastion.state import Phase


def reached(grants: Grants, goal: Goal) -> int:
    """How far the profile has come towards it."""
    return wins(grants) if goal.record == "wins" else grants.get(goal.record, 0)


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
    return is_open(grants, spec.scenarios[name].after)


def earned(run: Run) -> dict[str, int]:
    won = {WON + run.scenario_name: 1} if run.state.phase is Phase.VICTORY else {}
    return dict(sorted(run.state.records.items())) | won

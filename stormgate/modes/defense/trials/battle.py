"""The battle of a Trial, which knows what is allowed."""

from dataclasses import dataclass, field

import msgspec

from stormgate.match.commands import Price, Verdict, refuse
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import DefenseState
from stormgate.modes.defense.trials.trial import Trial

NOT_IN_TRIAL = "not_in_trial"


class TrialState(DefenseState):
    # What stars ask about and a run does not count.
    score: dict[str, int] = msgspec.field(default_factory=dict)


@dataclass(frozen=True)
class TrialBattle(Battle):
    state: TrialState
    trial: Trial = field(kw_only=True)

    @property
    def overflow_is_next(self) -> bool:
        return False

    def barred(self, tool: str, price: Price | None) -> Verdict | None:
        return None if tool in self.trial.tools else refuse(NOT_IN_TRIAL, price)

    def locked(self, tool: str, price: Price | None) -> Verdict | None:
        """What a Trial allows, it allows from the start."""
        return self.barred(tool, price)

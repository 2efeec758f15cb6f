"""A Trial: a match of Defense with written waves and an end. Only its stars outlast it."""

from typing import Self

import numpy as np

from stormgate.combat.snapshot import MissingContent, require_known
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.match.bus import EventBus
from stormgate.match.commands import Command, Verdict, refuse
from stormgate.match.match import Outcome, Setup
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense import events, tally
from stormgate.modes.defense.collectibles import Collectibles
from stormgate.modes.defense.currencies import Currencies
from stormgate.modes.defense.gate import Gate
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import Phase
from stormgate.modes.defense.trials import opening, tools
from stormgate.modes.defense.trials.battle import NOT_IN_TRIAL, TrialBattle
from stormgate.modes.defense.trials.catalogue import load_trial, trial_ids
from stormgate.modes.defense.trials.conditions import Condition, Standing, State, standing
from stormgate.modes.defense.trials.events import TrialLost, TrialWon
from stormgate.modes.defense.trials.grants import with_stars
from stormgate.modes.defense.trials.scoring import Scorer, measure
from stormgate.modes.defense.trials.trial import Trial
from stormgate.modes.defense.unlocks import Heralds
from stormgate.modes.defense.waves import Waves

_OUTCOMES = {Phase.VICTORY: Outcome.WON, Phase.DEFEAT: Outcome.LOST}


class _Waves(Waves):
    def _on_conduit_placed(self, _: events.ConduitPlaced) -> None:
        """Wave 1 waits until it is called."""

    def _start_break(self) -> None:
        if self._state.waves_done != self._battle.last_wave:
            super()._start_break()


class _Collectibles(Collectibles):
    def _crystal(self, value: int) -> None:
        """A Trial pays no Resonance."""


class TrialMatch(DefenseMatch):
    battle: TrialBattle

    @classmethod
    def restored(cls, library: Library, saved: SavedMatch, bus: EventBus) -> Self:
        name = saved.setup.trial or ""
        require_known("trial", [name], trial_ids(library))
        try:
            trial = load_trial(library, name)
        except UserError:
            raise MissingContent(Phrase("lacking.sound_trial", name=name)) from None
        return cls(library, saved.setup, bus, opening.saved_battle(trial, saved, bus))

    def _new_battle(self, library: Library) -> TrialBattle:
        return opening.new_battle(load_trial(library, self.setup.trial or ""), self.bus)

    def _assemble(self, starts: bool) -> None:
        battle = self.battle
        Gate(battle)
        self._currencies = Currencies(battle)
        self._collectibles = _Collectibles(battle)
        heralds = Heralds(battle)
        tally.Tallyman(battle)
        Scorer(battle)
        self._waves = _Waves(battle)
        self.bus.subscribe(events.GateDestroyed, lambda _: self.bus.emit(TrialLost(self.trial.id, "gate")))
        if starts:
            heralds.begin()

    @property
    def trial(self) -> Trial:
        return self.battle.trial

    @property
    def outcome(self) -> Outcome | None:
        return _OUTCOMES.get(self.battle.state.phase)

    def goals(self) -> list[Standing]:
        return [self._standing(condition) for condition in self.trial.goal]

    def stars(self) -> list[Standing]:
        """A lost Trial earns none, whatever held."""
        stars = [self._standing(condition) for condition in self.trial.stars]
        return (
            [star._replace(state=State.FAILED) for star in stars] if self.outcome is Outcome.LOST else stars
        )

    @property
    def stars_earned(self) -> int:
        return sum(star.state is State.MET for star in self.stars()) if self.outcome else 0

    def grants(self) -> dict[str, int]:
        return with_stars(self.setup.grants, self.trial.id, 0 if self.practice else self.stars_earned)

    def gauges(self) -> dict[str, float]:
        return super().gauges() | {"stars": self.stars_earned}

    def _standing(self, condition: Condition) -> Standing:
        ended = self.battle.state.waves_done == self.battle.last_wave
        return standing(condition, measure(self.battle, condition.measure), ended)

    def _check(self, command: Command) -> Verdict:
        verdict = super()._check(command)
        return verdict if tools.allows(self.trial.tools, command) else refuse(NOT_IN_TRIAL, verdict.price)

    def _step(self) -> None:
        super()._step()
        battle = self.battle
        # In a break, what would miss the goal can still be taken back.
        if not battle.fighting:
            return
        if held := battle.state.waves_done == battle.last_wave:
            self._absorb_orbs()
        self.bus.drain()
        if any(goal.state is State.FAILED for goal in self.goals()):
            battle.state.phase = Phase.DEFEAT
            self.bus.emit(TrialLost(self.trial.id, "goal"))
        elif held:
            battle.state.phase = Phase.VICTORY
            self.bus.emit(TrialWon(self.trial.id, self.stars_earned))

    def _absorb_orbs(self) -> None:
        """Energy that is still on its way counts as left over."""
        orbs = self.battle.orbs
        for value in orbs.value.tolist():
            self.bus.emit(events.OrbAbsorbed(value))
        orbs.remove(np.ones(len(orbs), np.bool_))


def start_match(library: Library, setup: Setup, bus: EventBus) -> DefenseMatch:
    """A run, or the Trial that the setup names."""
    return _kind_of(setup)(library, setup, bus)


def restore_match(library: Library, saved: SavedMatch, bus: EventBus) -> DefenseMatch:
    return _kind_of(saved.setup).restored(library, saved, bus)


def _kind_of(setup: Setup) -> type[DefenseMatch]:
    return DefenseMatch if setup.trial is None else TrialMatch

"""An Expedition: builds its parts, routes commands to their rules and orders the tick."""

from functools import partial
from typing import Any, Self

from stormgate.combat.debuffs import BLAST
from stormgate.combat.landings import CHAIN, SPLASH
from stormgate.combat.report import SHOT
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.chance import Chance
from stormgate.match.commands import Command, Verdict, refuse
from stormgate.match.match import Outcome, Setup
from stormgate.match.records import Grants, RecordsMatch
from stormgate.match.rules import RuleBook, require_difficulty
from stormgate.match.saved import SavedMatch
from stormgate.modes.expedition import (
    choices,
    deck,
    draft,
    events,
    placing,
    purse,
    quests,
    recipes,
    rewards,
    rounds,
    sites,
    unlocks,
)
from stormgate.modes.expedition.commands import Choose, Decline, Undo
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight import waves
from stormgate.modes.expedition.fight import world as fight_world
from stormgate.modes.expedition.mapping import make_land
from stormgate.modes.expedition.restore import Parts, restore_parts, save_parts
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import RESOURCES, ExpeditionState, Phase
from stormgate.modes.expedition.undo import History

_RULES = RuleBook[Run](choices, deck, placing, rounds, sites)
COMMANDS: tuple[type[Command], ...] = (*_RULES.commands, Undo)


class ExpeditionMatch(RecordsMatch):
    """Given its `parts`, it goes on from there and announces nothing; otherwise it starts a run."""

    def __init__(self, library: Library, setup: Setup, bus: EventBus, parts: Parts | None = None) -> None:
        super().__init__(setup, bus)
        spec = ExpeditionSpec.load(library)
        state, world, steps, self._carried = parts or _new_parts(spec, setup, self.chance)
        self.run = run = Run(spec, state, world, bus, self.chance, spec.tiers[setup.difficulty], setup.seed)
        self.history = History(run, steps)
        bus.subscribe(events.SiteFound, partial(sites.on_found, run))
        bus.subscribe(fight_events.EnemyKilled, partial(rounds.on_kill, run))
        bus.subscribe(fight_events.EnemyReachedGate, partial(rounds.on_leak, run))
        if parts is None:
            # A screen draws the opening from the state, and a save made now must not lose waiting news.
            quiet = Run(spec, state, world, EventBus(), self.chance, run.tier, setup.seed)
            if not draft.go_on(quiet):
                rounds.begin_round(quiet)
        self._take_stock()

    @classmethod
    def restored(cls, library: Library, saved: SavedMatch, bus: EventBus) -> Self:
        return cls(library, saved.setup, bus, restore_parts(ExpeditionSpec.load(library), saved))

    @property
    def outcome(self) -> Outcome | None:
        phase = self.run.state.phase
        return Outcome.LOST if phase is Phase.DEFEAT else Outcome.WON if phase is Phase.RETIRED else None

    @property
    def goal_reached(self) -> bool:
        return self.run.state.tally.bosses > 0

    @property
    def wave(self) -> int:
        return self.run.state.wave

    def damage_by_source(self) -> dict[str, int]:
        return self.run.world.damage_by_cause(SHOT, SPLASH, CHAIN, BLAST)

    def gauges(self) -> dict[str, float]:
        state = self.run.state
        figures = {
            "wave": state.wave,
            "lives": state.lives,
            "level": state.level,
            "road": len(state.land.road),
        }
        return {**figures, "towers": len(state.land.towers), **state.resources}

    def saved_state(self) -> dict[str, Any]:
        return save_parts(Parts(self.run.state, self.run.world, self.history.steps, self._carried))

    def settle_land(self) -> None:
        """Works out all that follows from a change of the state."""
        run = self.run
        self.bus.drain()
        if self.outcome:
            return
        recipes.update(run)
        quests.update(run)
        if run.state.phase is Phase.CLEARED:
            rewards.deal(run)
        fight_world.sync(run)
        self.bus.drain()

    def _take_stock(self) -> None:
        """Of a state that was put in place whole. It may have been saved under other content."""
        run = self.run
        run.land.claims = recipes.claimed(run, run.land.terrain)
        for tower in run.land.towers.values():
            tower.level = min(tower.level, run.spec.deck.highest_level)
        fight_world.sync(run)

    def _earned(self) -> Grants:
        return unlocks.earned(self.run, self.setup.difficulty)

    def _check(self, command: Command) -> Verdict:
        if isinstance(command, Undo):
            return self.history.check()
        if self.run.state.choices and not isinstance(command, Choose | Decline):
            return refuse("choice_open")
        return _RULES.check(self.run, command)

    def _apply(self, command: Command, verdict: Verdict) -> None:
        if isinstance(command, Undo):
            self.history.undo()
            self._take_stock()
            return
        with self.history.recording():
            _RULES[command].apply(self.run, command)
            self.settle_land()
        self._announce_choice()

    def _step(self) -> None:
        run = self.run
        if run.state.phase is not Phase.MONSTER:
            return
        waves.step(run)
        # Leaks are settled before the wave is judged: a Gate that falls to the last monster wins nothing.
        self.bus.drain()
        if not self.outcome and waves.is_over(run):
            asked = bool(run.state.choices)
            rounds.clear_wave(run)
            self.settle_land()
            if not asked:
                self._announce_choice()

    def _announce_choice(self) -> None:
        if self.run.state.choices:
            choice = self.run.state.choices[0]
            self.bus.emit(events.ChoiceOffered(choice.topic.value, choice.subject))

    def _state(self) -> dict[str, Any]:
        run = self.run
        return {
            "expedition": run.state,
            "world": run.world.state(),
            "undo": self.history.steps,
            "carried": self._carried,
        }


def _new_parts(spec: ExpeditionSpec, setup: Setup, chance: Chance) -> Parts:
    require_difficulty(setup.difficulty, spec.tiers)
    progress, (land, secrets) = spec.progress, make_land(spec, chance["map"])
    state = ExpeditionState(
        land,
        secrets,
        resources=dict.fromkeys(RESOURCES, 0) | purse.amounts(progress.resources),
        lives=max(round(progress.lives * spec.tiers[setup.difficulty].lives), 1),
        unlocked=unlocks.cards(spec, setup.grants),
        quests=dict.fromkeys(chance["quests"].shuffled(list(progress.quests))[: progress.side_quests], False),
    )
    return Parts(state, fight_world.new_world(spec, land), [], {})

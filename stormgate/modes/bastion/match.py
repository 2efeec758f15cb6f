"""A Bastion: builds its parts and routes commands to their rules."""

from typing import Any, Self

from stormgate.combat.landings import CHAIN, SPLASH
from stormgate.combat.report import SHOT
from stormgate.combat.siege.barriers import THORNS
from stormgate.combat.siege.volleys import BEAM
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.chance import Chance
from stormgate.match.commands import Command, Verdict
from stormgate.match.match import Outcome, Setup
from stormgate.match.records import Grants, RecordsMatch
from stormgate.match.rules import RuleBook, require_difficulty
from stormgate.match.saved import SavedMatch
from stormgate.modes.bastion import (
    arming,
    boons,
    building,
    market,
    moving,
    network,
    powers,
    unlocks,
    wares,
    waves,
)
from stormgate.modes.bastion.restore import Parts, restore_parts, save_parts
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import BastionState, Phase

_RULES = RuleBook[Run](building, market, boons, waves, moving, powers)
COMMANDS = _RULES.commands


class BastionMatch(RecordsMatch):
    """Given its `parts`, it goes on from there; otherwise it starts a run. Neither announces anything."""

    def __init__(self, library: Library, setup: Setup, bus: EventBus, parts: Parts | None = None) -> None:
        super().__init__(setup, bus)
        spec = BastionSpec.load(library)
        state, world, self._carried = parts or _new_parts(spec, setup, self.chance)
        self.run = run = Run(
            spec, state, world, EventBus(), self.chance, setup.difficulty, network.of(spec, {}, {})
        )
        if parts is None:
            _begin(run)
        arming.sync(run)
        run.bus = bus

    @classmethod
    def restored(cls, library: Library, saved: SavedMatch, bus: EventBus) -> Self:
        return cls(library, saved.setup, bus, restore_parts(BastionSpec.load(library), saved))

    @property
    def outcome(self) -> Outcome | None:
        phase = self.run.state.phase
        return Outcome.LOST if phase is Phase.DEFEAT else Outcome.WON if phase is Phase.VICTORY else None

    @property
    def wave(self) -> int:
        return self.run.state.wave

    def damage_by_source(self) -> dict[str, int]:
        return self.run.world.damage_by_cause(SHOT, BEAM, SPLASH, CHAIN, THORNS, powers.ROW, powers.OVERLOAD)

    def gauges(self) -> dict[str, float]:
        run, state = self.run, self.run.state
        figures = {"wave": state.wave, "health": state.health, "gold": state.gold, "level": state.level}
        return {**figures, "pieces": len(run.world.towers), "edges": len(run.network.seams)}

    def saved_state(self) -> dict[str, Any]:
        return save_parts(self.run.spec, Parts(self.run.state, self.run.world, self._carried))

    def _earned(self) -> Grants:
        return unlocks.earned(self.run)

    def _check(self, command: Command) -> Verdict:
        return _RULES.check(self.run, command)

    def _apply(self, command: Command, verdict: Verdict) -> None:
        _RULES[command].apply(self.run, command)

    def _step(self) -> None:
        if self.run.state.phase is Phase.FIGHT:
            waves.step(self.run)

    def _state(self) -> dict[str, Any]:
        return {"bastion": self.run.state, "world": self.run.world.state(), "carried": self._carried}


def _new_parts(spec: BastionSpec, setup: Setup, chance: Chance) -> Parts:
    require_difficulty(setup.difficulty, spec.scenarios, "scenario")
    spans = (encounter.waves for encounter in spec.scenarios[setup.difficulty].encounters)
    lengths = tuple(chance["lengths"].choice(range(fewest, most + 1)) for fewest, most in spans)
    types, perks = unlocks.types(spec, setup.grants), unlocks.perks(spec, setup.grants)
    return Parts(BastionState(lengths, 0, spec.progress.gold, types, perks), arming.new_world(spec), {})


def _begin(run: Run) -> None:
    run.state.health = run.most_health
    run.state.gold += round(run.favour("gold"))
    for _ in range(run.spec.progress.starting_pieces):
        wares.apply(run, wares.deal(run, "piece", run.chance["draft"], wares.next_shape(run)), None)
    waves.open_break(run)

"""A run of Defense: builds its parts, routes commands to their rules and orders the tick."""

from contextlib import nullcontext
from typing import Any, Self

from stormgate.combat import tick as combat
from stormgate.combat.routes import Routes
from stormgate.combat.world import World
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.commands import Command, Rewind, TakeOver, Verdict
from stormgate.match.match import Match, Outcome, Setup
from stormgate.match.rules import RuleBook, require_difficulty
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense import (
    abilities,
    collectibles,
    conduits,
    conversions,
    elements,
    events,
    ledger,
    links,
    network,
    perks,
    prestige,
    rewind,
    tally,
    undo,
    upgrades,
    waves,
)
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.board import make_board
from stormgate.modes.defense.commands import Prestige
from stormgate.modes.defense.corruption import Corruption
from stormgate.modes.defense.currencies import Currencies
from stormgate.modes.defense.enemies import announce
from stormgate.modes.defense.gate import Gate
from stormgate.modes.defense.legacy import Legacy
from stormgate.modes.defense.milestones import Milestones
from stormgate.modes.defense.restore import restore_battle, save_battle
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.state import CHARGE, ENERGY, RESONANCE, DefenseState, Orbs, Phase
from stormgate.modes.defense.unlocks import Unlocks

_RULES = RuleBook[Battle, int](
    abilities, collectibles, conduits, conversions, elements, links, perks, prestige, undo, upgrades, waves
)
COMMANDS = _RULES.commands


class DefenseMatch(Match):
    """Given a `battle`, it goes on from there and announces nothing; otherwise it starts a run."""

    def __init__(self, library: Library, setup: Setup, bus: EventBus, battle: Battle | None = None) -> None:
        super().__init__(setup, bus)
        self.battle = battle or self._new_battle(library)
        self._assemble(starts=battle is None)

    def _assemble(self, starts: bool) -> None:
        """The order of subscribing is the order of hearing, and so part of the rules."""
        battle, bus = self.battle, self.bus
        Gate(battle)
        self._currencies = Currencies(battle)
        self._collectibles = collectibles.Collectibles(battle)
        Corruption(battle)
        unlocks = Unlocks(battle)
        tally.Tallyman(battle)
        milestones = Milestones(battle)
        self._waves = waves.Waves(battle)
        bus.subscribe(events.PerkBought, lambda _: conduits.refresh_all(self.battle))
        if starts:
            # Their news waits on the bus until the first tick or command, by when a screen is listening.
            prestige.accelerate(battle)
            milestones.begin()
            unlocks.begin()

    @classmethod
    def restored(cls, library: Library, saved: SavedMatch, bus: EventBus) -> Self:
        return cls(library, saved.setup, bus, restore_battle(DefenseSpec.load(library), saved, bus))

    def _new_battle(self, library: Library) -> Battle:
        spec, setup = DefenseSpec.load(library), self.setup
        require_difficulty(setup.difficulty, spec.difficulties)
        board = make_board(spec.map, self.chance["map"])
        balances = {
            ENERGY: spec.currencies.energy.start,
            CHARGE: min(spec.currencies.charge.start, spec.currencies.charge.cap),
            RESONANCE: setup.grants.get(RESONANCE, 0),
        }
        state = DefenseState(balances, spec.map.gate.hp, Legacy.granted(setup.grants))
        world = World(spec.combat, Routes([line.path for line in board.lines]))
        return Battle(spec, board, state, world, Orbs(), self.bus, spec.difficulties[setup.difficulty])

    @property
    def outcome(self) -> Outcome | None:
        phase = self.battle.state.phase
        if phase is Phase.DEFEAT or phase is Phase.PRESTIGE:
            return Outcome.WON if self.battle.state.gate_hp else Outcome.LOST
        return None

    @property
    def goal_reached(self) -> bool:
        return self.battle.state.tally.overflows > 0 or super().goal_reached

    @property
    def wave(self) -> int:
        return self.battle.state.wave

    @property
    def at_stake(self) -> int:
        return prestige.prestige_reward(self.battle) if prestige.is_on_offer(self.battle) else 0

    def grants(self) -> dict[str, int]:
        state = self.battle.state
        return {RESONANCE: state.balances[RESONANCE] + ledger.on_its_way(self.battle)} | state.legacy.grants()

    @property
    def can_rewind(self) -> bool:
        return self.battle.state.phase is not Phase.PRESTIGE

    def carried(self) -> tuple[dict[str, int], dict[str, int]]:
        return rewind.carried(self.battle)

    def damage_by_source(self) -> dict[str, int]:
        return tally.damage_by_source(self.battle)

    def gauges(self) -> dict[str, float]:
        state = self.battle.state
        return {
            "wave": state.wave,
            "gate_hp": state.gate_hp,
            "corruption": state.corruption,
            "energy_earned": state.tally.energy_earned,
        }

    def saved_state(self) -> dict[str, Any]:
        return save_battle(self.battle)

    def _branch(self, command: Rewind | TakeOver) -> None:
        rewind.branch(self.battle, command)

    def _claims(self, command: Command) -> bool:
        return isinstance(command, Prestige) and prestige.is_on_offer(self.battle)

    def _check(self, command: Command) -> Verdict:
        return _RULES.check(self.battle, command)

    def _apply(self, command: Command, verdict: Verdict) -> None:
        battle, rule = self.battle, _RULES[command]
        # The opening news is not this command's doing, and must not be undone with it.
        self.bus.drain()
        recording = (
            undo.recording(battle, command) if rule.undoable and not battle.fighting else nullcontext()
        )
        with recording, network.watching(battle):
            rule.apply(battle, command, verdict.price.amount if verdict.price else 0)

    def _step(self) -> None:
        announce(self.battle, combat.step(self.battle.world))
        # Leaks are settled before the wave is judged: a Gate that falls to the last enemy wins nothing.
        self.bus.drain()
        if self.outcome:
            return
        if self.battle.fighting:
            conversions.overcharge_if_full(self.battle)
        self._collectibles.step()
        self._currencies.step()
        self._waves.step()

    def _state(self) -> dict[str, Any]:
        battle = self.battle
        return {"defense": battle.state, "world": battle.world.state(), "orbs": battle.orbs.columns()}

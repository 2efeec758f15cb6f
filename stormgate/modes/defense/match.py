"""A run of Defense: builds its parts, routes commands to their rules and orders the tick."""

from typing import Any

from stormgate.combat import tick as combat
from stormgate.combat.arcs import ARC, CROSSING
from stormgate.combat.projectiles import SHOT
from stormgate.combat.routes import Routes
from stormgate.combat.world import World
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.commands import Command, Verdict, refuse
from stormgate.match.match import Match, Outcome, Setup
from stormgate.modes.defense import abilities, collectibles, conduits, links, waves
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.board import make_board
from stormgate.modes.defense.corruption import Corruption
from stormgate.modes.defense.currencies import Currencies
from stormgate.modes.defense.enemies import announce
from stormgate.modes.defense.gate import Gate
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.state import CHARGE, ENERGY, RESONANCE, DefenseState, Orbs, Phase
from stormgate.modes.defense.tally import Tallyman
from stormgate.modes.defense.unlocks import Unlocks

_RULES: dict[type[Command], Rule] = {
    command: rule
    for module in (abilities, collectibles, conduits, links, waves)
    for command, rule in module.RULES.items()
}
_DAMAGE_SOURCES = {SHOT: "conduit", ARC: "link", CROSSING: "link"}


class DefenseMatch(Match):
    def __init__(self, library: Library, setup: Setup, bus: EventBus) -> None:
        super().__init__(setup, bus)
        spec = DefenseSpec.load(library)
        board = make_board(spec.map, self.chance["map"])
        balances = {
            ENERGY: spec.currencies.energy.start,
            CHARGE: min(spec.currencies.charge.start, spec.currencies.charge.cap),
            RESONANCE: setup.grants.get(RESONANCE, 0),
        }
        world = World(spec.combat, Routes([line.path for line in board.lines]))
        self.battle = battle = Battle(
            spec, board, DefenseState(balances, spec.map.gate.hp), world, Orbs(), bus
        )
        # The order of subscribing is the order of hearing, and so part of the rules.
        Gate(battle)
        self._currencies = Currencies(battle)
        self._collectibles = collectibles.Collectibles(battle)
        Corruption(battle)
        Unlocks(battle)
        Tallyman(battle)
        self._waves = waves.Waves(battle)

    @property
    def outcome(self) -> Outcome | None:
        return Outcome.LOST if self.battle.state.phase is Phase.DEFEAT else None

    @property
    def wave(self) -> int:
        return self.battle.state.wave

    def damage_by_source(self) -> dict[str, int]:
        totals = dict.fromkeys(("conduit", "link", abilities.ZAP, abilities.OVERLOAD), 0.0)
        for cause, amount in sorted(self.battle.world.damage_dealt.items()):
            source = _DAMAGE_SOURCES.get(cause, cause)
            totals[source] = totals.get(source, 0.0) + amount
        return {source: round(amount) for source, amount in totals.items()}

    def gauges(self) -> dict[str, float]:
        state = self.battle.state
        return {
            "wave": state.wave,
            "gate_hp": state.gate_hp,
            "corruption": state.corruption,
            "energy_earned": state.tally.energy_earned,
        }

    def _check(self, command: Command) -> Verdict:
        rule = _RULES.get(type(command))
        return rule.check(self.battle, command) if rule else refuse("unknown_command")

    def _apply(self, command: Command, verdict: Verdict) -> None:
        _RULES[type(command)].apply(self.battle, command, verdict.price.amount if verdict.price else 0)

    def _step(self) -> None:
        announce(self.battle, combat.step(self.battle.world))
        # Leaks are settled before the wave is judged: a Gate that falls to the last enemy wins nothing.
        self.bus.drain()
        if self.outcome:
            return
        self._collectibles.step()
        self._currencies.step()
        self._waves.step()

    def _state(self) -> dict[str, Any]:
        battle = self.battle
        return {"defense": battle.state, "world": battle.world.state(), "orbs": battle.orbs.columns()}

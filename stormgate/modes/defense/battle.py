"""The parts of a Defense match that its rules work on, and the questions they all ask."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from stormgate.combat.world import World
from stormgate.content.spec import Point
from stormgate.match.bus import EventBus
from stormgate.match.commands import Price, Verdict, refuse
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.state import FIGHTING, Conduit, DefenseState, Orbs


@dataclass(frozen=True)
class Battle:
    spec: DefenseSpec
    board: Board
    state: DefenseState
    world: World
    orbs: Orbs
    bus: EventBus

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def fighting(self) -> bool:
        return self.state.phase in FIGHTING

    @property
    def wave_is_perfect(self) -> bool:
        """So far."""
        perfect = self.spec.waves.perfect
        forgiven = perfect.forgiven_leaks if self.state.wave <= perfect.forgiven_until_wave else 0
        return self.state.wave_leaks <= forgiven

    def line_is_open(self, line: int) -> bool:
        """A line can be built on from the break before it wakes."""
        return self.board.lines[line].wakes_on_wave <= self.state.waves_done + 1

    def conduit_at(self, junction: int) -> Conduit | None:
        return next(
            (conduit for conduit in self.state.conduits.values() if conduit.junction == junction), None
        )

    def point_of(self, conduit: Conduit) -> Point:
        return self.board.junctions[conduit.junction].point

    def afford(self, price: Price) -> Verdict:
        missing = price.amount - self.state.balances[price.currency]
        return refuse(f"needs_{price.currency}", price, missing=missing) if missing > 0 else Verdict(price)

    def locked(self, tool: str, price: Price | None) -> Verdict | None:
        if tool in self.state.unlocked:
            return None
        return refuse(f"{tool}_locked", price, wave=self.spec.arsenal.unlocks[tool])


class Rule(NamedTuple):
    """How one command is judged and carried out. `apply` gets the price that `check` named."""

    check: Callable[[Battle, Any], Verdict]
    apply: Callable[[Battle, Any, int], None]

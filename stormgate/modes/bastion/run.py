"""The parts of a Bastion that its rules work on."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from stormgate.combat.siege.world import SiegeWorld
from stormgate.match import rules
from stormgate.match.bus import EventBus
from stormgate.match.chance import Chance
from stormgate.modes.bastion.network import Network
from stormgate.modes.bastion.specs import BastionSpec, Favour, GiftSpec, ScenarioSpec
from stormgate.modes.bastion.state import BastionState, Spot


@dataclass
class Run:
    spec: BastionSpec
    state: BastionState
    world: SiegeWorld
    bus: EventBus
    chance: Chance
    scenario_name: str
    # These follow from the state, and `arming.sync` keeps them so. The second is the Overload's speed.
    network: Network
    recharge: float = 1.0
    # Only to save work: the numbers that `stats.of` has found, and what `arming` last made of each tower.
    known_stats: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)
    armed: dict[int, Hashable] = field(default_factory=dict, init=False, repr=False)

    @property
    def scenario(self) -> ScenarioSpec:
        return self.spec.scenarios[self.scenario_name]

    @property
    def spots(self) -> dict[int, Spot]:
        """Of the pieces that stand on the board. A lifted one does not."""
        pieces, lifted = self.state.pieces, self.state.fight.lifted
        return {id_: piece.spot for id_, piece in sorted(pieces.items()) if piece.spot and id_ != lifted}

    @property
    def tray(self) -> list[int]:
        return sorted(id_ for id_, piece in self.state.pieces.items() if piece.spot is None)

    @property
    def most_health(self) -> int:
        return self.spec.board.health + round(self.favour("health"))

    def gifts(self) -> Iterator[GiftSpec]:
        progress = self.spec.progress
        yield from (progress.perks[name] for name in self.state.perks)
        yield from (progress.boons[name] for name in self.state.boons)

    def favour(self, name: Favour) -> float:
        total = 0.0
        # Not `sum`, whose rounding depends on the version of Python.
        for gift in self.gifts():
            total += gift.favours.get(name, 0.0)
        return total

    def record(self, name: str, value: int) -> None:
        if value > self.state.records.get(name, 0):
            self.state.records[name] = value


Rule = rules.Rule[Run]

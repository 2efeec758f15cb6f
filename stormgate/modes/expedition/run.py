"""The parts of an Expedition that its rules work on."""

from dataclasses import dataclass

from stormgate.combat.gear import GearedWorld
from stormgate.match import rules
from stormgate.match.bus import EventBus
from stormgate.match.chance import Chance
from stormgate.modes.expedition.hexes import Grid, grid_of
from stormgate.modes.expedition.specs import ExpeditionSpec, TierSpec
from stormgate.modes.expedition.state import ExpeditionState, Land, Phase


@dataclass(frozen=True)
class Run:
    """An undo replaces the fields of `state`, so keep `state` itself and none of its parts."""

    spec: ExpeditionSpec
    state: ExpeditionState
    world: GearedWorld
    bus: EventBus
    chance: Chance
    tier: TierSpec
    seed: int

    @property
    def grid(self) -> Grid:
        return grid_of(self.spec.map.radius)

    @property
    def land(self) -> Land:
        return self.state.land

    @property
    def playing(self) -> bool:
        """Whether cards can be played and places visited."""
        return self.state.phase in (Phase.PLAYER, Phase.MONSTER)


Rule = rules.Rule[Run]

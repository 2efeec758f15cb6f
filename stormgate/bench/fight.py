"""An endless fight on the game's own combat core."""

from stormgate.bench.arena import Arena
from stormgate.bench.muster import Muster
from stormgate.combat import tick
from stormgate.combat.report import Report
from stormgate.combat.routes import Routes
from stormgate.combat.world import World


class Fight:
    def __init__(self, arena: Arena, enemy_count: int) -> None:
        self.world = world = World(arena.spec.combat, Routes(arena.paths))
        towers = [world.add_tower(**tower._asdict()) for tower in arena.towers]
        for link in arena.links:
            world.add_link(**link._replace(first=towers[link.first], second=towers[link.second])._asdict())
        self._muster = Muster(arena.spec, enemy_count)

    def step(self) -> Report:
        return tick.step(self.world)

    def reinforce(self, report: Report) -> None:
        for squad in self._muster.squads(self.world.tick, report):
            self.world.spawn(*squad)

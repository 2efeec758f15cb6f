"""The Ley Line: its bed, its light, its rifts, and the signs of what the land does to those who walk it."""

import numpy as np

from stormgate.modes.expedition import bonuses, roads
from stormgate.modes.expedition.hexes import SPACING
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import Phase
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.effects import Effects
from stormgate.render.instances import SEED
from stormgate.render.painted_scene import PaintedScene
from stormgate.render.scene import RIBBON
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.expedition.field.growth import Growth
from stormgate.screens.expedition.field.land_look import RoadLook
from stormgate.screens.expedition.field.road_lines import Branch, branches

_LAMP_GAP = 36


class RoadView:
    def __init__(self, scene: PaintedScene, run: Run, look: RoadLook, effects: Effects) -> None:
        self._stage = scene.stage
        self._run = run
        self._look = look
        self._effects = effects
        self._plaza = scene.coat(look.plaza.shader)
        self._bed = scene.coat(look.bed.shader, RIBBON)
        self._slow = scene.batch("ley_lines", look.slow.shader, RIBBON)
        self._line = scene.batch("ley_lines", look.line.shader, RIBBON)
        self._poison = scene.body("ley_lines", look.poison)
        self._rifts = scene.body("ley_lines", look.rift, Role.WAKEFUL)
        self._lamps = scene.lamps()
        self._laid = Growth(np.zeros(len(run.grid)), look.laying_seconds)
        self._branches: list[Branch] = []
        self._routes: list[roads.Route] = []
        self._warning = -1

    def follow(self) -> None:
        land, grid, look = self._run.land, self._run.grid, self._look
        if (routes := roads.routes(land)) != self._routes:
            self._routes, self._branches = routes, [*branches(grid, routes)]
            self._lay()
        auras = {place: bonuses.on_road(self._run, place) for place in land.road}
        rows = instances.joined([branch.ribbon(look.slow.size, look.slow) for branch in self._branches])
        slowed = {place for place, (slow, _) in auras.items() if slow}
        middles = ((rows[:, :2] + rows[:, 2:4]) / 2).tolist() if slowed else []
        self._slow.show(rows[[row for row, point in enumerate(middles) if grid.at(*point) in slowed]])
        poisoned = [place for place, (_, poison) in auras.items() if poison]
        self._poison.show(sprites(look.poison, *np.array(grid.points)[poisoned].T, seed=poisoned))

    def draw(self, seconds: float) -> None:
        # Rings run out of a rift until the wave is called.
        warning = int(self._run.state.phase is Phase.PLAYER)
        if not self._laid.advance(seconds) and warning == self._warning:
            return
        self._warning, look, to_lay = warning, self._look, 1 - self._laid.level
        shown = [each.without(to_lay[[*each.route[:-1]]].sum() * SPACING) for each in self._branches]
        x, y = np.reshape([branch.points[0] for branch in shown], (-1, 2)).T
        self._line.show(instances.joined([branch.ribbon(look.line.size, look.line) for branch in shown]))
        self._rifts.show(sprites(look.rift, x, y, state=(1, warning), seed=np.arange(len(x)) * 7))
        along = [lamps(look.line.lamp, *branch.spots(_LAMP_GAP)) for branch in shown]
        self._lamps.show(instances.joined([*along, lamps(look.rift.lamp, x, y)]))

    def _lay(self) -> None:
        land, grid, look = self._run.land, self._run.grid, self._look
        goal, delay = np.zeros((2, len(grid)))
        goal[[*land.road]] = 1
        for route in self._routes:
            fresh = [place for place in reversed(route[:-1]) if not self._laid.goal[place]]
            delay[fresh] = np.arange(len(fresh)) * look.laying_seconds
        if len(new := (goal > self._laid.goal).nonzero()[0]):
            self._effects.play(look.laid, *np.array(grid.points)[new].T)
        self._laid.aim(goal, delay)
        self._plaza.show(sprites(look.plaza, *grid.points[land.base]))
        kerbs = instances.joined([branch.ribbon(look.bed.size, look.bed) for branch in self._branches])
        # The paving goes over every kerb, which opens them at a fork.
        paving = kerbs.copy()
        paving[:, SEED] = 1
        self._bed.show(instances.joined([kerbs, paving]))
        self._stage.ground.repaint()

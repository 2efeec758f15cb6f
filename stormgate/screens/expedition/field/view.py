"""Puts the parts of the map together."""

from stormgate.content.spec import Point
from stormgate.render.effects import Effects
from stormgate.render.painted_scene import PaintedScene
from stormgate.render.weather import Weather
from stormgate.screens.expedition.field.fight import FightView
from stormgate.screens.expedition.field.fog import FogView
from stormgate.screens.expedition.field.gate import GateView
from stormgate.screens.expedition.field.land_look import LAND_LOOK, LandLook
from stormgate.screens.expedition.field.marks import MarkView
from stormgate.screens.expedition.field.road import RoadView
from stormgate.screens.expedition.field.structures import StructureView
from stormgate.screens.expedition.field.terrain import TerrainView
from stormgate.screens.expedition.session import Session

_AT_ONCE = 60.0  # seconds


class FieldView:
    def __init__(self, session: Session) -> None:
        run, stage = session.run, session.services.stage
        look = session.services.library.spec(LAND_LOOK, LandLook)
        self._session = session
        self.scene = scene = PaintedScene(stage, run.seed)
        self.effects = effects = Effects(scene, look.repertoire())
        self._fog = FogView(scene, run.grid, look.fog, effects)
        self._terrain = TerrainView(scene, run.grid, look, effects, run.seed)
        self._road = RoadView(scene, run, look.road, effects)
        self._terrain.raise_props()
        self._wilds: list[Point] = []
        self.weather = Weather(scene, effects, self._wilds)
        self.weather.set_sky(look.sky)
        self._gate = GateView(scene, run, look.gate, effects)
        self._marks = MarkView(scene, session, look.marks, effects, self._terrain)
        self.structures = StructureView(scene, session)
        self.fight = FightView(scene, session)
        self._seen: tuple[object, ...] = ()

    def draw(self, seconds: float, jumped: bool = False) -> None:
        """`jumped`: the match is at another moment, and what differs is simply there."""
        self.effects.muted = sudden = jumped or not self._seen
        changed = self._follow()
        # With reduced motion, what would rise or roll back is simply there.
        growth = _AT_ONCE if sudden or self.scene.stage.calm else seconds
        self._fog.draw(growth)
        self._terrain.draw(growth)
        self._road.draw(growth)
        self._gate.draw(seconds)
        self._marks.draw(changed)
        self.effects.muted = False
        self.weather.update()
        self.structures.draw(seconds, jumped)
        self.fight.draw(seconds, jumped)
        self.scene.update()

    def close(self) -> None:
        self.scene.close()

    def _follow(self) -> bool:
        """Returns whether the land has changed. Comparing it costs a few microseconds."""
        land, grid = self._session.run.land, self._session.run.grid
        parts = land.fog, land.terrain, land.road, land.claims
        standing = [*land.towers, *land.buildings, *land.sites]
        if (*parts, standing) == self._seen:
            return False
        self._seen = *(part.copy() for part in parts), standing
        self._terrain.follow(land, self._fog.follow(land))
        self._road.follow()
        # Lightning strikes only well out in the fog, so that nobody takes it for an attack.
        near = grid.around(place for place in grid.hexes if not land.fog[place])
        self._wilds[:] = [grid.points[place] for place in grid.around(near) - near]
        return True

"""The borders and emblems of recipes: those that hold, and those that the held card would form or break."""

from collections.abc import Collection, Iterator
from enum import IntEnum

import numpy as np

from stormgate.combat.table import Floats
from stormgate.modes.expedition import events
from stormgate.modes.expedition.hexes import DIRECTIONS, SIZE, Grid, Hex
from stormgate.modes.expedition.previews import Preview
from stormgate.modes.expedition.state import Claim
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.instances import SEED, Rows
from stormgate.render.scene import RIBBON, Scene
from stormgate.screens.expedition.field.land_look import MarksLook
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.symbols import symbol

_HALF_WIDTH, _INSET = 4.0, 1.6
_CORNERS = np.array([(np.cos(turn), np.sin(turn)) for turn in (np.arange(7) - 0.5) * np.pi / 3]) * SIZE
_SIDES = len(DIRECTIONS)


class _Fate(IntEnum):
    """As in shaders/hex/outline.frag."""

    HOLDS = 0
    FORMS = 1
    BREAKS = 2


class RecipeMarks:
    def __init__(self, scene: Scene, session: Session, look: MarksLook, effects: Effects) -> None:
        self._session = session
        self._grid = session.run.grid
        self._look = look
        self._effects = effects
        self._borders = scene.batch("junctions", "hex/outline.frag", RIBBON)
        self._emblems = scene.batch("junctions", "hex/emblem.frag")
        self._icons = session.kit.icons
        self._emblems.path.set_shader_input("icon_atlas", self._icons.texture)
        self._drawn: object = None
        self._made: dict[tuple[Claim, _Fate], tuple[Rows, Rows]] = {}
        session.run.bus.subscribe(events.RecipeFormed, self._on_formed)

    def draw(self, preview: Preview | None) -> None:
        formed, broken = (preview.formed, preview.broken) if preview else ((), ())
        shown = [
            (claim, _Fate.BREAKS if claim in broken else _Fate.HOLDS)
            for claim in self._session.run.land.claims
        ]
        shown += [(claim, _Fate.FORMS) for claim in formed]
        if (icons := self._session.kit.icons) is not self._icons:
            self._icons, self._drawn, self._made = icons, None, {}
            self._emblems.path.set_shader_input("icon_atlas", icons.texture)
        if shown != self._drawn:
            self._drawn = shown
            self._made = {each: self._made.get(each) or self._rows(*each) for each in shown}
            self._borders.show(instances.joined([border for border, _ in self._made.values()]))
            self._emblems.show(instances.joined([emblem for _, emblem in self._made.values()]))

    def _on_formed(self, event: events.RecipeFormed) -> None:
        self._effects.play(self._look.recipe_formed, *np.array(self._grid.points)[[*event.hexes]].T)

    def _rows(self, claim: Claim, fate: _Fate) -> tuple[Rows, Rows]:
        look, sign = self._look, symbol(self._session.services.library, claim.recipe)
        light = (sign.color.linear(look.recipe_glow), look.formed.light, look.refused.light)[fate]
        loops = [*borders(self._grid, claim.hexes)]
        # Each goes round once and a little more, so that its ends are mitred too.
        border = instances.joined(
            [instances.ribbon(np.vstack([loop, loop[:3]]), _HALF_WIDTH, light)[1:-1] for loop in loops]
        )
        border[:, SEED] = fate
        # On the corner nearest the middle, where nothing stands.
        corners = (np.array(self._grid.points)[[*claim.hexes], None] + _CORNERS).reshape(-1, 2)
        middle = corners.mean(axis=0) - (0, 0.1)
        spot = corners[np.hypot(*(corners - middle).T).argmin()]
        place = self._icons.uv(sign.icon)
        bright = sign.color.linear() if fate is _Fate.HOLDS else light
        emblem = instances.row((*spot, look.emblem_size), bright, state=place)
        emblem[:, SEED] = fate
        return border, emblem


def borders(grid: Grid, hexes: Collection[Hex]) -> Iterator[Floats]:
    """The corners of each loop about them, anticlockwise and a little inside."""
    sides = {
        (place, way)
        for place in hexes
        for way in range(_SIDES)
        if grid.moved(place, DIRECTIONS[way]) not in hexes
    }
    while sides:
        (place, way), loop = min(sides), []
        while (place, way) in sides:
            sides.remove((place, way))
            corner, following = np.add(grid.points[place], _CORNERS[way + 1]), (way + 1) % _SIDES
            beyond = grid.moved(place, DIRECTIONS[following])
            if beyond is not None and beyond in hexes:
                loop.append(corner - _CORNERS[way] * _INSET / SIZE)
                place, way = beyond, (way - 1) % _SIDES
            else:
                loop.append(corner - _CORNERS[way + 1] * _INSET / SIZE)
                way = following
        yield np.array(loop)

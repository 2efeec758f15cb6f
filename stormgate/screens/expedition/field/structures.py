"""The towers, buildings and sites on the map."""

import math
from collections.abc import Iterable
from itertools import compress

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.modes.expedition.fight.events import TowersFired
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import Phase
from stormgate.render.batch import Body
from stormgate.render.instances import ANGLE, COLOR, NOTHING, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.stamps import Stamps
from stormgate.render.stun import StunView
from stormgate.screens.expedition.field.structures_figures import Figure, census, figures_of, ghost_of
from stormgate.screens.expedition.field.structures_look import WORKS_LOOK, WorksLook
from stormgate.screens.expedition.field.structures_news import StructureNews
from stormgate.screens.expedition.field.structures_table import BADGES, LAMPS, MODELS, Column, Tabulator
from stormgate.screens.expedition.session import Session

MODEL_SHADERS = "works/standing.vert", "works/standing.frag"
BADGE_SHADERS = "works/badge.vert", "works/badge.frag"

# A tower that is transformed sinks while its successor rises.
_Key = tuple[Hex, str]
# Shares of its colour that flood a tower as it fires and as it flourishes, and how much it then swells.
_FLASH, _FLOURISH, _SWELL = 0.3, 0.9, 0.5
# How far past its size a thing shoots as it rises.
_OVERSHOOT = 1.9
# Of a stunned tower: the light that it loses, and half its width in field pixels, for the marker.
_DARK, _GIRTH = 0.15, 14.0
_RECOIL = STATE + 3


class StructureView:
    def __init__(self, scene: Scene, session: Session) -> None:
        self._session = session
        self._stage = stage = scene.stage
        self._look = look = stage.library.spec(WORKS_LOOK, WorksLook)
        self._tabulator = Tabulator(stage, look)
        self._batches: dict[str, Body] = {LAMPS: scene.lamps()}
        self._batches |= {
            sign.shader: scene.batch("junctions", sign.shader) for sign in (look.menace, look.beckon)
        }
        self._batches[MODELS] = scene.batch("entities", *MODEL_SHADERS[::-1])
        self._glows = look.glow_shaders()
        self._batches |= {shader: scene.batch("entities", shader) for shader in self._glows}
        self._batches |= {
            sign.shader: scene.batch("links", sign.shader) for sign in (look.pointer, look.progress)
        }
        self._batches[BADGES] = scene.batch("links", *BADGE_SHADERS[::-1])
        self._batches[BADGES].path.set_shader_inputs(**stage.fonts.shader_inputs())
        self._news = StructureNews(scene, session, look)
        self._stuns = StunView(scene)
        self._fired, self._flourished = Stamps(stage), Stamps(stage)

        self._census: object = None
        self._standing: dict[Hex, Figure] = {}
        self._props: dict[Hex, Figure] = {}
        self._ghost: Figure | None = None
        self._preview: object = None
        self._stunned: list[Hex] = []
        # Each with how far it has risen. Those that are sinking are still here.
        self._risen: dict[_Key, tuple[Figure, float]] = {}
        self._moving = self._recoiling = self._pointing = False
        self._figures: list[Figure] = []
        self._columns: dict[str, Column] = {}
        self._placed: dict[str, Rows] = {}
        self._hexes: Ints = np.zeros(0, np.int64)
        self._colors: Floats = np.zeros((0, 3))
        session.match.bus.subscribe(TowersFired, lambda event: self._fired.mark(event.tower))

    def draw(self, seconds: float, jumped: bool = False) -> None:
        sudden = jumped or self._census is None
        changed = self._follow(sudden) | self._follow_ghost() | self._follow_stuns()
        if self._moving:
            changed |= self._rise(1.0 if sudden or self._stage.calm else seconds / self._look.rising_seconds)
        if changed:
            self._tabulate()
        if placing := changed or self._moving:
            self._place()
        # One frame longer, to put them at rest.
        recoiled, self._recoiling = self._recoiling, self._fired.any_within(self._look.recoil_seconds)
        if placing or recoiled or self._recoiling:
            self._show_recoil()
        self._point(placing)
        self._news.tell(self._standing, sudden)

    def display(self, figures: Iterable[Figure]) -> None:
        """Stands them on the map, though the state has no such things."""
        self._props, self._census = {figure.at: figure for figure in figures}, None

    def _follow(self, sudden: bool) -> bool:
        run = self._session.run
        if (counted := census(run.land)) == self._census:
            return False
        before, self._standing, self._census = (
            self._standing,
            figures_of(run, self._look) | self._props,
            counted,
        )
        if not sudden:
            for at in self._news.compare(before, self._standing):
                self._flourished.mark(at)
        for figure in self._standing.values():
            key = figure.at, figure.name
            self._risen[key] = figure, self._risen.get(key, (figure, 0.0))[1]
        self._moving = True
        return True

    def _follow_ghost(self) -> bool:
        if (preview := self._session.preview) is self._preview:
            return False
        before, self._ghost, self._preview = self._ghost, ghost_of(self._session, self._look), preview
        return self._ghost != before

    def _follow_stuns(self) -> bool:
        towers, before = self._session.run.world.towers, self._stunned
        self._stunned = towers.id[towers.stunned].tolist()
        return self._stunned != before

    def _rise(self, step: float) -> bool:
        """Returns whether something has sunk out of sight."""
        count, unsettled = len(self._risen), False
        for key, (figure, risen) in list(self._risen.items()):
            stands = self._standing.get(figure.at) is figure
            risen = min(risen + step, 1.0) if stands else risen - step
            if stands or risen > 0:
                self._risen[key] = figure, risen
                unsettled |= risen < 1 or not stands
            else:
                del self._risen[key]
        self._moving = unsettled or self._flourished.any_within(self._look.flourish_seconds)
        return len(self._risen) < count or not self._moving

    def _tabulate(self) -> None:
        """A ghost takes the place of the tower that it would raise."""
        ghost, points = self._ghost, self._session.run.grid.points
        figures = [figure for figure, _ in self._risen.values() if not ghost or figure.at != ghost.at]
        self._figures = sorted([*figures, ghost] if ghost else figures, key=lambda one: -points[one.at][1])
        self._columns = self._tabulator.columns(self._figures)
        self._hexes = np.array([figure.at for figure in self._figures], np.int64)
        self._colors = np.array([figure.look.color.linear() for figure in self._figures]).reshape(-1, 3)

    def _place(self) -> None:
        points = self._session.run.grid.points
        feet = np.array([points[figure.at] for figure in self._figures]).reshape(-1, 2)
        risen = np.array([1.0 if one.ghost else self._risen[one.at, one.name][1] for one in self._figures])
        fresh = self._flourished.freshness(self._hexes, self._look.flourish_seconds) * (not self._stage.calm)
        left = 1 - risen
        scale = (1 - left * left * (left + _OVERSHOOT * (left - 1))) * (
            1 + _SWELL * fresh * fresh * (1 - fresh)
        )
        alpha = np.minimum(risen * 3, 1.0)
        stunned = np.isin(self._hexes, self._stunned)
        lit = alpha * np.where(stunned, self._stuns.look.glow, 1.0)
        self._placed = {
            batch: column.placed(feet, scale, alpha if batch in (MODELS, BADGES) else lit)
            for batch, column in self._columns.items()
        }
        tops = [self._tabulator.top(figure) for figure in compress(self._figures, stunned)]
        self._stuns.mark(self._hexes[stunned], feet[stunned, 0], feet[stunned, 1] + tops, _GIRTH, math.inf)
        if MODELS in self._placed:
            flood = (
                self._colors * (_FLOURISH * np.maximum(fresh, left) ** 2)[:, None] - stunned[:, None] * _DARK
            )
            self._placed[MODELS][:, COLOR] += flood[self._columns[MODELS].owners]
        for name, batch in self._batches.items():
            batch.show(self._placed.get(name, NOTHING))

    def _show_recoil(self) -> None:
        if MODELS not in self._placed:
            return
        recoil = self._fired.freshness(self._hexes, self._look.recoil_seconds) * (not self._stage.calm)
        # Under fast-forward a tower fires many times a second, and would only flicker.
        recoil *= recoil / max(self._session.clock.speed, 1.0)
        rows, own = self._placed[MODELS].copy(), self._columns[MODELS].owners
        rows[:, ANGLE] = recoil[own]
        rows[:, COLOR] += (self._colors * (_FLASH * recoil)[:, None])[own]
        self._batches[MODELS].show(rows)
        for shader in self._placed.keys() & self._glows:
            rows = self._placed[shader]
            rows[:, _RECOIL] = recoil[self._columns[shader].owners]
            self._batches[shader].show(rows)

    def _point(self, placed: bool) -> None:
        """The arrowheads show only while the player has nothing else on their hands."""
        session, shader = self._session, self._look.pointer.shader
        pointing = session.state.phase is Phase.PLAYER and session.held_card is None
        if placed or pointing != self._pointing:
            self._pointing = pointing
            self._batches[shader].show(self._placed.get(shader, NOTHING) if pointing else NOTHING)

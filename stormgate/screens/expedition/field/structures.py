"""The towers, buildings and sites on the map."""

import math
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
from stormgate.screens.expedition.field.structures_figures import Figure
from stormgate.screens.expedition.field.structures_look import WORKS_LOOK, WorksLook
from stormgate.screens.expedition.field.structures_news import StructureNews
from stormgate.screens.expedition.field.structures_roll import Roll
from stormgate.screens.expedition.field.structures_table import Column, Sort, Tabulator
from stormgate.screens.expedition.session import Session

# Shares of its colour that flood a tower as it fires and as it flourishes, and how much it then swells.
_FLASH, _FLOURISH, _SWELL = 0.3, 0.9, 0.9
# How far past its size a thing shoots as it rises.
_OVERSHOOT = 1.9
# Of a stunned tower: the light that it loses, and half its width in field pixels, for the marker.
_DARK, _GIRTH = 0.15, 14.0
_RECOIL = STATE + 3


class StructureView:
    """All the models are one batch, and each shader of a glow or a sign is another."""

    def __init__(self, scene: Scene, session: Session) -> None:
        self._session = session
        self._stage = stage = scene.stage
        self._look = look = stage.library.spec(WORKS_LOOK, WorksLook)
        self._tabulator = Tabulator(stage, look)
        self._glows = look.glow_shaders()
        self._batches: dict[str, Body] = {
            Sort.LAMPS: scene.lamps(),
            Sort.MENACE: scene.batch("junctions", look.menace.shader),
            Sort.BECKON: scene.batch("junctions", look.beckon.shader),
            Sort.MODELS: scene.batch("entities", "works/standing.frag", "works/standing.vert"),
            **{shader: scene.batch("entities", shader) for shader in self._glows},
            Sort.POINTER: scene.batch("links", look.pointer.shader),
            Sort.PROGRESS: scene.batch("links", look.progress.shader),
            Sort.BADGES: scene.batch("links", "works/badge.frag", "works/badge.vert"),
        }
        self._batches[Sort.BADGES].path.set_shader_inputs(**stage.fonts.shader_inputs())
        self._news = StructureNews(scene, session, look)
        self.roll = Roll(session, look, self._news)
        self._stuns = StunView(scene)
        self._fired = Stamps(stage)

        self._stunned: list[Hex] = []
        self._moving = self._recoiling = self._pointing = False
        self._figures: list[Figure] = []
        self._columns: dict[str, Column] = {}
        self._placed: dict[str, Rows] = {}
        # The glows' batches that some tower has a row in.
        self._flaring: list[str] = []
        self._hexes: Ints = np.zeros(0, np.int64)
        self._feet: Floats = np.zeros((0, 2))
        self._colors: Floats = np.zeros((0, 3))
        # What a full recoil adds to each row of the models.
        self._kicks = NOTHING
        session.match.bus.subscribe(TowersFired, lambda event: self._fired.mark(event.tower))

    def draw(self, seconds: float, jumped: bool = False) -> None:
        look = self._look
        if changed := self.roll.update(seconds, jumped):
            self._tabulate()
        # Both go on one frame longer, to put all at rest.
        moved, recoiled = self._moving, self._recoiling
        self._moving = self.roll.moving or self._news.flourishes.any_within(look.flourish_seconds)
        self._recoiling = self._fired.any_within(look.recoil_seconds) and not self._stage.calm
        if placing := self._follow_stuns() or changed or moved or self._moving:
            self._place()
        if (recoiled or self._recoiling) and self._figures:
            self._show_recoil()
        self._point(placing)

    def _follow_stuns(self) -> bool:
        towers, before = self._session.run.world.towers, self._stunned
        self._stunned = towers.id[towers.stunned].tolist()
        return bool(self._stunned != before)

    def _tabulate(self) -> None:
        self._figures = figures = self.roll.figures()
        self._columns = columns = self._tabulator.columns(figures)
        self._hexes = np.array([figure.at for figure in figures], np.int64)
        self._feet = np.array([self._session.point_of(figure.at) for figure in figures]).reshape(-1, 2)
        self._colors = np.array([figure.look.light for figure in figures]).reshape(-1, 3)
        towers = {glow.shader for figure in figures if figure.level for glow in figure.look.glows}
        self._flaring = [shader for shader in columns if shader in towers]
        if figures:
            self._kicks = np.zeros_like(columns[Sort.MODELS].rows)
            self._kicks[:, ANGLE], self._kicks[:, COLOR] = (
                1,
                _FLASH * self._colors[columns[Sort.MODELS].owners],
            )

    def _place(self) -> None:
        feet, stunned = self._feet, np.isin(self._hexes, self._stunned)
        left = 1 - np.array([self.roll.risen(figure) for figure in self._figures])
        fresh = self._news.flourishes.freshness(self._hexes, self._look.flourish_seconds)
        fresh *= not self._stage.calm
        scale = 1 - left * left * (left + _OVERSHOOT * (left - 1))
        scale *= 1 + _SWELL * fresh * fresh * (1 - fresh)
        alpha = np.minimum(3 - 3 * left, 1.0)
        lit = alpha * np.where(stunned, self._stuns.look.glow, 1.0)
        self._placed = {
            batch: column.placed(feet, scale, alpha if batch in (Sort.MODELS, Sort.BADGES) else lit)
            for batch, column in self._columns.items()
        }
        if self._figures:
            flood = self._colors * _FLOURISH * np.maximum(fresh, left)[:, None] ** 2
            flood[stunned] -= _DARK
            self._placed[Sort.MODELS][:, COLOR] += flood[self._columns[Sort.MODELS].owners]
        for name, batch in self._batches.items():
            batch.show(self._placed.get(name, NOTHING))
        tops = [self._tabulator.top(figure) for figure in compress(self._figures, stunned)]
        self._stuns.mark(self._hexes[stunned], feet[stunned, 0], feet[stunned, 1] + tops, _GIRTH, math.inf)

    def _show_recoil(self) -> None:
        recoil = self._fired.freshness(self._hexes, self._look.recoil_seconds)
        # Under fast-forward a tower fires many times a second, and would only flicker.
        recoil *= recoil * (self._recoiling / max(self._session.clock.speed, 1.0))
        own = recoil.astype(np.float32).take(self._columns[Sort.MODELS].owners)
        self._batches[Sort.MODELS].show(self._placed[Sort.MODELS] + self._kicks * own[:, None])
        for shader in self._flaring:
            rows = self._placed[shader]
            rows[:, _RECOIL] = recoil[self._columns[shader].owners]
            self._batches[shader].show(rows)

    def _point(self, placed: bool) -> None:
        """The arrowheads show only while the player has nothing else on their hands."""
        pointing = self._session.state.phase is Phase.PLAYER and self._session.held_card is None
        if placed or pointing != self._pointing:
            self._pointing = pointing
            self._batches[Sort.POINTER].show(self._placed.get(Sort.POINTER, NOTHING) if pointing else NOTHING)

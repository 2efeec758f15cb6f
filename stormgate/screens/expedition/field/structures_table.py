"""Instance rows for figures: their models, glows, lamps and signs, from the back to the front."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.content.spec import Point
from stormgate.render import instances
from stormgate.render.glyphs import CAP_HEIGHT
from stormgate.render.instances import Rows
from stormgate.render.specs import SpriteSpec
from stormgate.render.stage import Stage
from stormgate.screens.expedition.field.structures_figures import Figure
from stormgate.screens.expedition.field.structures_look import WorksLook
from stormgate.screens.expedition.pictures import Pictures

# Over the top of a model, in field pixels.
_HEADROOM = 3.0
# As shares of half a badge's height.
_FIGURES, _FIGURES_LIFT, _PLATE_PADDING = 1.56, -0.02, 0.36


class Sort(StrEnum):
    """The batches. Those of the glows go by their shaders' names."""

    MODELS = auto()
    LAMPS = auto()
    BADGES = auto()
    MENACE = auto()
    BECKON = auto()
    POINTER = auto()
    PROGRESS = auto()


class Column(NamedTuple):
    """One batch's rows, each about the foot of its figure."""

    rows: Rows
    owners: Ints

    def placed(self, feet: Floats, scale: Floats, alpha: Floats) -> Rows:
        """Those are for each figure."""
        rows = self.rows.copy()
        rows[:, :3] *= scale[self.owners, None]
        rows[:, :2] += feet[self.owners]
        rows[:, instances.ALPHA] *= alpha[self.owners]
        return rows


class Tabulator:
    def __init__(self, stage: Stage, look: WorksLook) -> None:
        self._look = look
        self._fonts = stage.fonts
        self._pictures = Pictures(stage)
        self._rows_of = lru_cache(maxsize=512)(self._work_out)

    def columns(self, figures: Sequence[Figure]) -> dict[str, Column]:
        parts: dict[str, tuple[list[Rows], list[int]]] = {}
        for index, figure in enumerate(figures):
            for batch, rows in self._rows_of(figure._replace(at=0)).items():
                blocks, owners = parts.setdefault(batch, ([], []))
                blocks.append(rows)
                owners += [index] * len(rows)
        columns = {
            batch: Column(np.concatenate(rows), np.array(owners)) for batch, (rows, owners) in parts.items()
        }
        # So that no two move in step.
        seeds = np.array([figure.at * 0.37 % 41 for figure in figures])
        for batch, column in columns.items():
            if batch != Sort.BADGES:
                column.rows[:, instances.SEED] += seeds[column.owners]
        return columns

    def top(self, figure: Figure) -> float:
        """In field pixels over its foot."""
        pieces = self._pictures.of(figure.look, figure.level).pieces
        return -min(piece.box.y for piece in pieces) * self._look.unit

    def _work_out(self, figure: Figure) -> dict[str, Rows]:
        own, working = figure.look, figure.work is not None
        found: list[tuple[str, Rows]] = [(Sort.MODELS, self._models(figure)), *self._signs(figure)]
        scale, lift = self._pictures.stance(own, figure.level)
        unit = self._look.unit
        for number, glow in enumerate(own.glows):
            if not figure.ghost and (working or not glow.working):
                x, y = self._look.seen(glow.at)
                rows = _sprite(glow, (x * scale * unit, (lift + y * scale) * unit), scale)
                rows[:, instances.SEED] += 1.3 * number
                found.append((glow.shader, rows))
        if own.lamp:
            brightness = scale * (1.5 if working else 1.0)
            found.append(
                (Sort.LAMPS, instances.row((0, 0, own.lamp.size * scale), own.lamp.light, brightness))
            )
        if figure.level:
            found.append((Sort.BADGES, self._badge(figure.level)))
        batches = dict.fromkeys(batch for batch, _ in found)
        return {batch: instances.joined([rows for name, rows in found if name == batch]) for batch in batches}

    def _models(self, figure: Figure) -> Rows:
        """As shaders/works/standing.vert reads them."""
        unit, table = self._look.unit, []
        flood = (*figure.ghost.linear(0.4), self._look.ghost_opacity) if figure.ghost else (0, 0, 0, 1)
        for cell, x, y, scale, part in self._pictures.of(figure.look, figure.level).pieces:
            moves = part and (figure.work or not part.working)
            spin, bob = (part.spin, part.bob) if part and moves else (0, 0)
            table.append((x * unit, y * unit, scale * unit, 0, *flood, *cell[1:], cell.number, spin, 0, bob))
        return np.array(table, np.float32)

    def _signs(self, figure: Figure) -> list[tuple[str, Rows]]:
        look = self._look
        signs: list[tuple[str, Rows]] = []
        if figure.look.hostile:
            signs.append((Sort.MENACE, _sprite(look.menace)))
        elif figure.beckons:
            signs.append((Sort.BECKON, _sprite(look.beckon)))
        if figure.beckons:
            signs.append((Sort.POINTER, _sprite(look.pointer, (0, self.top(figure) + _HEADROOM))))
        if figure.work:
            signs.append((Sort.PROGRESS, _sprite(look.progress, look.badge.at, state=figure.work)))
        return signs

    def _badge(self, level: int) -> Rows:
        """As shaders/works/badge.vert reads them."""
        badge, light = self._look.badge, self._look.rank(level).color.linear()
        line = self._fonts.line(str(level), "strong")
        half = max(line.width * _FIGURES / 2 + _PLATE_PADDING, 0.88)
        rows = instances.rows(([badge.at[0]] * (1 + len(line.rows)), badge.at[1], badge.size), light)
        rows[0, 3], rows[0, 12:] = half, (-half - 0.3, -1.4, half + 0.3, 1.1)
        corner = -line.width * _FIGURES / 2, _FIGURES_LIFT - CAP_HEIGHT * _FIGURES / 2
        rows[1:, 8:12], rows[1:, 12:] = line.rows[:, 8:12], line.rows[:, :4] * _FIGURES + corner * 2
        rows[1:, instances.COLOR] = np.add(light, 1.2) / 2.2
        return rows


def _sprite(spec: SpriteSpec, at: Point = (0, 0), scale: float = 1.0, state: Sequence[float] = ()) -> Rows:
    return instances.row((*at, spec.size * scale), spec.light, state=state)

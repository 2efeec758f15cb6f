"""Storm Sight on the field: beads up to a bar where a Ley Line holds, and arrows to the Gate where not."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from stormgate.content.spec import Color, Point
from stormgate.modes.defense.forecast import LineForecast
from stormgate.screens.defense.clearings import along
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sight import Mood, Outlook
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# In field pixels. A heading is taken over a stretch, so that it follows the line and not each zigzag.
_PAST_RIFT, _STRETCH, _BEFORE_BAR = 30, 7, 9
# A small map draws its marks no smaller than at this scale.
_LEAST_SCALE = 0.7

# A place on the canvas, and the way to the Gate there as a unit vector.
_Pose = tuple[complex, complex]


def line_color(painter: Painter, session: Session, line: LineForecast) -> Color:
    if line.leaks:
        return painter.colors.danger
    if line.cut_short:
        return painter.colors.muted
    close = line.reach > session.sight.look.marks.close_call * line.length
    return painter.colors.warning if close else painter.colors.success


class SightMarks(DefensePanel[Outlook]):
    def model(self) -> Outlook | None:
        outlook = self.session.sight.outlook
        return outlook if outlook.forecast else None

    def paint(self, painter: Painter, model: Outlook) -> None:
        look, lines = self.session.sight.look.marks, model.forecast.lines if model.forecast else ()
        # Not eased: that would paint them all again on frames that are busy with the forecast.
        painter.opacity = 1 if model.mood is Mood.READY else look.stale_opacity
        earlier = {line.line: line for line in model.before.lines} if model.before else {}
        taken: list[complex] = []
        # Where lines have joined, the worst news is the one that shows.
        for line in sorted(lines, key=lambda line: (-line.leaks, -line.reach)):
            self._paint_trail(painter, line, taken)
        for line in lines:
            if (
                (was := earlier.get(line.line))
                and not (was.leaks or was.cut_short)
                and abs(was.reach - line.reach) > look.gap / 3
            ):
                self._paint_ghost(painter, was)
            if not (line.leaks or line.cut_short):
                self._paint_bar(painter, line)

    @property
    def _scale(self) -> float:
        return max(self.session.layout.scale, _LEAST_SCALE)

    def _paint_trail(self, painter: Painter, line: LineForecast, taken: list[complex]) -> None:
        """Its marks shrink as the wave thins out."""
        look, layout = self.session.sight.look.marks, self.session.layout
        gap = look.gap * self._scale / layout.scale
        distances = np.arange(_PAST_RIFT, line.reach - _BEFORE_BAR, gap).tolist()
        color, everyone = line_color(painter, self.session, line), len(line.deaths) + line.leaks
        least, most = look.chevron if line.leaks else look.dot
        others = taken.copy()
        for distance, (at, heading) in zip(distances, self._poses(line, distances), strict=True):
            if any(abs(at - other) < gap * layout.scale * 0.55 for other in others):
                continue
            taken.append(at)
            left = 1 - bisect_left(line.deaths, distance) / max(everyone, 1)
            size = (least + (most - least) * left) * self._scale
            if line.leaks:
                tip, arm = at + heading * size * 0.55, heading * size
                _stroke(painter, [tip - arm + arm * 1j, tip, tip - arm - arm * 1j], color, 3.4 * self._scale)
            else:
                bead = Rect(at.real - size, at.imag - size, 2 * size, 2 * size).inset(-1.5)
                painter.box(bead, color, painter.colors.backdrop, corner=size + 1.5, thickness=1.5)

    def _paint_bar(self, painter: Painter, line: LineForecast) -> None:
        """With a seal, since enemies often die on a Link, which a bare bar would pass for."""
        (at, across), color = self._across(line), line_color(painter, self.session, line)
        _stroke(painter, [at - across, at + across], color, 4 * self._scale)
        radius = self.session.sight.look.marks.seal * self._scale
        seal = Rect(at.real - radius, at.imag - radius, 2 * radius, 2 * radius)
        painter.box(seal, color, painter.colors.backdrop, corner=radius, thickness=1.5)
        painter.icon("done", _point(at), radius * 1.2, painter.colors.ink)

    def _paint_ghost(self, painter: Painter, line: LineForecast) -> None:
        """Where the bar stood before the last change."""
        at, across = self._across(line)
        for side in (across, -across):
            _stroke(painter, [at + side * 0.45, at + side], painter.colors.text, 1.6 * self._scale)

    def _across(self, line: LineForecast) -> _Pose:
        ((at, heading),) = self._poses(line, [line.reach])
        return at, heading * 1j * self.session.sight.look.marks.bar * self.session.layout.scale

    def _poses(self, line: LineForecast, distances: list[float]) -> Iterator[_Pose]:
        path, to_canvas = self.battle.board.lines[line.line].path, self.session.layout.to_canvas
        x, y = along(path, np.add.outer(distances, (-_STRETCH, 0, _STRETCH)))
        for xs, ys in zip(x.tolist(), y.tolist(), strict=True):
            behind, at, ahead = (complex(*to_canvas(point)) for point in zip(xs, ys, strict=True))
            yield at, (ahead - behind) / (abs(ahead - behind) or math.inf)


def _point(at: complex) -> Point:
    return at.real, at.imag


def _stroke(painter: Painter, points: list[complex], color: Color, thickness: float) -> None:
    """With a dark edge, which sets it off from the line's glow."""
    for ink, width in ((painter.colors.backdrop, thickness + 2.5), (color, thickness)):
        for start, end in pairwise(map(_point, points)):
            painter.line(start, end, ink, width)

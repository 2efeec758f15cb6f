"""A small drawing of a Trial's map."""

from itertools import pairwise

from stormgate.content.spec import Color, Point
from stormgate.modes.defense.geometry import GATE
from stormgate.modes.defense.trials.trial import Trial
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# In field pixels.
_MARGIN, _RIFT = 34, 20
# Below this scale junctions would only be noise.
_DETAILED = 0.12


def paint_thumbnail(painter: Painter, rect: Rect, trial: Trial, sky: Color) -> None:
    colors, board, gate = painter.colors, trial.board, trial.spec.map.gate.radius
    points = [
        *(point for line in board.lines for point in line.path),
        *(site.point for site in board.junctions),
    ]
    xs, ys = zip(*points, (-gate, -gate), (gate, gate), strict=True)
    scale = min(
        rect.width / (max(xs) - min(xs) + 2 * _MARGIN), rect.height / (max(ys) - min(ys) + 2 * _MARGIN)
    )
    middle = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2

    def at(point: Point) -> Point:
        return rect.centre[0] + (point[0] - middle[0]) * scale, rect.centre[1] - (
            point[1] - middle[1]
        ) * scale

    def disc(point: Point, radius: float, fill: Color, rim: Color | None = None, glow: float = 0) -> None:
        x, y = at(point)
        place = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
        painter.box(place, fill, rim, corner=radius, thickness=max(radius / 4, 1.2), glow=glow)

    painter.box(rect, colors.backdrop.towards(sky, 0.04), colors.backdrop.towards(sky, 0.3), corner=5)
    # The sky's light pools in the middle, and has faded by the edges.
    pool = rect.inset(min(rect.width, rect.height) / 2)
    painter.box(pool, None, colors.backdrop.towards(sky, 0.5), corner=0, thickness=0.01, glow=rect.height / 2)
    segments = [segment for line in board.lines for segment in pairwise(map(at, line.own_path))]
    for ink, thickness in (
        (colors.backdrop.towards(sky, 0.33), 3 + 4 * scale),
        (sky.towards(colors.text, 0.45), 1 + 2 * scale),
    ):
        for start, end in segments:
            painter.line(start, end, ink, thickness)
    if scale >= _DETAILED:
        for site in board.junctions:
            disc(site.point, 0.8 + 4 * scale, colors.energy.towards(colors.backdrop, 0.3))
    standing = {name: board.junctions[trial.sites[name]].point for name in trial.file.map.conduits}
    for first, second in trial.file.map.links:
        painter.line(at(standing[first]), at(standing[second]), colors.charge, 1.2)
    for name, conduit in trial.file.map.conduits.items():
        kind = ("hammer" if conduit.hammer else conduit.element) if conduit else None
        color = painter.theme.color(kind, colors.energy)
        disc(standing[name], 1.5 + 8 * scale, color, color, glow=4)
    for line in board.lines:
        disc(line.path[0], max(_RIFT * scale, 2.5), colors.backdrop, colors.corruption, glow=6)
    disc(GATE, max(gate * scale, 4), colors.backdrop.towards(colors.charge, 0.3), colors.charge, glow=10)
    disc(GATE, max(gate * scale, 4) * 0.36, colors.text)

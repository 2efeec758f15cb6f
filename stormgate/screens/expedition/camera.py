"""Which part of the map shows. It eases towards where it has been sent, and with reduced motion it cuts."""

import math
from collections.abc import Collection
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.expedition.hexes import SIZE, SPACING, Grid
from stormgate.render.camera import View
from stormgate.render.stage import Stage
from stormgate.screens.expedition.field.land_look import LAND_LOOK, LandLook
from stormgate.screens.expedition.layout import Layout

# Nearer than this to its goal, in canvas units, the picture has arrived.
_ARRIVED = 0.3
_RIM_NORMALS = tuple((math.cos(angle), math.sin(angle)) for angle in (math.pi / 2, math.pi / 6, -math.pi / 6))


class Pose(NamedTuple):
    # The point of the field in the middle of the layout's free part.
    x: float
    y: float
    # Field pixels in a canvas unit. A zoom that eases this and the point alike keeps one spot still.
    span: float


class MapCamera:
    def __init__(self, stage: Stage, grid: Grid, layout: Layout, centre: Point = (0.0, 0.0)) -> None:
        self._stage = stage
        self._grid = grid
        self._look = stage.library.spec(LAND_LOOK, LandLook).camera
        self._layout = layout
        self._pose = self._goal = self._limited(Pose(*centre, self._opening_span))
        self._seconds = self._look.easing_seconds
        self._sharp_at = self._pose.span
        # Whether the player chose this view, by a pan or a zoom.
        self.steered = False
        stage.frame(self.view, self._uncovered)

    @property
    def scale(self) -> float:
        """Canvas units in a field pixel."""
        return 1 / self._pose.span

    @property
    def moving(self) -> bool:
        return self._pose != self._goal

    @property
    def view(self) -> View:
        canvas, span = self._layout.canvas, self._pose.span
        return View(*self.to_field((0, canvas.height)), canvas.width * span, canvas.height * span)

    def to_field(self, point: Point) -> Point:
        (x, y), pose = self._layout.free.centre, self._pose
        return pose.x + (point[0] - x) * pose.span, pose.y + (y - point[1]) * pose.span

    def to_canvas(self, point: Point) -> Point:
        (x, y), pose = self._layout.free.centre, self._pose
        return x + (point[0] - pose.x) / pose.span, y - (point[1] - pose.y) / pose.span

    def restyle(self) -> None:
        self._look = self._stage.library.spec(LAND_LOOK, LandLook).camera

    def resize(self, layout: Layout) -> None:
        """About as much of the map shows as before."""
        before, self._layout = self._opening_span, layout
        goal = self._goal._replace(span=self._goal.span * self._opening_span / before)
        self._pose = self._goal = self._limited(goal)
        self._sharp_at = self._pose.span
        self._stage.frame(self.view, self._uncovered)

    def pan(self, across: float, down: float, at_once: bool = False) -> None:
        """Moves the view by canvas units. A drag is `at_once`, so that the map sticks to the pointer."""
        start = self._pose if at_once else self._goal
        self._send(Pose(start.x + across * start.span, start.y - down * start.span, start.span))
        if at_once:
            self._show(self._goal)

    def zoom(self, notches: float, at: Point | None = None) -> None:
        """In, for more than 0. What lies at that point of the canvas stays there."""
        span = self._limited(self._goal._replace(span=self._goal.span / self._look.notch**notches)).span
        if span != self._goal.span:
            (x, y), pose = self.to_field(at or self._layout.free.centre), self._pose
            share = span / pose.span
            self._send(Pose(x + (pose.x - x) * share, y + (pose.y - y) * share, span))

    def glide_to(self, point: Point) -> None:
        self._send(Pose(*point, self._goal.span), self._look.gliding_seconds)

    def take_in(self, points: Collection[Point], at_once: bool = False) -> None:
        """Frames them, with the land about them, in the free part. It goes no closer than a run opens."""
        (xs, ys), free, room = zip(*points, strict=True), self._layout.free, 2 * self._look.margin
        span = max((max(xs) - min(xs) + room) / free.width, (max(ys) - min(ys) + room) / free.height)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self._send(Pose(*middle, max(span, self._opening_span)), self._look.gliding_seconds)
        if at_once:
            self._pose, self._sharp_at = self._goal, self._goal.span
            self._stage.frame(self.view, self._uncovered)

    def update(self, seconds: float) -> None:
        pose, goal = self._pose, self._goal
        if pose != goal:
            left = 0.0 if self._stage.calm else math.exp(-seconds / self._seconds)
            way = math.dist(pose[:2], goal[:2]) + abs(pose.span - goal.span) * self._layout.canvas.width / 2
            eased = Pose(*(there + (here - there) * left for here, there in zip(pose, goal, strict=True)))
            self._show(eased if way * left > _ARRIVED * goal.span else goal)
        elif pose.span != self._sharp_at:
            self._sharp_at = pose.span
            self._stage.sharpen()

    @property
    def _opening_span(self) -> float:
        free = self._layout.free
        return self._look.opening / min(free.width, free.height)

    @property
    def _uncovered(self) -> tuple[float, float]:
        field, height = self._layout.field, self._layout.canvas.height
        return 1 - field.bottom / height, 1 - field.y / height

    def _send(self, goal: Pose, seconds: float | None = None) -> None:
        self._goal, self._seconds = self._limited(goal), seconds or self._look.easing_seconds
        self.steered = seconds is None

    def _show(self, pose: Pose) -> None:
        if pose != self._pose:
            self._pose = pose
            self._stage.move(self.view)

    def _limited(self, pose: Pose) -> Pose:
        """Any hex can be brought to the middle, but the wider the view, the nearer the centre it stays."""
        free, radius = self._layout.free, self._grid.radius
        whole = max((2 * radius + 2) * SPACING / free.width, (3 * radius + 4) * SIZE / free.height)
        closest = self._look.closest / math.sqrt(self._layout.canvas.width * self._layout.canvas.height)
        span = min(max(pose.span, closest), whole)
        x, y, reach = pose.x, pose.y, 1.5 * SIZE * radius * min(3 * (1 - span / whole), 1)
        # From far outside, the steps below would not get there.
        if (away := math.hypot(x, y)) > 2 * reach:
            x, y = x * 2 * reach / away, y * 2 * reach / away
        for across, up in _RIM_NORMALS * 3:
            along = x * across + y * up
            beyond = along - min(max(along, -reach), reach)
            x, y = x - beyond * across, y - beyond * up
        return Pose(x, y, span)

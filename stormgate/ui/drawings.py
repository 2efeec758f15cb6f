"""Pictures, and groups that are painted once and then placed anywhere: turned, scaled, faded or burning.

Unlike the rest of a panel they are drawn strictly in order, so that one can cover another's text.
"""

import math
from typing import NamedTuple

import numpy as np
from panda3d.core import Texture

from stormgate.content.spec import Point
from stormgate.render.instances import ALPHA, STATE, Rows
from stormgate.ui.control import Caption
from stormgate.ui.rect import Rect

# As in shaders/ui/kinds.glsl.
PICTURE, ICON, BOX, LINE, EDGE_GLOW = 2, 3, 4, 5, 6
PLAIN, BURNING, LIKENESS = "ui/drawing.frag", "ui/burning.frag", "ui/likeness.frag"
_BORDER_ALPHA, _LENGTHS, _KIND = STATE + 3, slice(12, 15), 15
# Text that is turned further than this, in radians, is in flight, and nobody reads it.
_STEEPEST_CAPTION = 0.3


class Picture(NamedTuple):
    """Part of a texture that is encoded for the screen and multiplied by its alpha."""

    texture: Texture
    uv: tuple[float, float, float, float] = (0.0, 0.0, 1.0, 1.0)  # left, bottom, right, top
    # For a texture that has to be read in a way of its own.
    shader: str = PLAIN


class Pose(NamedTuple):
    """Where a drawing's origin goes."""

    x: float
    y: float
    scale: float = 1.0
    angle: float = 0.0  # radians, clockwise
    opacity: float = 1.0
    # Of its width, as it is flipped over.
    breadth: float = 1.0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(here + (there - here) * share for here, there in zip(self, other, strict=True)))

    def carry(self, point: Point) -> Point:
        x, y = point[0] * self.scale * self.breadth, point[1] * self.scale
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos


class Burn(NamedTuple):
    """A fire that eats a drawing from its foot upwards."""

    x: float
    y: float
    reach: float  # from that centre to its top
    share: float


class Run(NamedTuple):
    """Rows that one batch can draw."""

    rows: Rows
    texture: Texture | None = None
    shader: str = PLAIN
    burn: Burn | None = None


class Drawing:
    """What `Painter.drawing` makes. All its pictures are parts of one texture."""

    def __init__(self, rows: Rows, texture: Texture | None, captions: list[Caption]) -> None:
        self.texture = texture
        self.captions = captions
        self._rows = rows
        self._centres = (rows[:, :2] + rows[:, 2:4]) / 2
        self._halves = (rows[:, 2:4] - rows[:, :2]) / 2
        self._is_shape = rows[:, _KIND] >= BOX
        self._last: tuple[Pose, Rows] | None = None

    def rows_at(self, pose: Pose) -> Rows:
        if self._last is None or self._last[0] != pose:
            self._last = pose, self._moved(pose)
        return self._last[1]

    def captions_at(self, pose: Pose, seen: Rect) -> list[Caption]:
        """Those that lie wholly in `seen`. Each is given as if it were level."""
        if abs(pose.angle) > _STEEPEST_CAPTION or pose.breadth < 1:
            return []
        found = []
        for caption in self.captions:
            x, y = pose.carry(caption.rect.centre)
            width, height = caption.rect.width * pose.scale, caption.rect.height * pose.scale
            rect = Rect(x - width / 2, y - height / 2, width, height)
            if (
                seen.x <= rect.x
                and rect.right <= seen.right
                and seen.y <= rect.y
                and rect.bottom <= seen.bottom
            ):
                opacity, shrunk = caption.opacity * pose.opacity, caption.shrunk * min(pose.scale, 1.0)
                found.append(Caption(caption.text, rect, caption.color, opacity, shrunk, seen, spoken=False))
        return found

    def _moved(self, pose: Pose) -> Rows:
        """Each row is moved as if it were level, and the vertex shader turns it about its centre."""
        rows, angle = self._rows.copy(), math.remainder(pose.angle, math.tau)
        stretch = np.array((pose.scale * pose.breadth, pose.scale), np.float32)
        cos, sin = math.cos(angle), math.sin(angle)
        centres = self._centres * stretch @ np.array(((cos, sin), (-sin, cos)), np.float32) + (pose.x, pose.y)
        halves = self._halves * stretch
        rows[:, :2], rows[:, 2:4] = centres - halves, centres + halves
        rows[:, _LENGTHS] *= pose.scale
        # A row has no room left, so its angle rides on its kind.
        rows[:, _KIND] += angle / 8
        if pose.opacity != 1:
            rows[:, ALPHA] *= pose.opacity
            rows[self._is_shape, _BORDER_ALPHA] *= pose.opacity
        return rows

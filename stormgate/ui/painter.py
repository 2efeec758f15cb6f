"""Turns boxes, text and icons into rows for the canvas, and notes where the controls are."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from stormgate.content.spec import Color, Point
from stormgate.render import instances
from stormgate.render.glyphs import CAP_HEIGHT, Fonts, Line
from stormgate.render.instances import Rows
from stormgate.ui import numbers
from stormgate.ui.control import Action as Action
from stormgate.ui.control import Caption as Caption
from stormgate.ui.control import Control as Control
from stormgate.ui.control import Region
from stormgate.ui.control import Tip as Tip
from stormgate.ui.drawings import (
    BOX,
    BURNING,
    EDGE_GLOW,
    ICON,
    LINE,
    PICTURE,
    PLAIN,
    Burn,
    Drawing,
    Picture,
    Pose,
    Run,
)
from stormgate.ui.icons import Icons
from stormgate.ui.layers import Paint
from stormgate.ui.motion import Motion
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle, Theme

Align = Literal["left", "centre", "right"]

_WHITE = Color(1, 1, 1)
_UNCHANGED = (1.0,) * 8
# A no-break space holds "50 %" together.
_WORD = re.compile(r"[\S\u00a0\u202f]+")
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
# In characters. A name from a pack or a file can be of any length, and no more of it than this is measured.
LONGEST_LINE = 400


@dataclass
class Kit:
    theme: Theme
    fonts: Fonts
    icons: Icons
    scientific: bool = False
    # With reduced motion nothing glides, pulses or shakes.
    calm: bool = False

    def __post_init__(self) -> None:
        # A panel is painted whole while any of it glides, so most of its text is as it was a frame ago.
        self.lettering = lru_cache(maxsize=2048)(self._letter)
        self._wrapped = lru_cache(maxsize=512)(self._wrap)

    def whole(self, value: float) -> str:
        """In the notation that the player has chosen."""
        return numbers.whole(value, self.scientific)

    def line(self, text: str, style: TextStyle) -> Line:
        return self.fonts.line(text.upper() if style.capitals else text, style.face, style.tracking)

    def width(self, text: str, style: TextStyle) -> float:
        return self.line(text, style).width * style.size

    def wrap(self, text: str, style: TextStyle, width: float) -> list[str]:
        return self._wrapped(text, style, width).copy()

    def _wrap(self, text: str, style: TextStyle, width: float) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in _WORD.findall(paragraph):
                if line and self.width(f"{line} {word}", style) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}".lstrip()
                # A word wider than the line, such as a path, is cut.
                while (cut := self._fitting(line, style, width)) < len(line):
                    lines.append(line[:cut])
                    line = line[cut:]
            lines.append(line)
        return lines

    def height(self, text: str, style: TextStyle, width: float) -> float:
        return len(self.wrap(text, style, width)) * round(style.size * style.leading)

    def _letter(
        self, text: str, at: Point, style: TextStyle, ink: tuple[float, ...], align: Align, room: float | None
    ) -> tuple[Rows, Rect, float]:
        """Its rows, the place of its capitals, and the share of its size that it keeps."""
        line = self.line(text, style)
        size = style.size if room is None or not line.width else min(style.size, room / line.width)
        width = line.width * size
        left, baseline = at[0] - width * _ALIGNMENT[align], round(at[1] + size * CAP_HEIGHT / 2)
        # A glyph's own colour is white, so scaling sets that too.
        rows = line.rows * np.array((size, -size, size, -size, *ink, *_UNCHANGED), np.float32)
        rows[:, :4] += np.array((left, baseline, left, baseline), np.float32)
        return rows, Rect(left, baseline - size * CAP_HEIGHT, width, size * CAP_HEIGHT), size / style.size

    def _fitting(self, text: str, style: TextStyle, width: float) -> int:
        """How many of its characters fit, and at least one."""
        head = text[:LONGEST_LINE]
        if self.width(head, style) <= width:
            return len(head)
        return max(bisect_right(range(1, len(head)), width, key=lambda n: self.width(head[:n], style)), 1)


class Painter:
    """Paints one panel once. Later shapes cover earlier ones. Drawings lie over them, and text over all."""

    def __init__(
        self, kit: Kit, canvas: Rect, motion: Motion, now: float, hovered: str | None, pressed: str | None
    ) -> None:
        self.kit = kit
        self.theme, self.colors, self.styles = kit.theme, kit.theme.colors, kit.theme.styles
        self.canvas = canvas
        self.now = now
        self.hovered, self.pressed = hovered, pressed
        # Applies to all that is painted from here on.
        self.opacity = 1.0
        self.controls: list[Control] = []
        self.captions: list[Caption] = []
        self.regions: list[Region] = []
        self.offsets = motion.offsets
        self._motion = motion
        self._clip: Rect | None = None
        self._paints: list[Paint] = []
        self._slabs: list[Rows] = []
        self._shapes: list[tuple[float, ...]] = []
        self._icons: list[tuple[float, ...]] = []
        self._lettering: list[Rows] = []
        self._runs: list[Run] = []

    def paints(self) -> list[Paint]:
        """Back to front."""
        self._turn_over(None)
        return self._paints

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """It costs two more layers, and what follows lies over all the text so far."""
        outer = self._clip
        self._turn_over(rect.within(outer or self.canvas))
        yield
        self._turn_over(outer)

    def _turn_over(self, clip: Rect | None) -> None:
        if self._slabs or self._shapes or self._icons or self._lettering or self._runs:
            shapes, icons = _rows(self._shapes), _rows(self._icons)
            slabs, lettering = instances.joined(self._slabs), instances.joined(self._lettering)
            self._paints.append(Paint(slabs, shapes, icons, lettering, self._clip, tuple(self._runs)))
            self._runs.clear()
        self._slabs, self._shapes, self._icons, self._lettering, self._clip = [], [], [], [], clip

    def control(
        self,
        name: str,
        rect: Rect,
        action: Action | None = None,
        tip: Tip | None = None,
        *,
        label: str = "",
        chosen: bool | None = None,
        nudge: Callable[[int], object] | None = None,
    ) -> float:
        """Returns how hovered it looks, 0 to 1."""
        self.controls.append(Control(name, rect, action, tip, label, chosen, nudge, self._clip))
        return self.ease(f"{name} hover", self.hovered == name) if action else 0.0

    def backdrop(self, name: str, action: Action | None = None) -> None:
        self.controls.append(Control(f"{name} backdrop", self.canvas, action, None, is_backdrop=True))

    def ease(
        self, key: str, target: float, seconds: float | None = None, start: float | None = None
    ) -> float:
        if self.kit.calm:
            return self._motion.settle(key, float(target), self.now)
        return self._motion.ease(key, float(target), self.now, seconds or self.theme.seconds.ease, start)

    def since(self, moment: float, seconds: float | None = None) -> float:
        """Falls from 1 to 0 after that moment."""
        seconds = seconds or self.theme.seconds.flash
        if self.now >= moment + seconds:
            return 0.0
        self._motion.keep_busy(moment + seconds)
        return 1 - (self.now - moment) / seconds

    def slab(self, rect: Rect, color: Color) -> None:
        """Opaque, square and under every shape. For its size it costs far less than a box."""
        # The shader leaves a shape one unit all round for its soft edge.
        rect = rect.inset(1)
        row = (rect.x, rect.y, rect.right, rect.bottom, *color, 1, 0, 0, 0, 0, 0, 0, 0, BOX)
        self._slabs.append(np.array([row], np.float32))

    def box(
        self,
        rect: Rect,
        fill: Color | None = None,
        border: Color | None = None,
        *,
        alpha: float = 1.0,
        corner: float | None = None,
        thickness: float = 1.0,
        glow: float = 0.0,
    ) -> None:
        """`glow` is how far the border's light reaches. Below zero it pulses."""
        corner = self.theme.corner if corner is None else corner
        style = corner, thickness if border else 0.0, abs(glow) if self.kit.calm else glow, BOX
        self._add(
            rect.x, rect.y, rect.right, rect.bottom, *self._paint(fill, alpha), *self._paint(border), *style
        )

    def line(
        self, start: Point, end: Point, color: Color, thickness: float = 1.0, alpha: float = 1.0
    ) -> None:
        self._add(*start, *end, *self._paint(color, alpha), 0, 0, 0, 0, thickness / 2, 0, 0, LINE)

    def edge_glow(self, rect: Rect, color: Color, alpha: float, depth: float) -> None:
        corners = rect.x, rect.y, rect.right, rect.bottom
        self._add(*corners, *self._paint(color, alpha), 0, 0, 0, 0, depth, 0, 0, EDGE_GLOW)

    def icon(self, name: str, centre: Point, size: float, color: Color) -> None:
        x, y, half = *centre, size / 2
        corners = x - half, y - half, x + half, y + half
        self._icons.append((*corners, *self._paint(color), *self.kit.icons.uv(name), 0, 0, 0, ICON))

    def picture(self, picture: Picture, rect: Rect, tint: Color = _WHITE, alpha: float = 1.0) -> None:
        row = (
            rect.x,
            rect.bottom,
            rect.right,
            rect.y,
            *self._paint(tint, alpha),
            *picture.uv,
            0,
            0,
            0,
            PICTURE,
        )
        self._runs.append(Run(np.array([row], np.float32), picture.texture, picture.shader))

    def sketch(self) -> "Painter":
        """A painter of its own, for a `drawing`."""
        return Painter(self.kit, self.canvas, Motion(), self.now, None, None)

    def drawing(self) -> Drawing:
        """All that was painted: the pictures, then the shapes and icons, then the lettering."""
        marks = _rows([*self._shapes, *self._icons])
        rows = instances.joined([*(run.rows for run in self._runs), marks, *self._lettering])
        return Drawing(rows, self._runs[0].texture if self._runs else None, self.captions)

    def place(self, drawing: Drawing, pose: Pose, seen: Rect | None = None, burn: Burn | None = None) -> None:
        """`seen` is the part of the canvas in which nothing covers it. Only there does its text count."""
        if self.opacity != 1:
            pose = pose._replace(opacity=pose.opacity * self.opacity)
        self._runs.append(Run(drawing.rows_at(pose), drawing.texture, BURNING if burn else PLAIN, burn))
        if seen:
            self.captions += drawing.captions_at(pose, seen.within(self._clip or self.canvas))

    def keep_painting(self, seconds: float) -> None:
        """For a motion that the panel works out itself."""
        self._motion.keep_busy(self.now + seconds)

    def text(
        self,
        text: str,
        at: Point,
        style: TextStyle,
        color: Color,
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """`at` is level with the capitals' middle. Text wider than `room` shrinks. Returns its width."""
        rows, rect, share = self.kit.lettering(text, (at[0], at[1]), style, self._paint(color), align, room)
        self._lettering.append(rows)
        self.captions.append(Caption(text, rect, color, self.opacity, share, self._clip))
        return rect.width

    def tick_label(self, text: str, at: Point, align: Align, room: float | None = None) -> None:
        """A figure along the edge of a chart."""
        self.text(text, at, self.styles.tiny, self.colors.muted, align, room)
        self.leave_unspoken()

    def leave_unspoken(self) -> None:
        """The text that was painted last means nothing when it is read out."""
        self.captions[-1] = self.captions[-1]._replace(spoken=False)

    def paragraph(
        self, text: str, rect: Rect, style: TextStyle, color: Color, align: Align = "left"
    ) -> float:
        """Wraps to the rectangle's width, from its top. Returns the height used."""
        step = round(style.size * style.leading)
        lines = self.kit.wrap(text, style, rect.width)
        x = rect.x + rect.width * _ALIGNMENT[align]
        for number, line in enumerate(lines):
            self.text(line, (x, rect.y + step * (number + 0.5)), style, color, align)
        if rect.height > 0:
            self.captions[-1] = self.captions[-1]._replace(lowest=rect.bottom)
        return step * len(lines)

    def _paint(self, color: Color | None, alpha: float = 1.0) -> tuple[float, ...]:
        return (*color, alpha * self.opacity) if color else (0.0, 0.0, 0.0, 0.0)

    def _add(self, *row: float) -> None:
        self._shapes.append(row)


def _rows(table: list[tuple[float, ...]]) -> Rows:
    return np.array(table, np.float32) if table else instances.NOTHING

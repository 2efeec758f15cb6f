"""Draws a stack of panels in one batch, and gives the mouse to the topmost control."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import NodePath

from stormgate.content.spec import Point
from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.instances import NOTHING, Rows
from stormgate.render.stage import Stage
from stormgate.ui.icons import Icons
from stormgate.ui.motion import Motion
from stormgate.ui.painter import Caption, Control, Kit, Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.theme import Theme
from stormgate.ui.tooltip import Tooltip

# The canvas is at least this many units across and down, whatever the window's size and shape.
SMALLEST_CANVAS = (1280, 720)


@dataclass
class _Slot:
    panel: Panel[Any]
    motion: Motion = field(default_factory=Motion)
    painted: tuple[object, ...] | None = None
    painted_at: float = 0.0
    rows: Rows = field(default_factory=lambda: NOTHING)
    controls: list[Control] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)


class Interface:
    def __init__(self, stage: Stage, root: NodePath) -> None:
        self._stage = stage
        self.kit = Kit(stage.library.spec("look/theme", Theme), stage.fonts, Icons(stage.library))
        self.canvas = Rect(0, 0, *SMALLEST_CANVAS)
        self.batch = Batch(root, stage.shaders.get("ui/canvas.vert", "ui/canvas.frag"))
        self.batch.path.set_shader_inputs(icon_atlas=self.kit.icons.texture, **stage.fonts.shader_inputs())
        self._tooltip = Tooltip(stage, self.kit.theme.seconds.tooltip_delay)
        self._slots: list[_Slot] = []
        self._hovered: Control | None = None
        self._pressed: str | None = None

    def show(self, panels: Sequence[Panel[Any]]) -> None:
        """Back to front."""
        self._slots = [_Slot(panel) for panel in (*panels, self._tooltip)]
        self._hovered = self._pressed = None

    def resize(self, width: int, height: int) -> None:
        scale = min(width / SMALLEST_CANVAS[0], height / SMALLEST_CANVAS[1])
        self.canvas = Rect(0, 0, width / scale, height / scale)
        self.batch.path.set_shader_input("canvas_size", (self.canvas.width, self.canvas.height))
        for slot in self._slots:
            slot.painted = None

    @property
    def controls(self) -> list[Control]:
        return [control for slot in self._slots for control in slot.controls]

    @property
    def captions(self) -> list[Caption]:
        """The text on screen."""
        return [caption for slot in self._slots for caption in slot.captions]

    def point_at(self, point: Point | None) -> bool:
        """Returns whether the interface is under the mouse."""
        under = (control for control in reversed(self.controls) if point and control.rect.contains(point))
        self._hovered = next(under, None)
        self._tooltip.follow(self._hovered)
        return self._hovered is not None

    def press(self) -> None:
        self._pressed = self._hovered.name if self._hovered else None
        # Whatever answers the click needs the room.
        self._tooltip.postpone(self.kit.theme.seconds.refusal)

    def release(self) -> None:
        """A control acts only if the press began on it too."""
        control, pressed, self._pressed = self._hovered, self._pressed, None
        if control and control.name == pressed and control.action:
            control.action()

    def update(self) -> None:
        if [slot for slot in self._slots if self._repaint(slot)]:
            self.batch.show(instances.joined([slot.rows for slot in self._slots]))

    def _repaint(self, slot: _Slot) -> bool:
        """Returns whether anything changed."""
        model = slot.panel.model()
        hovered = self._hovered.name if self._hovered else None
        if hovered and all(control.name != hovered for control in slot.controls):
            hovered = None
        pressed = self._pressed if self._pressed == hovered else None
        if (model, hovered, pressed) == slot.painted and slot.painted_at > slot.motion.busy_until:
            return False
        slot.painted, slot.painted_at = (model, hovered, pressed), self._stage.now
        if model is None:
            slot.motion, slot.rows, slot.controls, slot.captions = Motion(), NOTHING, [], []
        else:
            painter = Painter(self.kit, self.canvas, slot.motion, self._stage.now, hovered, pressed)
            slot.panel.paint(painter, model)
            slot.rows, slot.controls, slot.captions = painter.rows(), painter.controls, painter.captions
        return True

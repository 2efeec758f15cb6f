"""A panel on screen, and what it last painted."""

from dataclasses import dataclass, field
from typing import Any

from stormgate.content.spec import Point
from stormgate.ui import scrolling
from stormgate.ui.control import Caption, Control, Region
from stormgate.ui.layers import Paint
from stormgate.ui.motion import Motion
from stormgate.ui.painter import Kit, Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect


@dataclass
class Slot:
    panel: Panel[Any]
    # For a menu: where the keyboard was when it opened.
    opened_from: str | None = None
    # A control to scroll to, once the panel has been painted again.
    to_reveal: str | None = None
    motion: Motion = field(default_factory=Motion)
    painted: tuple[object, ...] | None = None
    painted_at: float = 0.0
    paints: list[Paint] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    # The innermost first.
    regions: list[Region] = field(default_factory=list)
    # Whether one of the controls is a dialog's backdrop.
    is_modal: bool = False

    def refresh(self, kit: Kit, canvas: Rect, now: float, hovered: str | None, pressed: str | None) -> bool:
        """Returns whether anything changed."""
        model = self.panel.model()
        if hovered and all(control.name != hovered for control in self.controls):
            hovered = None
        pressed = pressed if pressed == hovered else None
        if (model, hovered, pressed) == self.painted and self.painted_at > self.motion.busy_until:
            return False
        self.painted, self.painted_at = (model, hovered, pressed), now
        if model is None:
            self.motion, self.paints, self.controls, self.captions, self.regions = Motion(), [], [], [], []
        else:
            painter = Painter(kit, canvas, self.motion, now, hovered, pressed)
            self.panel.paint(painter, model)
            self.paints, self.regions = painter.paints(), painter.regions
            self.controls, self.captions = painter.controls, painter.captions
        self.is_modal = any(control.is_backdrop for control in self.controls)
        if self.to_reveal:
            for control in self.controls:
                if control.name == self.to_reveal:
                    self.reveal(control)
            self.to_reveal = None
        return True

    def reveal(self, control: Control) -> None:
        rect = control.rect
        for region in self.regions:
            if control.name in region.controls:
                x, y = scrolling.revealing(region, rect)
                self.scroll(region, (x, y))
                rect = rect.moved(region.offset[0] - x, region.offset[1] - y)

    def scroll(self, region: Region, offset: Point) -> None:
        if offset != self.motion.offsets.get(region.name):
            self.motion.offsets[region.name], self.painted = offset, None

"""Draws a stack of panels in a few batches, and gives the mouse to the topmost control."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import NodePath

from stormgate.audio.sound import Sound
from stormgate.content.spec import Point
from stormgate.render.stage import Stage
from stormgate.ui.canvas import USUAL_CANVAS, canvas_for
from stormgate.ui.focus import Focus
from stormgate.ui.icons import Icons
from stormgate.ui.layers import Layers, Paint
from stormgate.ui.motion import Motion
from stormgate.ui.painter import Caption, Control, Kit, Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.theme import Theme
from stormgate.ui.tooltip import Tooltip


@dataclass
class _Slot:
    panel: Panel[Any]
    motion: Motion = field(default_factory=Motion)
    painted: tuple[object, ...] | None = None
    painted_at: float = 0.0
    paint: Paint | None = None
    controls: list[Control] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    # For a menu: where the keyboard was when it opened.
    opened_from: str | None = None


class Interface:
    def __init__(self, stage: Stage, root: NodePath, sound: Sound) -> None:
        self._stage = stage
        self._sound = sound
        self.kit = Kit(stage.library.spec("look/theme", Theme), stage.fonts, Icons(stage.library))
        self.canvas = Rect(0, 0, *USUAL_CANVAS)
        self.scale = 1.0
        self._window = USUAL_CANVAS
        self.layers = Layers(stage, root)
        self.layers.root.set_shader_inputs(icon_atlas=self.kit.icons.texture, **stage.fonts.shader_inputs())
        self._tooltip = Tooltip(stage, self.kit.theme.seconds.tooltip_delay)
        self.focus = Focus(lambda: self.reachable, sound.play)
        self._screen: list[_Slot] = []
        self._menus: list[_Slot] = []
        self._marks = [_Slot(self.focus), _Slot(self._tooltip)]
        self._slots = list(self._marks)
        self._restacked = False
        self._hovered: Control | None = None
        self._pressed: str | None = None
        # Where the mouse last was, and what it was over.
        self._pointed: tuple[Point | None, str | None] = None, None

    def show(self, panels: Sequence[Panel[Any]]) -> None:
        """A screen's panels, back to front."""
        self._screen = [_Slot(panel) for panel in panels]
        self._restack()

    def cover(self, menus: Sequence[Panel[Any]]) -> None:
        """Lays menus over the screen. Only the last takes the mouse."""
        if len(menus) != len(self._menus):
            self._sound.play("dialog_open" if len(menus) > len(self._menus) else "dialog_close")
        kept = {id(slot.panel): slot for slot in self._menus}
        self._menus = [kept.pop(id(menu), _Slot(menu, opened_from=self.focus.name)) for menu in menus]
        self._restack()
        self.focus.name = next((closed.opened_from for closed in kept.values()), None)

    def mark(self, panel: Panel[Any]) -> None:
        """Adds a panel that stays over every screen and menu, and has no controls."""
        self._marks.insert(0, _Slot(panel))
        self._restack()

    def _restack(self) -> None:
        self._slots = [*self._screen, *self._menus, *self._marks]
        self._hovered = self._pressed = self.focus.name = None
        self._tooltip.follow(None)
        self._restacked = True

    def resize(self, width: int, height: int) -> None:
        self._window = width, height
        self.rescale(self.scale)

    def rescale(self, scale: float) -> None:
        self.scale = scale
        self.canvas = canvas_for(self._window, scale)
        self.layers.root.set_shader_input("canvas_size", (self.canvas.width, self.canvas.height))
        self.repaint()

    def restyle(self) -> None:
        """Takes up a changed theme or icons."""
        library = self._stage.library
        self.kit.theme, self.kit.icons = library.spec("look/theme", Theme), Icons(library)
        self.layers.root.set_shader_input("icon_atlas", self.kit.icons.texture)
        self.repaint()

    def repaint(self) -> None:
        """For a change that no panel's model shows."""
        for slot in self._slots:
            slot.painted = None

    @property
    def controls(self) -> list[Control]:
        return [control for slot in self._slots for control in slot.controls]

    @property
    def reachable(self) -> list[Control]:
        """The controls that no menu covers."""
        return self._menus[-1].controls if self._menus else self.controls

    @property
    def hovered(self) -> Control | None:
        return self._hovered

    @property
    def held(self) -> Control | None:
        """The control on which the button went down, wherever the mouse is by now."""
        return next((control for control in self.reachable if control.name == self._pressed), None)

    @property
    def captions(self) -> list[Caption]:
        """The text on screen."""
        return [caption for slot in self._slots for caption in slot.captions]

    @property
    def uncovered_captions(self) -> list[Caption]:
        return self._menus[-1].captions if self._menus else self.captions

    def point_at(self, point: Point | None) -> bool:
        """Returns whether the interface is under the mouse."""
        under = (control for control in reversed(self.reachable) if point and control.rect.contains(point))
        self._hovered = next(under, None)
        self._tooltip.follow(self._hovered)
        self._sound_hover(point)
        return self._hovered is not None or bool(self._menus)

    def _sound_hover(self, point: Point | None) -> None:
        """Not for a control that has appeared under a still mouse, nor while one is held."""
        control, (was_at, was_over) = self._hovered, self._pointed
        name = control.name if control and control.action and not control.is_backdrop else None
        self._pointed = point, name
        if name and name != was_over and point != was_at and not self._pressed:
            self._sound.play("hover")

    def wheel(self, notches: int) -> bool:
        """Scrolls what is under the mouse, onwards if positive. Returns whether anything there can."""
        return False

    def press(self) -> None:
        self._pressed = self._hovered.name if self._hovered else None
        # Whatever answers the click needs the room.
        self._tooltip.postpone(self.kit.theme.seconds.refusal)

    def release(self) -> None:
        """A control acts only if the press began on it too."""
        control, pressed, self._pressed = self._hovered, self._pressed, None
        if control and control.name == pressed and control.action:
            self._sound.play("click")
            control.action()

    def update(self) -> None:
        if [slot for slot in self._slots if self._repaint(slot)] or self._restacked:
            self._restacked = False
            layers: list[list[Paint]] = []
            for slot in self._slots:
                if slot.paint and slot.panel.docked and layers:
                    layers[-1].append(slot.paint)
                elif slot.paint:
                    layers.append([slot.paint])
            self.layers.show(layers)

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
            slot.motion, slot.paint, slot.controls, slot.captions = Motion(), None, [], []
        else:
            painter = Painter(self.kit, self.canvas, slot.motion, self._stage.now, hovered, pressed)
            slot.panel.paint(painter, model)
            slot.paint, slot.controls, slot.captions = painter.paint(), painter.controls, painter.captions
        return True

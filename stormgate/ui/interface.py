"""Draws a stack of panels in a few batches, and gives the mouse to the topmost control."""

from collections.abc import Sequence
from typing import Any

from panda3d.core import NodePath

from stormgate.audio.sound import Sound
from stormgate.content.spec import Point
from stormgate.render.stage import Stage
from stormgate.ui.canvas import USUAL_CANVAS, canvas_for
from stormgate.ui.focus import Focus
from stormgate.ui.icons import Icons
from stormgate.ui.layers import Layers, Paint
from stormgate.ui.painter import Caption, Control, Kit
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.scroller import Scroller
from stormgate.ui.slot import Slot
from stormgate.ui.theme import Theme
from stormgate.ui.tooltip import Tooltip

# While a fight runs on, a panel that rests is asked for its model once in so many frames.
_TURNS = 4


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
        self._screen: list[Slot] = []
        self._menus: list[Slot] = []
        self._marks = [Slot(self.focus), Slot(self._tooltip)]
        self.slots = list(self._marks)
        self.scroller = Scroller(lambda: self._menus[-1:] or self._screen)
        # The canvas of the last painting, and the focus that was last scrolled into view on one.
        self._laid_for = self.canvas
        self._revealed: tuple[str | None, Rect] = None, self.canvas
        self._restacked = False
        # Whether a dialog or a menu has put all else out of reach.
        self.modal = False
        self._steady: object = None
        self._situation: object = None
        self._turn = 0
        self._hovered: Control | None = None
        self._pressed: str | None = None
        # Where the mouse last was, and what it was over.
        self._pointed: tuple[Point | None, str | None] = None, None

    def show(self, panels: Sequence[Panel[Any]]) -> None:
        """A screen's panels, back to front."""
        self._screen = [Slot(panel) for panel in panels]
        self._restack()

    def cover(self, menus: Sequence[Panel[Any]]) -> None:
        """Lays menus over the screen. Only the last takes the mouse."""
        if len(menus) != len(self._menus):
            self._sound.play("dialog_open" if len(menus) > len(self._menus) else "dialog_close")
        kept = {id(slot.panel): slot for slot in self._menus}
        self._menus = [kept.pop(id(menu), Slot(menu, opened_from=self.focus.name)) for menu in menus]
        self._restack()
        self.focus.name = next((closed.opened_from for closed in kept.values()), None)

    def drop_focus(self) -> None:
        """For good: it does not come back when a menu closes."""
        self.focus.name = None
        for slot in self._menus:
            slot.opened_from = None

    def mark(self, panel: Panel[Any]) -> None:
        """Adds a panel that stays over every screen and menu. While a menu is up, it takes no input."""
        self._marks.insert(0, Slot(panel))
        self._restack()

    def _restack(self) -> None:
        self.slots = [*self._screen, *self._menus, *self._marks]
        self._hovered = self._pressed = self.focus.name = None
        self._tooltip.follow(None)
        self._restacked = True
        self._note_modal()

    def _note_modal(self) -> None:
        self.modal = any(slot.is_modal for slot in self.slots)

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
        for slot in self.slots:
            slot.painted = None

    @property
    def controls(self) -> list[Control]:
        return [control for slot in self.slots for control in slot.controls]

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
        return [caption for slot in self.slots for caption in slot.captions]

    @property
    def uncovered_captions(self) -> list[Caption]:
        return self._menus[-1].captions if self._menus else self.captions

    @property
    def pointed(self) -> str | None:
        """The name of the control that has the focus, or else is under the mouse."""
        return self.focus.name or (self.hovered.name if self.hovered else None)

    def point_at(self, point: Point | None) -> bool:
        """Returns whether the interface is under the mouse."""
        under = (control for control in reversed(self.reachable) if control.is_under(point)) if point else ()
        self._hovered = next(iter(under), None)
        self._tooltip.follow(self.focus.control or self._hovered)
        if self._pressed and point:
            self.scroller.drag(self._pressed, point)
        self._sound_hover(point)
        return self._hovered is not None or bool(self._menus)

    def _sound_hover(self, point: Point | None) -> None:
        """Not for a control that has appeared under a still mouse, nor while one is held."""
        control, (was_at, was_over) = self._hovered, self._pointed
        name = control.name if control and control.action and not control.is_backdrop else None
        self._pointed = point, name
        if name and name != was_over and point != was_at and not self._pressed:
            self._sound.play("hover")

    def wheel(self, notches: int, across: bool = False) -> bool:
        """Scrolls what is under the mouse, onwards if positive. Returns whether anything there can."""
        return self.scroller.wheel(notches, self._pointed[0], across)

    def page(self, steps: float, across: bool = False) -> bool:
        """Scrolls by that many screenfuls. Returns whether anything can."""
        return self.scroller.page(steps, self.focus.name, across)

    def reveal(self, name: str) -> None:
        """Scrolls that control into view at the next update, wherever it is painted by then."""
        for slot in self.slots:
            if any(control.name == name for control in slot.controls):
                slot.to_reveal, slot.painted = name, None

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
        kit, now, hovered = self.kit, self._stage.now, self._hovered.name if self._hovered else None
        self._follow_focus()
        due = self._due(hovered)
        changed = False
        for slot in due:
            if slot.refresh(kit, self.canvas, now, hovered, self._pressed):
                changed = True
                if slot.is_modal != self.modal:
                    self._note_modal()
        if changed or self._restacked:
            self._restacked = False
            layers: list[list[Paint]] = []
            for slot in self.slots:
                for place, paint in enumerate(slot.paints):
                    if slot.panel.docked and not place and layers and paint.clip == layers[-1][0].clip:
                        layers[-1].append(paint)
                    else:
                        layers.append([paint])
            self.layers.show(layers, self.canvas)

    def hold_steady(self, situation: object) -> None:
        """Call it before an update in which, while `situation` is the same, only figures can have run on."""
        self._steady = situation

    def _due(self, hovered: str | None) -> list[Slot]:
        """While things are steady, the docked panels and the hidden ones take turns."""
        situation = None if self._steady is None else (self._steady, hovered, self._pressed)
        steady = situation is not None and situation == self._situation
        self._steady, self._situation, self._turn = None, situation, (self._turn + 1) % _TURNS
        if not steady:
            return self.slots
        return [
            slot
            for place, slot in enumerate(self.slots)
            if place % _TURNS == self._turn or slot.painted is None or (slot.paints and not slot.panel.docked)
        ]

    def _follow_focus(self) -> None:
        """Only as it moves or the layout changes, so that the wheel can still scroll away from it."""
        if self._revealed != (self.focus.name, self._laid_for):
            control = self.focus.control
            if control:
                self.scroller.reveal(control)
            if control or not self.focus.name:
                self._revealed = self.focus.name, self._laid_for
        self._laid_for = self.canvas

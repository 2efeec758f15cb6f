"""The bar under a replay's field: the timeline, the buttons that move along it, and the ways out."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.screens.device_text import AnyText
from stormgate.screens.prompts import Prompts
from stormgate.screens.replays.projector import Projector
from stormgate.screens.replays.timeline import Timeline, paint_head, paint_marks, track_of
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, numbers, widgets
from stormgate.ui.fitting import wording_for
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

TIMELINE = "timeline"
# Of the whole deck, where a mode has no place of its own for it.
HEIGHT = 84
_TIMELINE_HEIGHT, _BUTTON, _GAP = 46, 38, 6
# From the timeline to the middle of its bubble, which clears the strip that lies between.
_BUBBLE_ABOVE = 38


class Deck(NamedTuple):
    """What its panels share."""

    services: Services
    prompts: Prompts
    projector: Projector[Any]
    place: Callable[[], Rect]
    # What is being watched.
    title: Callable[[], str]
    take_over: Action
    leave: Action

    @property
    def timeline(self) -> Rect:
        return self.place().split_top(_TIMELINE_HEIGHT)[0]

    @property
    def row(self) -> Rect:
        return self.place().split_top(_TIMELINE_HEIGHT)[1].inset(0, 3).moved(0, -1)

    def panels(self) -> list[Panel[Any]]:
        return [_Marks(self), _Head(self), _Buttons(self), _Readout(self)]


def moment(text: AnyText, timeline: Timeline, tick: int) -> str:
    """Where in the match that is."""
    if (stretch := timeline.stretch_at(tick)) is None:
        return text("replay.before_wave", wave=timeline.waves_before + 1)
    kind = "overflow" if stretch.overflow else "wave"
    when = "before" if tick < stretch.start else "after" if tick > stretch.end else "in"
    return text(f"replay.{when}_{kind}", wave=stretch.wave)


def _clock(tick: int) -> str:
    return numbers.clock(tick / TICK_RATE)


class _Part(Panel[Any]):
    docked = True

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.text = deck.prompts.text
        self.projector = deck.projector


class _Marks(_Part):
    """Apart from the head, since they are many and never move."""

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        paint_marks(painter, self.deck.timeline, self.projector.timeline)


class _Head(_Part):
    def model(self) -> tuple[int, int]:
        position = self.projector.position
        return round(self.projector.timeline.x_of(self.deck.timeline, position)), position // TICK_RATE

    def paint(self, painter: Painter, model: tuple[int, int]) -> None:
        projector, rect, text = self.projector, self.deck.timeline, self.text
        timeline, position = projector.timeline, projector.position
        spoken = text("replay.timeline", time=_clock(position), moment=moment(text, timeline, position))
        hover = painter.control(TIMELINE, rect, self._press, label=spoken, nudge=self._nudge)
        paint_head(painter, rect, model[0], hover)

    def _press(self) -> None:
        """A click has scrubbed already."""
        if self.deck.services.input.device != "mouse":
            self.projector.toggle_pause()

    def _nudge(self, steps: int) -> None:
        self.projector.nudge(steps, fine=self.deck.services.input.shift)


def _exits(painter: Painter, deck: Deck) -> tuple[Rect, Rect]:
    text = deck.prompts.text
    rest, leave = deck.row.split_right(dialogs.button_width(painter, text("replay.leave")))
    width = round(painter.kit.width(text("replay.take_over"), painter.styles.strong)) + 40
    return rest.moved(-_GAP).split_right(width)[1], leave


class _Buttons(_Part):
    def model(self) -> str:
        return "again" if self.projector.ended else "play" if self.projector.clock.paused else "pause"

    def paint(self, painter: Painter, model: str) -> None:
        deck, text, projector, colors = self.deck, self.text, self.projector, painter.colors
        buttons: tuple[tuple[str, str, Action], ...] = (
            ("previous_wave", "previous", partial(projector.skip, -1)),
            (model, {"again": "replay"}.get(model, model), projector.toggle_pause),
            ("next_wave", "next", partial(projector.skip, 1)),
        )
        for number, (key, icon, action) in enumerate(buttons):
            rect = deck.row._replace(x=deck.row.x + number * (_BUTTON + _GAP), width=_BUTTON)
            main, tip = key == model, Tip(text(f"replay.{key}"), "")
            name = "replay play" if main else f"replay {key.replace('_', ' ')}"
            border = colors.warning if key == "play" else None
            widgets.button(painter, name, rect, "", action, icon=icon, tip=tip, border=border)
        take_over, leave = _exits(painter, deck)
        tip = Tip(text("replay.take_over"), text("replay.take_over_tip"))
        widgets.button(
            painter,
            "take over",
            take_over,
            tip.title,
            deck.take_over,
            icon="take_over",
            border=colors.energy,
            tip=tip,
        )
        widgets.button(painter, "leave replay", leave, text("replay.leave"), deck.leave)


class _Readout(_Part):
    def model(self) -> tuple[str, str]:
        timeline, position = self.projector.timeline, self.projector.position
        time = self.text("replay.time", now=_clock(position), length=_clock(timeline.last))
        return time, moment(self.text, timeline, position)

    def paint(self, painter: Painter, model: tuple[str, str]) -> None:
        colors, styles, kit, row = painter.colors, painter.styles, painter.kit, self.deck.row
        (time, where), left, middle = model, row.x + 3 * (_BUTTON + _GAP) + _GAP, row.centre[1]
        painter.text(time, (left, middle), styles.small_number, colors.text)
        # By the widest that it gets, so that what follows stands still.
        length = _clock(self.projector.timeline.last)
        left += kit.width(self.text("replay.time", now=length, length=length), styles.small_number) + 16
        right = _exits(painter, self.deck)[0].x - 2 * _GAP
        where = wording_for(kit, styles.body, right - left, where, "")
        left += painter.text(where, (left, middle), styles.body, colors.secondary) + 24
        title = wording_for(kit, styles.small, right - left, self.deck.title(), "")
        painter.text(title, (right, middle), styles.small, colors.muted, "right")


class Bubble(Panel[tuple[int, int]]):
    """What lies under the mouse on the timeline. Its model is the mouse's x and the tick there."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck

    def model(self) -> tuple[int, int] | None:
        services, rect = self._deck.services, self._deck.timeline
        control, timeline = services.interface.hovered, self._deck.projector.timeline
        over = self._deck.projector.held or (control and control.name == TIMELINE)
        if not (over and (mouse := services.input.mouse(services.interface.canvas))):
            return None
        tick = timeline.tick_at(rect, mouse[0])
        return round(timeline.x_of(rect, tick)), tick

    def paint(self, painter: Painter, model: tuple[int, int]) -> None:
        (x, tick), colors, style = model, painter.colors, painter.styles.strong
        text, timeline, rect = self._deck.prompts.text, self._deck.projector.timeline, self._deck.timeline
        stretch, parts = timeline.stretch_at(tick), [_clock(tick), moment(text, timeline, tick)]
        if stretch and stretch.start <= tick <= stretch.end and (leaks := timeline.leaks_in(stretch)):
            parts.append(text("replay.leaks", count=leaks))
        words = " · ".join(parts)
        plate = Rect.around((x, rect.y - _BUBBLE_ABOVE), round(painter.kit.width(words, style)) + 20, 24)
        plate = plate.kept_inside(painter.canvas.inset(4))
        painter.line((x, rect.y + 2), (x, track_of(rect).bottom + 2), colors.text)
        painter.box(plate, colors.backdrop, colors.charge, glow=6)
        painter.text(words, plate.centre, style, colors.text, "centre")

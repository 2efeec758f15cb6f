"""The controls under the exhibit: its timeline, speed, zoom and quality."""

from functools import partial
from typing import ClassVar, get_args

from stormgate.render.specs import Quality
from stormgate.screens.gallery.browser import plate
from stormgate.screens.gallery.playback import SPEEDS
from stormgate.screens.gallery.visit import Visit
from stormgate.ui import numbers, widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

TIMELINE = "timeline"
_CLOCK, _BUTTON, _GAP = 84, 32, 4
# Of the steps, the speed, the zoom and the quality. Where it is narrow, a row of choices is one button.
_ROOMY, _NARROW, _LEAST_GAP = (140, 232, 124, 136), (132, 50, 112, 62), 8


def _timeline(visit: Visit) -> Rect:
    band = visit.layout.transport.inset(12, 0)
    return Rect(band.x, band.y + 5, band.width - _CLOCK, 22)


def moment_at(visit: Visit, x: float) -> float:
    """The second of the exhibit under that x of the timeline."""
    track = _timeline(visit)
    return (x - track.x) / track.width * visit.exhibit.seconds


class Timeline(Panel[tuple[float, float]]):
    """Apart from the buttons, since it is repainted nearly every frame."""

    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def model(self) -> tuple[float, float] | None:
        visit = self._visit
        return None if visit.bare else (round(visit.playback.elapsed, 2), visit.exhibit.seconds)

    def paint(self, painter: Painter, model: tuple[float, float]) -> None:
        (elapsed, seconds), rect, colors = model, _timeline(self._visit), painter.colors
        painter.control(TIMELINE, rect)
        widgets.bar(painter, rect.inset(0, 7), (elapsed / seconds, colors.charge))
        knob = Rect(rect.x + (rect.width - 14) * min(elapsed / seconds, 1), rect.centre[1] - 7, 14, 14)
        painter.box(knob, colors.text, colors.charge, corner=7, thickness=2)
        clock = self._visit.text(
            "gallery.clock", elapsed=numbers.fixed(elapsed, 2), seconds=numbers.decimal(seconds)
        )
        at = rect.right + _CLOCK, rect.centre[1]
        painter.text(clock, at, painter.styles.small, colors.secondary, "right", _CLOCK - 8)


class Transport(Panel[tuple[object, ...]]):
    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def model(self) -> tuple[object, ...] | None:
        visit = self._visit
        state = visit.playback.paused, visit.playback.speed, visit.lens.scale, visit.services.stage.quality
        return None if visit.bare else state

    def paint(self, painter: Painter, model: tuple[object, ...]) -> None:
        visit, text = self._visit, self._visit.text
        playback, lens, stage = visit.playback, visit.lens, visit.services.stage
        plate(painter, "transport", visit.layout.transport)
        band = visit.layout.transport.inset(12, 0)
        band = band._replace(y=band.bottom - _BUTTON - 11, height=_BUTTON)
        roomy = band.width >= sum(_ROOMY) + 3 * _LEAST_GAP
        widths = _ROOMY if roomy else _NARROW
        gap = max((band.width - sum(widths)) / 3, _LEAST_GAP)
        steps, speeds, zooms, qualities = band.columns(widths, gap)
        again, back, pause, on = steps.columns([1] * 4, _GAP)
        self._button(painter, "restart", again, "undo", partial(playback.seek, 0.0))
        self._button(painter, "back", back, "left", partial(visit.step, -1))
        self._button(painter, "pause", pause, "play" if playback.paused else "pause", visit.toggle_pause)
        self._button(painter, "forward", on, "right", partial(visit.step, 1))
        labels = {speed: text("gallery.times", factor=numbers.decimal(speed)) for speed in SPEEDS}
        if roomy:
            choice(painter, "speed", speeds, labels, playback.speed, partial(setattr, playback, "speed"))
        else:
            self._button(painter, "slower", speeds, None, visit.slow_down, labels[playback.speed])
        further, fit, nearer = zooms.columns([1, 2, 1], _GAP)
        self._button(painter, "zoom_out", further, None, partial(lens.zoom, -1), "\N{MINUS SIGN}")
        zoom = text("gallery.times", factor=numbers.fixed(lens.scale, 1))
        self._button(painter, "fit", fit, None, lens.reset, zoom)
        self._button(painter, "zoom_in", nearer, None, partial(lens.zoom, 1), "+")
        names = {quality: text(f"gallery.{quality}") for quality in get_args(Quality)}
        if roomy:
            choice(painter, "quality", qualities, names, stage.quality, stage.set_quality)
        else:
            self._button(
                painter, "other_quality", qualities, None, visit.toggle_quality, names[stage.quality]
            )

    def _button(
        self, painter: Painter, name: str, rect: Rect, icon: str | None, action: Action, label: str = ""
    ) -> None:
        tip = Tip(self._visit.text(f"gallery.{name}"), "")
        if icon:
            widgets.button(painter, name, rect, "", action, icon=icon, tip=tip)
        else:
            widgets.chip(
                painter, name, rect, label, action, chosen=False, color=painter.colors.charge, tip=tip
            )

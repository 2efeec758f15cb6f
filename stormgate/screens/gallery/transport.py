"""The controls under the exhibit: its timeline, speed, zoom and quality."""

from functools import partial
from typing import ClassVar, get_args

from stormgate.render.specs import Quality
from stormgate.screens.gallery.browser import plate
from stormgate.screens.gallery.playback import SPEEDS
from stormgate.screens.gallery.visit import Visit
from stormgate.ui import widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

TIMELINE = "timeline"
_CLOCK, _BUTTON, _GAP = 84, 32, 4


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
        clock = self._visit.text("gallery.clock", elapsed=f"{elapsed:.2f}", seconds=f"{seconds:.3g}")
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
        spare = max(band.width - 700, 0) / 4
        steps, _, speeds, _, zooms, _, qualities, _, more = band.columns(
            [132, 10 + spare, 208, 10 + spare, 116, 10 + spare, 108, 10 + spare, 96]
        )
        again, back, pause, on = steps.columns([1] * 4, _GAP)
        self._button(painter, "restart", again, "undo", partial(playback.seek, 0.0))
        self._button(painter, "back", back, "left", partial(visit.step, -1))
        self._button(painter, "pause", pause, "play" if playback.paused else "pause", visit.toggle_pause)
        self._button(painter, "forward", on, "right", partial(visit.step, 1))
        labels = {speed: text("gallery.times", factor=f"{speed:g}") for speed in SPEEDS}
        choice(painter, "speed", speeds, labels, playback.speed, partial(setattr, playback, "speed"))
        further, fit, nearer = zooms.columns([1, 2, 1], _GAP)
        self._button(painter, "zoom_out", further, None, partial(lens.zoom, -1), "\N{MINUS SIGN}")
        self._button(painter, "fit", fit, None, lens.reset, text("gallery.times", factor=f"{lens.scale:.1f}"))
        self._button(painter, "zoom_in", nearer, None, partial(lens.zoom, 1), "+")
        names = {quality: text(f"gallery.{quality}") for quality in get_args(Quality)}
        choice(painter, "quality", qualities, names, stage.quality, stage.set_quality)
        bare, keys = more.columns([60, _BUTTON], _GAP)
        self._button(painter, "bare", bare, None, visit.toggle_panels, text("gallery.hide"))
        self._button(painter, "help", keys, "help", visit.toggle_help)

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

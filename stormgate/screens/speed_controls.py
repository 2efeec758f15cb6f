"""The right end of the HUD: pause, the game's speed and the menus."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from stormgate.screens.match_session import MatchSession
from stormgate.ui import numbers, widgets
from stormgate.ui.measure import row_length
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

BUTTON, BUTTON_GAP = 28, 3


class SpeedPlaces(NamedTuple):
    speed: Rect
    menus: Rect
    # For want of room: two arrows in place of a button for each speed, and no button but the menu's.
    stepper: bool
    only_menu: bool


def speed_width(session: MatchSession[Any], stepper: bool) -> float:
    widths = speed_widths(session)
    return row_length([BUTTON, *([BUTTON - 4, max(widths), BUTTON - 4] if stepper else widths)], BUTTON_GAP)


def menus_width(only_menu: bool) -> float:
    return row_length([BUTTON] * (1 if only_menu else 3), BUTTON_GAP)


def speed_widths(session: MatchSession[Any]) -> list[float]:
    """Of a button for each, the slowest first."""
    labels = (session.text("hud.speed", speed=numbers.decimal(one)) for one in sorted(session.speeds))
    return [max(session.kit.width(label, session.kit.theme.styles.caption) + 8, BUTTON) for label in labels]


class SpeedControls(Panel[tuple[bool, float]]):
    """`about` words the tooltip of the speeds. A second set on one screen needs a `prefix` for its names."""

    docked = True

    def __init__(
        self,
        session: MatchSession[Any],
        places: Callable[[], SpeedPlaces],
        about: Callable[[], str],
        prefix: str = "",
    ) -> None:
        self.session, self.text = session, session.text
        self._places, self._about, self._prefix = places, about, prefix

    def model(self) -> tuple[bool, float]:
        return self.session.clock.paused, self.session.clock.speed

    def paint(self, painter: Painter, model: tuple[bool, float]) -> None:
        places = self._places()
        self.paint_row(painter, places.speed.inset(0, 1), places.stepper)
        self._paint_menus(painter, places.menus.inset(0, 1), places.only_menu)

    def paint_row(self, painter: Painter, row: Rect, stepper: bool) -> None:
        """Pause and the speeds alone."""
        clock = self.session.clock
        pause, speeds = row.columns([BUTTON, row.width - BUTTON - BUTTON_GAP], BUTTON_GAP)
        self._paint_pause(painter, pause, clock.paused)
        paint_speeds = self._paint_stepper if stepper else self._paint_speeds
        paint_speeds(painter, speeds, clock.speed, Tip(self.text("hud.speed_title"), self._about()))

    def _paint_pause(self, painter: Painter, rect: Rect, paused: bool) -> None:
        session, colors = self.session, painter.colors
        title = self.text("hud.resume" if paused else "hud.pause", key=session.prompts.label("pause"))
        border, tip = colors.warning if paused else colors.outline, Tip(title, self.text("hud.pause_tip"))
        rect = widgets.card(
            painter, f"{self._prefix}pause", rect, border, session.toggle_pause, tip, glow=-8 * paused
        )
        painter.icon("play" if paused else "pause", rect.centre, 15, border if paused else colors.text)

    def _paint_speeds(self, painter: Painter, rect: Rect, current: float, tip: Tip) -> None:
        session = self.session
        places = rect.columns(speed_widths(session), BUTTON_GAP)
        for speed, place in zip(sorted(session.speeds), places, strict=True):
            self._paint_speed(painter, place, speed, speed == current, tip)

    def _paint_speed(self, painter: Painter, rect: Rect, speed: float, chosen: bool, tip: Tip) -> None:
        colors, label = painter.colors, self.text("hud.speed", speed=numbers.decimal(speed))
        action, spoken = partial(self.session.set_speed, speed), f"{tip.title} {label}"
        rect = widgets.card(
            painter,
            f"{self._prefix}speed {speed:g}",
            rect,
            colors.outline,
            action,
            tip,
            label=spoken,
            chosen=chosen,
        )
        if chosen:
            painter.box(rect, colors.charge, colors.charge, glow=5)
        ink = colors.ink if chosen else colors.secondary
        painter.text(label, rect.centre, painter.styles.caption, ink, "centre", rect.width - 4)

    def _paint_stepper(self, painter: Painter, rect: Rect, current: float, tip: Tip) -> None:
        session, colors, speeds = self.session, painter.colors, self.session.speeds
        middle = max(speed_widths(session))
        side = (rect.width - middle) / 2 - BUTTON_GAP
        slower, shown, faster = rect.columns([side, middle, side], BUTTON_GAP)

        def step(name: str, place: Rect, icon: str, steps: int, end: float) -> None:
            about = Tip(session.keyed(self.text(f"hud.{name}"), name), "")
            action = partial(session.shift_speed, steps)
            place = widgets.card(painter, f"{self._prefix}speed {name}", place, colors.outline, action, about)
            painter.icon(icon, place.centre, 13, colors.outline if current == end else colors.text)

        step("slower", slower, "left", -1, min(speeds))
        self._paint_speed(painter, shown, current, True, tip)
        step("faster", faster, "right", 1, max(speeds))

    def _paint_menus(self, painter: Painter, rect: Rect, only_menu: bool) -> None:
        session, shell = self.session, self.session.services.shell
        buttons = (
            ("codex", shell.open_codex, "codex"),
            ("settings", shell.open_settings, ""),
            ("menu", shell.open_pause, "cancel"),
        )[2 * only_menu :]
        places = rect.columns([1] * len(buttons), BUTTON_GAP)
        for (name, opens, action), place in zip(buttons, places, strict=True):
            tip = Tip(session.keyed(self.text(f"hud.{name}"), action), "")
            widgets.button(painter, f"open {name}", place, "", opens, icon=name, tip=tip)

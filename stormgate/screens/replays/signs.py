"""The viewer's own words: the strip that says what it is and how it is steered, and the sign at its end."""

from collections.abc import Callable
from typing import Any

from stormgate.screens.match_session import MatchSession
from stormgate.screens.mode_text import ModeText
from stormgate.screens.replays.projector import Projector
from stormgate.screens.replays.steering import WAVE_KEYS
from stormgate.screens.replays.words import ending
from stormgate.ui.badges import Badge
from stormgate.ui.bindings import side_of
from stormgate.ui.fitting import widest
from stormgate.ui.legends import Legend, legend_width, paint_legend
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import NOWHERE, Rect

STRIP = 26
_SPACE, _END_HEIGHT = 22, 54
_BADGES = {"badge": "eye", "badge_paused": "pause", "badge_ended": "done"}


class Foot(Panel[bool]):
    """The bar behind the strip and the deck, for a mode that has none of its own there."""

    def __init__(self, place: Callable[[], Rect]) -> None:
        self._place = place

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        colors, rect = painter.colors, self._place()
        painter.control("replay foot", rect)
        painter.box(rect.inset(-1, -0.5), colors.bar, corner=0)
        edge = Rect(rect.x - 10, rect.y - 0.5, rect.width + 20, 1)
        painter.box(edge, colors.outline, colors.outline.towards(colors.charge, 0.3), corner=0, glow=7)


class ReplayStrip(Panel[tuple[int, str]]):
    docked = True

    def __init__(
        self,
        session: MatchSession[Any],
        projector: Projector[Any],
        place: Callable[[], Rect],
        icon: str,
        inspect: str,
    ) -> None:
        """`icon` stands for what can be inspected, and the action `inspect` gets there by keys."""
        self.session, self.text = session, ModeText(session.text, session.match.setup.mode)
        self._projector, self._place = projector, place
        self._icon, self._inspect = icon, inspect

    def model(self) -> tuple[int, str]:
        paused = "badge_paused" if self.session.clock.paused else "badge"
        return self.session.prompts.revision, "badge_ended" if self._projector.ended else paused

    def paint(self, painter: Painter, model: tuple[int, str]) -> None:
        room, style, badge = self._place(), painter.styles.label, model[1]
        if room.height <= 0:
            return
        x, middle = room.x + 8, room.centre[1]
        color = painter.colors.charge if badge == "badge" else painter.colors.warning
        painter.icon(_BADGES[badge], (x + 8, middle), 15, color)
        painter.text(self.text(f"replay.{badge}"), (x + 22, middle), style, color)
        x += 22 + widest(painter.kit, [self.text(f"replay.{key}") for key in _BADGES], style) + _SPACE
        for legend in self._legends():
            if x + (width := legend_width(painter, legend)) <= room.right:
                paint_legend(painter, legend, (x, middle))
                x += width + _SPACE

    def _legends(self) -> list[Legend]:
        """The most needed first, since a narrow strip drops the last."""
        session, text, prompts = self.session, self.text, self.session.prompts
        waves = tuple(Badge(key, prompts.key_label(key)) for key in WAVE_KEYS if side_of(key) == prompts.side)
        inspect = Legend(text("replay.inspect"), (), self._icon, text("replay.inspect_how"))
        return [
            *session.prompts.legends(
                [("play" if session.clock.paused else "pause", "pause"), ("scrub", "left right")]
            ),
            Legend(text("replay.waves"), waves),
            *([inspect] if session.by_mouse else session.prompts.legends([("inspect", self._inspect)])),
            *session.prompts.legends([("speed", "slower faster"), ("menu", "cancel")]),
        ]


class EndSign(Panel[bool]):
    def __init__(
        self,
        session: MatchSession[Any],
        projector: Projector[Any],
        field: Callable[[], Rect],
        hidden: Callable[[], object],
    ) -> None:
        self.session, self.text = session, session.text
        self._projector, self._field, self._hidden = projector, field, hidden

    def place(self) -> Rect:
        kit, field, (title, detail) = self.session.kit, self._field(), self._words()
        if not self.model():
            return NOWHERE
        width = (
            round(max(kit.width(title, kit.theme.styles.heading), kit.width(detail, kit.theme.styles.body)))
            + 48
        )
        return Rect.around((field.centre[0], field.bottom - _END_HEIGHT / 2 - 16), width, _END_HEIGHT)

    def _words(self) -> tuple[str, str]:
        return self.text("replay.ended"), ending(self.text, self._projector.playback.replay.about)

    def model(self) -> bool | None:
        return (self._projector.ended and not self._hidden()) or None

    def paint(self, painter: Painter, model: bool) -> None:
        colors, styles, rect, (title, detail) = painter.colors, painter.styles, self.place(), self._words()
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.control("replay ended", rect)
        painter.box(rect, colors.backdrop, colors.charge, alpha=0.94, corner=10, glow=12)
        painter.text(title, (rect.centre[0], rect.y + 18), styles.heading, colors.charge, "centre")
        painter.text(detail, (rect.centre[0], rect.y + 38), styles.body, colors.text, "centre")

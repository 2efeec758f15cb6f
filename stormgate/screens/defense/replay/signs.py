"""The viewer's own words: the strip that says what it is and how it is steered, and the sign at its end."""

from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.defense.legends import Legend, keyed
from stormgate.screens.defense.panels.base import DefensePanel, DockedPanel
from stormgate.screens.defense.panels.strip import legend_width, paint_legend
from stormgate.screens.defense.session import Session
from stormgate.screens.replays.projector import Projector
from stormgate.screens.replays.steering import WAVE_KEYS
from stormgate.screens.replays.words import ending
from stormgate.ui.badges import Badge
from stormgate.ui.bindings import side_of
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_SPACE, _END_HEIGHT = 22, 54


class ReplayStrip(DockedPanel[tuple[int, bool]]):
    def model(self) -> tuple[int, bool]:
        return self.session.prompts.revision, self.session.clock.paused

    def paint(self, painter: Painter, model: tuple[int, bool]) -> None:
        layout, colors = self.session.layout, painter.colors
        room = layout.content(layout.strip)
        x, middle, color = room.x + 8, room.centre[1], colors.warning if model[1] else colors.charge
        labels = [self.text(f"replay.{key}") for key in ("badge", "badge_paused")]
        painter.icon("pause" if model[1] else "eye", (x + 8, middle), 15, color)
        painter.text(labels[model[1]], (x + 22, middle), painter.styles.label, color)
        x += 22 + max(painter.kit.width(label, painter.styles.label) for label in labels) + _SPACE
        for legend in self._legends():
            if x + (width := legend_width(painter, legend)) <= room.right:
                paint_legend(painter, legend, (x, middle))
                x += width + _SPACE

    def _legends(self) -> list[Legend]:
        """The most needed first, since a narrow strip drops the last."""
        session, text, prompts = self.session, self.text, self.session.prompts
        waves = tuple(Badge(key, prompts.key_label(key)) for key in WAVE_KEYS if side_of(key) == prompts.side)
        inspect = Legend(text("replay.inspect"), (), "conduit", text("replay.inspect_how"))
        return [
            *keyed(session, [("pause", "pause"), ("scrub", "left right")]),
            Legend(text("replay.waves"), waves),
            *([inspect] if session.by_mouse else keyed(session, [("inspect", "up")])),
            *keyed(session, [("speed", "slower faster"), ("menu", "cancel")]),
        ]


class EndSign(DefensePanel[bool]):
    def __init__(self, session: Session, projector: Projector[DefenseMatch]) -> None:
        super().__init__(session)
        self._projector = projector

    def model(self) -> bool | None:
        return (self._projector.ended and not self.session.dialog) or None

    def paint(self, painter: Painter, model: bool) -> None:
        colors, styles, kit, field = painter.colors, painter.styles, painter.kit, self.session.layout.field
        title, detail = self.text("replay.ended"), ending(self.text, self._projector.playback.replay.about)
        width = round(max(kit.width(title, styles.heading), kit.width(detail, styles.body))) + 48
        rect = Rect.around((field.centre[0], field.bottom - _END_HEIGHT / 2 - 16), width, _END_HEIGHT)
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.control("replay ended", rect)
        painter.box(rect, colors.backdrop, colors.charge, alpha=0.94, corner=10, glow=12)
        painter.text(title, (rect.centre[0], rect.y + 18), styles.heading, colors.charge, "centre")
        painter.text(detail, (rect.centre[0], rect.y + 38), styles.body, colors.text, "centre")

"""The viewer's own words: the strip that says what it is and how it is steered, and the sign at its end."""

from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.defense.panels.base import DefensePanel, DockedPanel
from stormgate.screens.defense.session import Session
from stormgate.screens.replays.projector import Projector
from stormgate.screens.replays.steering import WAVE_KEYS
from stormgate.screens.replays.words import ending
from stormgate.ui.badges import Badge
from stormgate.ui.bindings import side_of
from stormgate.ui.fitting import widest
from stormgate.ui.legends import Legend, legend_width, paint_legend
from stormgate.ui.painter import Painter
from stormgate.ui.rect import NOWHERE, Rect

_SPACE, _END_HEIGHT = 22, 54
_BADGES = {"badge": "eye", "badge_paused": "pause", "badge_ended": "done"}


class ReplayStrip(DockedPanel[tuple[int, str]]):
    def __init__(self, session: Session, projector: Projector[DefenseMatch]) -> None:
        super().__init__(session)
        self._projector = projector

    def model(self) -> tuple[int, str]:
        paused = "badge_paused" if self.session.clock.paused else "badge"
        return self.session.prompts.revision, "badge_ended" if self._projector.ended else paused

    def paint(self, painter: Painter, model: tuple[int, str]) -> None:
        layout, style, badge = self.session.layout, painter.styles.label, model[1]
        room = layout.content(layout.strip)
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
        inspect = Legend(text("replay.inspect"), (), "conduit", text("replay.inspect_how"))
        return [
            *session.prompts.legends(
                [("play" if session.clock.paused else "pause", "pause"), ("scrub", "left right")]
            ),
            Legend(text("replay.waves"), waves),
            *([inspect] if session.by_mouse else session.prompts.legends([("inspect", "up")])),
            *session.prompts.legends([("speed", "slower faster"), ("menu", "cancel")]),
        ]


class EndSign(DefensePanel[bool]):
    def __init__(self, session: Session, projector: Projector[DefenseMatch]) -> None:
        super().__init__(session)
        self._projector = projector

    def place(self) -> Rect:
        kit, field, (title, detail) = self.session.kit, self.session.layout.field, self._words()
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
        """A cramped field has no room for a Conduit's card as well, and the strip says it too."""
        session = self.session
        hidden = session.dialog or (session.selected and session.layout.cramped)
        return (self._projector.ended and not hidden) or None

    def paint(self, painter: Painter, model: bool) -> None:
        colors, styles, rect, (title, detail) = painter.colors, painter.styles, self.place(), self._words()
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.control("replay ended", rect)
        painter.box(rect, colors.backdrop, colors.charge, alpha=0.94, corner=10, glow=12)
        painter.text(title, (rect.centre[0], rect.y + 18), styles.heading, colors.charge, "centre")
        painter.text(detail, (rect.centre[0], rect.y + 38), styles.body, colors.text, "centre")

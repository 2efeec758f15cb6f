"""The sign over the map while a choice is answered there, or has been put aside."""

from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.wording import Wording
from stormgate.screens.expedition.session import Session
from stormgate.ui import widgets
from stormgate.ui.fitting import one_line
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import Heading

_WIDTH, _PADDING, _TITLE, _BUTTON = 400, 10, 24, 40


class Errand(Panel[tuple[Heading, bool, Rect]]):
    """It lies over the hand, which is out of use meanwhile, so that it hides little of the map."""

    def __init__(self, session: Session, faces: Faces) -> None:
        self._session, self._faces = session, faces

    def model(self) -> tuple[Heading, bool, Rect] | None:
        session, choice = self._session, self._session.choice
        if choice is None or not (session.picking or session.peeking) or session.dialog:
            return None
        # The keys' prompts run along the bottom.
        room = session.layout.hand.split_bottom(34)[0]
        return Wording(session, self._faces, choice).header(), session.peeking, room

    def paint(self, painter: Painter, model: tuple[Heading, bool, Rect]) -> None:
        header, peeking, room = model
        room = room.inset(max(room.width - _WIDTH, 0) // 2, 0)
        if peeking:
            self._paint_way_back(painter, header.title, room.split_bottom(_BUTTON)[1])
            return
        colors, styles, inside = painter.colors, painter.styles, room.width - 2 * _PADDING
        lines = painter.kit.height(header.about, styles.small, inside) + painter.kit.height(
            "", styles.strong, 1
        )
        rect = room.split_bottom(_TITLE + lines + 2 * _PADDING)[1]
        painter.control("errand", rect)
        painter.box(rect, colors.bar, header.color, corner=10, thickness=1.5, glow=-12)
        head, rest = rect.inset(_PADDING).split_top(_TITLE)
        painter.text(
            header.title, (head.centre[0], head.y + 9), styles.heading, header.color, "centre", inside
        )
        y = rest.y + painter.paragraph(
            header.about, rest._replace(height=0), styles.small, colors.text, "centre"
        )
        aside = one_line(painter.kit, header.aside, styles.strong, inside)
        if aside:
            painter.text(aside, (rest.centre[0], y + 10), styles.strong, colors.energy, "centre")
        else:
            prompt = self._session.text("expedition.choice.target.lit")
            painter.text(prompt, (rest.centre[0], y + 10), styles.small, colors.muted, "centre", inside)

    def _paint_way_back(self, painter: Painter, title: str, rect: Rect) -> None:
        session, style = self._session, painter.styles.button
        label = one_line(
            painter.kit, session.text("expedition.choice.back", title=title), style, rect.width - 20
        )
        tip = Tip(session.keyed(label, "peek"), session.text("expedition.choice.back.tip"))
        widgets.main_button(
            painter, "choice back", rect, label, session.toggle_peek, painter.colors.energy, tip
        )

"""Labels that follow the mouse: what a click would do and cost."""

import math
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.match.commands import Price
from stormgate.screens.defense.panels.aim_words import AimWords, Words
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Session
from stormgate.screens.refusal_tag import tag_room
from stormgate.ui import widgets
from stormgate.ui.fitting import even_lines, widest
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_PADDING, _ROW, _MARK = 10, 18, 18
# A tag has to stay near its subject, so it would rather cover a little than go far.
_DETOUR = 9
# Within this of a refusal, the tag would only repeat it.
_SAME_SPOT = 24


class _Tag(NamedTuple):
    at: Point  # on the canvas
    subject: Rect  # what it is about, and must not cover
    notices: tuple[Rect, ...]
    words: Words
    price: Price | None
    allowed: bool


class AimTag(DefensePanel[_Tag]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._words = AimWords(session)

    def model(self) -> _Tag | None:
        session, aim = self.session, self.session.preview
        if aim is None or not (words := self._words.of(aim)):
            return None
        refusal = session.fresh_refusal
        if (
            refusal
            and math.dist(refusal.at, session.mouse or session.layout.to_canvas(aim.point)) < _SAME_SPOT
        ):
            return None
        point, radius = (aim.target.point, aim.target.radius) if aim.target else (aim.point, 10)
        at, across = session.layout.to_canvas(point), 2 * (radius * session.layout.scale + 8)
        subject = Rect.around(at, across, across)
        if session.carry:
            origin = self.battle.point_of(self.state.conduits[session.carry.conduit])
            subject = subject.joined(Rect.around(session.layout.to_canvas(origin), 50, 50))
        controls = session.services.interface.controls
        # A small field has no room to go round them, and the tag is what the player is reading.
        avoided = () if session.layout.cramped else ("hint", "toast ", "paused", "trial goals")
        notices = tuple(control.rect for control in controls if control.name.startswith(avoided))
        return _Tag(at, subject, notices, words, aim.verdict.price, aim.verdict.allowed)

    def paint(self, painter: Painter, model: _Tag) -> None:
        colors, styles, kit = painter.colors, painter.styles, painter.kit
        room = tag_room(self.session)
        price_width = 8 + widgets.price_width(painter, model.price) if model.price else 0
        titles = even_lines(kit, model.words.title, styles.strong, room - price_width)
        notes = [
            (note, mark := _MARK * bool(note.icon), even_lines(kit, note.words, styles.small, room - mark))
            for note in model.words.notes
        ]
        title_width = widest(kit, titles, styles.strong)
        notes_width = max((mark + widest(kit, lines, styles.small) for _, mark, lines in notes), default=0)
        width = max(title_width + price_width, notes_width) + 2 * _PADDING
        height = _ROW * (len(titles) + sum(len(lines) for *_, lines in notes)) + 8
        rect = self.session.clearings.nearest(
            (round(width), height), model.at, [model.subject, *model.notices], _DETOUR
        )
        painter.box(rect, colors.backdrop, colors.charge if model.allowed else colors.outline, alpha=0.92)
        left, y = rect.centre[0] - (title_width + price_width) / 2, rect.y + 4 + _ROW / 2
        for number, line in enumerate(titles):
            painter.text(line, (left, y + number * _ROW), styles.strong, colors.text)
        if model.price:
            short = not self.battle.afford(model.price).allowed
            widgets.price_tag(painter, model.price, (left + title_width + 8, y), short)
        left, y = rect.centre[0] - notes_width / 2, y + _ROW * len(titles)
        for note, mark, lines in notes:
            # Several Links are as orange as a warning, so only their icons are.
            ink = colors.warning if note.icon == "warning" else colors.text if mark else colors.secondary
            if mark:
                painter.icon(note.icon, (left + 7, y), 14, note.color or ink)
            for line in lines:
                painter.text(line, (left + mark, y), styles.small, ink)
                y += _ROW

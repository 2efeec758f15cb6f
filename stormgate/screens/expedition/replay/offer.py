"""The choice that lies before the recorded player. Its real dialog would cover the timeline."""

from typing import Any, NamedTuple

from stormgate.modes.expedition.state import Choice
from stormgate.screens.expedition.panels.base import ExpeditionPanel
from stormgate.screens.expedition.replay.deeds import option_name
from stormgate.screens.expedition.session import Session
from stormgate.screens.replays.projector import Projector
from stormgate.ui.fitting import SQUEEZE, in_rows, one_line
from stormgate.ui.painter import Painter
from stormgate.ui.plates import plate
from stormgate.ui.rect import NOWHERE, Rect

_HEAD, _CHIP, _GAP, _PADDING, _TRIM = 24, 24, 4, 8, 36
_MOST_OPTIONS = 6


class _Offer(NamedTuple):
    choice: Choice
    language: str


class OfferSign(ExpeditionPanel[_Offer]):
    def __init__(self, session: Session, projector: Projector[Any]) -> None:
        super().__init__(session)
        self._projector = projector

    def model(self) -> _Offer | None:
        # The sign of the replay's end stands in the same place.
        if self.session.dialog or self._projector.ended or not self.state.choices:
            return None
        return _Offer(self.state.choices[0], self.text.language)

    def paint(self, painter: Painter, model: _Offer) -> None:
        choice, kit, styles, colors = model.choice, painter.kit, painter.styles, painter.colors
        free = self.session.layout.free
        room = free._replace(y=free.bottom, height=0).inset(max(free.width - 560, 0) / 2 + _PADDING, 0)
        shown = range(min(len(choice.options), _MOST_OPTIONS))
        names = [
            one_line(kit, option_name(self.session, choice, number), styles.caption, room.width / 2 - _TRIM)
            for number in shown
        ]
        places = in_rows(room, [kit.width(name, styles.caption) + _TRIM for name in names], _CHIP, _GAP)
        height = max((place.bottom for place in places), default=NOWHERE.y) - room.y
        rise = height + 2 * _PADDING
        rect = Rect(room.x, room.y - rise - _HEAD, room.width, height + _HEAD + _PADDING).inset(-_PADDING, 0)
        plate(painter, "offer", rect)
        title = one_line(kit, self._title(choice), styles.label, room.width * SQUEEZE)
        painter.text(title, (rect.centre[0], rect.y + 13), styles.label, colors.charge, "centre", room.width)
        for option, name, place in zip(choice.options, names, places, strict=False):
            chip = place.moved(0, -rise)
            look = self.card_symbol(option.card) if option.card else None
            painter.box(chip, colors.card, colors.outline)
            icon, color = (look.icon, look.color) if look else ("right", colors.secondary)
            painter.icon(icon, (chip.x + 14, chip.centre[1]), 14, color)
            painter.text(name, (chip.x + 26, chip.centre[1]), styles.caption, colors.text)

    def _title(self, choice: Choice) -> str:
        own = f"expedition.{choice.topic}.{choice.subject}"
        return self.text(own if own in self.text else f"expedition.replay.offer_{choice.topic}")

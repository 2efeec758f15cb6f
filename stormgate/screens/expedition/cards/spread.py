"""Cards laid out side by side, to be read or picked from. They are large if all of them fit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.lettering import (
    LARGE,
    SMALL,
    TALLNESS,
    Cost,
    Face,
    card_rect,
    cost_width,
    paint_cost,
)
from stormgate.screens.expedition.cards.notes import Note, card_notes, paint_notes
from stormgate.screens.expedition.session import Session
from stormgate.ui.drawings import Pose
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import NEVER, NO_REACTION, Reaction

_TAG, _PRICE, _LIFT = 26, 22, 6
_GAPS = {LARGE: 14, SMALL: 6}
# Cards may be drawn this much smaller than they are lettered, if that saves a row.
_SQUEEZED = 0.88
_DEALT_FROM, _BELOW_THE_NAME = 26, 34


class Laid(NamedTuple):
    control: str
    face: Face
    # Under it: what taking it costs, and a few words.
    price: tuple[Cost, ...] = ()
    tag: str = ""
    tag_color: Color | None = None
    refusal: str = ""
    reaction: Reaction = NO_REACTION
    tips: tuple[Note, ...] = ()


class Spread:
    """For one painting of a panel. `room` is the most that can be seen at once."""

    def __init__(self, session: Session, faces: Faces, cards: Sequence[Laid], room: Rect) -> None:
        self._session, self._faces, self._cards = session, faces, cards
        self._tag = _TAG * any(card.price or card.tag for card in cards)
        for self._width in (LARGE, SMALL):
            gap = _GAPS[self._width]
            one_row = ((room.width + gap) / max(len(cards), 1) - gap) / self._width
            self._scale = one_row if self._width == SMALL and _SQUEEZED <= one_row < 1 else 1.0
            self._step = self._width * self._scale + gap
            most = max(int((room.width + gap + 0.5) // self._step), 1)
            rows = math.ceil(len(cards) / most)
            self._across = math.ceil(len(cards) / max(rows, 1))
            self._row = round(self._width * self._scale * TALLNESS) + self._tag + gap
            self.height = max(rows * self._row - gap + _LIFT, 0)
            if self.height <= room.height:
                break
        self.width = self._across * self._step - gap
        self._read: tuple[Laid, Pose] | None = None
        self._poses: list[Pose] = []

    def pose(self, number: int) -> Pose:
        """Where it was painted, as of a card `SMALL` wide."""
        return self._poses[number]._replace(scale=self._scale * self._width / SMALL)

    def paint(
        self,
        painter: Painter,
        rect: Rect,
        actions: Sequence[Action],
        focus: str | None,
        dealt_at: float = NEVER,
    ) -> None:
        for number, (card, action) in enumerate(zip(self._cards, actions, strict=True)):
            row, column = divmod(number, self._across)
            in_row = min(len(self._cards) - row * self._across, self._across)
            x = rect.centre[0] + (column - (in_row - 1) / 2) * self._step
            y = rect.y + _LIFT + row * self._row + self._width * self._scale * TALLNESS / 2
            self._poses.append(pose := Pose(round(x), round(y), self._scale))
            place = card_rect((pose.x, pose.y), self._width * self._scale)
            read = card.control == (focus or painter.hovered)
            if read:
                self._read = card, pose
            grown = card.control == focus and self._width < LARGE
            reach = (
                self._enlarged(painter, pose) if grown else place._replace(height=place.height + self._tag)
            )
            painter.control(card.control, reach, action, label=self._spoken(card))
            self._paint_tag(painter, card, Rect(place.x, place.bottom + 3, place.width, _TAG - 3))
            self._paint_card(painter, card, self._dealt(painter, pose, number, dealt_at), place, read)

    def paint_reading(self, painter: Painter) -> None:
        """Last of all: the card that is pointed at with all its rules, and why it cannot be had."""
        if self._read is None:
            return
        (card, pose), session, colors = self._read, self._session, painter.colors
        notes = [Note(Symbol("warning", colors.warning), card.refusal, warns=True)] * bool(card.refusal)
        notes += card.tips
        large = self._width == LARGE
        place = card_rect((pose.x, pose.y), LARGE) if large else self._enlarged(painter, pose)
        if not large:
            # It covers its own price.
            notes += (
                [Note(card.price[0].symbol, self._faces.priced(card.price, "price"))] if card.price else []
            )
        # The focus is always on some card, and its notes would hide the heading for good.
        if session.by_mouse or not large:
            notes += card_notes(session, colors, card.face)
        with painter.clipped(painter.canvas):
            if not large:
                self._faces.paint_glow(painter, Pose(*place.centre), LARGE, colors.charge)
                self._faces.paint(painter, card.face, Pose(*place.centre), LARGE)
            # Over its neighbour's picture, which leaves that card's name and rules in sight.
            paint_notes(painter, notes, place.moved(0, _BELOW_THE_NAME * large), painter.canvas.bottom)

    def _enlarged(self, painter: Painter, pose: Pose) -> Rect:
        return card_rect((pose.x, pose.y), LARGE).kept_inside(painter.canvas.inset(4))

    def _dealt(self, painter: Painter, pose: Pose, number: int, dealt_at: float) -> Pose:
        if painter.kit.calm:
            return pose
        seconds = self._faces.art.look.seconds
        left = min(painter.since(dealt_at + number * seconds.between_cards, seconds.play), 1.0)
        return pose._replace(y=pose.y + _DEALT_FROM * left**3, opacity=1 - left * left)

    def _paint_card(self, painter: Painter, card: Laid, pose: Pose, place: Rect, read: bool) -> None:
        colors, lit = painter.colors, painter.ease(f"{card.control} lit", read)
        pose = pose._replace(y=pose.y - round(_LIFT * lit) * (self._width == LARGE))
        if refused := 0.0 if card.reaction.accepted else painter.since(card.reaction.moment):
            pose = pose._replace(x=pose.x + 7 * refused * math.sin(refused * 22) * (not painter.kit.calm))
            self._faces.paint_glow(painter, pose._replace(opacity=refused), self._width, colors.danger)
        elif lit and not card.refusal:
            self._faces.paint_glow(painter, pose._replace(opacity=lit), self._width, colors.charge)
        self._faces.paint(painter, card.face, pose, self._width, place.inset(0, -_LIFT))

    def _paint_tag(self, painter: Painter, card: Laid, rect: Rect) -> None:
        style = painter.styles.small if self._width == LARGE else painter.styles.tiny
        prices = sum(cost_width(painter, cost, _PRICE) + 5 for cost in card.price)
        room = rect.width - prices
        tag = one_line(painter.kit, card.tag, style, room * SQUEEZE)
        x, y = round(rect.centre[0] - (prices + min(painter.kit.width(tag, style), room)) / 2), rect.centre[1]
        for cost in card.price:
            x += round(paint_cost(painter, cost, (x, y), _PRICE)) + 5
        if tag:
            painter.text(tag, (x, y), style, card.tag_color or painter.colors.secondary, room=room)

    def _spoken(self, card: Laid) -> str:
        price, tips = self._faces.priced(card.price, "price"), (tip.words for tip in card.tips)
        parts = self._faces.spoken(card.face), price, card.tag, *tips, card.refusal
        return ". ".join(part.removesuffix(".") for part in parts if part)

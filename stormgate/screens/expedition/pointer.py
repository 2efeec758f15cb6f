"""The mouse: it carries cards, drags the map and clicks on hexes."""

import math
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.screens.expedition import orders
from stormgate.screens.expedition.session import Session

# A click that plays a card may wander this many times as far as another before it counts as a drag.
_LEEWAY_WITH_A_CARD = 2.5


class _Grip(NamedTuple):
    """What a button went down on: a card, or else the map."""

    at: Point
    card: int | None = None
    # Without it, the button only ever drags.
    clicks: bool = True


class Pointer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._interface = session.services.interface
        self._grip: _Grip | None = None
        # Where the mouse was when the map last followed it.
        self._panned_to: Point | None = None
        self._on_map = False
        self._aiming: object = None

    def point(self, mouse: Point | None) -> None:
        session, grip = self._session, self._grip
        session.mouse = mouse
        if grip and mouse:
            self._follow(grip, mouse)
        panning = self._panned_to is not None
        on_interface = self._interface.point_at(None if panning else mouse)
        if not session.modal and (aiming := session.aiming) != self._aiming:
            self._aiming = aiming
            session.bring_into_view(session.targets)
        self._on_map = bool(mouse and session.layout.field.contains(mouse) and not on_interface)
        aimed = mouse and self._on_map and not panning
        session.cursor = session.run.grid.at(*session.camera.to_field(mouse)) if mouse and aimed else None

    def grip(self, earlier: tuple[Point | None, int | None]) -> None:
        """The left button. `earlier` is the last frame's mouse and the card under it."""
        session, hovered = self._session, self._interface.hovered
        self._interface.focus.name = None
        self._interface.press()
        if session.mouse is None:
            return
        card = orders.card_of(session, hovered.name if hovered else None)
        was_at, was_on = earlier
        if card is not None:
            self._grip = _Grip(session.mouse, card)
        elif self._on_map:
            # The mouse is read once a frame, and in a slow frame a drag may already have left its card.
            slipped = was_on is not None and session.held_card is None
            near = was_at is not None and math.dist(was_at, session.mouse) < session.controls.drag_slip
            self._grip = _Grip(was_at, was_on) if was_at and slipped and near else _Grip(session.mouse)

    def grip_map(self) -> None:
        """The middle button."""
        if self._session.mouse and self._on_map and not self._grip:
            self._grip, self._panned_to = _Grip(self._session.mouse, clicks=False), self._session.mouse

    def release_map(self) -> None:
        if self._grip and not self._grip.clicks:
            self.let_go()

    def release(self) -> None:
        session, grip, panned = self._session, self._grip, self._panned_to is not None
        self._grip = self._panned_to = None
        if session.dragging:
            self._drop()
        elif grip and grip.card is None and not panned and self._on_map:
            if session.cursor is None:
                session.select(None)
            else:
                orders.use(session, session.cursor)
        self._interface.release()

    def second_click(self) -> None:
        """The right button."""
        session = self._session
        self._grip = self._panned_to = None
        if session.put_back():
            self._forget_press()
        elif (card := orders.card_in_question(session)) is not None:
            session.toggle_hold(card)
        elif self._on_map:
            session.select(None)

    def zoom(self, notches: int) -> None:
        if self._on_map:
            self._session.camera.zoom(notches, self._session.mouse)

    def let_go(self) -> None:
        self._grip = self._panned_to = None
        if self._session.dragging:
            self._session.put_back()

    def _follow(self, grip: _Grip, mouse: Point) -> None:
        session = self._session
        leeway = _LEEWAY_WITH_A_CARD if grip.card is None and session.held_card is not None else 1
        if self._panned_to is None and math.dist(grip.at, mouse) <= session.controls.drag_threshold * leeway:
            return
        if grip.card is None:
            last, self._panned_to = self._panned_to or grip.at, mouse
            if mouse != last:
                session.camera.pan(last[0] - mouse[0], last[1] - mouse[1], at_once=True)
            return
        self._grip = None
        self._forget_press()
        if session.held_card != grip.card:
            session.take_card(grip.card)
        session.dragging = session.held_card == grip.card

    def _drop(self) -> None:
        """A drag that has not left its card was an unsteady click, and the card stays up."""
        session, hovered = self._session, self._interface.hovered
        session.dragging = False
        if session.cursor is not None:
            session.play_card(session.cursor)
        if orders.card_of(session, hovered.name if hovered else None) != session.held_card:
            session.put_back()

    def _forget_press(self) -> None:
        """So that the release is not a click on the card as well."""
        self._interface.point_at(None)
        self._interface.press()

"""The mouse. A piece is carried by a drag, or taken up by one click and put down by the next."""

import math

from stormgate.content.spec import Point
from stormgate.screens.bastion import orders
from stormgate.screens.bastion.session import Session
from stormgate.screens.turn_steering import Earlier
from stormgate.ui.control import Control

# The first words of the controls that can be dragged from, and of those that can be dragged to.
_SOURCES, _TARGETS = ("piece", "draft", "market"), ("piece", "tray", "sell")


class Pointer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._interface = session.services.interface
        # Where the button went down, until that has become a drag, and on which of the panels' controls.
        self._gripped_at: Point | None = None
        self._source: Control | None = None

    def point(self, mouse: Point | None) -> None:
        session = self._session
        session.mouse = mouse
        if (
            mouse
            and self._gripped_at
            and math.dist(self._gripped_at, mouse) > session.controls.drag_threshold
        ):
            self._begin_drag()
        covered = self._interface.point_at(mouse)
        # A piece passes over a hint as if it were not there.
        hidden = session.modal or (covered and not session.hand)
        session.cursor = session.layout.cell_under(mouse) if mouse and not hidden else None
        if session.cursor and covered:
            self._interface.point_at(None)

    def grip(self, earlier: Earlier) -> None:
        session, hovered = self._session, self._interface.hovered
        self._interface.focus.name = None
        self._interface.press()
        if session.mouse is None:
            return
        if session.holding or session.aiming_overload:
            if session.cursor:
                orders.use(session, session.cursor)
                return
        elif not _is_among(hovered, _SOURCES) and session.pointed is None and self._catch_up(earlier):
            return
        if _is_among(hovered, _SOURCES) and not (_is_among(hovered, _TARGETS) and session.holding):
            self._gripped_at, self._source = session.mouse, hovered
        elif session.cursor:
            # At once, since in a wave every moment counts.
            orders.use(session, session.cursor)
            self._gripped_at = session.mouse if session.hand else None
        elif hovered is None:
            orders.put_back(session)

    def release(self) -> None:
        session, hovered = self._session, self._interface.hovered
        self._gripped_at = self._source = None
        if not session.dragging:
            self._interface.release()
            return
        session.dragging = False
        if session.cursor:
            orders.use(session, session.cursor)
        elif hovered and hovered.name == session.held_control:
            # It has not left its card, so it was an unsteady click.
            return
        elif hovered and hovered.action and _is_among(hovered, _TARGETS):
            hovered.action()
            if hovered.name == "sell" and session.selling:
                return
        orders.put_back(session)

    def second_click(self) -> None:
        """The right button."""
        session = self._session
        if session.hand:
            orders.turn(session, 1)
        elif not orders.put_back(session):
            if session.fighting and session.cursor:
                orders.fire_overload(session, session.cursor[0])
            elif not session.modal:
                orders.turn(session, 1)

    def let_go(self) -> None:
        self._gripped_at = self._source = None
        self._session.dragging = False

    def _catch_up(self, earlier: Earlier) -> bool:
        """The mouse is read once a frame, and in a slow frame a drag may already have left its piece."""
        session, (was_at, was_over) = self._session, earlier
        if not (was_at and session.mouse and math.dist(was_at, session.mouse) < session.controls.drag_slip):
            return False
        source = next((each for each in self._interface.controls if each.name == was_over), None)
        cell = None if was_over else session.layout.cell_under(was_at)
        if self._interface.hovered and self._interface.hovered.action:
            return False
        if _is_among(source, _SOURCES):
            self._gripped_at, self._source = was_at, source
        elif cell and cell in session.run.network.owners:
            orders.use(session, cell)
            self._gripped_at = was_at if session.hand else None
        return self._gripped_at is not None

    def _begin_drag(self) -> None:
        session, source = self._session, self._source
        self._gripped_at = self._source = None
        # So that the release is not a click as well.
        self._interface.point_at(None)
        self._interface.press()
        if source and source.action and source.name != session.held_control:
            source.action()
        session.dragging = session.holding


def _is_among(control: Control | None, kinds: tuple[str, ...]) -> bool:
    kind, _, number = control.name.partition(" ") if control else ("", "", "")
    return kind in kinds and (number.isdigit() or not number)

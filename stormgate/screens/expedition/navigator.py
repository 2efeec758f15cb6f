"""The keys and the pad: a cursor on the map, which the camera follows, or the focus on the panels."""

from stormgate.content.spec import Point
from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition import cursor, orders
from stormgate.screens.expedition.session import Session
from stormgate.screens.turn_steering import HEADINGS


class Navigator:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._focus = session.services.interface.focus
        self._input = session.services.input
        self._place = session.run.land.base
        # Where the player last steered. Leafing through the hand does not lose it.
        self._chosen = self._place
        self._column = session.point_of(self._place)[0]
        self._aiming: object = None

    def point(self, modal: bool) -> None:
        session = self._session
        session.services.interface.point_at(None)
        if (aiming := session.aiming) != self._aiming:
            self._aiming = aiming
            if session.held_card is not None or session.picking:
                self._focus.name = None
                self._go(cursor.nearest(session.run.grid, self._chosen, session.targets))
        focused = self._focus.control
        session.cursor = None if modal or focused else self._place
        session.mouse = focused.rect.centre if focused else session.canvas_point(self._place)

    def follow_mouse(self) -> None:
        """So that the keys take over from where it points."""
        self._aiming = None
        if self._session.cursor is not None:
            self._place = self._chosen = self._session.cursor
            self._column = self._session.point_of(self._place)[0]

    def steer(self, action: str) -> None:
        if action == "use":
            self._chosen = self._place
            orders.use(self._session, self._place)
        elif action == "next_hex":
            self._jump(-1 if self._input.shift else 1)
        else:
            self._move(self._input.pads.tilt or HEADINGS[action])

    def go_to(self, place: Hex) -> None:
        self._chosen, self._column = place, self._session.point_of(place)[0]
        self._go(place)

    def _jump(self, steps: int) -> None:
        tour = cursor.tour(self._session.run, self._session.targets)
        at = tour.index(self._place) + steps if self._place in tour else min(steps, 0)
        self.go_to(tour[at % len(tour)])

    def _move(self, heading: Point) -> None:
        session, grid = self._session, self._session.run.grid
        if not session.layout.field.contains(session.canvas_point(self._place)):
            # The map has been moved away from it, and the player means what they are looking at.
            seen = grid.at(*session.camera.to_field(session.layout.free.centre))
            self.go_to(self._place if seen is None else seen)
        elif session.picking or self._input.shift:
            self.go_to(cursor.leap(grid, self._place, heading, cursor.tour(session.run, session.targets)))
        else:
            column = self._column
            self.go_to(cursor.step(grid, self._place, heading, column))
            if abs(heading[0]) < abs(heading[1]) / 4:
                self._column = column

    def _go(self, place: Hex) -> None:
        session, free = self._session, self._session.layout.free
        if place != self._place:
            session.services.sound.play("hover")
        self._place = place
        margin = min(session.controls.cursor_margin, free.height / 4)
        if not free.inset(margin).contains(session.canvas_point(place)):
            session.look_at(place)

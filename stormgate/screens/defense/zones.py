"""Moves the focus within and between the top bar, the notices on the field and the panel."""

from enum import Enum, auto

from stormgate.content.spec import Point
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.painter import Control


class Zone(Enum):
    PANEL = auto()
    TOP_BAR = auto()
    NOTICES = auto()


class Zones:
    """With the focus on nothing, the cursor has the keys."""

    def __init__(self, session: Session, guide: Guide) -> None:
        self._session = session
        self._guide = guide
        self._focus = session.services.interface.focus
        # Where the focus last was in each tab and in the top bar.
        self._left_at: dict[Tab | Zone | None, str] = {}

    def zone_of(self, control: Control) -> Zone:
        layout, place = self._session.layout, (control.clip or control.rect).centre
        if layout.hud.contains(place):
            return Zone.TOP_BAR
        return (
            Zone.PANEL if layout.panel.contains(place) or layout.panel_body.contains(place) else Zone.NOTICES
        )

    def leave_field(self, point: Point, heading: Point) -> None:
        """From that point of the canvas, into whatever borders the field that way."""
        layout = self._session.layout
        if heading[1]:
            zone, y = (Zone.PANEL, layout.panel.y) if heading[1] > 0 else (Zone.TOP_BAR, layout.field.y)
            self._cross_into(zone, (point[0], y))
        elif heading[0] < 0 and layout.field.x > 0:
            self._cross_into(Zone.PANEL, (layout.field.x, point[1]))

    def note(self, control: Control) -> None:
        zone = self.zone_of(control)
        if zone is Zone.TOP_BAR:
            self._left_at[zone] = control.name
        elif zone is Zone.PANEL and self._in_a_tab(control):
            self._left_at[self._session.tabs.showing] = control.name
        # After these the player's business is on the field.
        fleeting = zone is Zone.NOTICES or control.name == "call wave"
        self._focus.fleeting = control.name if fleeting else None

    def enter(self, zone: Zone) -> bool:
        """Where the hint points, or where the player left off. Returns whether there is anything in it."""
        stops = self._stops(zone)
        lesson, place = self._guide.lesson, self._session.tabs.showing if zone is Zone.PANEL else zone
        wanted = (lesson.aim if lesson else None, self._left_at.get(place), "hint", "pause")
        choices = [
            *(stop for name in wanted for stop in stops if stop.name == name),
            *(stop for stop in stops if stop.action and self._in_a_tab(stop)),
            *(stop for stop in stops if stop.chosen),
            *stops,
        ]
        if choices:
            self._focus.go_to(choices[0])
        return bool(choices)

    def _cross_into(self, zone: Zone, point: Point) -> None:
        """To what is nearest that point of the canvas."""
        seen = [stop for stop in self._stops(zone) if stop.clip is None or stop.clip.overlaps(stop.rect)]
        if seen:
            self._focus.go_to(min(seen, key=lambda stop: _gap(stop, point)))

    def cycle(self) -> None:
        """To the next zone that has anything in it, and after the last back to the field."""
        zones, current = list(Zone), self._focus.control
        if not any(map(self.enter, zones[zones.index(self.zone_of(current)) + 1 :] if current else zones)):
            self._focus.name = None

    def move(self, current: Control, heading: Point, fresh: bool) -> None:
        """y is down. Only a fresh press leaves a zone, so that a held key stops at its edge."""
        zone, layout = self.zone_of(current), self._session.layout
        # A drawer lies beside the field, and above the tabs.
        in_drawer = layout.field.x > 0 and self._in_body(current)

        def near(stop: Control) -> bool:
            return self._in_body(stop) if in_drawer and heading[0] else self.zone_of(stop) is zone

        if self._focus.move(heading, near) or not fresh:
            return
        (x, y), down, canvas = current.rect.centre, heading[1] > 0, layout.canvas
        if not heading[1]:
            self._focus.name = None if in_drawer and heading[0] > 0 else current.name
        elif zone is Zone.PANEL and (down or in_drawer):
            self._cross_into(Zone.TOP_BAR, (x, 0 if down else layout.hud.bottom))
        elif zone is Zone.TOP_BAR and not down:
            self._cross_into(Zone.PANEL, (x, canvas.bottom))
        elif zone is Zone.TOP_BAR and self._stops(Zone.NOTICES):
            self._cross_into(Zone.NOTICES, (x, y))
        elif zone is Zone.NOTICES and not down:
            self._cross_into(Zone.TOP_BAR, (x, y))
        else:
            self._focus.name = None

    def _stops(self, zone: Zone) -> list[Control]:
        return [stop for stop in self._focus.stops() if self.zone_of(stop) is zone]

    def _in_a_tab(self, control: Control) -> bool:
        """Not Link, Move or Sell, which the cursor's menu has and a stray press should not meet."""
        return self._in_body(control) and not control.name.startswith("panel ")

    def _in_body(self, control: Control) -> bool:
        return self._session.layout.panel_body.contains((control.clip or control.rect).centre)


def _gap(control: Control, point: Point) -> float:
    x, y = control.rect.nearest(point)
    return abs(x - point[0]) + 3 * abs(y - point[1])

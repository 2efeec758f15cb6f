"""Play without a mouse: shares the keys and the pad out between the cursor and the focus."""

from stormgate.content.spec import Point
from stormgate.modes.defense.commands import RemoveLink
from stormgate.modes.defense.geometry import GATE, distance
from stormgate.screens.defense import targets
from stormgate.screens.defense.cursor import Cursor
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.orders import HANDLINGS
from stormgate.screens.defense.pointer import Pointer
from stormgate.screens.defense.session import Carry, Dialog, Session
from stormgate.screens.defense.tabs import Tab
from stormgate.screens.defense.targets import Kind
from stormgate.screens.defense.zones import Zone, Zones
from stormgate.ui.painter import Control

# On the canvas, where y runs down.
HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TAB_STEPS = {"previous_tab": -1, "next_tab": 1}
_FOR_THE_SELECTION = ("upgrades.", "elements.", "priority")
_WITH_A_MENU = (Kind.JUNCTION, Kind.CONDUIT, Kind.LINK)
STEERING = (*HEADINGS, *_TAB_STEPS, "use", "options", "panel", "next_enemy")


class Navigator:
    def __init__(self, session: Session, guide: Guide, pointer: Pointer) -> None:
        self._session = session
        self._guide = guide
        self._pointer = pointer
        self._interface = session.services.interface
        self._focus = self._interface.focus
        self._cursor = Cursor(session)
        self._zones = Zones(session, guide)
        self._showing = False
        self._carry: Carry | None = None
        self._placing = False
        # Where the focus goes back to when a dialog or the cursor's menu closes.
        self._home: str | None = None
        self._away = False

    def hide(self) -> None:
        """The mouse has taken over."""
        self._showing, self._home = False, None

    def point(self) -> None:
        """Brings the focus, the cursor and the aim into line with what is on screen."""
        session, focus = self._session, self._focus
        self._settle_focus()
        if session.interrupted or session.menu or focus.name:
            control = focus.control
            session.mouse = control.rect.centre if control else None
            self._pointer.rest_on(None, None)
            return
        if not self._showing:
            self._showing = True
            self._cursor.put_near(self._first_spot())
        if session.carry and session.carry != self._carry:
            self._cursor.propose(session.carry)
        elif session.placing and not self._placing:
            self._cursor.put_near(self._cursor.point)
        self._carry, self._placing = session.carry, session.placing
        self.keep_up()

    def keep_up(self) -> None:
        target = self._cursor.target()
        self._pointer.rest_on(self._cursor.point, target)
        self._session.mouse = self._session.layout.to_canvas(self._cursor.point)

    def steer(self, action: str, fresh: bool) -> None:
        """`action` is one of `STEERING`. It is not fresh when its key repeats."""
        if action in HEADINGS:
            self._move(HEADINGS[action], fresh)
        elif action == "use":
            self._use()
        elif self._backdrop():
            self.back()
        elif action == "options":
            self._open_menu()
        else:
            self._pointer.cancel()
            if action == "panel":
                self._zones.cycle()
            elif action == "next_enemy":
                self._next_enemy()
            else:
                self._turn_tab(_TAB_STEPS[action])

    def back(self) -> bool:
        """Out of whatever lies between the player and the field. Returns whether anything did."""
        cover = self._backdrop() or self._popup()
        if cover and cover.action:
            cover.action()
        elif self._focus.name:
            self._focus.name = None
        else:
            return False
        return True

    def before_hotkey(self, action: str) -> bool:
        """A key for one Conduit means the cursor's. Returns whether the action is still to be taken."""
        target = self._session.aim.target if self._session.aim else None
        # With nothing selected the purchases go to all Conduits, as the panel says.
        for_one = action in HANDLINGS or (self._session.selected and action.startswith(_FOR_THE_SELECTION))
        if target and for_one and not self._session.carry:
            if target.kind is Kind.CONDUIT:
                self._session.selected_id = target.id
            elif target.kind is Kind.LINK and action == "sell":
                self._session.attempt(RemoveLink(target.id))
                return False
        return True

    def after_hotkey(self, action: str) -> None:
        session = self._session
        if action == "next_conduit" and session.selected:
            self._cursor.put_near(session.battle.point_of(session.selected))
        elif action.startswith("tabs.") and self._focus.name:
            self._enter_panel()

    def _settle_focus(self) -> None:
        session, focus = self._session, self._focus
        away = session.interrupted or bool(session.menu) or self._backdrop() is not None
        if away and not focus.control and self._backdrop():
            stops = [stop for stop in focus.stops() if stop.action]
            # A dialog's main button is its last, but a prestige must not be one press away.
            main = -1 if session.interrupted and session.dialog is not Dialog.PRESTIGE else 0
            focus.name = stops[main].name if stops else None
        elif not away:
            if self._away:
                focus.name = self._home
            control = None if session.carry or session.placing else focus.control
            self._home = focus.name = control.name if control else None
            if control:
                self._zones.note(control)
        self._away = away

    def _first_spot(self) -> Point:
        session = self._session
        # The help may have closed in this very frame.
        self._guide.update(0)
        if hint := self._guide.hint:
            return hint.anchor
        if session.selected:
            return session.battle.point_of(session.selected)
        if session.aim or self._cursor.point != GATE:
            return session.aim.point if session.aim else self._cursor.point
        stops = targets.stops(session.battle, session.controls.reach)
        wanted = Kind.CONDUIT if session.battle.barred("conduits", None) else Kind.JUNCTION
        ready = [stop.point for stop in stops if stop.kind is wanted]
        return min(ready, key=lambda point: distance(point, GATE), default=GATE)

    def _move(self, heading: Point, fresh: bool) -> None:
        session = self._session
        if self._backdrop():
            self._focus.move(heading)
        elif control := self._focus.control:
            self._zones.move(control, heading, fresh)
        else:
            moved = self._cursor.move(session.services.input.pads.tilt or (heading[0], -heading[1]))
            if fresh and not (moved or session.carry or session.placing):
                self._zones.leave_field(session.layout.to_canvas(self._cursor.point), heading)

    def _use(self) -> None:
        session, aim = self._session, self._session.aim
        if self._focus.press() or aim is None:
            return
        target = None if session.carry else aim.target
        if self._popup():
            self.back()
        elif target and (
            target.kind is Kind.LINK or (target.kind, target.id) == (Kind.CONDUIT, session.selected_id)
        ):
            self._pointer.open_menu(target)
        else:
            self._pointer.use(aim)

    def _open_menu(self) -> None:
        session = self._session
        if self._focus.name and session.selected:
            self._home = self._focus.name = None
            self._cursor.put_near(session.battle.point_of(session.selected))
        target = self._cursor.target()
        if session.carry or session.placing or (target and target.kind in _WITH_A_MENU):
            self._pointer.open_menu(target)
        else:
            session.complain(session.text("cursor.no_options"))

    def _next_enemy(self) -> None:
        if self._cursor.next_enemy(-1 if self._session.services.input.shift else 1):
            self._focus.name, self._showing = None, True
        else:
            self._session.complain(self._session.text("cursor.no_enemy"))

    def _turn_tab(self, step: int) -> None:
        """From elsewhere, the first press goes into the tab that is open."""
        session, tabs, control = self._session, list(Tab), self._focus.control
        if control and self._zones.zone_of(control) is Zone.PANEL and session.tabs.showing:
            session.open_tab(tabs[(tabs.index(session.tabs.current) + step) % len(tabs)])
        elif not session.tabs.showing:
            session.open_tab(session.tabs.current)
        self._enter_panel()

    def _enter_panel(self) -> None:
        self._focus.name = None
        self._interface.update()
        self._zones.enter(Zone.PANEL)

    def _backdrop(self) -> Control | None:
        return next((control for control in reversed(self._interface.controls) if control.is_backdrop), None)

    def _popup(self) -> Control | None:
        return next((control for control in self._interface.controls if control.name == "popup"), None)

"""Turns the mouse or the cursor on the field into commands."""

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.defense import conduits
from stormgate.modes.defense.commands import (
    CollectCrystal,
    CreateLink,
    MoveConduit,
    Overload,
    PlaceConduit,
    PlaceHammer,
    Zap,
)
from stormgate.modes.defense.geometry import distance
from stormgate.screens.defense import orders, targets
from stormgate.screens.defense.session import Aim, Carry, Purpose, Session
from stormgate.screens.defense.targets import Kind, Target

PROMPTS = {Purpose.DRAG: "tag.drag", Purpose.MOVE: "tag.carry_move", Purpose.LINK: "tag.carry_link"}


class Pointer:
    def __init__(self, session: Session) -> None:
        self._session = session
        # The Conduit under a held button, and where it was pressed, until that becomes a drag.
        self._grip: tuple[int, Point] | None = None

    @property
    def dragging(self) -> bool:
        carry = self._session.carry
        return bool(self._grip or (carry and carry.purpose is Purpose.DRAG))

    def hover(self, point: Point | None) -> None:
        """`point` is in field pixels, or None while the mouse is off the field."""
        session = self._session
        if self._grip and point and distance(self._grip[1], point) > session.controls.drag_threshold:
            session.pick_up(self._grip[0], Purpose.DRAG)
            self._grip = None
        self.rest_on(point, self._under(point) if point else None)

    def rest_on(self, point: Point | None, target: Target | None) -> None:
        session = self._session
        if session.carry and session.carry.conduit not in session.battle.state.conduits:
            session.carry = None
        session.aim = self._aim(point, target) if point and not session.menu else None
        if not session.aim or session.aim.command != session.just_done:
            session.just_done = None

    def press(self, earlier: Aim | None) -> None:
        """`earlier` is last frame's aim, given when the button is still down."""
        session, aim = self._session, self._session.aim
        if aim is None:
            return
        # The mouse is read once a frame, and in a slow frame a drag may already have left its Conduit.
        started_on_conduit = earlier and earlier.target and earlier.target.kind is Kind.CONDUIT
        if earlier and started_on_conduit and (not aim.target or aim.target.kind in (Kind.ENEMY, Kind.LINK)):
            aim = earlier if distance(earlier.point, aim.point) < session.controls.reach.slip else aim
        grips = not session.carry
        self.use(aim)
        if grips and aim.target and aim.target.kind is Kind.CONDUIT:
            self._grip = aim.target.id, aim.point

    def use(self, aim: Aim) -> None:
        """What a click does."""
        session = self._session
        if session.carry:
            self._drop()
        elif isinstance(aim.command, PlaceConduit | PlaceHammer):
            self._build(aim.command)
        elif aim.target is None:
            session.selected_id, session.placing = None, False
        elif aim.target.kind is Kind.CONDUIT:
            session.placing = False
            session.select(aim.target.id)
        elif aim.command and session.attempt(aim.command):
            session.just_done = aim.command

    def release(self) -> None:
        self._grip = None
        if self.dragging:
            self._drop()

    def open_menu(self, target: Target | None) -> None:
        session = self._session
        if session.carry or session.placing or self._grip:
            self.cancel()
            return
        session.menu = target
        session.selected_id = session.menu.id if session.menu and session.menu.kind is Kind.CONDUIT else None
        if target:
            session.services.sound.play("select")

    def cancel(self) -> bool:
        """Lets go of whatever is held or open. Returns whether there was anything."""
        session = self._session
        busy = bool(session.carry or session.placing or session.menu or self._grip)
        session.placing = False
        session.carry = session.menu = self._grip = None
        return busy

    def _build(self, command: PlaceConduit | PlaceHammer) -> None:
        """With Shift, the Hammer stays in hand for as long as another could be built."""
        session = self._session
        if orders.build(session, command):
            session.just_done = command
            session.placing &= (
                session.services.input.shift and conduits.check_new_hammer(session.battle).allowed
            )

    def _drop(self) -> None:
        session = self._session
        carry, aim, session.carry = session.carry, session.aim, None
        if carry is None or aim is None:
            return
        if aim.command:
            session.attempt(aim.command)
        elif not (aim.target and aim.target.kind is Kind.CONDUIT and aim.target.id == carry.conduit):
            session.complain(session.text(PROMPTS[carry.purpose]))

    def _under(self, point: Point) -> Target | None:
        session, reach = self._session, self._session.controls.reach
        if session.carry or session.placing:
            return targets.drop_target(session.battle, reach, point)
        return targets.click_target(session.battle, session.sightings, reach, point)

    def _aim(self, point: Point, target: Target | None) -> Aim:
        session = self._session
        if session.carry:
            command = _on_drop(session, session.carry, target) if target else None
        elif session.placing:
            command = PlaceHammer(target.id) if target and target.kind is Kind.JUNCTION else None
        else:
            command = _on_click(target) if target else None
        return Aim(point, target, command, session.match.check(command)) if command else Aim(point, target)


def _on_click(target: Target) -> Command | None:
    commands = {
        Kind.CRYSTAL: CollectCrystal(target.id),
        Kind.ENEMY: Zap(target.id),
        Kind.JUNCTION: PlaceConduit(target.id),
        Kind.GATE: Overload(),
    }
    return commands.get(target.kind)


def _on_drop(session: Session, carry: Carry, target: Target) -> Command | None:
    if target.kind is Kind.JUNCTION:
        return None if carry.purpose is Purpose.LINK else MoveConduit(carry.conduit, target.id)
    if target.id == carry.conduit:
        return None
    if carry.purpose is Purpose.MOVE:
        return MoveConduit(carry.conduit, session.battle.state.conduits[target.id].junction)
    return CreateLink(carry.conduit, target.id)

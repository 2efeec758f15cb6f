"""The cursor that keys and pads move about the field."""

import math

from stormgate.content.spec import Point
from stormgate.modes.defense.commands import CreateLink, MoveConduit
from stormgate.modes.defense.geometry import GATE, distance
from stormgate.screens.defense import targets
from stormgate.screens.defense.session import Carry, Purpose, Session
from stormgate.screens.defense.targets import Kind, Target

# How far off to the side a stop may lie for each pixel ahead. The second is for when the first finds none.
_SPREADS = (1.0, 2.5)


def next_stop(start: Point, heading: Point, stops: list[Target]) -> Target | None:
    """The nearest in that quarter of the field, as a taxi drives.

    By that measure a step towards any stop always gets closer to it, so none is ever out of reach.
    """
    length = math.hypot(*heading)
    x, y = heading[0] / length, heading[1] / length
    offsets = [(stop.point[0] - start[0], stop.point[1] - start[1]) for stop in stops]
    ways = [(across * x + up * y, abs(across * y - up * x)) for across, up in offsets]
    for spread in _SPREADS:
        within = [
            (ahead + aside, index)
            for index, (ahead, aside) in enumerate(ways)
            if ahead > 0 and aside <= ahead * spread
        ]
        if within:
            return stops[min(within)[1]]
    return None


class Cursor:
    """It stays on its spot when what stood there goes, so that a key held too long buys nothing."""

    def __init__(self, session: Session) -> None:
        self.point: Point = GATE
        self._session = session
        self._enemy: int | None = None
        self._known: tuple[object, list[Target]] = None, []

    def target(self) -> Target | None:
        if self._enemy is not None and not (self._session.carry or self._session.placing):
            return self._follow(self._enemy)
        return next((stop for stop in self._stops() if stop.point == self.point), None)

    def put_near(self, point: Point) -> None:
        nearest = min(self._stops(), key=lambda stop: distance(stop.point, point), default=None)
        self.point, self._enemy = nearest.point if nearest else point, None

    def move(self, heading: Point) -> bool:
        """y is up. Returns whether there was anything that way."""
        stop = next_stop(self.point, heading, self._stops())
        if stop:
            self.point, self._enemy = stop.point, None
            self._session.services.sound.play("hover")
        return stop is not None

    def next_enemy(self, step: int) -> bool:
        """Returns whether there is one."""
        enemies = targets.threats(self._session.battle)
        if enemies:
            place = enemies.index(self._enemy) + step if self._enemy in enemies else min(step, 0)
            self._enemy = enemies[place % len(enemies)]
            self._session.services.sound.play("hover")
        return bool(enemies)

    def propose(self, carry: Carry) -> None:
        """Goes to the nearest place that would take what has just been picked up."""
        session = self._session
        origin = session.battle.point_of(session.battle.state.conduits[carry.conduit])
        command = CreateLink if carry.purpose is Purpose.LINK else MoveConduit
        stops = self._stops()
        allowed = [stop for stop in stops if session.match.check(command(carry.conduit, stop.id)).allowed]
        others = allowed or [stop for stop in stops if stop.point != origin]
        self.point = min((stop.point for stop in others), key=lambda at: distance(at, origin), default=origin)
        self._enemy = None

    def _follow(self, enemy: int) -> Target | None:
        session = self._session
        if session.battle.world.enemies.row(enemy) is None:
            self._enemy = next(iter(targets.threats(session.battle)), None)
        if self._enemy is None:
            return None
        target = targets.enemy_target(session.sightings, session.controls.reach, self._enemy)
        self.point = target.point if target else self.point
        return target

    def _stops(self) -> list[Target]:
        session = self._session
        state = session.battle.state
        basis = len(session.match.log), state.waves_done, state.phase, tuple(state.crystals)
        if self._known[0] != basis:
            self._known = basis, targets.stops(session.battle, session.controls.reach)
        stops = self._known[1]
        if not (session.carry or session.placing):
            return stops
        wanted = Kind.CONDUIT if session.carry and session.carry.purpose is Purpose.LINK else Kind.JUNCTION
        return [stop for stop in stops if stop.kind is wanted]

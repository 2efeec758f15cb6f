"""Range circles, the selection, and previews of what a click or a drop would do."""

import math
from collections.abc import Callable
from functools import partial

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.defense import abilities, links
from stormgate.modes.defense.commands import CreateLink, MoveConduit, PlaceConduit, PlaceHammer
from stormgate.modes.defense.conduits import plain_conduit
from stormgate.modes.defense.geometry import GATE, distance
from stormgate.modes.defense.state import Conduit
from stormgate.modes.defense.stats import conduit_stats
from stormgate.render import instances
from stormgate.render.instances import Rows
from stormgate.render.scene import RIBBON, Scene
from stormgate.render.specs import Glow
from stormgate.screens.defense.field.look import MarkersLook
from stormgate.screens.defense.field.network_look import NetworkLook
from stormgate.screens.defense.field.plans import aims_overload, planned_link
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.session import Aim, Carry, Purpose, Session
from stormgate.screens.defense.targets import Kind

_AROUND_CONDUIT, _AROUND_JUNCTION = 30, 19
_DASH_HALF_WIDTH = 5
# From an attuned Link's preview to the dashes at each side, which tell it from one that is built.
_RAILS = 16
# As in shaders/overlay/dashes.frag.
_DASHES, _CHEVRONS, _CROSSES, _RAIL = range(4)
_PREVIEW_SECONDS = 1.3


class MarkerView:
    def __init__(
        self, scene: Scene, session: Session, guide: Guide, look: MarkersLook, network: NetworkLook
    ) -> None:
        self._session = session
        self._stage = scene.stage
        self._battle = session.battle
        self._guide = guide
        self._look = look
        self._attuned = network.links
        self._circle_batch = scene.batch("overlay", look.circle)
        self._dash_batch = scene.batch("overlay", look.dashes, RIBBON)
        self._circles: list[Rows] = []
        self._dashes: list[Rows] = []

    def draw(self) -> None:
        session = self._session
        self._circles, self._dashes = [], []
        if selected := session.selected:
            self._circle(self._battle.point_of(selected), _AROUND_CONDUIT, self._look.allowed)
            if not session.carry:
                self._range(selected, self._battle.point_of(selected))
            if reach := session.range_preview:
                self._circle(
                    self._battle.point_of(selected), reach, self._look.aimed, dashes=round(reach / 2.5)
                )
        if session.placing:
            self._ring_junctions(PlaceHammer)
        if session.carry and session.carry.conduit in self._battle.state.conduits:
            self._carried(session.carry, session.aim)
        elif session.preview:
            self._pointed(session.preview)
        if (hint := self._guide.hint) and not (session.carry or session.interrupted):
            self._circle(
                hint.anchor, 30 + 3 * math.sin(self._stage.idle_time * 5), self._look.aimed, dashes=8
            )
            if hint.towards:
                self._dash(hint.anchor, hint.towards, self._look.aimed)
        self._circle_batch.show(instances.joined(self._circles))
        self._dash_batch.show(instances.joined(self._dashes))

    def _pointed(self, aim: Aim) -> None:
        battle, target = self._battle, aim.target
        if target is None:
            return
        glow = self._look.allowed if aim.verdict.allowed else self._look.refused
        if aim.command and not aim.verdict.allowed:
            self._strike_out(target.point)
        if isinstance(aim.command, PlaceConduit | PlaceHammer):
            if battle.line_is_open(battle.board.junctions[target.id].line):
                planned = plain_conduit(target.id)
                planned.hammer = isinstance(aim.command, PlaceHammer)
                self._range(planned, target.point, glow)
        elif target.kind is Kind.CONDUIT and target.id != self._session.selected_id:
            if conduit := battle.state.conduits.get(target.id):
                self._range(conduit, target.point, alpha=0.45)
        elif target.kind is Kind.ENEMY and aim.verdict.allowed:
            self._circle(target.point, target.radius + 3, self._look.aimed, dashes=4)
        elif aims_overload(self._session):
            reach, spread = battle.spec.arsenal.overload.radius, self._stage.idle_time / _PREVIEW_SECONDS % 1
            self._circle(GATE, reach, glow, fill=1)
            self._circle(GATE, reach * (0.4 + 0.6 * spread), glow, alpha=0.6 * math.sin(math.pi * spread))
            seen, rows = self._session.sightings, abilities.overload_targets(battle)
            self._circles.append(
                instances.rows((seen.x[rows], seen.y[rows], 20), self._look.aimed.light, 1, (0, 4))
            )

    def _carried(self, carry: Carry, aim: Aim | None) -> None:
        battle, look = self._battle, self._look
        conduit = battle.state.conduits[carry.conduit]
        origin = battle.point_of(conduit)
        if carry.purpose is not Purpose.MOVE and "links" in battle.state.unlocked:
            self._circle(origin, battle.spec.arsenal.link.reach, look.allowed, dashes=48, alpha=0.4)
            for other in battle.state.conduits.values():
                if self._session.match.check(CreateLink(conduit.id, other.id)).allowed:
                    self._circle(battle.point_of(other), _AROUND_CONDUIT, look.aimed, dashes=6)
        if carry.purpose is Purpose.MOVE:
            self._ring_junctions(partial(MoveConduit, conduit.id))
        if aim is None:
            return
        # A move is drawn in another colour and pattern, so that nobody pays for one while meaning to link.
        moving = isinstance(aim.command, MoveConduit) or carry.purpose is Purpose.MOVE
        glow = (look.aimed if moving else look.allowed) if aim.verdict.allowed else look.refused
        end = aim.target.point if aim.target and aim.command else aim.point
        plan = planned_link(self._session)
        if plan and links.attunement(battle, plan.first, plan.second) in self._attuned:
            self._rails(origin, end, glow)
        else:
            pattern = (_CHEVRONS if moving else _DASHES) if aim.verdict.allowed else _CROSSES
            self._dash(origin, end, glow, pattern)
        if not aim.verdict.allowed:
            self._strike_out(end)
        if isinstance(aim.command, MoveConduit):
            self._range(conduit, end, glow)
        elif isinstance(aim.command, CreateLink) and aim.command.second in battle.state.conduits:
            for point in links.preview_link(battle, aim.command.first, aim.command.second).crossing_points:
                self._circle(point, 9, look.aimed if aim.verdict.allowed else glow, fill=8)

    def _ring_junctions(self, command: Callable[[int], Command]) -> None:
        for index, junction in enumerate(self._battle.board.junctions):
            if self._session.match.check(command(index)).allowed:
                self._circle(junction.point, _AROUND_JUNCTION, self._look.aimed, dashes=6)

    def _rails(self, start: Point, end: Point, glow: Glow) -> None:
        share = _RAILS / distance(start, end)
        dx, dy = (end[0] - start[0]) * share, (end[1] - start[1]) * share
        for side in (-1, 1):
            x, y = -dy * side, dx * side
            self._dash(
                (start[0] + dx + x, start[1] + dy + y), (end[0] - dx + x, end[1] - dy + y), glow, _RAIL
            )

    def _range(self, conduit: Conduit, point: Point, glow: Glow | None = None, alpha: float = 1.0) -> None:
        radius = conduit_stats(self._battle, conduit).range
        self._circle(point, radius, glow or self._look.allowed, fill=1, alpha=alpha)

    def _circle(
        self, point: Point, radius: float, glow: Glow, fill: float = 0, dashes: int = 0, alpha: float = 1
    ) -> None:
        # The shader draws its line 1.5 pixels inside the quad.
        self._circles.append(instances.row((*point, radius + 1.5), glow.light, alpha, (fill, dashes)))

    def _strike_out(self, point: Point) -> None:
        self._circles.append(
            instances.row((*point, _AROUND_JUNCTION), self._look.refused.light, 1, (0, 0, 1))
        )

    def _dash(self, start: Point, end: Point, glow: Glow, pattern: int = _DASHES) -> None:
        if distance(start, end) > 1:
            self._dashes.append(instances.ribbon([start, end], _DASH_HALF_WIDTH, glow.light, 1.6))
            self._dashes[-1][:, instances.SEED] = pattern

"""Barrages that are on their way: each cell's mark and countdown, the line from the shooter, and the shot."""

from collections import defaultdict
from typing import NamedTuple, get_args

from stormgate.combat.units import TICK_RATE
from stormgate.content.spec import Point
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL
from stormgate.render.scene import Scene
from stormgate.screens.bastion.dangers import Danger, danger_of
from stormgate.screens.bastion.field.fight_cover import Cover
from stormgate.screens.bastion.field.fight_foes import FoeView
from stormgate.screens.bastion.field.fight_labels import Labels
from stormgate.screens.bastion.field.fight_look import WarningsLook
from stormgate.screens.bastion.field.fight_strips import Sheet, Strips
from stormgate.screens.bastion.session import Session

# A mark snaps onto its cell from this much larger, within this many ticks.
_LOOMING, _SNAP_TICKS = 0.9, 6
# In field pixels, from a cell's middle to the foot of its words.
_ABOVE = CELL / 2 + 5


class _Barrage(NamedTuple):
    """The threats that one enemy made at one moment."""

    enemy: int
    kind: int
    shown_at: int
    lands_at: int

    def elapsed(self, tick: float) -> float:
        return min(max(tick - self.shown_at, 0.0) / (self.lands_at - self.shown_at), 1.0)


class ThreatView:
    """Make it before the enemies' bars, so that those stay on top."""

    def __init__(self, scene: Scene, session: Session, look: WarningsLook, lines: Strips) -> None:
        self._session, self._stage, self._run, self._look = session, scene.stage, session.run, look
        self._lines = lines
        self._halos = Sheet(scene.body("effects", look.halo))
        scene.raise_over_effects(self._halos.batch)
        self._marks = {one: Sheet(scene.body("overlay", look.of(one).mark)) for one in get_args(Danger)}
        self._dangers = [danger_of(spec.barrage) for spec in self._run.world.spec.enemies.values()]
        self._barrages: dict[_Barrage, list[Point]] = defaultdict(list)
        # A shot leaves from where its shooter was last seen, which may have died since.
        self._origins: dict[_Barrage, Point] = {}

    def windups(self, tick: float) -> dict[int, float]:
        """Reads the threats, and says by enemy how near each is to letting its shot go."""
        threats = self._run.world.threats
        barrages = self._barrages
        barrages.clear()
        if len(threats):
            columns = threats.x, threats.y, threats.enemy, threats.kind, threats.shown_at, threats.lands_at
            for x, y, *rest in zip(*(one.tolist() for one in columns), strict=True):
                barrages[_Barrage(*rest)].append((x, y))
        # It slackens in the first third of the flight.
        flights = ((one.enemy, self._flight(one, tick)) for one in barrages)
        return {enemy: 1 + flight if flight < 0 else max(1 - 3 * flight, 0.0) for enemy, flight in flights}

    def draw(self, tick: float, foes: FoeView, cover: Cover, labels: Labels) -> None:
        origins, self._origins = self._origins, {}
        for barrage, points in self._barrages.items():
            flight = self._flight(barrage, tick)
            origin = foes.mouth(barrage.enemy) if flight <= 0 or barrage not in origins else None
            origin = origin or origins.get(barrage) or (points[0][0], self._run.world.arena.height - CELL)
            self._origins[barrage] = origin
            danger = self._dangers[barrage.kind]
            pressing = [
                at for point in points if (at := self._warn(barrage, origin, point, tick, flight, cover))
            ]
            if pressing:
                x, top = pressing[0][0], max(y for _, y in (pressing if danger == "lance" else points))
                self._surround(barrage, pressing[0], tick)
                words = self._session.text(f"bastion.fight.{danger}")
                labels.add(words, x, top + _ABOVE, self._look.of(danger).words)
        for sheet in (self._halos, *self._marks.values()):
            sheet.show()

    def _warn(
        self, barrage: _Barrage, origin: Point, point: Point, tick: float, flight: float, cover: Cover
    ) -> Point | None:
        """Returns where its mark is, if the player has something to do about it."""
        danger, board, (x, y) = self._dangers[barrage.kind], self._run.spec.board, point
        look, cell = self._look.of(danger), grid.cell_under(board, x, y)
        age, elapsed, light = max(tick - barrage.shown_at, 0.0), barrage.elapsed(tick), None
        if danger == "lance":
            if occupied := cell[0] in cover.spans:
                y, light = grid.point(board, (0, cover.spans[cell[0]][1]))[1], self._look.blocked.light
            end = y + CELL / 2 if occupied else 0.0
            top = max(origin[1], end + CELL)
            ends = x, top, x, end
            self._lines.add(self._look.tether, (*origin, x, top), (1.0, 0.0, 1.0), light)
        else:
            occupied, ends = cell in cover.cells, (*origin, x, y)
        self._lines.add(look.line, ends, (elapsed, flight, occupied), light)
        looming = 0.0 if self._stage.calm else _LOOMING * max(1 - age / _SNAP_TICKS, 0.0) ** 2
        placement = x, y, look.mark.size * (1 + looming), 0.0
        self._marks[danger].add(placement, light or look.mark.light, (elapsed, occupied, 0.0, 0.0))
        return (x, y) if occupied != (danger == "lance") else None

    def _surround(self, barrage: _Barrage, point: Point, tick: float) -> None:
        halo, mark = self._look.halo, self._look.of(self._dangers[barrage.kind]).mark
        light = [own * part for own, part in zip(halo.light, mark.light, strict=True)]
        # With reduced motion its ring is simply closed.
        closed = 1.0 if self._stage.calm else barrage.elapsed(tick)
        self._halos.add((*point, halo.size, 0.0), light, (closed, 1.0, 0.0, 0.0))

    def _flight(self, barrage: _Barrage, tick: float) -> float:
        """From -1 to 0 while its shot gathers, and on to 1 as it flies."""
        whole = barrage.lands_at - barrage.shown_at
        flying = min(self._look.of(self._dangers[barrage.kind]).flight_seconds * TICK_RATE, whole / 2)
        past = tick - barrage.lands_at + flying
        return max(past / (whole - flying), -1.0) if past < 0 else min(past / flying, 1.0)

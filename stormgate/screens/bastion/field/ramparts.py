"""The Gate, its wall and the two towers: health, the Overload's charge, and the scars of what got through."""

from collections import Counter

from stormgate.content.spec import Point
from stormgate.modes.bastion import events, grid
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Phase
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.sky_scene import SkyScene
from stormgate.render.sprites import lamps
from stormgate.screens.bastion.field.board_look import BoardLook
from stormgate.screens.bastion.field.shapes import BOX, table
from stormgate.screens.gate import Gate

# As in shaders/bastion/masonry.frag.
GATE = (0.0, -44.0)
_TOWER_WIDTH, _MERLONS, _SPIRE_ASIDE, _SPIRE_SHARE, _SPIRE = 92, 12, 16, 0.42, 74
_FAR = 4000
_WALL_REACH = 44
# The charge is redrawn this many times as it fills.
_STEPS = 120


def spires(run: Run) -> list[Point]:
    """Their crystals."""
    (half_width, height, _), board = run.world.arena, run.spec.board.rows * CELL
    y = board + (height - board) * _SPIRE_SHARE + _SPIRE
    return [(side * (half_width + _SPIRE_ASIDE), y) for side in (-1, 1)]


class RampartView:
    def __init__(self, scene: SkyScene, run: Run, look: BoardLook, effects: Effects) -> None:
        self._run, self._look, self._effects = run, look, effects
        xs, (top, _) = zip(*spires(run), strict=True)
        out, half = run.world.arena.half_width + _TOWER_WIDTH / 2 - 1, top / 2 + _MERLONS
        towers = [(side * out, half + _MERLONS, _TOWER_WIDTH / 2, half) for side in (-1, 1)]
        boxes = tuple(zip(*towers, (0, _MERLONS - _FAR, _FAR, _FAR), strict=True))
        self._boxes = instances.rows(boxes, look.wall.stone)
        scene.facade("bastion/masonry.frag", BOX).show(self._boxes)
        self._masonry = scene.batch("ley_lines", "bastion/ramparts.frag", BOX)
        self._wall = scene.batch("gate", "bastion/wall.frag", BOX)
        self._gate = Gate(scene, look.gate, GATE)
        self._lights = instances.joined(
            [lamps(look.wall.beacon, xs, top), lamps(look.wall.windows, xs, top / 3)]
        )
        self._lamps = scene.lamps()
        self._drawn: object = None
        self._standing: bool | None = None
        run.bus.subscribe(events.GateDamaged, self._on_damage)
        run.bus.subscribe(events.GateDestroyed, self._on_fall)
        run.bus.subscribe(events.EncounterComplete, self._on_mending)
        run.bus.subscribe(events.OverloadReady, lambda _: effects.play(look.gate.charged, *GATE))

    def draw(self, seconds: float) -> None:
        state, gate = self._run.state, self._gate
        health = min(state.health / self._run.most_health, 1.0)
        charge = int(state.fight.charge * _STEPS) / _STEPS if health else 0.0
        gate.calm_down(seconds)
        gate.show(health, gate.swell, rippling=charge == 1 and state.phase is Phase.FIGHT)
        if (basis := (health, charge, len(state.breaches), state.wave)) != self._drawn:
            self._drawn = basis
            self._show_wall(health, charge)
        if bool(health) != self._standing:
            self._standing, rows = bool(health), self._boxes.copy()
            rows[:, instances.STATE] = self._standing
            self._masonry.show(rows)
            self._lamps.show(self._lights if health else instances.NOTHING)

    def _show_wall(self, health: float, charge: float) -> None:
        """The scars of the latest wave still glow."""
        run, look, board = self._run, self._look.wall, self._run.spec.board
        harm = Counter[int]()
        for breach in run.state.breaches:
            harm[breach.column] += breach.damage
        hot = {breach.column for breach in run.state.breaches if breach.wave == run.state.wave}
        rows, light = [], look.charge.light
        for column in range(board.columns):
            box = grid.point(board, (column, 0))[0], _MERLONS - _WALL_REACH, CELL / 2, _WALL_REACH
            scar = min(harm[column] / (run.most_health * look.deepest_scar), 1)
            rows.append((*box, *light, 1, health, charge, scar, column in hot, 0, 0, 0, 0))
        self._wall.show(table(rows))

    def _on_damage(self, _: events.GateDamaged) -> None:
        self._gate.hurt = 1.0

    def _on_mending(self, event: events.EncounterComplete) -> None:
        if event.mended:
            self._gate.swell = 1.0
            self._effects.play(self._look.gate.mended, *GATE)

    def _on_fall(self, _: events.GateDestroyed) -> None:
        board = self._run.spec.board
        xs = [grid.point(board, (column + 0.5, 0))[0] for column in range(0, board.columns, 2)]
        self._effects.play(self._look.gate.fallen, *GATE)
        self._effects.play(self._look.wall.crumbled, xs, [-CELL / 2] * len(xs))

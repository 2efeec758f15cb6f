"""The pieces on the board: how they land, recoil, wear, go dark and turn to stone."""

from collections.abc import Sequence

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.match.blows import TowersFired
from stormgate.modes.bastion import events
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.state import Phase, Spot
from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.effects import Effects
from stormgate.render.instances import ALPHA, BIRTH, NOTHING, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec, Layer
from stormgate.render.stamps import Stamps
from stormgate.screens.bastion.field.board_look import PiecesLook
from stormgate.screens.bastion.field.carving import Carver, Carving
from stormgate.screens.bastion.field.fittings import STONE, Glyphs
from stormgate.screens.bastion.field.shading import shade_numbers
from stormgate.screens.bastion.field.shapes import middle, table
from stormgate.screens.bastion.session import Session

# What is written into every row of a piece. The first two are added.
_X, _Y, _LIVE = 0, 1, slice(ALPHA, BIRTH + 1)
_HEALTH, _POWER, _FLASH, _SURGE = range(STATE, STATE + 4)


def stone_batches(scene: Scene, glyphs: Glyphs, layer: Layer) -> tuple[Batch, Batch]:
    """For cells, in that layer, and for their fittings."""
    return scene.batch(layer, "bastion/piece.frag", STONE), glyphs.batch(scene, "junctions")


class PieceView:
    def __init__(
        self,
        scene: Scene,
        session: Session,
        look: PiecesLook,
        glyphs: Glyphs,
        carver: Carver,
        effects: Effects,
    ) -> None:
        self._session, self._run, self._stage = session, session.run, scene.stage
        self._look, self._carver, self._effects = look, carver, effects
        # A full row's thread runs between the cells and their fittings.
        self._batches = stone_batches(scene, glyphs, "ley_lines")
        self._lamps = scene.lamps()
        self._fired, self._hit, self._landed = (Stamps(scene.stage) for _ in range(3))
        self._basis: tuple[object, ...] = (None, None, None)
        self._condition: object = None
        self._moving = False
        self._carvings: dict[int, Carving] = {}
        self._shades: dict[int, int] = {}
        # Where each stood when it was last seen on the board, and those that stand there now.
        self._last_seen: dict[int, Carving] = {}
        self._standing: dict[int, Spot | None] = {}
        self._ids = self._towers = np.zeros(0, np.int64)
        self._aims: Floats = np.zeros((0, 2))
        self._parts: list[tuple[Rows, Ints]] = []
        self._resting = self._lights = NOTHING
        subscribe = self._run.bus.subscribe
        subscribe(TowersFired, lambda event: self._fired.flash(event.tower, look.recoil_seconds / 2))
        subscribe(events.PiecesHit, lambda event: self._hit.flash(event.piece, look.flash_seconds))
        subscribe(
            events.PieceSold, lambda event: self._on_cells(look.sold, self._last_seen.pop(event.piece, None))
        )
        subscribe(events.PieceStowed, lambda event: self._last_seen.pop(event.piece, None))
        subscribe(events.PieceChanged, self._on_change)

    def draw(self) -> None:
        session, run, towers = self._session, self._run, self._run.world.towers
        network, trial = run.network, session.preview if session.mutation else None
        held = session.hand.id if session.hand else None
        basis = network, trial, held, towers.stunned.tobytes()
        if basis[0] is not self._basis[0] or basis[1] is not self._basis[1] or basis[2:] != self._basis[2:]:
            self._basis, self._condition = basis, None
            self._carve(held)
        away = towers.away_until > run.world.tick
        condition = towers.hp.tobytes(), away.tobytes(), run.state.phase
        changed = condition != self._condition
        if changed:
            self._condition = condition
            self._note_condition(away[self._towers])
        look = self._look
        moving = (
            self._fired.any_within(look.recoil_seconds)
            or self._hit.any_within(look.flash_seconds)
            or self._landed.any_within(look.thud_seconds)
        )
        if changed or moving or self._moving:
            self._moving = moving
            self._show()

    def _carve(self, held: int | None) -> None:
        """A mutation that is tried on a piece shows it as it would be."""
        session, towers = self._session, self._run.world.towers
        pieces, petrified = dict(session.state.pieces), set(towers.id[towers.stunned].tolist())
        if session.mutation and (trial := session.preview):
            pieces[trial.id] = trial.piece
        shades = self._look.shades
        self._shades = numbers = shade_numbers(self._run.network.owners, pieces, self._shades, len(shades))
        self._carvings = carvings = {
            id_: self._carver.carve(piece, piece.spot, id_ in petrified, shades[numbers.get(id_, 0)])
            for id_, piece in pieces.items()
            if piece.spot and id_ != held
        }
        self._last_seen |= carvings
        self._ids = np.array(list(carvings), np.int64)
        self._towers = towers.rows(self._ids)[0]
        self._aims = np.array([each.aim for each in carvings.values()], np.float64).reshape(-1, 2)
        cells, fittings = (
            [each.cells for each in carvings.values()],
            [each.fittings for each in carvings.values()],
        )
        self._parts = [_with_owners(cells), _with_owners(fittings)]
        lamp = self._look.lamp
        lights = [(*middle(each.points), lamp.size, 0, *each.light, *[0] * 9) for each in carvings.values()]
        self._lights = table(lights)
        self._lights[:, instances.COLOR] *= lamp.light

    def _note_condition(self, away: Bools) -> None:
        towers, look, rows, state = self._run.world.towers, self._look, self._towers, self._run.state
        health, petrified = np.maximum(towers.hp[rows], 0) / towers.max_hp[rows], towers.stunned[rows]
        self._resting = resting = np.zeros((len(rows), instances.WIDTH), np.float32)
        resting[:, ALPHA] = np.where(away, look.away, np.where(health > 0, 1, look.dark))
        resting[:, _HEALTH], resting[:, BIRTH] = health, petrified
        resting[:, _POWER] = (health > 0) & ~petrified & (state.phase is not Phase.DEFEAT)
        self._lights[:, ALPHA] = resting[:, _POWER] * resting[:, ALPHA]
        self._lamps.show(self._lights)
        here = zip(self._carvings, away.tolist(), strict=True)
        standing = {id_: state.pieces[id_].spot for id_, gone in here if not gone}
        if standing != self._standing:
            for id_, _ in standing.items() - self._standing.items():
                self._land(id_)
            self._standing = standing

    def _show(self) -> None:
        look, ids, live = self._look, self._ids, self._resting.copy()
        live[:, _SURGE] = surge = self._fired.freshness(ids, look.recoil_seconds) ** 2
        live[:, _FLASH] = self._hit.freshness(ids, look.flash_seconds)
        if not self._stage.calm:
            live[:, :2] = self._aims * (surge * -look.recoil)[:, None]
        if self._landed.any_within(look.thud_seconds):
            left = self._landed.freshness(ids, look.thud_seconds)
            live[:, _SURGE] += left
            # It sinks under its own weight, and rises a little past its place.
            live[:, _Y] -= (
                np.sin((1 - left) * 2 * np.pi) * left * left * look.thud * 2 * (not self._stage.calm)
            )
        for batch, (rows, owners) in zip(self._batches, self._parts, strict=True):
            shown, own = rows.copy(), live.take(owners, axis=0)
            shown[:, :2] += own[:, :2]
            shown[:, _LIVE] = own[:, _LIVE]
            batch.show(shown)

    def _land(self, id_: int) -> None:
        if self._effects.muted:
            return
        carving = self._carvings[id_]
        self._landed.mark(id_)
        feet = [(x, y - CELL / 2) for x, y in carving.points if (x, y - CELL) not in carving.points]
        self._effects.play(self._look.landed, [x for x, _ in feet], [y for _, y in feet])
        self._effects.play(self._look.settled, *middle(carving.points), tint=carving.light)

    def _on_change(self, event: events.PieceChanged) -> None:
        piece = self._run.state.pieces.get(event.piece)
        if piece and piece.spot:
            carving = self._carver.carve(piece, piece.spot)
            self._on_cells(self._look.changed, carving, carving.light)

    def _on_cells(
        self, effect: EffectSpec, carving: Carving | None, tint: Sequence[float] | None = None
    ) -> None:
        if carving:
            self._effects.play(effect, carving.cells[:, _X], carving.cells[:, _Y], tint=tint)


def _with_owners(parts: list[Rows]) -> tuple[Rows, Ints]:
    """All as one, and for each row the number of its part."""
    return instances.joined(parts), np.repeat(np.arange(len(parts)), [len(part) for part in parts])

"""The piece in hand: it glides to where it would go, swings as it turns, and carries the focus meter."""

import math

import numpy as np

from stormgate.content.spec import Point
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL, TURNS
from stormgate.modes.bastion.state import Spot
from stormgate.render import instances
from stormgate.render.instances import ALPHA, ANGLE, NOTHING, STATE
from stormgate.render.scene import Scene
from stormgate.screens.bastion.field.board_look import BoardLook
from stormgate.screens.bastion.field.carving import Carver, Carving
from stormgate.screens.bastion.field.fittings import Glyphs
from stormgate.screens.bastion.field.pieces import stone_batches
from stormgate.screens.bastion.field.shapes import middle
from stormgate.screens.bastion.hand import Hand
from stormgate.screens.bastion.session import Session

# How solid it looks where it may not go.
_REFUSED = 0.6
_METER_GAP = 0.85 * CELL
# Nearer than this, in pixels or hundredths of a radian, it has arrived.
_NEAR = 0.05


class HeldView:
    def __init__(
        self, scene: Scene, session: Session, look: BoardLook, glyphs: Glyphs, carver: Carver
    ) -> None:
        self._session, self._look, self._carver, self._stage = session, look, carver, scene.stage
        self._batches = stone_batches(scene, glyphs, "junctions")
        self._meter = scene.batch("overlay", "bastion/focus.frag")
        # The middle of the piece that is in the air, if one is.
        self.centre: Point | None = None
        # Where its pivot is drawn, as a complex number, and how far it has still to turn.
        self._at: complex | None = None
        self._swing, self._turns = 0.0, 0
        self._drawn: object = None

    def draw(self, seconds: float) -> None:
        hand = self._session.hand
        goal = self._goal(hand) if hand else None
        if hand and goal is not None:
            self._glide(hand, goal, seconds)
        else:
            self._at = None
            self._show_unheld()

    def _goal(self, hand: Hand) -> complex | None:
        """Over the panels it is theirs to draw."""
        session = self._session
        if spot := session.spot:
            cell = spot.column + hand.pivot[0], spot.row + hand.pivot[1]
            return complex(*grid.point(session.run.spec.board, cell))
        if session.cursor and session.by_mouse and session.mouse:
            return complex(*session.layout.to_field(session.mouse))
        return complex(*grid.point(session.run.spec.board, session.cursor)) if session.cursor else None

    def _glide(self, hand: Hand, goal: complex, seconds: float) -> None:
        left = math.exp(-seconds / self._look.pieces.gliding_seconds)
        if self._at is None or self._stage.calm:
            self._at, self._swing = goal, 0.0
        else:
            quarters = (hand.turns - self._turns + 1) % TURNS - 1
            self._at, self._swing = (
                goal + (self._at - goal) * left,
                (self._swing + quarters * math.pi / 2) * left,
            )
        if abs(self._at - goal) + abs(self._swing) * 100 < _NEAR:
            self._at, self._swing = goal, 0.0
        self._turns, preview = hand.turns, self._session.preview
        alpha = _REFUSED if preview and not preview.verdict.allowed else 1.0
        carving = self._carver.carve(hand.piece, Spot(0, 0, hand.turns))
        pivot = complex(*grid.point(self._session.run.spec.board, hand.pivot))
        turn = complex(math.cos(self._swing), math.sin(self._swing))
        centre = self._at + (complex(*middle(carving.points)) - pivot) * turn
        self._show_meter((centre.real, centre.imag), carving)
        if (basis := (hand, self._at, self._swing, alpha)) == self._drawn:
            return
        self._drawn, towers = basis, self._session.run.world.towers
        row = towers.row(hand.id)
        health = 1.0 if row is None else max(towers.hp[row], 0) / towers.max_hp[row]
        for batch, carved in zip(self._batches, (carving.cells, carving.fittings), strict=True):
            rows = carved.copy()
            points = self._at + (rows[:, 0] + 1j * rows[:, 1] - pivot) * turn
            rows[:, 0], rows[:, 1], rows[:, ALPHA] = np.real(points), np.imag(points), alpha
            rows[:, ANGLE] += self._swing
            rows[:, STATE], rows[:, STATE + 1] = health, health > 0
            batch.show(rows)

    def _show_unheld(self) -> None:
        """One that a bot or a replay has lifted hangs where it was."""
        state = self._session.state
        piece = state.pieces.get(state.fight.lifted) if state.fight.lifted is not None else None
        if piece and piece.spot:
            carving = self._carver.carve(piece, piece.spot)
            self._show_meter(middle(carving.points), carving)
        elif self.centre:
            self.centre = None
            self._meter.show(NOTHING)
        if self._drawn:
            self._drawn = None
            for batch in self._batches:
                batch.show(NOTHING)

    def _show_meter(self, centre: Point, carving: Carving) -> None:
        self.centre, fight, own = centre, self._session.state.fight, middle(carving.points)
        radius = max(math.dist(point, own) for point in carving.points) + _METER_GAP
        ring = instances.row((*centre, radius), self._look.slow_motion.meter.light, state=(fight.focus,))
        self._meter.show(NOTHING if fight.lifted is None else ring)

"""A bot in a wave: it fires the Overload, dodges, closes gaps and turns pieces on what is coming."""

from collections.abc import Iterator

import numpy as np

from stormgate.combat.table import Floats
from stormgate.combat.tables import NO_STATUS
from stormgate.combat.units import ticks
from stormgate.match.commands import Command
from stormgate.modes.bastion import grid, plans
from stormgate.modes.bastion.bots.appraisal import Appraiser
from stormgate.modes.bastion.commands import Drop, Lift, Overload
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.run import Run

# It looks up five times a second. Like a person, it starts a move at most once in two seconds.
GLANCE, HAND = ticks(0.2), ticks(2)
# It lifts a piece this long before a barrage lands on it, and thinks this often of moving one for its aim.
_FLINCH, _PONDER = ticks(0.5), ticks(2)
_FORESIGHT, _CANDIDATES = ticks(5), 3
_WORTH_DODGING, _WORTH_MOVING, _WORTH_AN_OVERLOAD = 12, 0.2, 4


def overload(run: Run) -> Iterator[Command]:
    """At the band with most in it, counting what is about to get through as much more."""
    world = run.world
    if run.state.fight.charge < 1 or not len(world.enemies):
        return
    heights = world.enemy_points()[1]
    worth = np.minimum(
        world.enemies.hp / plans.plain_health(run, run.state.wave), run.spec.powers.overload.damage
    )
    worth = (worth * 100).astype(np.int64) + 100 * _WORTH_AN_OVERLOAD * (heights < 1.5 * CELL)
    columns = np.bincount(world.enemies.route, worth, run.spec.board.columns)
    bands = np.convolve(columns, np.ones(3), "same")
    if bands.max() >= 100 * _WORTH_AN_OVERLOAD:
        yield Overload(int(bands.argmax()))


def reposition(run: Run, blind: bool = False, only_dodges: bool = False) -> Iterator[Command]:
    """It keeps its hand free while a barrage is on its way to a piece."""
    world, fight = run.world, run.state.fight
    if fight.lifted is not None:
        if not np.count_nonzero(world.threats.lands_at <= fight.lifted_at + _FLINCH):
            yield Drop()
    elif world.tick >= max(fight.lands_at, fight.lifted_at + HAND):
        if danger := _endangered(run):
            if danger[0] <= world.tick + _FLINCH:
                yield Lift(danger[1])
        elif only_dodges:
            return
        elif fight.ticks % (3 * GLANCE) == 0 and (gap := _gap(run)) is not None:
            yield from _move(run, blind, *gap)
        elif fight.ticks % _PONDER == 0:
            yield from _move(run, blind)


def _movable(run: Run) -> list[int]:
    movable: list[int] = run.world.towers.id[run.world.working_towers()].tolist()
    return movable


def _endangered(run: Run) -> tuple[int, int] | None:
    """The tick of the next barrage that is worth dodging, and the piece that it would hurt most."""
    threats, harm = run.world.threats, dict[tuple[int, int], float]()
    if not len(threats):
        return None
    movable = _movable(run)
    for row in (~threats.falls).nonzero()[0].tolist():
        owner = run.network.owners.get(grid.cell_under(run.spec.board, threats.x[row], threats.y[row]))
        if owner is not None and owner in movable:
            blow = int(threats.lands_at[row]), owner
            harm[blow] = harm.get(blow, 0.0) + threats.damage[row] + 100 * (threats.status[row] != NO_STATUS)
    blows = (blow for blow in harm if harm[blow] >= _WORTH_DODGING)
    return min(blows, key=lambda blow: (blow[0], -harm[blow]), default=None)


def _gap(run: Run) -> tuple[int, float] | None:
    """The column and the height of the lowest thing that nothing is going to stop."""
    world, board = run.world, run.spec.board
    x, y = world.enemy_points()
    coming = world.solid[world.enemies.kind] & ~world.enemies.blocked & (y < (board.rows + 1) * CELL)
    lances: Floats = world.threats.x[world.threats.falls]
    dangers = [*zip(y[coming].tolist(), x[coming].tolist(), strict=True)]
    blocks = world.standing_blocks()
    for height, across in sorted([*dangers, *((world.arena.height, each) for each in lances.tolist())]):
        if not np.count_nonzero((np.abs(blocks.x - across) < CELL / 2) & (blocks.y < height)):
            return grid.cell_under(board, across, 0)[0], height
    return None


def _move(run: Run, blind: bool, column: int | None = None, below: float = np.inf) -> Iterator[Command]:
    """The best of a few pieces, which take turns."""
    world, state, movable = run.world, run.state, _movable(run)
    if not movable:
        return
    plain = plans.plain_health(run, state.wave)
    threat = np.bincount(
        world.enemies.route, (world.enemies.hp / plain * 100).astype(np.int64), run.spec.board.columns
    )
    for fall in state.falls:
        threat[fall.column] += (fall.tick < state.fight.ticks + _FORESIGHT) * int(
            100 * run.spec.foe(fall.kind).hp
        )
    judge, first = Appraiser(run, (threat + 10).tolist(), blind), state.fight.ticks // GLANCE * _CANDIDATES
    moves = []
    for id_ in sorted({movable[(first + turn) % len(movable)] for turn in range(_CANDIDATES)}):
        spot, gain = judge.best_spot(state.pieces[id_], id_, column)
        if spot and spot != state.pieces[id_].spot and spot.row * CELL < below:
            moves.append((gain, id_, spot))
    if moves:
        gain, id_, spot = max(moves, key=lambda move: move[0])
        if column is not None or gain > _WORTH_MOVING * judge.usual:
            yield Lift(id_)
            yield Drop(spot)

"""Lifting and dropping a piece in a fight, and the meter that slows the clock meanwhile."""

from stormgate.combat.units import TICK_RATE, ticks
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.bastion import arming, building, events, grid
from stormgate.modes.bastion.commands import Drop, Lift
from stormgate.modes.bastion.run import Rule, Run
from stormgate.modes.bastion.state import Phase


def pace(run: Run) -> float:
    """How fast a screen should run the clock. No rule depends on it."""
    fight = run.state.fight
    return run.spec.powers.focus.speed if fight.lifted is not None and fight.focus > 0 else 1.0


def step(run: Run) -> None:
    fight, focus = run.state.fight, run.spec.powers.focus
    if fight.lifted is None:
        fight.focus = min(fight.focus + 1 / (focus.refill_seconds * TICK_RATE), 1.0)
    else:
        fight.focus = max(fight.focus - 1 / (focus.seconds * (1 + run.favour("focus")) * TICK_RATE), 0.0)


def _check_lift(run: Run, command: Lift) -> Verdict:
    fight, towers = run.state.fight, run.world.towers
    if run.state.phase is not Phase.FIGHT:
        return refuse("in_a_wave")
    if (row := towers.row(command.piece)) is None:
        return refuse("no_such_piece")
    if fight.lifted is not None or fight.lands_at > run.world.tick:
        return refuse("hands_full")
    return refuse("petrified") if towers.stunned[row] else FREE


def _lift(run: Run, command: Lift) -> None:
    fight, threats, board = run.state.fight, run.world.threats, run.spec.board
    lit = run.world.towers.hp[run.world.towers.row(command.piece)] > 0
    for x, y, lands_at, falls in zip(
        threats.x, threats.y, threats.lands_at.tolist(), threats.falls, strict=True
    ):
        if lit and not falls and run.network.owners.get(grid.cell_under(board, x, y)) == command.piece:
            fight.evaded = sorted({*fight.evaded, (lands_at, command.piece)})
    fight.lifted, fight.lifted_at = command.piece, run.world.tick
    arming.sync(run)
    run.bus.emit(events.PieceLifted(command.piece))


def _check_drop(run: Run, command: Drop) -> Verdict:
    lifted = run.state.fight.lifted
    if lifted is None:
        return refuse("nothing_lifted")
    return building.fits(run, run.state.pieces[lifted].shape, command.spot) if command.spot else FREE


def drop(run: Run, command: Drop) -> None:
    """However quick the hand, the piece is away for the time that a move takes."""
    fight = run.state.fight
    if (id_ := fight.lifted) is None:
        return
    piece, fight.lifted = run.state.pieces[id_], None
    piece.spot = command.spot or piece.spot
    fight.lands_at = max(fight.lifted_at + ticks(run.spec.powers.move_seconds), run.world.tick)
    run.world.change_tower(id_, away_until=fight.lands_at)
    arming.sync(run)
    arming.note_records(run)
    building.announce_placed(run, id_)


RULES = {Lift: Rule(_check_lift, _lift), Drop: Rule(_check_drop, drop)}

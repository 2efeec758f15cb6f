"""Placing, stowing and selling pieces between waves."""

from collections.abc import Iterator

from stormgate.match.commands import FREE, Price, Verdict, refuse
from stormgate.modes.bastion import arming, events, grid, purse
from stormgate.modes.bastion.commands import PlacePiece, SellPiece
from stormgate.modes.bastion.run import Rule, Run
from stormgate.modes.bastion.state import GOLD, Phase, Piece, Spot


def fits(run: Run, shape: str, spot: Spot, piece: int | None = None) -> Verdict:
    """The cells of `piece` count as free."""
    if spot.turns not in range(grid.TURNS):
        return refuse("off_the_board")
    cells = grid.cells_at(run.spec.pieces.shapes[shape], spot)
    if not all(grid.on_board(run.spec.board, cell) for cell in cells):
        return refuse("off_the_board")
    return (
        refuse("cell_taken") if any(run.network.owners.get(cell, piece) != piece for cell in cells) else FREE
    )


def free_spots(run: Run, shape: str, piece: int | None = None) -> Iterator[Spot]:
    spec, owners = run.spec.pieces.shapes[shape], run.network.owners
    for spot in grid.every_spot(run.spec.board, spec):
        if all(owners.get(cell, piece) == piece for cell in grid.cells_at(spec, spot)):
            yield spot


def tray_room(run: Run) -> Verdict:
    return FREE if len(run.tray) < run.spec.board.tray else refuse("tray_full")


def gain(run: Run, piece: Piece) -> int:
    """Into the tray. Ids come from the world, so that no enemy or shot shares one with a tower."""
    id_ = int(run.world.new_ids(1)[0])
    run.state.pieces[id_] = piece
    run.bus.emit(events.PieceGained(id_, piece.shape, piece.type))
    return id_


def resale(run: Run, piece: int) -> int:
    return int(run.state.pieces[piece].worth * run.spec.progress.resale)


def in_a_break(run: Run, piece: int | None = None) -> Verdict:
    if run.state.phase is not Phase.BUILD:
        return refuse("between_waves")
    return FREE if piece is None or piece in run.state.pieces else refuse("no_such_piece")


def announce_placed(run: Run, id_: int) -> None:
    edges = sum(count for _, count in run.network.edges.get(id_, ()))
    run.bus.emit(events.PiecePlaced(id_, run.state.pieces[id_].type, edges))


def _check_place(run: Run, command: PlacePiece) -> Verdict:
    if not (verdict := in_a_break(run, command.piece)).allowed:
        return verdict
    piece = run.state.pieces[command.piece]
    if command.spot is None:
        return tray_room(run) if piece.spot else FREE
    return fits(run, piece.shape, command.spot, command.piece)


def _place(run: Run, command: PlacePiece) -> None:
    run.state.pieces[command.piece].spot = command.spot
    arming.sync_and_tell(run)
    if command.spot:
        announce_placed(run, command.piece)
    else:
        run.bus.emit(events.PieceStowed(command.piece))


def _check_sell(run: Run, command: SellPiece) -> Verdict:
    verdict = in_a_break(run, command.piece)
    return Verdict(Price(GOLD, -resale(run, command.piece))) if verdict.allowed else verdict


def _sell(run: Run, command: SellPiece) -> None:
    gold = resale(run, command.piece)
    del run.state.pieces[command.piece]
    run.bus.emit(events.PieceSold(command.piece, gold))
    purse.change(run, gold, "sale")
    arming.sync(run)


RULES = {PlacePiece: Rule(_check_place, _place), SellPiece: Rule(_check_sell, _sell)}

"""A Bastion with a piece in every cell, in its last wave: the boss, and an escort of every other kind.

It is staged and not played, so that it stays the same work whatever prices and bots come to.
"""

from itertools import cycle

from msgspec.structs import replace

from stormgate.combat.units import steps, ticks
from stormgate.content.library import Library
from stormgate.modes.bastion import aftermath, plans, stats
from stormgate.modes.bastion.commands import CallWave
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Piece, Spot
from stormgate.screens.bastion.staging import bare_match, stand

# Each is a shape, its column and row, and its turns.
_TILING = (
    ("T", 0, 0, 1), ("L", 0, 3, 1), ("O", 0, 5, 0), ("T", 1, 0, 0), ("L", 1, 2, 1), ("I", 2, 2, 1),
    ("S", 2, 4, 1), ("I", 3, 1, 1), ("I", 3, 6, 3), ("I", 4, 0, 1), ("T", 4, 3, 1), ("T", 5, 2, 2),
    ("Z", 5, 4, 0), ("J", 7, 1, 1), ("O", 7, 5, 3), ("L", 8, 0, 3), ("S", 8, 2, 2), ("Z", 8, 3, 1),
    ("J", 9, 5, 3), ("L", 10, 0, 2), ("S", 10, 3, 1),
)  # fmt: skip
_ESCORT = 36
# The escort has as much health as all the pieces deal in this time, so that most live on and some fall.
_SECONDS_OF_FIRE = 70
# They are slow and their blows are soft, or the board would soon be dark and the sky empty.
_PACE, _MIGHT = 0.25, 0.1
_GATHERING_SECONDS, _RESPITE = 4, ticks(60)


def full_board(library: Library) -> BastionMatch:
    match = bare_match(library)
    run, state, pieces = match.run, match.run.state, match.run.spec.pieces
    state.types, levels = tuple(pieces.types), cycle(range(1, pieces.highest_level + 1))
    for (shape, *spot), type_ in zip(_TILING, cycle(pieces.types)):
        stand(run, Piece(shape, type_, next(levels), spot=Spot(*spot)))
    state.wave = sum(state.lengths) - 1
    falls = plans.plan(run, state.wave + 1)
    state.falls = [
        replace(fall, tick=fall.tick + _RESPITE) for fall in falls if not plans.is_boss(run, fall.kind)
    ]
    match.submit(CallWave())
    _muster(run)
    for _ in range(ticks(_GATHERING_SECONDS)):
        match.step()
    return match


def _muster(run: Run) -> None:
    enemies, board = run.world.enemies, run.spec.board
    dps = sum(
        stats.damage_a_second(run, run.state.pieces[id_], stats.standing(run, id_)) for id_ in run.spots
    )
    kinds = cycle(kind for kind, foe in run.spec.waves.foes.items() if foe.weight)
    for number in range(_ESCORT):
        fallen = steps(number / _ESCORT * (board.sky_rows - 2) * CELL)
        aftermath.spawn(run, next(kinds), number * 5 % board.columns, fallen)
        enemies.max_hp[-1] = 2 * (number * 7 % _ESCORT + 1) / _ESCORT**2 * _SECONDS_OF_FIRE * dps
    if boss := plans.boss_of(run, run.state.wave):
        aftermath.spawn(run, boss, board.columns // 2, steps(board.sky_rows / 3 * CELL))
        enemies.max_hp[-1] = _SECONDS_OF_FIRE * dps
    enemies.max_shield[:] *= enemies.max_hp / enemies.hp
    enemies.hp[:], enemies.shield[:], enemies.might[:] = enemies.max_hp, enemies.max_shield, _MIGHT
    enemies.stride[:] *= _PACE

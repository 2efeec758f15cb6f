"""Keeps the combat world in step with the board."""

import numpy as np

from stormgate.combat.gear import odds
from stormgate.combat.siege.world import Blocks, Fire, SiegeWorld
from stormgate.combat.tables import NEVER
from stormgate.modes.bastion import events, grid, network, stats
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import Spot

_FIRES = {"homing": Fire.HOMING, "bolts": Fire.BOLTS, "beams": Fire.BEAMS}
# The points of a slow are hundredths.
_POINTS = 100


def new_world(spec: BastionSpec) -> SiegeWorld:
    return SiegeWorld(spec.combat, grid.routes(spec.board), grid.arena(spec.board))


def sync(run: Run) -> None:
    """Whatever was done to the pieces, the world is afterwards as if it had always been so."""
    world, pieces, board = run.world, run.state.pieces, run.spec.board
    run.network = network.of(run.spec, pieces, run.spots)
    placed = {id_: piece.spot for id_, piece in sorted(pieces.items()) if piece.spot}
    present = set(world.towers.id.tolist())
    for id_ in present - placed.keys():
        world.remove_tower(id_)
        world.barrels.pop(id_, None)
    for id_ in sorted(placed.keys() - present):
        world.add_tower(id=id_, hp=run.spec.pieces.health, max_hp=run.spec.pieces.health)
    before, run.armed, run.recharge = run.armed, {}, 1.0
    for id_, spot in placed.items():
        own = stats.standing(run, id_)
        run.armed[id_] = pieces[id_].shape, spot, own
        run.recharge += own.recharge
        if id_ not in present or run.armed[id_] != before.get(id_):
            _arm(run, id_, spot, own)
    if run.state.fight.lifted is not None:
        world.change_tower(run.state.fight.lifted, away_until=NEVER)
    owners = sorted(run.network.owners.items())
    x, y = np.array([grid.point(board, cell) for cell, _ in owners], np.float64).reshape(-1, 2).T
    world.blocks = Blocks(world.towers.rows(np.array([id_ for _, id_ in owners], np.int64))[0], x, y)


def sync_and_tell(run: Run) -> None:
    before = run.network
    sync(run)
    note_records(run)
    for name in sorted(run.network.synergies.keys() - before.synergies.keys()):
        run.bus.emit(events.SynergyFormed(name))
    for row in sorted({*run.network.full_rows} - {*before.full_rows}):
        run.bus.emit(events.RowArmed(row))


def note_records(run: Run) -> None:
    run.record("synergies", len(run.network.synergies))
    run.record("edges", len(run.network.seams))
    run.record("rows", len(run.network.full_rows))


def _arm(run: Run, id_: int, spot: Spot, own: stats.Stats) -> None:
    world, spec, board = run.world, run.spec.pieces, run.spec.board
    shape = spec.shapes[run.state.pieces[id_].shape]
    (x, y), zone = grid.muzzle(board, shape, spot), shape.aims[spot.turns].zone
    homing = shape.fires == "homing"
    world.barrels[id_] = grid.barrels(board, shape, spot)
    world.change_tower(
        id_,
        fires=_FIRES[shape.fires],
        x=x,
        y=y,
        watch_dx=zone[0] * CELL,
        # One that aims at nothing watches the ground beneath the Gate.
        watch_dy=zone[1] * CELL if homing else -y - CELL,
        range=shape.range * CELL * homing,
        girth=shape.girth * CELL,
        shot_speed=shape.shot_speed * CELL,
        damage=own.damage,
        rate=own.rate,
        toughness=own.toughness,
        thorns=own.thorns * own.damage * own.rate,
        splash=own.splash * CELL,
        push=own.push * CELL,
        crush=own.crush,
        crit=odds(own.crit),
        chain=odds(own.chain),
    )
    doses = {
        "burn": (own.burn > 0, max(round(own.burn * own.damage), 1)),
        "slow": (own.slow > 0, round(own.slow * _POINTS)),
        "stun": (own.stun, 1),
        "expose": (own.expose, 1),
    }
    given = (
        (status, doses[stat][1], run.spec.combat.statuses[status].seconds, doses[stat][0])
        for stat, status in spec.statuses.items()
    )
    world.set_doses(id_, given)

"""The beams that come from no piece: the Gate's Overload, and that of a full row."""

from stormgate.combat.siege import tick
from stormgate.combat.siege.world import Barrel
from stormgate.combat.units import PULSE, TICK_RATE, ticks
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.bastion import aftermath, events, grid, plans, stats
from stormgate.modes.bastion.commands import Overload
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.run import Rule, Run
from stormgate.modes.bastion.state import Phase

OVERLOAD, ROW = "overload", "row"


def overload_damage(run: Run) -> float:
    wave = max(run.state.wave, 1)
    return run.spec.powers.overload.damage * plans.plain_health(run, wave) * (1 + run.favour("overload"))


def row_damage(run: Run, row: int) -> float:
    total = 0.0
    for id_ in _pieces_in(run, row):
        total += stats.damage_a_second(run, run.state.pieces[id_], stats.standing(run, id_))
    return total * run.spec.powers.row_beam.damage * (1 + run.favour("row_beam"))


def step(run: Run) -> None:
    fight = run.state.fight
    if fight.charge < 1:
        fight.charge = min(
            fight.charge + run.recharge / (run.spec.powers.overload.cooldown_seconds * TICK_RATE), 1.0
        )
        if fight.charge == 1:
            run.bus.emit(events.OverloadReady())
    for row in run.network.full_rows:
        fight.rows[row] = fight.rows.get(row, 0) + 1
        overdue = fight.rows[row] - ticks(run.spec.powers.row_beam.every_seconds)
        if overdue >= 0 and overdue % PULSE == 0 and len(run.world.enemies):
            _fire_row(run, row)


def _pieces_in(run: Run, row: int) -> list[int]:
    return sorted({run.network.owners[column, row] for column in range(run.spec.board.columns)})


def _fire_row(run: Run, row: int) -> None:
    """Across the board, at the height of the lowest enemy. It waits while any of its pieces is out."""
    world = run.world
    working = set(world.towers.id[world.working_towers()].tolist())
    heights = world.enemy_points()[1][world.vulnerable()]
    if len(heights) and working.issuperset(_pieces_in(run, row)):
        run.state.fight.rows[row] = 0
        run.bus.emit(events.RowFired(row))
        left, y, girth = (
            -world.arena.half_width,
            float(heights.min()),
            run.spec.powers.row_beam.width * CELL / 2,
        )
        run.bus.emit(events.BeamFired(ROW, None, left, y, -left, y, girth))
        aftermath.settle(run, tick.sear(world, ROW, Barrel(left, y, 1.0, 0.0), girth, row_damage(run, row)))


def _check_overload(run: Run, command: Overload) -> Verdict:
    if run.state.phase is not Phase.FIGHT:
        return refuse("in_a_wave")
    if command.column not in range(run.spec.board.columns):
        return refuse("off_the_board")
    return FREE if run.state.fight.charge == 1 else refuse("recharging")


def _overload(run: Run, command: Overload) -> None:
    spec, x = run.spec.powers.overload, grid.point(run.spec.board, (command.column, 0))[0]
    run.state.fight.charge, girth = 0.0, spec.width * CELL / 2
    run.bus.emit(events.BeamFired(OVERLOAD, None, x, 0.0, x, run.world.arena.height, girth))
    barrel = Barrel(x, 0.0, 0.0, 1.0)
    aftermath.settle(run, tick.sear(run.world, OVERLOAD, barrel, girth, overload_damage(run), spec.status))


RULES = {Overload: Rule(_check_overload, _overload)}

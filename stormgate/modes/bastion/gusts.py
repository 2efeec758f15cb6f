"""A boss's gusts carry every enemy into other columns. What leaves by one side comes in by the other."""

from stormgate.combat.units import ticks
from stormgate.modes.bastion import events
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Gust


def step(run: Run) -> None:
    fight, world = run.state.fight, run.world
    if fight.gust and fight.gust.lands_at <= world.tick:
        world.enemies.route[:] = (world.enemies.route + fight.gust.columns) % run.spec.board.columns
        run.bus.emit(events.GustBlew(fight.gust.columns))
        fight.gust = None
    if fight.gust or not 0 < fight.gust_at <= world.tick:
        return
    fight.gust_at = 0
    for kind in sorted(set(world.enemies.kind.tolist())):
        if spec := run.spec.foe(world.kinds[kind]).gusts:
            columns = run.chance["gusts"].choice((-spec.columns, spec.columns))
            fight.gust = Gust(world.tick + ticks(spec.warning_seconds), columns)
            fight.gust_at = world.tick + ticks(spec.every_seconds)
            run.bus.emit(events.GustWarned(columns, spec.warning_seconds))
            return

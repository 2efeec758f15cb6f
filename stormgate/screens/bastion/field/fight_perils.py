"""Marks each column in which an enemy is about to reach the Gate."""

from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.run import Run
from stormgate.screens.bastion.field.fight_cover import Cover
from stormgate.screens.bastion.field.fight_look import PerilLook
from stormgate.screens.bastion.field.fight_strips import Strips
from stormgate.screens.sightings import Sightings

# The sign hangs on the wall, where it hides no cell.
_SIGN_HEIGHT = -17.0


def mark_perils(run: Run, look: PerilLook, seen: Sightings, cover: Cover, lines: Strips) -> None:
    world, enemies = run.world, run.world.enemies
    reach = enemies.stride * (look.seconds * TICK_RATE / STEPS_PER_PIXEL)
    lowest: dict[int, tuple[float, float]] = {}
    for row in ((seen.y < reach) & ~world.halted()).nonzero()[0].tolist():
        column, y = enemies.route.item(row), seen.y.item(row)
        span = cover.spans.get(column)
        if not (span and span[0] * grid.CELL < y and world.solid[seen.kind.item(row)]):
            lowest[column] = min(lowest.get(column, (y, 1.0)), (y, 1 - y / reach.item(row)))
    for column, (y, nearness) in lowest.items():
        x = grid.point(run.spec.board, (column, 0))[0]
        lines.add(look.line, (x, y, x, _SIGN_HEIGHT), (nearness, 0.0, 0.0))

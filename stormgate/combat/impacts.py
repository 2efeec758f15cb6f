"""What a shot does besides hurting its target: piercing, splashing, chaining, chilling."""

import numpy as np

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.report import Impact, Report
from stormgate.combat.specs import ImpactSpec
from stormgate.combat.statuses import apply_slots, apply_status
from stormgate.combat.table import Floats, Ints
from stormgate.combat.world import World


def run_impacts(world: World, report: Report, landed: Ints, targets: Ints) -> None:
    """`landed` are rows of shots, `targets` of enemies. A spread hit spreads no further, so chains end."""
    shots = world.shots
    for bit, (name, spec) in enumerate(world.spec.impacts.items()):
        own = (shots.impacts[landed] & (1 << bit)).nonzero()[0]
        if not len(own):
            continue
        shot, target = landed[own], targets[own]
        if spec.status:
            apply_status(world, world.enemies, target, spec.status)
        x, y = world.enemy_points()
        origin, victim = _victims(world, spec, shot, target, x, y)
        hurt_enemies(
            world, report, name, shots.tower[shot[origin]], victim, shots.damage[shot[origin]] * spec.share
        )
        if spec.carries_status:
            apply_slots(world, victim, shots.status[shot[origin]])
        report.impacts.append(Impact(name, x[target], y[target], origin, x[victim], y[victim]))


def _victims(
    world: World, spec: ImpactSpec, shot: Ints, target: Ints, x: Floats, y: Floats
) -> tuple[Ints, Ints]:
    """Every pair of a shot's number and the row of another enemy that it reaches."""
    if not spec.share:
        return shot[:0], shot[:0]
    dx, dy = x - x[target, None], y - y[target, None]
    squared = dx * dx + dy * dy
    reached = (squared <= spec.radius * spec.radius) & world.vulnerable()
    reached[np.arange(len(target), dtype=np.int64), target] = False
    if spec.onward:
        shots = world.shots
        heading_x, heading_y = x[target] - shots.previous_x[shot], y[target] - shots.previous_y[shot]
        reached &= dx * heading_x[:, None] + dy * heading_y[:, None] >= 0
    if spec.most is None:
        origin, victim = reached.nonzero()
        return origin, victim
    nearest = np.where(reached, squared, np.inf).argsort(axis=1, kind="stable")[:, : spec.most]
    origin, place = np.take_along_axis(reached, nearest, axis=1).nonzero()
    return origin, nearest[origin, place]

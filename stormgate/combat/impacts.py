"""What a shot does besides hurting its target: piercing, splashing, chaining, chilling."""

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.neighbours import Neighbours
from stormgate.combat.report import Impact, Report
from stormgate.combat.specs import ImpactSpec
from stormgate.combat.statuses import apply_slots, apply_status
from stormgate.combat.table import Ints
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
        near = Neighbours(world, target, spec.radius)
        x, y = near.x, near.y
        origin, victim = _victims(world, spec, shot, target, near)
        hurt_enemies(
            world, report, name, shots.tower[shot[origin]], victim, shots.damage[shot[origin]] * spec.share
        )
        if spec.carries_status:
            apply_slots(world, victim, shots.status[shot[origin]])
        report.impacts.append(Impact(name, x[target], y[target], origin, x[victim], y[victim]))


def _victims(world: World, spec: ImpactSpec, shot: Ints, target: Ints, near: Neighbours) -> tuple[Ints, Ints]:
    """Every pair of a shot's number and the row of another enemy that it reaches."""
    if not spec.share:
        return shot[:0], shot[:0]
    if spec.onward:
        shots = world.shots
        heading_x, heading_y = (
            near.x[target] - shots.previous_x[shot],
            near.y[target] - shots.previous_y[shot],
        )
        near.reached &= near.dx * heading_x[:, None] + near.dy * heading_y[:, None] >= 0
    return near.pairs(spec.most)

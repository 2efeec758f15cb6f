"""The things that fight in the baseline, an object each."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from stormgate.bench.arena import LinkPlan, TowerPlan
from stormgate.combat.specs import EnemySpec
from stormgate.combat.units import steps
from stormgate.content.spec import Point
from stormgate.modes.defense.geometry import distance


class Route:
    def __init__(self, path: Sequence[Point]) -> None:
        self.length = 0
        self.starts: list[int] = []
        # Each segment's first point, and the way travelled in one step.
        self.segments: list[tuple[float, float, float, float]] = []
        for (x, y), (next_x, next_y) in pairwise(path):
            length = max(steps(distance((x, y), (next_x, next_y))), 1)
            self.starts.append(self.length)
            self.segments.append((x, y, (next_x - x) / length, (next_y - y) / length))
            self.length += length

    def point(self, progress: int) -> Point:
        index = bisect_right(self.starts, progress) - 1
        x, y, dx, dy = self.segments[index]
        along = progress - self.starts[index]
        return x + dx * along, y + dy * along


@dataclass(slots=True)
class Enemy:
    id: int
    kind: str
    spec: EnemySpec
    route: int
    progress: int
    previous_progress: int
    hp: float
    max_hp: float
    stride: float
    arrives_at: int
    blinks_at: int
    broods_at: int
    broods_released: int = 0
    x: float = 0.0
    y: float = 0.0


@dataclass(slots=True)
class Tower:
    plan: TowerPlan
    reload: float


@dataclass(slots=True)
class Shot:
    target: Enemy
    x: float
    y: float
    stride: float
    damage: float


class Link:
    def __init__(self, plan: LinkPlan, towers: Sequence[TowerPlan], routes: Sequence[Route]) -> None:
        one, other = towers[plan.first], towers[plan.second]
        self.plan = plan
        self.x, self.y = one.x, one.y
        self.length = distance((one.x, one.y), (other.x, other.y))
        self.dx, self.dy = (other.x - one.x) / self.length, (other.y - one.y) / self.length
        # Found once, which spares the baseline an intersection test for each enemy on each tick.
        self.crossings = [self._crossings(route) for route in routes]

    def _crossings(self, route: Route) -> list[int]:
        found = []
        for (start, end), (x, y, dx, dy) in zip(
            pairwise([*route.starts, route.length]), route.segments, strict=True
        ):
            across, rate = (y - self.y) * self.dx - (x - self.x) * self.dy, dy * self.dx - dx * self.dy
            if rate and 0 <= (at := -across / rate) < end - start:
                along = (x + dx * at - self.x) * self.dx + (y + dy * at - self.y) * self.dy
                if 0 <= along <= self.length:
                    found.append(start + math.ceil(at))
        return found

"""The baseline: the same fight the obvious way, with an object for each enemy in Python loops.

It does nothing wasteful: a position is worked out once a tick, and only a loaded tower looks for a target.
It leaves out what the arena does not use (statuses, attacks on towers, other priorities) and lists no hits.
"""

import math

from stormgate.bench.arena import Arena
from stormgate.bench.muster import Muster, Squad
from stormgate.bench.plain_objects import Enemy, Link, Route, Shot, Tower
from stormgate.combat.report import Brood, Departure, Report
from stormgate.combat.specs import BlinkSpec, BroodSpec
from stormgate.combat.tables import NEVER
from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE, steps, ticks

_DUST = 1e-6


class PlainFight:
    def __init__(self, arena: Arena, enemy_count: int) -> None:
        self.tick = 0
        self.routes = [Route(path) for path in arena.paths]
        self.towers = [Tower(plan, plan.reload) for plan in arena.towers]
        self.links = [Link(plan, arena.towers, self.routes) for plan in arena.links]
        self.enemies: list[Enemy] = []
        self.shots: list[Shot] = []
        self.damage_dealt = 0.0
        self._next_id = len(self.towers) + len(self.links)
        self._specs = arena.spec.combat.enemies
        self._muster = Muster(arena.spec, enemy_count)

    def step(self) -> Report:
        self.tick += 1
        report = Report()
        self._move()
        vulnerable = [enemy for enemy in self.enemies if enemy.arrives_at <= self.tick]
        for tower in self.towers:
            tower.reload = tower.reload - tower.plan.rate if tower.reload > 0 else 0.0
            if tower.reload <= 0:
                self._fire(tower, vulnerable)
        for link in self.links:
            self._run_link(link, vulnerable)
        self.shots = [shot for shot in self.shots if self._fly(shot)]
        self._settle(report)
        return report

    def reinforce(self, report: Report) -> None:
        for squad in self._muster.squads(self.tick, report):
            self._spawn(squad)

    def _move(self) -> None:
        tick = self.tick
        for enemy in self.enemies:
            route = self.routes[enemy.route]
            enemy.previous_progress = enemy.progress
            if enemy.arrives_at < tick:
                haste = 1.0 + enemy.spec.desperation * (1.0 - enemy.hp / enemy.max_hp)
                enemy.progress += int(enemy.stride * haste + 0.5)
                if enemy.progress > route.length:
                    enemy.progress = route.length
            if enemy.blinks_at <= tick and enemy.spec.blink:
                self._blink(enemy, enemy.spec.blink)
            enemy.x, enemy.y = route.point(enemy.progress)

    def _blink(self, enemy: Enemy, spec: BlinkSpec) -> None:
        enemy.blinks_at = self.tick + ticks(spec.every_seconds)
        stops = [
            enemy.progress + steps(spec.distance),
            self.routes[enemy.route].length - steps(spec.stops_short),
        ]
        for link in self.links:
            stops += [at for at in link.crossings[enemy.route] if at > enemy.previous_progress]
        enemy.progress = max(enemy.progress, min(stops))

    def _fire(self, tower: Tower, vulnerable: list[Enemy]) -> None:
        plan = tower.plan
        x, y, squared_range = plan.x, plan.y, plan.range * plan.range
        target, least_way = None, NEVER
        for enemy in vulnerable:
            dx, dy = enemy.x - x, enemy.y - y
            if dx * dx + dy * dy <= squared_range:
                way_left = self.routes[enemy.route].length - enemy.progress
                if way_left < least_way:
                    target, least_way = enemy, way_left
        if target:
            tower.reload += TICK_RATE
            self.shots.append(Shot(target, x, y, plan.shot_speed / TICK_RATE, plan.damage))
            self._next_id += 1

    def _run_link(self, link: Link, vulnerable: list[Enemy]) -> None:
        x, y, along_x, along_y, crossings = link.x, link.y, link.dx, link.dy, link.crossings
        half_width, burn = link.plan.half_width, link.plan.damage_per_second / TICK_RATE
        for enemy in vulnerable:
            dx, dy = enemy.x - x, enemy.y - y
            across = dy * along_x - dx * along_y
            if abs(across) <= half_width and 0 <= dx * along_x + dy * along_y <= link.length:
                self._hurt(enemy, burn)
            for at in crossings[enemy.route]:
                if enemy.previous_progress < at <= enemy.progress:
                    self._hurt(enemy, link.plan.crossing_damage)

    def _fly(self, shot: Shot) -> bool:
        """Returns whether it flies on."""
        dx, dy = shot.target.x - shot.x, shot.target.y - shot.y
        distance = math.sqrt(dx * dx + dy * dy)
        if distance <= shot.stride:
            self._hurt(shot.target, shot.damage)
            return False
        share = shot.stride / distance
        shot.x += dx * share
        shot.y += dy * share
        return True

    def _hurt(self, enemy: Enemy, amount: float) -> None:
        self.damage_dealt += min(amount, enemy.hp)
        enemy.hp = enemy.hp - amount if enemy.hp - amount >= _DUST else 0.0

    def _settle(self, report: Report) -> None:
        staying = []
        for enemy in self.enemies:
            if enemy.hp > 0 and enemy.progress < self.routes[enemy.route].length:
                staying.append(enemy)
                if enemy.broods_at <= self.tick and enemy.spec.brood:
                    self._shed(enemy, enemy.spec.brood, report)
                continue
            place, health = (enemy.route, enemy.progress, enemy.x, enemy.y), enemy.hp / enemy.max_hp
            departure = Departure(enemy.id, enemy.kind, *place, dealt_factor=1.0, health=health)
            (report.leaked if enemy.hp > 0 else report.killed).append(departure)
            enemy.hp = 0.0  # shots still on their way take nothing
        self.enemies = staying

    def _shed(self, enemy: Enemy, spec: BroodSpec, report: Report) -> None:
        if enemy.hp > enemy.max_hp * spec.at_health[enemy.broods_released]:
            return
        enemy.broods_released += 1
        more = enemy.broods_released < len(spec.at_health)
        enemy.broods_at = self.tick + ticks(spec.cooldown_seconds) if more else NEVER
        behind = tuple(max(enemy.progress - steps(spec.spacing) * (i + 1), 0) for i in range(spec.count))
        report.broods.append(Brood(enemy.id, spec.kind, enemy.route, behind))

    def _spawn(self, squad: Squad) -> None:
        spec = self._specs[squad.kind]
        stride = spec.speed * STEPS_PER_PIXEL / TICK_RATE
        arrives_at = self.tick + ticks(spec.arrival_seconds)
        blinks_at = arrives_at + ticks(spec.blink.every_seconds) if spec.blink else NEVER
        broods_at = arrives_at if spec.brood and spec.brood.at_health else NEVER
        timers = arrives_at, blinks_at, broods_at
        for route, hp, at in zip(squad.routes, squad.hp, squad.progresses, strict=True):
            self.enemies.append(
                Enemy(self._next_id, squad.kind, spec, route, at, at, hp, hp, stride, *timers)
            )
            self._next_id += 1

"""The state of a fight, and the ways a mode may change it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from stormgate.combat import spans
from stormgate.combat.routes import Routes
from stormgate.combat.specs import CombatSpec, EnemySpec
from stormgate.combat.table import Bools, Floats, Ints, Table
from stormgate.combat.tables import NEVER, Doses, Enemies, Fighters, Links, Pools, Shots, Towers
from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE, ticks

_SHAPES_COVERAGE = frozenset({"x", "y", "range", "pounds", "watch_dx", "watch_dy"})


class Coverage:
    """Where towers and Links reach. Derived, so it is neither saved nor hashed."""

    def __init__(self, world: "World") -> None:
        towers, links, routes = world.towers, world.links, world.routes
        self.towers = spans.circle_spans(routes, *world.watched(), towers.range)
        self.any_pounds = bool(towers.pounds.any())
        self.link_ends = towers.rows(links.first)[0], towers.rows(links.second)[0]
        first, second = self.link_ends
        self.link_lines = spans.Lines(towers.x[first], towers.y[first], towers.x[second], towers.y[second])
        self.links = spans.band_spans(routes, self.link_lines, links.half_width)
        self.crossings = spans.crossings(routes, self.link_lines)
        self._link_owner = np.concatenate([self.links.owner, self.crossings.owner])
        self._link_first = np.concatenate([self.links.first, self.crossings.place])
        # Where each of `link_spans` begins, measured along its own route.
        self.link_span_progress = self._link_first - routes.start[routes.route_at(self._link_first)]

    def link_spans(self, stride: int) -> spans.Spans:
        """The Links' bands, and after them the stretch of that length past each crossing."""
        last = np.concatenate([self.links.last, self.crossings.place + stride])
        return spans.Spans(self._link_owner, self._link_first, last)


def _brood_shares(spec: CombatSpec) -> Floats:
    """By kind and by broods released, the share of health at which the next is due."""
    kinds = [enemy.brood.at_health if enemy.brood else () for enemy in spec.enemies.values()]
    most = max(map(len, kinds), default=0)
    return np.array([[*shares, *[-1.0] * (most + 1 - len(shares))] for shares in kinds], np.float64)


def _status_factors(spec: CombatSpec) -> Floats:
    """Of speed, damage taken and damage dealt; by status and by stacks."""
    most = max((status.max_stacks for status in spec.statuses.values()), default=0)
    factors = np.ones((3, len(spec.statuses), most + 1), np.float64)
    for slot, status in enumerate(spec.statuses.values()):
        one_stack = 0.0 if status.stuns else status.speed, status.damage_taken, status.damage_dealt
        factors[:, slot, 1 : status.max_stacks + 1] = np.array(one_stack, np.float64)[:, None]
    return np.multiply.accumulate(factors, axis=2)


class World:
    def __init__(self, spec: CombatSpec, routes: Routes) -> None:
        self.spec = spec
        self.kinds = tuple(spec.enemies)
        self.status_names = tuple(spec.statuses)
        self.effect_names = tuple(spec.links)
        self.status_factors = _status_factors(spec)
        statuses = list(enumerate(spec.statuses.values()))
        self.stun_slots = [slot for slot, status in statuses if status.stuns]
        self.grounding_slots = [slot for slot, status in statuses if status.stuns or status.stops_blinks]
        self.hurting_slots = [slot for slot, status in statuses if status.damage_per_second]
        attacks = (enemy.attack for enemy in spec.enemies.values())
        self.wind_ups = np.array([ticks(each.wind_up_seconds) if each else 0 for each in attacks], np.int64)
        # Until such an enemy has come, the tick need not look for one.
        self.has_attackers = False
        self.merging_kinds: list[int] = []
        self.brood_shares = _brood_shares(spec)
        self.routes = routes
        self.tick = 0
        self.next_id = 0
        self.next_status_end = NEVER
        self.enemies = Enemies(len(spec.statuses))
        self.towers = Towers(len(spec.statuses))
        self.shots = Shots()
        self.links = Links()
        self.doses = Doses()
        self.pools = Pools()
        # Health really taken from enemies, by cause. Overkill does not count.
        self.damage_dealt: dict[str, float] = {}
        self._coverage: Coverage | None = None

    def state(self) -> dict[str, Any]:
        return {
            "tick": self.tick,
            "next_id": self.next_id,
            "next_status_end": self.next_status_end,
            "damage_dealt": self.damage_dealt,
            "routes": self.routes.polylines,
        } | {name: table.columns() for name, table in self.tables().items()}

    def tables(self) -> dict[str, Table]:
        return {name: table for name, table in vars(self).items() if isinstance(table, Table)}

    @property
    def coverage(self) -> Coverage:
        if self._coverage is None:
            self._coverage = Coverage(self)
        return self._coverage

    @property
    def any_status(self) -> bool:
        """Without one, every factor is 1 and need not be applied."""
        return self.next_status_end != NEVER

    def sum_up(self, fighters: Fighters, rows: Ints) -> None:
        """Works those rows' factors out afresh from their statuses."""
        factors = self.status_factors
        # A save may come from content that allowed more stacks.
        stacks = np.minimum(fighters.status_stacks[rows], factors.shape[2] - 1)
        each = factors[:, np.arange(factors.shape[1]), stacks]
        # accumulate multiplies in order, on every processor.
        speed, taken, dealt = np.multiply.accumulate(each, axis=2)[:, :, -1]
        fighters.speed_factor[rows], fighters.taken_factor[rows] = speed, taken
        fighters.dealt_factor[rows] = dealt
        fighters.stunned[rows] = stacks[:, self.stun_slots].any(axis=1)

    def new_ids(self, count: int) -> Ints:
        self.next_id += count
        return np.arange(self.next_id - count, self.next_id, dtype=np.int64)

    def set_routes(self, routes: Routes) -> None:
        if len(self.enemies):
            raise RuntimeError("routes can change only while no enemy is on them")
        self.routes = routes
        self._coverage = None

    def expect(self, kind: str) -> None:
        spec = self.spec.enemies[kind]
        self.has_attackers |= spec.attack is not None
        if spec.merged:
            self.merging_kinds = sorted({*self.merging_kinds, self.kinds.index(kind)})

    def spawn(self, kind: str, route: ArrayLike, hp: ArrayLike, progress: ArrayLike = 0) -> Ints:
        """One enemy for each entry of `route`."""
        spec = self.spec.enemies[kind]
        self.expect(kind)
        arrives_at = self.tick + ticks(spec.arrival_seconds)
        route, hp, progress = np.asarray(route), np.asarray(hp), np.asarray(progress)
        ids = self.new_ids(route.size)
        self.enemies.append(
            ids,
            kind=self.kinds.index(kind),
            route=route,
            progress=progress,
            previous_progress=progress,
            hp=hp,
            max_hp=hp,
            stride=spec.speed * STEPS_PER_PIXEL / TICK_RATE,
            desperation=spec.desperation,
            arrives_at=arrives_at,
            blinks_at=arrives_at + ticks(spec.blink.every_seconds) if spec.blink else NEVER,
            attacks_at=arrives_at + ticks(spec.attack.every_seconds) if spec.attack else NEVER,
            broods_at=arrives_at if spec.brood and spec.brood.at_health else NEVER,
        )
        return ids

    def vulnerable(self) -> Bools:
        return (self.enemies.arrives_at <= self.tick) & (self.enemies.hp > 0)

    targetable = vulnerable

    def enemy_points(self, rows: Ints | slice = slice(None)) -> tuple[Floats, Floats]:
        return self.routes.points(self.enemies.route[rows], self.enemies.progress[rows])

    def enemy_spec(self, row: int) -> EnemySpec:
        """At its present size."""
        spec = self.spec.enemies[self.kinds[self.enemies.kind[row]]]
        return spec.at_size(spec.size(int(self.enemies.parts[row])))

    def enemy_sizes(self) -> Ints:
        largest = np.array([len(enemy.merged) for enemy in self.spec.enemies.values()], np.int64)
        return np.minimum(self.enemies.parts - 1, largest[self.enemies.kind])

    def impact_bits(self, names: Iterable[str]) -> int:
        """For the `impacts` column of a tower."""
        return sum(1 << list(self.spec.impacts).index(name) for name in set(names))

    def add_tower(self, **columns: float) -> int:
        return self._add(self.towers, columns)

    def change_tower(self, tower: int, **columns: float) -> None:
        row = self.towers.row(tower)
        if row is None:
            raise KeyError(tower)
        for name, value in columns.items():
            column = getattr(self.towers, name)
            if name in _SHAPES_COVERAGE and column[row] != value:
                self._coverage = None
            column[row] = value

    def remove_tower(self, tower: int) -> None:
        """Its Links go with it. Its shots fly on."""
        self.links.remove((self.links.first == tower) | (self.links.second == tower))
        self.towers.remove(self.towers.id == tower)
        self._coverage = None

    def add_link(self, first: int, second: int, **columns: float) -> int:
        return self._add(self.links, {"first": first, "second": second} | columns)

    def _add(self, table: Table, columns: Mapping[str, float]) -> int:
        """With an `id` among the columns, something that was removed comes back as itself."""
        values = dict(columns)
        ids = np.array([values.pop("id")], np.int64) if "id" in values else self.new_ids(1)
        table.append(ids, **values)
        if "id" in columns:
            table.sort()
        self._coverage = None
        return int(ids[0])

    def remove_links(self, links: Sequence[int]) -> None:
        self.links.remove(np.isin(self.links.id, links))
        self._coverage = None

    def watched(self) -> tuple[Floats, Floats]:
        """The centres of the towers' ranges."""
        return self.towers.x, self.towers.y

    def halted(self) -> Bools | None:
        """Those that do not walk, though they may be pushed."""
        return None

    def working_towers(self) -> Bools:
        standing = self.towers.hp > 0
        return standing & ~self.towers.stunned if self.any_status else standing

    def live_links(self, working: Bools | None = None) -> Bools:
        """A Link is dark while either end is stunned or worn down."""
        working = self.working_towers() if working is None else working
        first, second = self.coverage.link_ends
        return working[first] & working[second]

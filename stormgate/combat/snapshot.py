"""A world in values that JSON can hold, which later versions and other content can take up again."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

import msgspec
import numpy as np

from stormgate.combat.routes import Routes
from stormgate.combat.specs import CombatSpec
from stormgate.combat.table import Ints, Table
from stormgate.combat.tables import NEVER, NO_STATUS, Fighters, Priority
from stormgate.combat.units import ticks
from stormgate.combat.world import World
from stormgate.content.phrase import Phrase

SavedTable = dict[str, list[Any]]
_World = TypeVar("_World", bound=World)

# Beyond any real fight, and far enough from the limits of int64 and float64 that no sum passes them.
LARGEST_COUNT = 2**53
LARGEST_AMOUNT = 1e100
_LARGEST_MEASURE = 1e7
_AMOUNTS = frozenset(
    {"hp", "max_hp", "damage", "damage_per_second", "crossing_damage", "shield", "max_shield", "thorns"}
)
_SIGNED = frozenset(
    {"x", "y", "previous_x", "previous_y", "aim_x", "aim_y", "dx", "dy", "watch_dx", "watch_dy", "reload"}
)
_LONGEST_ARRIVAL = ticks(60 * 60)


class MissingContent(Exception):
    """The save uses something that the game and its packs lack."""


class SavedWorld(msgspec.Struct, frozen=True):
    """Without its routes, which the mode's board gives."""

    tick: int
    next_id: int
    next_status_end: int
    damage_dealt: dict[str, float]
    tables: dict[str, SavedTable]
    # What the numbers in the tables stood for.
    kinds: tuple[str, ...]
    statuses: tuple[str, ...]
    impacts: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()


def require(holds: Any, what: str) -> None:
    """`holds` may be an array."""
    if not np.all(holds):
        raise ValueError(what)


def require_known(noun: str, names: Iterable[str | None], known: Collection[str]) -> None:
    for name in names:
        if name is not None and name not in known:
            raise MissingContent(Phrase(f"lacking.{noun}", name=name))


def save_table(table: Table) -> SavedTable:
    saved = {name: column.tolist() for name, column in table.columns().items()}
    for name, column in table.columns().items():
        if column.dtype == np.float64 and np.inf in saved[name]:
            saved[name] = ["inf" if value == np.inf else value for value in saved[name]]
    return saved


def save_world(world: World) -> SavedWorld:
    return SavedWorld(
        world.tick,
        world.next_id,
        world.next_status_end,
        dict(world.damage_dealt),
        {name: save_table(table) for name, table in world.tables().items()},
        world.kinds,
        world.status_names,
        tuple(world.spec.impacts),
        world.effect_names,
    )


def restore_table(table: Table, saved: SavedTable, next_id: int) -> None:
    """Fills an empty table, all but its wide columns. One that was not saved gets its default."""
    ids = _array(saved.get("id", []), int)
    require(np.diff(ids, prepend=-1, append=next_id) > 0, "ids are out of order")
    table.append(ids)
    for name, column in table.declared.items():
        if name in saved and not column.wide:
            values = _array(saved[name], type(column.dtype().item()))
            require(len(values) == len(ids), f"the column '{name}' is of the wrong length")
            setattr(table, name, values)


def restore_world(spec: CombatSpec, routes: Routes, saved: SavedWorld) -> World:
    return fill_world(World(spec, routes), saved)


def fill_world(world: _World, saved: SavedWorld) -> _World:
    """Fills a new world. Raises MissingContent, or ValueError for what no fight could have come to."""
    require(0 <= saved.tick < LARGEST_COUNT and 0 <= saved.next_id < LARGEST_COUNT, "a count is out of range")
    require([0 <= dealt < LARGEST_AMOUNT for dealt in saved.damage_dealt.values()], "damage is out of range")
    require(0 <= saved.next_status_end <= NEVER, "a time is out of range")
    world.tick, world.next_id, world.next_status_end = saved.tick, saved.next_id, saved.next_status_end
    world.damage_dealt = dict(saved.damage_dealt)
    for name, table in world.tables().items():
        columns = saved.tables.get(name, {})
        restore_table(table, columns, world.next_id)
        if isinstance(table, Fighters):
            _restore_statuses(table, columns, saved.statuses, world.status_names)
        _check_ranges(table, may_be_unbreakable=table is world.towers)
    _renumber_all(world, saved)
    _check_fight(world)
    for kind in set(world.enemies.kind.tolist()):
        world.expect(world.kinds[kind])
    # The content may give it fewer broods than when it was saved.
    kinds = world.spec.enemies.values()
    broods = np.array([len(kind.brood.at_health) if kind.brood else 0 for kind in kinds])
    world.enemies.broods_at[world.enemies.broods_released >= broods[world.enemies.kind]] = NEVER
    return world


def _array(values: list[Any], kind: Any) -> Any:
    if kind is float:
        values = [np.inf if value == "inf" else value for value in values]
    checked = msgspec.convert(values, list[kind])
    require(kind is not int or all(abs(value) <= NEVER for value in checked), "a number is out of range")
    return np.array(checked, np.int64 if kind is int else kind)


def _restore_statuses(table: Fighters, saved: SavedTable, then: Sequence[str], now: Sequence[str]) -> None:
    for name, column in table.declared.items():
        if not column.wide or name not in saved:
            continue
        rows = [_array(row, int) for row in msgspec.convert(saved[name], list[list[int]])]
        require([len(row) for row in rows] == [len(then)] * len(table), f"the column '{name}' is misshapen")
        for slot, status in enumerate(then):
            values = [row[slot] for row in rows]
            if status in now:
                getattr(table, name)[:, now.index(status)] = values
            elif name == "status_stacks" and any(values):
                require_known("status", [status], now)


def _renumber_all(world: World, saved: SavedWorld) -> None:
    """Every column that counts along one of the content's lists."""
    require(world.enemies.kind >= 0, "an enemy is of no kind")
    renumber(world.enemies.kind, "enemy", saved.kinds, world.kinds)
    require(np.concatenate([world.doses.status, world.pools.effect]) >= 0, "a burn or a pool is of no kind")
    for statuses in (world.towers.shot_status, world.shots.status, world.doses.status):
        renumber(statuses, "status", saved.statuses, world.status_names)
    for impacts in (world.towers.impacts, world.shots.impacts):
        _renumber_bits(impacts, "impact", saved.impacts, tuple(world.spec.impacts))
    for effects in (world.links.effect, world.pools.effect):
        renumber(effects, "attunement", saved.effects, world.effect_names)
    _renumber_bits(world.enemies.effects_met, "attunement", saved.effects, world.effect_names)


def _renumber_bits(column: Ints, noun: str, then: Sequence[str], now: Sequence[str]) -> None:
    for row in column.nonzero()[0].tolist():
        bits = int(column[row])
        require(0 <= bits < 1 << len(then), f"an {noun} has no name")
        names = [name for bit, name in enumerate(then) if bits >> bit & 1]
        require_known(noun, names, now)
        column[row] = sum(1 << now.index(name) for name in set(names))


def renumber(column: Ints, noun: str, then: Sequence[str], now: Sequence[str]) -> None:
    used = column != NO_STATUS
    require((column[used] >= 0) & (column[used] < len(then)), f"one {noun} has no name")
    names = [then[number] for number in column[used].tolist()]
    require_known(noun, names, now)
    column[used] = [now.index(name) for name in names]


def _check_ranges(table: Table, may_be_unbreakable: bool) -> None:
    for name, column in table.columns().items():
        if column.dtype != np.float64:
            continue
        values = np.abs(column) if name in _SIGNED else column
        within = (values >= 0) & (values < (LARGEST_AMOUNT if name in _AMOUNTS else _LARGEST_MEASURE))
        if may_be_unbreakable and name in ("hp", "max_hp"):
            within |= values == np.inf
        require(within, f"the column '{name}' is out of range")


def _check_fight(world: World) -> None:
    enemies, towers, links = world.enemies, world.towers, world.links
    require((enemies.route >= 0) & (enemies.route < len(world.routes)), "an enemy is on no route")
    for progress in (enemies.progress, enemies.previous_progress):
        require(
            (progress >= 0) & (progress <= world.routes.length[enemies.route]), "an enemy is off its route"
        )
    require((enemies.hp > 0) & (enemies.hp <= enemies.max_hp), "an enemy's health is out of range")
    require((enemies.stride > 0) & (enemies.arrives_at < world.tick + _LONGEST_ARRIVAL), "an enemy is stuck")
    require((enemies.broods_released >= 0) & (enemies.parts > 0), "a count is out of range")
    require(enemies.parts < _LARGEST_MEASURE, "a count is out of range")
    furthest = world.routes.length[enemies.route] - enemies.progress
    require(
        (enemies.shove >= -enemies.progress) & (enemies.shove <= furthest), "an enemy is pushed off its route"
    )
    require(enemies.shove_stride > 0, "an enemy is stuck")
    require(world.shots.stride > 0, "a shot is stuck")
    require(np.isin(towers.priority, list(Priority)), "a tower has no such priority")
    require(towers.rows(links.first)[1] & towers.rows(links.second)[1], "a Link leads to no tower")
    require(links.first != links.second, "a Link joins a tower to itself")
    for fighters in (enemies, towers):
        stacks = fighters.status_stacks
        require((stacks >= 0) & (stacks < _LARGEST_MEASURE), "a status is out of range")

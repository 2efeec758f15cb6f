"""What happens in the exhibits of Bastion's enemies, shots and warnings."""

from collections.abc import Sequence

from stormgate.combat.tables import NEVER, NOBODY
from stormgate.combat.units import ticks
from stormgate.modes.bastion import events
from stormgate.modes.bastion.commands import Drop, Lift, Overload
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.state import Spot
from stormgate.render.sprites import sprite
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.field.fight_look import FightLook
from stormgate.screens.gallery.bastion.cast import Cast
from stormgate.screens.gallery.fights import afflict
from stormgate.screens.gallery.scripts import Script

_STURDY, _STILL = 100_000, 0.1
_IN_A_ROW = 4
# From an enemy to its name, in field pixels.
_LABEL = -36.0


def _hang(cast: Cast, kind: str, column: int, height: float, hp: float = _STURDY) -> None:
    """It is already there, stays there, and holds its fire."""
    cast.send(kind, column, height, hp)
    enemies = cast.world.enemies
    enemies.arrives_at[-1], enemies.stride[-1], enemies.barrage_at[-1] = cast.world.tick, _STILL, NEVER


def _line_up(cast: Cast, kinds: Sequence[str], names: Sequence[str]) -> None:
    cast.begin()
    top = cast.spec.board.rows + 5
    cast.frame_cells(1, top - 2 * ((len(kinds) - 1) // _IN_A_ROW) - 1, 2 * _IN_A_ROW + 1, top + 0.5)
    for number, (kind, name) in enumerate(zip(kinds, names, strict=True)):
        _hang(cast, kind, 2 + number % _IN_A_ROW * 2, top + 0.5 - number // _IN_A_ROW * 2)
        x, y = cast.world.enemy_point(number)
        cast.label(name, (x, y + _LABEL))


def parade(kinds: Sequence[str], cast: Cast) -> Script:
    _line_up(cast, kinds, [describe.name(cast.text, "enemy", kind) for kind in kinds])
    cast.pose(1.2)
    yield 0


def afflicted(statuses: Sequence[str], look: FightLook, cast: Cast) -> Script:
    """One more wears the mark of a status that has no look."""
    world, names = cast.world, [describe.name(cast.text, "status", name) for name in statuses]
    _line_up(cast, world.kinds[:1] * (len(statuses) + 1), [*names, cast.text("specimen.other_debuff")])
    yield 0.3
    for row, status in enumerate(statuses):
        afflict(world, NOBODY, row, status, 20, 3)
    mark, size = look.other_debuff, look.foe(world.kinds[0], boss=False).sprite.size
    rows = sprite(mark.sprite, *world.enemy_point(len(statuses)), size)
    cast.field.scene.body(mark.layer, mark.sprite).show(rows)
    cast.pose(0.8)


def siege(cast: Cast) -> Script:
    """The first gnaws a piece dark, the second is shot down, and the third gets through."""
    enemies, world = cast.spec.combat.enemies, cast.world
    armoured = max(enemies, key=lambda kind: enemies[kind].armour)
    shielded = max(enemies, key=lambda kind: enemies[kind].shield)
    cast.frame_cells(0, -1, 9, 7)
    cast.put("I", 2, 0)
    cast.put("I", 5, 0, type_="air")
    cast.begin()
    world.towers.hp[:1] = 30
    yield 0.2
    cast.send(armoured, 2, 5, _STURDY)
    world.enemies.armour[-1] = world.towers.damage[:1].sum() / 2
    cast.send(shielded, 5, 7, 20)
    world.enemies.shield[-1] = world.enemies.max_shield[-1] = 10
    cast.send(world.kinds[0], 8, 3.5)
    cast.pose(1.6)


def boss(kind: str, cast: Cast) -> Script:
    board = cast.spec.board
    middle, height = board.columns // 2, board.rows + board.sky_rows / 2
    cast.frame_cells(middle - 4, height - 5, middle + 4, height + 3)
    cast.begin()
    yield 0.2
    cast.send(kind, middle, height, _STURDY)
    cast.world.enemies.stride[-1], cast.state.fight.gust_at = _STILL, 0
    cast.pose(cast.spec.combat.enemies[kind].arrival_seconds + 1.1)
    yield cast.spec.combat.enemies[kind].arrival_seconds + 1.6
    cast.world.enemies.hp[:1] = 1
    cast.do(Overload(middle))


def volley(pieces: Sequence[tuple[str, str]], cast: Cast) -> Script:
    """Each is a shape and a type. Every other hit is critical."""
    board = cast.spec.board
    for number, (shape, type_) in enumerate(pieces):
        cast.put(shape, number % _IN_A_ROW * 3, 3 - number // _IN_A_ROW * 3, type_=type_)
    cast.begin()
    cast.world.towers.crit[:] = 500
    for column in range(0, board.columns, 2):
        _hang(cast, cast.world.kinds[0], column, board.rows + 2 + column % 3)
    cast.frame_cells(-1, 0, board.columns, board.rows + 5)
    cast.pose(1.3)
    yield 0


def powers(cast: Cast) -> Script:
    board = cast.spec.board
    for column in range(0, board.columns, 4):
        cast.put("I", column, 0, 1)
    cast.begin()
    for column in range(1, board.columns, 3):
        _hang(cast, cast.world.kinds[0], column, board.rows + 1 + column // 6 * 3)
    cast.state.fight.rows[0] = ticks(cast.spec.powers.row_beam.every_seconds - 0.6)
    yield 1.6
    cast.do(Overload(board.columns * 2 // 3 - 1))
    cast.pose(0.25)


def _aim(cast: Cast, kind: str) -> Script:
    """At once, and not again."""
    cast.world.enemies.barrage_at[:1] = cast.world.tick
    yield from cast.until(events.BarrageAimed)
    cast.world.enemies.barrage_at[:1] = NEVER
    if barrage := cast.spec.combat.enemies[kind].barrage:
        cast.pose(barrage.warning_seconds * 0.6)


def barrage(kind: str, cast: Cast) -> Script:
    """A piece is moved for the first, which dodges it or blocks it. The second is left to land."""
    board, rules = cast.spec.board, cast.spec.combat.enemies[kind].barrage
    middle = board.columns // 2
    piece = cast.put("O", middle - 1, 2)
    cast.begin()
    _hang(cast, kind, middle, board.rows + board.sky_rows / 2)
    yield 0.6
    yield from _aim(cast, kind)
    yield rules.warning_seconds * 0.65 if rules else 0
    if piece is not None and rules:
        column = round(cast.world.threats.x[:1].sum() / CELL + (board.columns - 1) / 2) if rules.falls else 0
        cast.do(Lift(piece))
        cast.do(Drop(Spot(min(column, board.columns - 2), 2)))
    yield from cast.until(events.BarrageLanded)
    yield 0.8
    yield from _aim(cast, kind)


def gust(kind: str, cast: Cast) -> Script:
    board = cast.spec.board
    cast.begin()
    _hang(cast, kind, board.columns // 2, board.rows + board.sky_rows * 0.6)
    for column in range(1, board.columns, 3):
        _hang(cast, cast.world.kinds[0], column, 2 + column % 5)
    cast.state.fight.gust_at = cast.world.tick + ticks(0.5)
    cast.pose(1.8)
    yield 0

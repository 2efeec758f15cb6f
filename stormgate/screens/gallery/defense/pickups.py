"""What the player collects, and what the mouse puts on the field."""

from collections.abc import Iterator
from functools import partial

from stormgate.combat.units import ticks
from stormgate.match.commands import Command
from stormgate.modes.defense import commands, events
from stormgate.modes.defense.state import ENERGY
from stormgate.render.floating_text import FloatingText
from stormgate.screens.defense.session import Aim, Carry, Purpose
from stormgate.screens.defense.targets import Kind, Target
from stormgate.screens.gallery.defense.boards import BESIDE, MIDDLE
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_SITES = [(MIDDLE - 50, BESIDE), (MIDDLE + 40, -BESIDE), (MIDDLE + 50, BESIDE)]
_ORB_VALUES = (5, 40, 300)


def pickup_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit = curator.exhibit
    yield exhibit("pickups/orb", _orbs, 6, "pickups.orb* pickups.wake*")
    yield exhibit("pickups/spark", _spark, 2, "effects.spark numbers.spark")
    keys = "pickups.crystal* pickups.halo effects.crystal effects.resonance numbers.resonance pickups"
    yield exhibit("pickups/crystal", _crystal, 6.5, keys)
    yield exhibit("pickups/markers", _markers, 12, "markers", sites=_SITES)
    yield exhibit("pickups/numbers", partial(_numbers, curator), 3, "numbers.*")


def point_at(cast: Cast, kind: Kind, id_: int, junction: int, command: Command) -> None:
    """As the mouse would."""
    point = cast.board.junctions[junction].point
    cast.session.aim = Aim(point, Target(kind, id_, point, 20), command, cast.match.check(command))


def _drop_orb(cast: Cast, value: int) -> None:
    kind, enemies = cast.world.kinds[0], cast.world.enemies
    enemy = cast.enemy(kind, MIDDLE - 90)
    progress = int(enemies.progress[-1])
    enemies.remove(enemies.id == enemy)
    cast.emit(events.EnemyKilled(enemy, kind, value, 1, 0, progress, *cast.world.routes.point(0, progress)))


def _orbs(cast: Cast) -> Script:
    cast.frame((MIDDLE, 0), 230)
    yield 0.3
    cast.pose(0.9)
    for value in _ORB_VALUES:
        _drop_orb(cast, value)
        cast.say("worth", value=value)
        yield 1.3
    _drop_orb(cast, _ORB_VALUES[1])
    cast.say("expired")
    cast.battle.orbs.pays_at[-1] = cast.world.tick + ticks(1.1)


def _spark(cast: Cast) -> Script:
    cast.frame((MIDDLE + 6, BESIDE + 6), 120)
    yield 0.3
    cast.emit(events.SparkCollected(cast.spec.currencies.charge.zap_kill, MIDDLE, BESIDE))
    cast.pose(0.25)


def _crystal(cast: Cast) -> Script:
    spot = cast.spec.currencies.crystal.spots[0]
    cast.frame(spot, 200, 180)
    cast.shows_crystals = True
    yield 0.3
    cast.emit(events.PerfectWave(1))
    cast.pose(1.5)
    yield 2.5
    for crystal in list(cast.state.crystals.values()):
        cast.say("pointed")
        point = crystal.x, crystal.y
        cast.session.aim = Aim(point, Target(Kind.CRYSTAL, crystal.id, point, 20))
        yield 1.5
        cast.say("collected")
        cast.do(commands.CollectCrystal(crystal.id))
        cast.session.aim = None


def _markers(cast: Cast) -> Script:
    cast.frame((MIDDLE, 10), 340, 280)
    session, first, second = cast.session, cast.conduit(0), cast.conduit(1)
    enemy = cast.enemy(cast.world.kinds[0], MIDDLE - 150, 0.6, still=True)
    cast.say("selected")
    session.selected_id = first
    yield 2
    cast.say("linking")
    cast.fund()
    session.carry = Carry(first, Purpose.DRAG)
    point_at(cast, Kind.CONDUIT, second, 1, commands.CreateLink(first, second))
    cast.pose(0.5)
    yield 2
    cast.say("moving")
    point_at(cast, Kind.JUNCTION, 2, 2, commands.MoveConduit(first, 2))
    yield 2
    cast.say("placing")
    session.carry = session.selected_id = None
    point_at(cast, Kind.JUNCTION, 2, 2, commands.PlaceConduit(2))
    yield 2
    cast.say("aiming")
    x, y = cast.world.enemy_points()
    point, zap = (float(x[0]), float(y[0])), commands.Zap(enemy)
    session.aim = Aim(point, Target(Kind.ENEMY, enemy, point, 20), zap, cast.match.check(zap))
    yield 2
    cast.say("refused")
    cast.state.balances[ENERGY] = 0
    point_at(cast, Kind.JUNCTION, 2, 2, commands.PlaceConduit(2))


def _numbers(curator: Curator, cast: Cast) -> Script:
    styles, columns = curator.look.numbers, 4
    rows = -(-len(styles) // columns)
    cast.frame((MIDDLE, 60 + 35 * rows), 80 * columns + 20, 70 * rows + 30)
    places = [
        (MIDDLE + 80 * (n % columns - (columns - 1) / 2), 70 * (rows - n // columns) + 10)
        for n in range(len(styles))
    ]
    for name, (x, y) in zip(styles, places, strict=True):
        cast.label(name, (x, y - 16))
    yield 0.3
    floating = FloatingText(cast.field.scene)
    cast.pose(0.25)
    while True:
        for style, place in zip(styles.values(), places, strict=True):
            floating.add(cast.text("float.gain", value=125), *place, style)
        yield 1.5

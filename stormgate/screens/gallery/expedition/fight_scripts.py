"""What happens in the exhibits of monsters, debuffs and shots."""

from collections.abc import Sequence

import numpy as np

from stormgate.combat.tables import NEVER, Priority
from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE, steps, ticks
from stormgate.modes.expedition import events
from stormgate.modes.expedition.commands import EndTurn
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight import waves
from stormgate.modes.expedition.fight.state import Arrival
from stormgate.modes.expedition.hexes import SPACING
from stormgate.render.sprites import sprite
from stormgate.screens.expedition.field.fight_look import FightLook
from stormgate.screens.gallery.expedition.cast import Cast
from stormgate.screens.gallery.fights import afflict
from stormgate.screens.gallery.scripts import Script, called

_STURDY, _LIVES, _AGES = 100_000, 100, 3600
_LONG_ROAD = 11  # hexes
# In field pixels.
_LABEL, _APART = -26.0, 58.0


def _call_wave(cast: Cast, road: int) -> None:
    """The road runs that many hexes east. One who never comes keeps the wave going."""
    road = min(road, cast.run.grid.radius)
    cast.state.land.road = {cast.at(step + 1, 0): cast.at(step, 0) for step in range(road)}
    cast.match.settle_land()
    cast.state.lives = _LIVES
    cast.do(EndTurn())
    cast.state.fight.arrivals = [Arrival(ticks(_AGES), cast.run.world.kinds[0], 0, 1)]


def _march(cast: Cast, kind: str, hp: int, elite: bool = False) -> None:
    """Out of the rift."""
    waves.spawn(cast.run, Arrival(0, kind, 0, hp, 2, elite))
    cast.match.bus.drain()


def _stand(cast: Cast, kind: str, x: float, hp: int = _STURDY, speed: float = 0.01) -> None:
    """It is already there, and was never announced."""
    world = cast.run.world
    world.spawn(kind, 0, hp, max(int(world.routes.length[0]) - steps(x), 0))
    enemies = world.enemies
    enemies.arrives_at[-1], enemies.attacks_at[-1], enemies.broods_at[-1] = world.tick, NEVER, NEVER
    enemies.stride[-1], enemies.worth[-1] = speed * STEPS_PER_PIXEL / TICK_RATE, 2


def parade(kinds: Sequence[str], cast: Cast) -> Script:
    """The picture walks with them. Halfway, what was hidden is seen."""
    _call_wave(cast, _LONG_ROAD)
    world = cast.run.world
    for number, kind in enumerate(kinds):
        _stand(cast, kind, 310 + _APART * number, speed=36)
    for tick in range(ticks(6)):
        x = world.enemy_points()[0].tolist()
        if not x:
            return
        cast.frame(((x[0] + x[-1]) / 2, 6), x[-1] - x[0] + 80, 110)
        cast.labels = []
        for kind, at in zip(kinds, x, strict=False):
            cast.label(called(cast.text, f"expedition.monster.{kind}"), (at, _LABEL))
        if tick == ticks(2.5):
            for row in world.enemies.hidden.nonzero()[0].tolist():
                world.enemies.hidden[row] = world.enemies.stealthy[row] = False
                cast.emit(fight_events.EnemyRevealed(int(world.enemies.id[row]), x[row], 0.0))
            cast.pose(1.2)
        yield 1 / TICK_RATE


def wave(kinds: Sequence[str], cast: Cast) -> Script:
    """Each comes out of the rift and is shot down, and then an elite."""
    cast.put("arrow", cast.at(2, 1), cast.at(3, 1), level=2)
    cast.put("scout", cast.at(4, -1))
    _call_wave(cast, 5)
    cast.frame((3.3 * SPACING, 16), 290, 190)
    cast.pose(3.6)
    for kind in kinds:
        _march(cast, kind, 85)
        yield 1.3
    _march(cast, kinds[0], 150, elite=True)
    yield 2.4
    # So that it falls in time, whatever the towers deal.
    enemies = cast.run.world.enemies
    enemies.hp[:], enemies.shield[:] = np.minimum(enemies.hp, 1), 0


def gate(cast: Cast) -> Script:
    _call_wave(cast, 4)
    cast.frame((24, 10), 260, 180)
    cast.state.lives, cast.state.fortification = 2, 1
    for number in range(3):
        _stand(cast, cast.run.world.kinds[0], 45 + 55 * number, speed=45)
    yield from cast.until(events.GateDamaged)
    yield from cast.until(events.GateDamaged)
    cast.pose(0.15)


def boss(kind: str, cast: Cast) -> Script:
    """He rises, shows what he can do, and falls."""
    cast.put("arrow", cast.at(3, -1))
    _call_wave(cast, 4)
    cast.frame((3 * SPACING, 22), 300, 215)
    yield 0.2
    _march(cast, kind, 2000)
    enemies = cast.run.world.enemies
    cast.pose(3.6)
    yield 3.4
    enemies.attacks_at[enemies.attacks_at < NEVER] = cast.run.world.tick + ticks(1.5)
    enemies.hp[:1] *= 0.7
    yield 2.2
    cast.put("arrow", cast.at(2, 1), level=3)
    enemies.hp[:], enemies.shield[:] = 1, 0


def afflicted(statuses: Sequence[str], look: FightLook, spare: bool, cast: Cast) -> Script:
    """With `spare`, one more wears the mark of a status that has no look."""
    _call_wave(cast, _LONG_ROAD)
    world, count = cast.run.world, len(statuses) + spare
    places, kind = [110 + _APART * number for number in range(count)], world.kinds[0]
    cast.frame(((places[0] + places[-1]) / 2, 6), _APART * count + 30, 120)
    names = [called(cast.text, f"expedition.debuff.{name}") for name in statuses]
    for name, x in zip([*names, cast.text("specimen.other_debuff")], places, strict=False):
        _stand(cast, kind, x)
        cast.label(name, (x, _LABEL))
    yield 0.3
    for row, status in enumerate(statuses):
        afflict(cast.run.world, cast.state.land.base, row, status, 20, 4)
        if world.spec.statuses[status].holds:
            cast.emit(fight_events.EnemyHeld(int(world.enemies.id[row]), status, places[row], 0.0))
    if spare:
        mark, own = look.other_debuff, look.monster(cast.spec, kind)
        rows = sprite(mark.sprite, places[-1], own.lift, own.sprite.size)
        cast.field.scene.body(mark.layer, mark.sprite).show(rows)
    cast.pose(0.8)


def volley(kinds: Sequence[str], cast: Cast) -> Script:
    """Each tower has two targets of its own."""
    posts = [cast.at(2 + 3 * number, 1) for number in range(len(kinds))]
    for kind, post in zip(kinds, posts, strict=True):
        cast.put(kind, post)
    _call_wave(cast, _LONG_ROAD)
    world = cast.run.world
    for kind, post in zip(kinds, posts, strict=True):
        x = cast.point(post)[0]
        _stand(cast, world.kinds[0], x - 62)
        _stand(cast, world.kinds[0], x - 84)
        cast.label(called(cast.text, f"expedition.card.{kind}"), (x - 20, -44))
    cast.frame((SPACING * (0.5 + 1.5 * len(kinds)) + 4, 24), SPACING * 3 * len(kinds), 190)
    towers = world.towers
    towers.priority[:], towers.reload[:] = Priority.NEAREST, 0
    towers.rate[:], towers.range[:] = np.maximum(towers.rate, 0.45), np.minimum(towers.range, 100)
    # Or the first to be given a debuff would be left for a neighbour's.
    towers.spreads_status[:] = False
    yield from cast.until(fight_events.ShotsLanded)
    cast.pose(0.25)


def bonuses(cast: Cast) -> Script:
    """Crits and chains, and at the end those who burst."""
    cast.put("arrow", cast.at(3, 1))
    _call_wave(cast, 7)
    cast.frame((3 * SPACING, 20), 270, 180)
    world = cast.run.world
    for number in range(4):
        _stand(cast, world.kinds[0], 110 + 44 * number, 400)
    world.towers.crit[:], world.towers.chain[:] = 500, 2000
    yield from cast.until(fight_events.ShotsSpread)
    cast.pose(0.1)
    yield 2.2
    for status in [name for name, spec in world.spec.statuses.items() if spec.grade.blast]:
        for row in range(len(world.enemies)):
            afflict(cast.run.world, cast.state.land.base, row, status, 1, 9)
    yield 0.6
    world.enemies.hp[:] = np.minimum(world.enemies.hp, 100)
    world.enemies.hp[:1] = 1

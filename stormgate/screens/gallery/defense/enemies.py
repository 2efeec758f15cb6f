"""Each kind of enemy: walking, hurt, under each status, arriving and dying."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate

import numpy as np

from stormgate.combat.statuses import apply_status
from stormgate.combat.units import ticks
from stormgate.modes.defense import events
from stormgate.modes.defense.state import Arrival
from stormgate.screens.gallery.defense.boards import BESIDE, MIDDLE, RIFT, row
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_HEALTHS = (1.0, 0.7, 0.4, 0.1)
_UNDER = -30
# In girths.
_CLOSE_UP = 2.0
_SECONDS_ON_THE_SPOT = 8
_CONDUIT_GAP, _CONDUITS_AT = 56, 116
_SECONDS_STUNNED = 3
_ABREAST, _SECONDS_A_TURN = 4, 3


def enemy_exhibits(curator: Curator) -> Iterator[Exhibit]:
    yield curator.exhibit("enemies/all", partial(_line_up, curator, None), 8, "enemies.*.sprite")
    for kind in curator.kinds:
        yield from _exhibits_of(curator, kind)


def status_exhibits(curator: Curator) -> Iterator[Exhibit]:
    for status in _statuses(curator):
        look = curator.look.statuses.get(status)
        if curator.spec.combat.statuses[status].stuns:
            yield curator.exhibit(
                f"statuses/{status}",
                partial(_stun, curator, status),
                7,
                f"statuses.{status} conduit.top",
                wording="enemy_stun",
                values={"status": curator.plainly(status)},
                sites=row(len(curator.elements) + 1, _CONDUIT_GAP, _CONDUITS_AT),
                stage_keys="stun",
            )
            continue
        keys = f"statuses.{status} effects.{look.trail}" if look else ""
        yield curator.exhibit(
            f"statuses/{status}",
            partial(_line_up, curator, status),
            7,
            keys,
            wording="enemy_status" if look else "enemy_status_unseen",
            values={"status": curator.plainly(status)},
        )
    for kind in curator.kinds:
        script, values = partial(_under_statuses, curator, kind), {"enemy": curator.plainly(kind)}
        seconds = (len(_statuses(curator)) // _ABREAST + 1) * _SECONDS_A_TURN
        yield curator.exhibit(
            f"statuses/on-{kind}", script, seconds, "statuses.*", wording="statuses_on", values=values
        )


def _statuses(curator: Curator) -> list[str]:
    """Those of the rules, but for the ones that are drawn only on Conduits."""
    look = curator.look
    return [
        name
        for name in curator.spec.combat.statuses
        if name in look.statuses or name not in look.conduit.statuses
    ]


def _exhibits_of(curator: Curator, kind: str) -> Iterator[Exhibit]:
    key, look, spec = curator.enemy_key(kind), curator.look.enemy(kind), curator.spec.combat.enemies[kind]

    def of(name: str, script: Callable[[Curator, str, Cast], Script], seconds: float, keys: str) -> Exhibit:
        return curator.exhibit(
            f"enemies/{kind}-{name}".removesuffix("-walk"),
            partial(script, curator, kind),
            seconds,
            keys,
            wording=f"enemy_{name}",
            values={"enemy": curator.plainly(kind)},
            sites=row(1, 0, BESIDE + curator.girth(kind) / 4) if name == "hit" else (),
        )

    leaving = min(curator.girth(kind) * _CLOSE_UP * 0.7 / spec.speed, _SECONDS_ON_THE_SPOT)
    yield of("walk", _walk, _SECONDS_ON_THE_SPOT + leaving, f"{key}.sprite {key} effects.{look.trail}")
    yield of("wounds", _wounds, 6, f"{key}.sprite {key}.bar_* markers.health_bar")
    yield of("arrival", _arrival, 3.5 + look.omen_seconds, f"effects.{look.arrival} {key}.omen* {key}.sprite")
    yield of("hit", _hit, 4, f"struck_seconds hits.shot {key}.sprite *through_effects")
    if spec.blink:
        yield of("blink", _blink, 3, f"effects.blink blink {key}.sprite")
    if spec.brood and spec.brood.at_health:
        yield of("brood", _brood, 4, f"effects.minions brood_pulse through_giants {key}.sprite")
    yield of(
        "death",
        _death,
        3 + look.dying_seconds,
        f"effects.{look.death} {key}.dying* {key}.sprite numbers.reward",
    )


def _frame_one(curator: Curator, kind: str, cast: Cast, girths: float, x: float = MIDDLE) -> float:
    girth = curator.girth(kind)
    cast.frame((x, curator.look.enemy(kind).lift), girth * girths)
    return girth


def _line_up(curator: Curator, status: str | None, cast: Cast) -> Script:
    """They keep their places to be looked at, and then walk on."""
    girths = [curator.girth(kind) + 14 for kind in curator.kinds]
    cast.frame((MIDDLE, 10), sum(girths) + 30, max(girths) * 1.5)
    for kind, girth, edge in zip(curator.kinds, girths, accumulate(girths), strict=True):
        x = MIDDLE - sum(girths) / 2 + edge - girth / 2
        enemy = cast.enemy(kind, x, still=True)
        cast.label(curator.plainly(kind), (x, _UNDER - 10))
        if status:
            cast.afflict(cast.world.enemies, enemy, status)
    cast.pose(1)
    yield 2
    for _ in range(cast.spec.combat.statuses[status].max_stacks - 1 if status else 0):
        for enemy in cast.world.enemies.id.tolist():
            cast.afflict(cast.world.enemies, enemy, status or "")
    yield 2
    cast.labels = []
    cast.set_off()


def _stun(curator: Curator, status: str, cast: Cast) -> Script:
    world = cast.world
    for junction, element in enumerate([*curator.elements, None]):
        cast.conduit(junction, element, hammer=junction == len(curator.elements))
    # They are there to be stunned, not to shoot.
    world.towers.reload[:] = ticks(3600)
    next(_line_up(curator, None, cast))
    width = max(cast.framing.width, _CONDUIT_GAP * len(world.towers))
    cast.frame((MIDDLE, _CONDUITS_AT / 2 - 6), width, _CONDUITS_AT + 110)
    cast.highlight = None
    yield 1.5
    for fighters in (world.enemies, world.towers):
        apply_status(world, fighters, np.arange(len(fighters)), status, _SECONDS_STUNNED)
    cast.pose(1)


def _walk(curator: Curator, kind: str, cast: Cast) -> Script:
    _frame_one(curator, kind, cast, _CLOSE_UP)
    cast.enemy(kind, MIDDLE, still=True)
    cast.pose(1)
    yield _SECONDS_ON_THE_SPOT
    cast.set_off()


def _wounds(curator: Curator, kind: str, cast: Cast) -> Script:
    girth = _frame_one(curator, kind, cast, len(_HEALTHS) + 0.4)
    for health, (x, _) in zip(_HEALTHS, row(len(_HEALTHS), girth), strict=True):
        cast.enemy(kind, x, health, still=True)
        cast.label(cast.text("caption.health", percent=round(100 * health)), (x, -girth * 0.55))
    cast.pose(1)
    yield 0


def _under_statuses(curator: Curator, kind: str, cast: Cast) -> Script:
    """A few at a time, since the line has no room for all. A stun would stop the rest, so "all" has none."""
    statuses, enemies = _statuses(curator), cast.world.enemies
    together = [status for status in statuses if not cast.spec.combat.statuses[status].stuns]
    groups = [*([status] for status in statuses), together]
    girth = _frame_one(curator, kind, cast, _ABREAST * 1.25 + 0.3) * 1.25
    cast.pose(1)
    for first in range(0, len(groups), _ABREAST):
        enemies.remove(enemies.hp > 0)
        cast.labels, turn = [], groups[first : first + _ABREAST]
        for group, (x, _) in zip(turn, row(len(turn), girth), strict=True):
            enemy = cast.enemy(kind, x, still=True)
            for status in group:
                cast.afflict(enemies, enemy, status)
            words = cast.text("caption.all") if group is together else curator.plainly(group[0])
            cast.label(words, (x, -girth * 0.55))
        yield _SECONDS_A_TURN


def _arrival(curator: Curator, kind: str, cast: Cast) -> Script:
    _frame_one(curator, kind, cast, 3.6, RIFT + 25)
    cast.expected.add(kind)
    omen = curator.look.enemy(kind).omen_seconds
    yield 0.5
    cast.state.arrivals = [Arrival(0, kind, 0)]
    yield omen
    cast.state.arrivals = []
    cast.march(kind, 0)
    cast.pose(cast.spec.combat.enemies[kind].arrival_seconds * 0.8)


def _hit(curator: Curator, kind: str, cast: Cast) -> Script:
    cast.frame((MIDDLE + 20, 22), curator.girth(kind) + 110)
    cast.conduit(0)
    cast.enemy(kind, MIDDLE + 44, still=True)
    yield from cast.until(events.EnemiesHit)
    cast.pose(0.04)


def _blink(curator: Curator, kind: str, cast: Cast) -> Script:
    spec = cast.spec.combat.enemies[kind]
    way = (spec.blink.distance if spec.blink else 0) + spec.speed
    cast.frame((MIDDLE, 0), way + 3 * curator.girth(kind))
    cast.enemy(kind, MIDDLE - way / 2 - 20)
    cast.world.enemies.blinks_at[-1] = ticks(1)
    yield from cast.until(events.EnemyBlinked)
    cast.pose(0.1)


def _brood(curator: Curator, kind: str, cast: Cast) -> Script:
    _frame_one(curator, kind, cast, 3)
    parent, brood = cast.enemy(kind, MIDDLE - 20), cast.spec.combat.enemies[kind].brood
    cast.world.enemies.broods_at[-1] = 0
    yield 0.8
    cast.wound(parent, 1.001 - brood.at_health[0] if brood else 0)
    cast.pose(0.25)


def _death(curator: Curator, kind: str, cast: Cast) -> Script:
    _frame_one(curator, kind, cast, 3)
    enemy = cast.enemy(kind, MIDDLE, 0.2, still=True)
    yield 0.8
    cast.wound(enemy)
    cast.pose(curator.look.enemy(kind).dying_seconds * 0.4)

"""Shots, impacts, Links and the two abilities."""

from collections.abc import Iterator
from functools import partial

from stormgate.combat.tables import Priority
from stormgate.modes.defense import commands, events
from stormgate.modes.defense.geometry import GATE
from stormgate.screens.defense.field.look import PLAIN
from stormgate.screens.defense.session import Aim
from stormgate.screens.defense.targets import Kind, Target
from stormgate.screens.gallery.defense.boards import BESIDE, MIDDLE
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_FIRER = [(MIDDLE - 44, BESIDE - 8)]
_LINKED = [(MIDDLE - 40, 56), (MIDDLE + 40, -56)]
# Far enough for any Conduit to reach across the picture.
_RANGE = 140
# The causes of damage that have an exhibit of their own.
_OWN_CAUSES = {"shot", "link-crossing", "zap", "overload"}


def weapon_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit = curator.exhibit
    for element in curator.elements:
        key, values = curator.element_key(element), {"element": curator.element_name(element)}
        keys = f"{key}.shot {key}.hit hits.shot conduit.upgraded_shot conduit.recoil*"
        name, script = f"weapons/{element or PLAIN}-shot", partial(_shot, element)
        yield exhibit(name, script, 6, keys, wording="shot", values=values, sites=_FIRER)
    for impact in curator.spec.combat.impacts:
        keys, values = f"impacts.{impact} hits.{impact}", {"impact": curator.called("advanced", impact)}
        yield exhibit(
            f"weapons/{impact}",
            partial(_impact, impact),
            4,
            keys,
            wording="impact",
            values=values,
            sites=_FIRER,
        )
    yield exhibit("weapons/link", _link, 8, "link effects.linked effects.unlinked", sites=_LINKED)
    yield exhibit("weapons/crossing", _crossing, 6, "hits.link-crossing link.flare* link", sites=_LINKED)
    yield exhibit("weapons/zap", _zap, 2.5, "hits.zap")
    yield exhibit("weapons/overload", _overload, 4, "effects.overload hits.overload", sites=[(-110, 50)])
    combat = curator.spec.combat
    shown = {
        *_OWN_CAUSES,
        *combat.impacts,
        *combat.links,
        *(effect.status for effect in combat.links.values()),
    }
    for cause in curator.look.hits:
        if cause not in shown:
            script, values = partial(_blow, cause), {"cause": curator.plainly(cause)}
            yield exhibit(f"weapons/{cause}-hit", script, 2.5, f"hits.{cause}", wording="blow", values=values)


def _arm(cast: Cast, element: str | None = None) -> int:
    conduit = cast.conduit(0, element)
    cast.world.change_tower(conduit, range=_RANGE)
    return conduit


def _shot(element: str | None, cast: Cast) -> Script:
    cast.frame((MIDDLE + 6, 16), 190)
    conduit = _arm(cast, element)
    cast.enemy(cast.world.kinds[0], MIDDLE + 64, still=True)
    yield from cast.until(events.ConduitsFired)
    cast.pose(0.2)
    yield 2.8
    cast.say("upgraded")
    cast.do(commands.UpgradeMany("damage", conduit))
    cast.world.change_tower(conduit, range=_RANGE)


def _impact(impact: str, cast: Cast) -> Script:
    spec = cast.spec.combat.impacts[impact]
    gap = min(max(spec.radius * 0.75, 14), 40) if spec.share else 40
    cast.frame((MIDDLE + 20, 16), 230)
    # It fires at the one in the middle.
    cast.world.change_tower(_arm(cast), impacts=cast.world.impact_bits([impact]), priority=Priority.STRONGEST)
    for place, health in ((0, 1.0), (1, 0.7), (-1, 0.7)):
        cast.enemy(cast.world.kinds[0], MIDDLE + 50 + place * gap, health, still=True)
    yield from cast.until(events.ShotsLanded)
    cast.pose(0.12)


def _pair(cast: Cast) -> tuple[int, int]:
    cast.frame((MIDDLE, 0), 240, 200)
    first, second = cast.conduit(0), cast.conduit(1)
    for conduit in (first, second):
        cast.world.change_tower(conduit, range=1)
    return first, second


def _link(cast: Cast) -> Script:
    ends = _pair(cast)
    yield 0.4
    cast.do(commands.CreateLink(*ends))
    cast.pose(1.5)
    yield 6.4
    for link in cast.world.links.id.tolist():
        cast.do(commands.RemoveLink(link))


def _crossing(cast: Cast) -> Script:
    cast.link(*_pair(cast))
    for place, kind in enumerate(cast.world.kinds[:4]):
        cast.enemy(kind, MIDDLE - cast.spec.combat.enemies[kind].speed * (1 + 1.4 * place))
    cast.pose(1.15)
    yield 0


def _zap(cast: Cast) -> Script:
    cast.frame((-100, 0), 360, 220)
    enemy = cast.enemy(cast.world.kinds[0], -210, still=True)
    yield 0.6
    cast.do(commands.Zap(enemy))
    cast.pose(0.12)


def _overload(cast: Cast) -> Script:
    radius = cast.spec.arsenal.overload.radius
    cast.frame((0, 0), radius * 2.6, radius * 2.4)
    cast.world.change_tower(cast.conduit(0), range=1)
    for share in (0.6, 0.78, 0.95):
        cast.enemy(cast.world.kinds[0], -radius * share, still=True)
    cast.fund()
    cast.say("pointed")
    cast.session.aim = Aim(GATE, Target(Kind.GATE, 0, GATE, radius), commands.Overload())
    yield 1.5
    cast.session.aim, cast.labels = None, []
    cast.do(commands.Overload())
    cast.pose(0.25)


def _blow(cause: str, cast: Cast) -> Script:
    enemy = cast.enemy(cast.world.kinds[0], MIDDLE, still=True)
    yield 0.6
    cast.wound(enemy, 0.2, cause)
    cast.pose(0.12)

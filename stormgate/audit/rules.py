"""Numbers of the rules that are each in range, but that together leave no game to play."""

import math
from collections.abc import Iterator

from stormgate.combat.specs import CombatSpec
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.limits import MAX_NUMBER
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.specs import ArsenalSpec

_COMBAT, _ARSENAL = "defense/combat", "defense/arsenal"
_MOST_MINIONS = 500
_SLOWEST = 1
_FACTORS = ("speed", "damage_taken", "damage_dealt")


def combat_mistakes(library: Library) -> Iterator[Mistake]:
    combat = library.spec(_COMBAT, CombatSpec)
    for kind, enemy in combat.enemies.items():
        if enemy.speed < _SLOWEST:
            message = f"at less than {_SLOWEST} pixel a second, a '{kind}' would hold its wave up for ever"
            yield Mistake(library.origin(_COMBAT, "enemies", kind, "speed"), message)
        if _minions(combat, kind) > _MOST_MINIONS:
            message = f"one '{kind}' and its broods come to more than {_MOST_MINIONS} enemies, or never end"
            yield Mistake(library.origin(_COMBAT, "enemies", kind, "brood"), message)
    for factor in _FACTORS:
        logs = {
            name: math.log(max(getattr(status, factor), 1)) * status.max_stacks
            for name, status in combat.statuses.items()
        }
        # A run that held more could not be loaded again.
        if sum(logs.values()) > math.log(MAX_NUMBER):
            origin = library.origin(_COMBAT, "statuses", max(logs, key=logs.__getitem__))
            yield Mistake(origin, f"with every stack of every status, {factor} is more than {MAX_NUMBER:,}x")


def conduit_mistakes(library: Library) -> Iterator[Mistake]:
    conduit = library.spec(_ARSENAL, ArsenalSpec).conduit
    if not conduit.limit:
        yield Mistake(library.origin(_ARSENAL, "conduit", "limit"), "conduit.limit: none could ever be built")
    clearance = library.spec("defense/map", MapSpec).junctions.line_clearance
    if conduit.range < clearance:
        message = (
            f"a range of {conduit.range:g} reaches no Ley Line, since junctions stand {clearance:g} away"
        )
        yield Mistake(library.origin(_ARSENAL, "conduit", "range"), f"conduit.range: {message}")


def _minions(combat: CombatSpec, kind: str) -> int:
    """Over all generations, until that passes the limit."""
    total, parents = 0, 1
    while parents and total <= _MOST_MINIONS and (brood := combat.enemies[kind].brood):
        parents *= brood.count * len(brood.at_health)
        total, kind = total + parents, brood.kind
    return total

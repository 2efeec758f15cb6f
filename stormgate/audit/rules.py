"""Numbers of combat that are each in range, but that together leave no game to play."""

import math
from collections.abc import Iterator

from stormgate.combat.specs import CombatSpec
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.limits import MAX_NUMBER

MOST_MINIONS = 500
_SLOWEST = 1
_FACTORS = ("speed", "damage_taken", "damage_dealt")


def combat_mistakes(library: Library, file: str, shape: type[CombatSpec] = CombatSpec) -> Iterator[Mistake]:
    combat = library.spec(file, shape)
    for kind, enemy in combat.enemies.items():
        if enemy.speed < _SLOWEST:
            message = f"at less than {_SLOWEST} pixel a second, a '{kind}' would hold its wave up for ever"
            yield Mistake(library.origin(file, "enemies", kind, "speed"), message)
        if minions(combat, kind) > MOST_MINIONS:
            message = f"one '{kind}' and its broods come to more than {MOST_MINIONS} enemies, or never end"
            yield Mistake(library.origin(file, "enemies", kind, "brood"), message)
    for factor in _FACTORS:
        logs = {
            name: math.log(max(getattr(status, factor), 1)) * status.max_stacks
            for name, status in combat.statuses.items()
        }
        # A run that held more could not be loaded again.
        if sum(logs.values()) > math.log(MAX_NUMBER):
            origin = library.origin(file, "statuses", max(logs, key=logs.__getitem__))
            yield Mistake(origin, f"with every stack of every status, {factor} is more than {MAX_NUMBER:,}x")


def minions(combat: CombatSpec, kind: str) -> int:
    """Over all generations, until that passes the limit."""
    total, parents = 0, 1
    while parents and total <= MOST_MINIONS and (brood := combat.enemies[kind].brood):
        parents *= brood.count * len(brood.at_health)
        total, kind = total + parents, brood.kind
    return total

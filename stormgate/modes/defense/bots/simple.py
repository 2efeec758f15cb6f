"""The bots that do not think."""

from collections.abc import Iterator

from stormgate.combat.units import ticks
from stormgate.match.chance import Stream
from stormgate.match.commands import Command
from stormgate.modes.defense.commands import CallWave, PlaceConduit, UpgradeConduit
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Phase

NOVICE_PAUSE = ticks(6)


def idle(match: DefenseMatch) -> Iterator[Command]:
    """Starts wave 1, which would otherwise wait for ever."""
    if match.battle.state.phase is Phase.WAITING:
        yield CallWave()


def novice(match: DefenseMatch) -> Iterator[Command]:
    """A random purchase every six seconds, and no abilities."""
    if match.tick % NOVICE_PAUSE == 0 and (affordable := _affordable(match)):
        yield Stream(match.setup.seed, f"novice/{match.tick}").choice(affordable)
    yield from idle(match)


def _affordable(match: DefenseMatch) -> list[Command]:
    battle = match.battle
    purchases: list[Command] = [PlaceConduit(junction) for junction in battle.junctions()]
    purchases += [
        UpgradeConduit(conduit, stat) for conduit in battle.state.conduits for stat in UPGRADE_STATS
    ]
    return [purchase for purchase in purchases if match.check(purchase).allowed]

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
    if match.tick % NOVICE_PAUSE == 0:
        yield from random_purchase(match, "novice")
    yield from idle(match)


def random_purchase(match: DefenseMatch, buyer: str) -> Iterator[Command]:
    """Any Conduit or upgrade that it can pay for, each as likely as the next."""
    battle = match.battle
    purchases: list[Command] = [PlaceConduit(junction) for junction in battle.junctions()]
    purchases += [
        UpgradeConduit(conduit, stat) for conduit in battle.state.conduits for stat in UPGRADE_STATS
    ]
    yield from random_allowed(match, purchases, buyer)


def random_allowed(match: DefenseMatch, commands: list[Command], chooser: str) -> Iterator[Command]:
    """One of them, if any is allowed. It draws until one is, since checking them all is slow."""
    chance = Stream(match.setup.seed, f"{chooser}/{match.tick}")
    left = list(commands)
    while left:
        command = left.pop(chance.below(len(left)))
        if match.check(command).allowed:
            yield command
            return

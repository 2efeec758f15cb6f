"""Moves the match on screen to another moment of itself, without a new field or new panels."""

from msgspec.structs import asdict

from stormgate.content.library import Library
from stormgate.match.events import Event
from stormgate.modes.defense.fork import fork
from stormgate.modes.defense.match import DefenseMatch


def mirror(library: Library, shown: DefenseMatch, source: DefenseMatch) -> None:
    """Rules and views hold the state, the world and the orbs, so those three stay and are filled anew."""
    # News that waits from before the first tick belongs to the state that is about to go.
    shown.bus.drain()
    copy = fork(library, source)
    for name, value in asdict(copy.battle.state).items():
        setattr(shown.battle.state, name, value)
    for old, new in ((shown.battle.world, copy.battle.world), (shown.battle.orbs, copy.battle.orbs)):
        vars(old).clear()
        vars(old).update(vars(new))
    shown.chance, shown.settled = copy.chance, True
    shown.rewinds, shown.practice = source.rewinds, source.practice
    shown.tick, shown.log = source.tick, list(source.log)
    for event in source.bus.waiting(Event):
        shown.bus.emit(event)

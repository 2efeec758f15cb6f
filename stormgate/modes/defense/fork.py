"""A private copy of a match, quick enough to make within a frame."""

import copy
import dataclasses
import pickle

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.events import Event
from stormgate.modes.defense.match import DefenseMatch


def fork(library: Library, match: DefenseMatch) -> DefenseMatch:
    """It goes on exactly as the match would, on a bus of its own, and has an empty log.

    Saving and restoring would do the same, but checks every value and works every number out again.
    """
    battle, bus = match.battle, EventBus()
    world = battle.world
    # Nothing writes to these; a change replaces them.
    shared = {id(part): part for part in (world.spec, world.routes, world.coverage)}
    twin = dataclasses.replace(
        battle,
        # Several times as fast as a deep copy of so many small values.
        state=pickle.loads(pickle.dumps(battle.state)),
        world=copy.deepcopy(world, shared),
        orbs=copy.deepcopy(battle.orbs),
        bus=bus,
    )
    forked = type(match)(library, match.setup, bus, twin)
    forked.tick = match.tick
    forked.chance.restore(match.chance.state())
    for event in match.bus.waiting(Event):
        bus.emit(event)
    return forked

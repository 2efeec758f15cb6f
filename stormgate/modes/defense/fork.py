"""A private copy of a match, quick enough to make within a frame."""

import copy
import dataclasses
import pickle
from typing import Any

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.events import Event
from stormgate.modes.defense.match import DefenseMatch

# The parts of a battle that never change. Any other is copied, so a new one cannot leak between the two.
_FIXED = frozenset({"spec", "board", "difficulty", "script", "trial"})


def fork(library: Library, match: DefenseMatch) -> DefenseMatch:
    """It goes on exactly as the match would, on a bus of its own, and has an empty log.

    Saving and restoring would do the same, but checks every value and works every number out again.
    """
    battle, world, bus = match.battle, match.battle.world, EventBus()
    # Nothing writes to these; a change replaces them.
    copies: dict[int, Any] = {id(part): part for part in (world.spec, world.routes, world.coverage)}
    # Several times as fast as a deep copy of so many small values.
    copies |= {id(battle.state): pickle.loads(pickle.dumps(battle.state)), id(battle.bus): bus}
    parts = {
        field.name: copy.deepcopy(getattr(battle, field.name), copies)
        for field in dataclasses.fields(battle)
        if field.name not in _FIXED
    }
    forked = type(match)(library, match.setup, bus, dataclasses.replace(battle, **parts))
    forked.tick = match.tick
    forked.chance.restore(match.chance.state())
    for event in match.bus.waiting(Event):
        bus.emit(event)
    return forked

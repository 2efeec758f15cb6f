"""Moves the match on screen to another moment of itself, without a new map or new panels."""

import copy
import pickle

from msgspec.structs import asdict

from stormgate.match.events import Event
from stormgate.modes.expedition.match import ExpeditionMatch

# Views and rules hold these, so they stay and are filled anew. Anything else of a match is copied.
_HELD = frozenset({"bus", "chance", "run", "history", "on_settled"})


def mirror(shown: ExpeditionMatch, source: ExpeditionMatch) -> None:
    # News that waits belongs to the state that is about to go.
    shown.bus.drain()
    # Several times as fast as a deep copy of so many small values.
    for name, value in asdict(pickle.loads(pickle.dumps(source.run.state))).items():
        setattr(shown.run.state, name, value)
    world = source.run.world
    # Nothing writes to these; a change replaces them.
    copied = copy.deepcopy(world, {id(part): part for part in (world.spec, world.routes)})
    vars(shown.run.world).clear()
    vars(shown.run.world).update(vars(copied))
    shown.history.steps = list(source.history.steps)
    shown.chance.become(source.chance)
    vars(shown).update({name: copy.copy(value) for name, value in vars(source).items() if name not in _HELD})
    for event in source.bus.waiting(Event):
        shown.bus.emit(event)

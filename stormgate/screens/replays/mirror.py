"""Moves the match on screen to another moment of itself, without a new field or new panels."""

import copy
import pickle
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import asdict

from stormgate.combat.world import World
from stormgate.match.events import Event
from stormgate.match.mode import M


def mirror_parts(shown: M, source: M, held: Callable[[M], Iterable[object]]) -> None:
    """`held` gives the parts that rules and views hold on to. They stay, and are filled anew."""
    # News that waits belongs to the state that is about to go.
    shown.bus.drain()
    for part, model in zip(held(shown), held(source), strict=True):
        _refill(part, model)
    shown.chance.become(source.chance)
    # The tick, the log and the like. Its other attributes are its parts and their rules.
    plain = {name: value for name, value in vars(source).items() if isinstance(value, int | list | dict)}
    vars(shown).update({name: copy.copy(value) for name, value in plain.items()})
    for event in source.bus.waiting(Event):
        shown.bus.emit(event)


def _refill(part: object, model: object) -> None:
    if isinstance(model, Struct):
        # Several times as fast as a deep copy of so many small values.
        for name, value in asdict(pickle.loads(pickle.dumps(model))).items():
            setattr(part, name, value)
        return
    # Nothing writes to these; a change replaces them.
    shared = (model.spec, model.routes, model.coverage) if isinstance(model, World) else ()
    copied = copy.deepcopy(model, {id(each): each for each in shared})
    vars(part).clear()
    vars(part).update(vars(copied))

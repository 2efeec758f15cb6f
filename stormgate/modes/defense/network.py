"""Notices what a command does to attunements and Circuits, by whichever rule it gets there."""

from collections.abc import Iterator
from contextlib import contextmanager

from stormgate.combat.tables import NO_EFFECT
from stormgate.content.spec import Point
from stormgate.modes.defense import circuits, conduits, events, links
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.geometry import between


@contextmanager
def watching(battle: Battle) -> Iterator[None]:
    effects_before, before = _effects(battle), _circuits(battle)
    yield
    emit, after = battle.bus.emit, _circuits(battle)
    for link, effect in _effects(battle).items():
        if effect not in (NO_EFFECT, effects_before.get(link)):
            place = between(*links.link_ends(battle, *links.all_links(battle)[link]), 0.5)
            emit(events.LinkAttuned(link, battle.world.effect_names[effect], *place))
    if before.keys() != after.keys():
        conduits.refresh_all(battle)
    for event, these, others in (
        (events.CircuitBroken, before, after),
        (events.CircuitClosed, after, before),
    ):
        for circuit, corners in these.items():
            if circuit not in others:
                emit(event(circuit, corners, *circuits.middle(corners)))


def _effects(battle: Battle) -> dict[int, int]:
    table = battle.world.links
    return dict(zip(table.id.tolist(), table.effect.tolist(), strict=True))


def _circuits(battle: Battle) -> dict[circuits.Circuit, tuple[Point, ...]]:
    return {circuit: circuits.corners(battle, circuit) for circuit in circuits.all_circuits(battle)}

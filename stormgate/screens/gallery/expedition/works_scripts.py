"""What happens in the exhibits of towers, buildings and sites."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stormgate.modes.expedition import economy, events, forge, sites
from stormgate.modes.expedition.commands import Undo
from stormgate.modes.expedition.fight.events import TowersFired
from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition.field.structures_figures import Figure
from stormgate.screens.expedition.field.structures_look import StructureLook
from stormgate.screens.gallery.expedition.cast import Cast
from stormgate.screens.gallery.scripts import Script, called

# The row of hexes on which the front rank stands, well away from the Gate.
_FRONT = 4
# In field pixels: how far under a hex's middle its label is, and the room that a tower needs over it.
_LABEL, _HEADROOM = 27.0, 34.0


class Specimen(NamedTuple):
    kind: str
    title: str  # a key of the text
    key: str  # of the look file
    # For what never stands on a map.
    look: StructureLook | None = None
    element: str | None = None
    mined: bool = False


def _places(cast: Cast, count: int, across: int, step: int = 1) -> list[Hex]:
    """In rows from the back, with one row clear between each two."""
    rows = -(-count // across)
    lines = [(_FRONT + 2 * (rows - 1 - index // across), index % across) for index in range(count)]
    places = [cast.at(column * step - 2 - r // 2, r) for r, column in lines]
    cast.frame_hexes(places, 46, _HEADROOM)
    return places


def _fire(cast: Cast) -> None:
    cast.emit(TowersFired(np.array(list(cast.state.land.towers), np.int64)))


def parade(specimens: Sequence[Specimen], cast: Cast) -> Script:
    crowded = len(specimens) > 3
    places = _places(cast, len(specimens), -(-len(specimens) // (1 + crowded)), 1 + crowded)
    props = []
    for one, place in zip(specimens, places, strict=True):
        x, y = cast.point(place)
        cast.label(called(cast.text, one.title), (x, y - _LABEL))
        if one.look:
            props.append(Figure(place, one.kind, one.look))
        else:
            cast.put(one.kind, place, element=one.element)
        if one.mined:
            cast.state.land.sites[place].mined = True
    cast.pose(1)
    yield 0
    cast.field.structures.roll.display(props)
    while True:
        yield 1.5
        _fire(cast)


def levels(cast: Cast) -> Script:
    highest = min(cast.spec.deck.highest_level, 10)
    kinds = [kind for kind, card in cast.spec.deck.cards.items() if card.category == "tower"]
    for level, place in enumerate(_places(cast, highest, 5), 1):
        cast.put(next(iter(kinds), ""), place, level=level)
    cast.pose(1)
    while True:
        yield 1.5
        _fire(cast)


def tower_life(cast: Cast) -> Script:
    cards = cast.spec.deck.cards
    lesser, greater = (
        next((kind for kind, card in cards.items() if len(card.elements) == count), next(iter(cards)))
        for count in (1, 2)
    )
    _, place, _ = _places(cast, 3, 3)
    cast.say("aimed")
    cast.aim(lesser, place)
    yield 1.2
    for caption, kind in (("tower_built", lesser), ("stacked", lesser), ("transformed", greater)):
        cast.say(caption)
        cast.play(kind, place)
        if kind == greater:
            cast.pose(0.45)
        yield 1.5
    cast.say("taken_back")
    for _ in range(3):
        cast.do(Undo())
        yield 1.0
    cast.say("too_dear")
    cast.state.resources = dict.fromkeys(cast.state.resources, 0)
    cast.aim(lesser, place)


def work(cast: Cast) -> Script:
    specs, land = cast.spec.land.buildings, cast.state.land
    forges = [kind for kind, spec in specs.items() if spec.service == "research"][:1]
    kinds = forges + sorted(specs, key=lambda kind: -len(specs[kind].income))[:2]
    for kind, place in zip(kinds, _places(cast, len(kinds), 3), strict=True):
        cast.put(kind, place)
    smithies = [at for at, building in land.buildings.items() if building.kind in forges]
    for at, project in zip(smithies, forge.open_projects(cast.run), strict=False):
        forge.begin(cast.run, at, project)
    for _ in range(3):
        yield 1.6
        forge.advance(cast.run)
        for at in land.buildings:
            for resource, amount in economy.building_income(cast.run, at).items():
                cast.emit(events.ResourceChanged(resource, amount, "income", at))
        cast.pose(0.5)


def visit(cast: Cast) -> Script:
    kinds, land = cast.spec.encounters.sites, cast.state.land
    wanted = (
        [kind for kind, site in kinds.items() if site.trigger == "shop"],
        [kind for kind, site in kinds.items() if site.monsters_per_round],
        [kind for kind, site in kinds.items() if site.trigger == "mine"],
    )
    places = _places(cast, 3, 3)
    yield 0.4
    cast.say("site_found")
    for some, place in zip(wanted, places, strict=True):
        for kind in some[:1]:
            mine = kinds[kind].trigger == "mine"
            cast.put(kind, place, element=next(iter(cast.spec.map.elements), None) if mine else None)
    cast.pose(1.5)
    yield 3
    cast.say("site_used")
    for place in list(land.sites):
        sites.spend(cast.run, place)

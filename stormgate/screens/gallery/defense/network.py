"""Attuned Links and Circuits."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from msgspec.structs import replace

from stormgate.combat.units import ticks
from stormgate.content.spec import Point
from stormgate.modes.defense import commands, events
from stormgate.modes.defense.geometry import GATE
from stormgate.screens.defense.session import Aim, Carry, Purpose
from stormgate.screens.defense.targets import Kind, Target
from stormgate.screens.gallery.defense.boards import MIDDLE
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_ACROSS = [(MIDDLE - 58, 52), (MIDDLE + 58, -52)]
_LEVEL = [(MIDDLE - 75, 60), (MIDDLE + 75, 60)]
_TRIANGLE = [(MIDDLE - 72, -44), (MIDDLE + 72, -44), (MIDDLE, 84)]
# Of the exhibit of them all: how many stand in a row, their length, and the room that each has.
_COLUMNS, _LENGTH, _ROOM = 3, 130.0, (190.0, 84.0)
_AGES = 1000  # seconds


def link_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit, spec = curator.exhibit, curator.spec
    pairs = spec.arsenal.attunements
    titles = {name: curator.called("attunement", name) for name in pairs}
    sites = [end for place in range(len(pairs) + 2) for end in _bay(place)]
    yield exhibit(
        "links/all", partial(_all, titles), 6, "network:links.*.beam network:dark link", sites=sites
    )
    for name, title in titles.items():
        effect = spec.combat.links[name]
        status = effect.pool.status if effect.pool else effect.status
        keys = f"network:links.{name}" if name in curator.network.links else "link"
        keys += f" statuses.{status} network:bursts.{status} hits.{name} hits.{status} network:flare_glow"
        keys += " network:pool_*" * bool(effect.pool)
        first, second = map(curator.element_name, pairs[name])
        values = {"link": title, "first": first, "second": second}
        yield exhibit(
            f"links/{name}", partial(_at_work, name), 8, keys, wording="attuned", values=values, sites=_ACROSS
        )
    yield exhibit("links/attuning", _attuning, 7, "network:flourish network:weaving_seconds", sites=_LEVEL)
    yield exhibit("links/dark", _dark, 5, "network:dark* network:circuit.dark_strength", sites=_TRIANGLE)
    yield exhibit("links/planned", _planned, 3, "network:planned* network:circuit.planned*", sites=_TRIANGLE)
    keys = " ".join(f"network:circuit.{key}" for key in ("ground", "light", "turning*", "closed", "broken"))
    yield exhibit("links/circuit", _circuit, 7, keys, sites=_TRIANGLE)
    yield exhibit("links/eruption", _eruption, 4, "network:circuit.erupted", sites=_TRIANGLE)


def _bay(place: int) -> tuple[Point, Point]:
    row, column = divmod(place, _COLUMNS)
    x, y = MIDDLE + (column - (_COLUMNS - 1) / 2) * _ROOM[0], -(row + 2) * _ROOM[1]
    return (x - _LENGTH / 2, y), (x + _LENGTH / 2, y)


def _raise(cast: Cast, elements: Sequence[str | None], first_site: int = 0) -> list[int]:
    conduits = [cast.conduit(site, element) for site, element in enumerate(elements, first_site)]
    _disarm(cast)
    return conduits


def _disarm(cast: Cast) -> None:
    """Shots would hide what the Links do. Any purchase arms them again."""
    for conduit in cast.state.conduits:
        cast.world.change_tower(conduit, range=1)


def _all(titles: dict[str, str], cast: Cast) -> Script:
    """The attuned ones, then a plain one and a dark one."""
    # Their tethers to the far Ley Line would run across the picture.
    look = cast.session.look
    conduit = replace(look.conduit, tether=replace(look.conduit.tether, width=0))
    cast.session.look = replace(look, conduit=conduit)
    shown: list[tuple[str, Sequence[str | None]]] = [
        *((title, cast.spec.arsenal.attunements[name]) for name, title in titles.items()),
        *((cast.text(f"specimen.{name}_link"), (None, None)) for name in ("plain", "dark")),
    ]
    rows = -(-len(shown) // _COLUMNS)
    cast.frame((MIDDLE, -(rows + 3.2) / 2 * _ROOM[1]), _COLUMNS * _ROOM[0], rows * _ROOM[1])
    for place, (title, pair) in enumerate(shown):
        ends = _raise(cast, pair, 2 * place)
        cast.link(*ends)
        x, y = _bay(place)[0]
        cast.label(title, (x + _LENGTH / 2, y - 26))
    _stun(cast, ends[0], _AGES)
    cast.pose(1)
    yield 0


def _stun(cast: Cast, conduit: int, seconds: float) -> None:
    towers = cast.world.towers
    for slot in cast.world.stun_slots[:1]:
        cast.afflict(towers, conduit, cast.world.status_names[slot])
        towers.status_until[towers.row(conduit), slot] = cast.world.tick + ticks(seconds)


def _at_work(name: str, cast: Cast) -> Script:
    cast.frame((MIDDLE, 4), 230, 170)
    cast.link(*_raise(cast, cast.spec.arsenal.attunements[name]))
    kind, effect = cast.world.kinds[0], cast.spec.combat.links[name]
    first, *_ = (cast.enemy(kind, MIDDLE - behind) for behind in (40, 76, 97))
    yield from cast.until(events.LinksTriggered)
    cast.pose(0.22)
    if effect.status and cast.spec.combat.statuses[effect.status].burst:
        yield 1.5
        cast.wound(first)


def _attuning(cast: Cast) -> Script:
    cast.frame((MIDDLE, 60), 250, 130)
    ends = _raise(cast, (None, None))
    cast.link(*ends)
    cast.state.holdings.elements[:] = cast.spec.arsenal.elements
    yield 0.6
    for pair in list(cast.spec.arsenal.attunements.values())[:4]:
        for conduit, element in zip(ends, pair, strict=True):
            cast.do(commands.Attune(conduit, element))
        cast.pose(0.55)
        yield 1.5


def _corners(cast: Cast, links: int) -> list[int]:
    """Three Conduits, and that many of the Links between them."""
    cast.frame((MIDDLE, 20), 260, 200)
    corners = _raise(cast, (*cast.spec.arsenal.elements, None, None, None)[:3])
    for ends in list(combinations(corners, 2))[:links]:
        cast.link(*ends)
    return corners


def _dark(cast: Cast) -> Script:
    top = _corners(cast, 3)[-1]
    yield 0.8
    _stun(cast, top, 2.5)
    cast.pose(1)


def _planned(cast: Cast) -> Script:
    _, start, end = _corners(cast, 2)
    cast.fund()
    point = _TRIANGLE[-1]
    cast.session.carry = Carry(start, Purpose.LINK)
    cast.session.aim = Aim(point, Target(Kind.CONDUIT, end, point, 0), commands.CreateLink(start, end))
    cast.pose(1)
    yield 0


def _circuit(cast: Cast) -> Script:
    _, start, end = _corners(cast, 2)
    yield 0.6
    cast.do(commands.CreateLink(start, end))
    cast.pose(2)
    yield 4.5
    cast.do(commands.RemoveLink(int(cast.world.links.id[-1])))


def _eruption(cast: Cast) -> Script:
    _corners(cast, 3)
    for x in (-24, 20):
        cast.enemy(cast.world.kinds[0], MIDDLE + x, still=True)
    cast.fund()
    cast.say("pointed")
    cast.session.aim = Aim(GATE, Target(Kind.GATE, 0, GATE, 0), commands.Overload())
    yield 1.5
    cast.session.aim, cast.labels = None, []
    cast.do(commands.Overload())
    cast.pose(0.2)

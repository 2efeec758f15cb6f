"""Links: making them, keeping their damage current, and breaking them."""

from typing import NamedTuple

import numpy as np

from stormgate.combat import spans
from stormgate.combat.tables import NO_EFFECT
from stormgate.content.spec import Point
from stormgate.match.commands import FREE, Price, Verdict, refuse
from stormgate.modes.defense import circuits, events, formulas, perks
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.circuits import Circuit
from stormgate.modes.defense.commands import CreateLink, RemoveLink
from stormgate.modes.defense.geometry import between, distance
from stormgate.modes.defense.state import CHARGE
from stormgate.modes.defense.stats import conduit_stats


class LinkPreview(NamedTuple):
    crossing_damage: float
    crossing_lines: list[int]
    crossing_points: list[Point]
    attunement: str | None = None
    circuits: tuple[Circuit, ...] = ()


def link_price(battle: Battle) -> Price:
    return Price(CHARGE, formulas.rising_price(battle.spec.arsenal.link.price, len(battle.world.links)))


def all_links(battle: Battle) -> dict[int, tuple[int, int]]:
    """Each Link's two Conduits."""
    links = battle.world.links
    return dict(
        zip(links.id.tolist(), zip(links.first.tolist(), links.second.tolist(), strict=True), strict=True)
    )


def links_of(battle: Battle, conduit: int) -> dict[int, int]:
    """Each of the Conduit's Links, and the Conduit at its other end."""
    return {
        link: second if first == conduit else first
        for link, (first, second) in all_links(battle).items()
        if conduit in (first, second)
    }


def link_ends(battle: Battle, first: int, second: int) -> tuple[Point, Point]:
    conduits = battle.state.conduits
    return battle.point_of(conduits[first]), battle.point_of(conduits[second])


def attunement(battle: Battle, first: int, second: int) -> str | None:
    conduits = battle.state.conduits
    return battle.spec.arsenal.attunement(conduits[first].element, conduits[second].element)


def preview_link(battle: Battle, first: int, second: int) -> LinkPreview:
    routes = battle.world.routes
    start, end = link_ends(battle, first, second)
    places = spans.crossings(routes, spans.Lines(*np.array([[*start, *end]], np.float64).T)).place
    lines = routes.route_at(places)
    x, y = routes.points(lines, places - routes.start[lines])
    crossed: list[int] = []
    points: list[Point] = []
    for line, point in zip(lines.tolist(), zip(x.tolist(), y.tolist(), strict=True), strict=True):
        if battle.line_is_shown(line):
            crossed.append(line)
            # Where lines have joined, one crossing serves them all.
            if all(distance(point, other) > 1 for other in points):
                points.append(point)
    return LinkPreview(
        _crossing_damage(battle, first, second),
        crossed,
        points,
        attunement(battle, first, second),
        circuits.closed_by(battle, first, second),
    )


def stretched_by_move(battle: Battle, conduit: int, point: Point) -> list[int]:
    """The Links that would break if the Conduit stood there."""
    return [
        link
        for link, other in links_of(battle, conduit).items()
        if distance(point, battle.point_of(battle.state.conduits[other])) > battle.spec.arsenal.link.reach
    ]


def refresh_links(battle: Battle, conduit: int) -> None:
    links = battle.world.links
    for link, other in links_of(battle, conduit).items():
        row = links.row(link)
        for name, value in link_columns(battle, conduit, other).items():
            getattr(links, name)[row] = value


def break_links(battle: Battle, doomed: list[int], cause: str) -> None:
    conduits = all_links(battle)
    for link in doomed:
        start, end = link_ends(battle, *conduits[link])
        battle.bus.emit(events.LinkBroken(link, cause, *start, *end))
    battle.world.remove_links(doomed)


def _crossing_damage(battle: Battle, first: int, second: int) -> float:
    one, other = (conduit_stats(battle, battle.state.conduits[end]).link_damage for end in (first, second))
    return formulas.crossing_damage(
        battle.spec.arsenal.link, one + other, distance(*link_ends(battle, first, second))
    )


def link_columns(battle: Battle, first: int, second: int) -> dict[str, float]:
    spec, effect = battle.spec.arsenal.link, attunement(battle, first, second)
    return {
        "effect": battle.world.effect_names.index(effect) if effect else NO_EFFECT,
        "half_width": spec.half_width,
        "damage_per_second": spec.damage_per_second,
        "crossing_damage": _crossing_damage(battle, first, second),
    }


def check_new_link(battle: Battle) -> Verdict:
    """Whether any Link at all could be made now."""
    limit, price = perks.link_limit(battle), link_price(battle)
    if refusal := battle.locked("links", price):
        return refusal
    if len(battle.world.links) >= limit:
        return refuse("link_limit", price, limit=limit)
    return battle.afford(price)


def _check_create(battle: Battle, command: CreateLink) -> Verdict:
    spec, price = battle.spec.arsenal.link, link_price(battle)
    ends = command.first, command.second
    if refusal := battle.locked("links", price):
        return refusal
    if command.first == command.second or any(end not in battle.state.conduits for end in ends):
        return refuse("link_needs_two", price)
    if command.second in links_of(battle, command.first).values():
        return refuse("already_linked", price)
    if distance(*link_ends(battle, *ends)) > spec.reach:
        return refuse("link_too_long", price)
    if any(len(links_of(battle, end)) >= spec.per_conduit for end in ends):
        return refuse("conduit_link_limit", price, limit=spec.per_conduit)
    return check_new_link(battle)


def _create(battle: Battle, command: CreateLink, cost: int) -> None:
    ends = command.first, command.second
    link = battle.world.add_link(command.first, command.second, **link_columns(battle, *ends))
    battle.bus.emit(events.LinkCreated(link, *ends, cost, *between(*link_ends(battle, *ends), 0.5)))


def _check_remove(battle: Battle, command: RemoveLink) -> Verdict:
    return FREE if command.link in all_links(battle) else refuse("no_link")


def _remove(battle: Battle, command: RemoveLink, _: int) -> None:
    break_links(battle, [command.link], "removed")


RULES = {
    CreateLink: Rule(_check_create, _create, undoable=True),
    RemoveLink: Rule(_check_remove, _remove, undoable=True),
}

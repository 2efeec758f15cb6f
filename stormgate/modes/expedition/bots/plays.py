"""Where the expert would play a card, and what it would gain."""

from collections.abc import Callable
from itertools import islice
from math import fsum

from stormgate.modes.expedition import economy, fog, placing, previews, recipes
from stormgate.modes.expedition.bots.appraisal import Appraisal
from stormgate.modes.expedition.fight.towers import plain_stats
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import RESOURCES

_PER_HEX_SEEN = 1.3
_PER_HEX_OF_ROAD = 6.0
_PER_LIFE = 6.0
_NEARLY_A_RECIPE, _GROUND_FOR_A_BUILDING = 3.0, 30.0
_SERVICES = {"shop": 30.0, "thin": 25.0, "research": 14.0}
_PER_DRAW_A_ROUND = 7.0
# Of the hexes that look best at a glance, this many are thought through.
_SHORTLIST = {"tower": 8, "terrain": 4, "path": 8, "building": 4}


def best_play(view: Appraisal, kind: str) -> tuple[float, Hex] | None:
    if kind not in view.plays:
        category = view.run.spec.deck.cards[kind].category
        glance, gain = _JUDGES[category]
        likely = sorted(view.candidates(kind), key=lambda at: -glance(view, kind, at))
        places = (at for at in likely if placing.check_place(view.run, kind, at).allowed)
        gains = ((gain(view, kind, at), at) for at in islice(places, _SHORTLIST[category]))
        view.plays[kind] = max(gains, default=None)
    return view.plays[kind]


def _seen(view: Appraisal, kind: str, hexes: tuple[Hex, ...]) -> float:
    reveals = view.run.spec.deck.cards[kind].reveals
    return _PER_HEX_SEEN * len(fog.hidden_around(view.run, hexes, reveals)) if reveals else 0.0


def _earned(view: Appraisal, after: Appraisal) -> float:
    more = {name: after.income[name] - view.income[name] for name in RESOURCES}
    return view.resources(more) * view.rounds_ahead


def _glance_at_tower(view: Appraisal, kind: str, at: Hex) -> float:
    land = view.run.land
    return (
        view.covered(at, plain_stats(view.run.spec, kind).range)
        + (at in land.terrain)
        + 99 * (at in land.towers)
    )


def _tower(view: Appraisal, kind: str, at: Hex) -> float:
    run = view.run
    if (old := run.land.towers.get(at)) and (new := placing.stacked(run, kind, old)):
        ahead = min(view.levels_to_come(kind, at), run.spec.deck.highest_level - new.level)
        return view.tower(at, new.kind, new.level + ahead) - view.tower(at, old.kind, old.level + ahead)
    worth = view.tower(at, kind, 1 + view.levels_to_come(kind) // 2)
    # The road should be able to wind on round it.
    crowding = 0.9 if at in run.grid.around(view.open_ends) else 1.0
    return worth * crowding + (view.scouting(kind) if worth else 0.0) + _seen(view, kind, (at,))


def _glance_at_terrain(view: Appraisal, kind: str, at: Hex) -> float:
    run, land = view.run, view.run.land
    around = run.grid.neighbours[at]
    kin = sum(land.terrain.get(other) == kind for other in around)
    busy = sum(other in land.buildings or other in land.road for other in around)
    cards, spec = run.spec.deck.cards, run.spec.land.terrains[kind]
    shore = any(
        cards[own].beside in map(land.terrain.get, around) for own in view.homeless if cards[own].beside
    )
    road = sum(view.traffic.get(other, 0.0) for other in around) if spec.slow else 0.0
    tower = 20 + land.towers[at].level if spec.towers and at in land.towers else 0
    return tower + 4 * road + 4 * shore + 2 * kin + busy + sum(land.fog[other] for other in around) / 2


def _terrain(view: Appraisal, kind: str, at: Hex) -> float:
    run = view.run
    after = Appraisal(previews.imagined(run, kind, at)[0])
    cards = run.spec.deck.cards
    homeless = [own for own in view.homeless if kind in cards[own].ground or kind == cards[own].beside]
    housed = any(
        placing.check_place(after.run, own, other).allowed
        for own in homeless
        for other in run.grid.around([at])
    )
    promise = _NEARLY_A_RECIPE * bool(recipes.nearly(after.run, after.run.land.terrain, at))
    gained = after.defences - view.defences + _earned(view, after)
    return gained + promise + _GROUND_FOR_A_BUILDING * housed + _seen(view, kind, (at,))


def _glance_at_path(view: Appraisal, kind: str, at: Hex) -> float:
    grid, land = view.run.grid, view.run.land
    far = min(grid.distance(at, end) for end in view.open_ends)
    if far > placing.reach(view.run, view.run.spec.deck.cards[kind]):
        return 0.0
    return 3 * far + sum(grid.distance(at, tower) <= 2 for tower in land.towers)


def _path(view: Appraisal, kind: str, at: Hex) -> float:
    imagined, laid = previews.imagined(view.run, kind, at)
    after = Appraisal(imagined)
    longer = fsum(after.traffic.values()) - fsum(view.traffic.values())
    # At the rim it could grow no further.
    stuck = 4 * _PER_HEX_OF_ROAD * view.run.grid.on_rim(at)
    gained = after.defences - view.defences + _earned(view, after)
    return gained + _PER_HEX_OF_ROAD * longer + _seen(view, kind, laid) - stuck


def _glance_at_building(view: Appraisal, kind: str, at: Hex) -> float:
    return economy.adjacent(previews.imagined(view.run, kind, at)[0], at)


def _building(view: Appraisal, kind: str, at: Hex) -> float:
    run = view.run
    after, spec = Appraisal(previews.imagined(run, kind, at)[0]), run.spec.land.buildings[kind]
    interval = economy.healing_interval(after.run, at)
    each_round = (_PER_LIFE / interval if interval else 0.0) + _PER_DRAW_A_ROUND * spec.draws
    service = _SERVICES.get(spec.service or "", 0.0) * (
        view.rounds_ahead / 2 if spec.service == "research" else 1
    )
    # A tower could have stood there.
    return (
        _earned(view, after)
        + each_round * view.rounds_ahead
        + service
        - 2 * (at in run.grid.around(run.land.road))
    )


_Judge = Callable[[Appraisal, str, Hex], float]
_JUDGES: dict[str, tuple[_Judge, _Judge]] = {
    "tower": (_glance_at_tower, _tower),
    "terrain": (_glance_at_terrain, _terrain),
    "path": (_glance_at_path, _path),
    "building": (_glance_at_building, _building),
}

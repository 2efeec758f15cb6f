"""An Expedition with no fog left, built up all along its road, in the thick of as large a wave as can come.

It is staged and not played, so that it stays the same work whatever prices and bots come to.
"""

from itertools import cycle

from msgspec.structs import replace

from stormgate.combat.units import ticks
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.chance import Stream
from stormgate.match.match import Setup
from stormgate.modes.expedition import deck, placing, roads
from stormgate.modes.expedition.commands import Choose, EndTurn
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.hexes import DIRECTIONS, Hex
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import RESOURCES, Land, Phase, Secrets

_SEED, _ROUND = 1, 20
_TOWERS, _BUILDINGS = 42, 20
# Each arm of the road: the axial coordinates of its start, and its steps by their place in DIRECTIONS.
_ARMS = (
    ((0, 0), "00112233334444555500000111111"),
    ((-4, 2), "3322111100"),
)
# Of the hexes that are free of road. They come in threes, so that some form recipes.
_TERRAIN_SHARE, _CLUMP = 0.7, 3
_PURSE, _LIVES = 500, 1000
# Percent more monsters: enough for any wave to reach its limit.
_HOST = 1000
# The wave has as much health as all the towers deal in this time, so that most live on and some fall.
_SECONDS_OF_FIRE = 40
_GATHERING_SECONDS = 16


def full_map(library: Library) -> ExpeditionMatch:
    match = ExpeditionMatch(library, Setup(EXPEDITION.name, _SEED), EventBus())
    run, state = match.run, match.run.state
    while state.phase is Phase.DRAFT:
        match.submit(Choose(0))
    _build_up(run)
    state.round, state.lives, state.resources = _ROUND, _LIVES, dict.fromkeys(RESOURCES, _PURSE)
    state.boss, state.omens.monsters, state.omens.elite = next(iter(run.spec.waves.bosses)), _HOST, 3
    for kind in list(run.spec.deck.cards)[::4][: run.spec.deck.largest_hand - len(state.deck.hand)]:
        deck.gain(run, kind)
    match.settle_land()
    match.submit(EndTurn())
    _match_the_towers(run)
    for _ in range(ticks(_GATHERING_SECONDS)):
        match.step()
    return match


def _build_up(run: Run) -> None:
    grid, spec, chance = run.grid, run.spec, Stream(_SEED, "full map")
    # Those that do their work as they are found are not left standing.
    sites = {
        at: site
        for at, site in sorted((run.state.secrets.sites | run.land.sites).items())
        if spec.encounters.sites[site.kind].trigger not in ("found", "event")
    }
    land = run.state.land = Land(grid.centre, [False] * len(grid), road=_road(run))
    run.state.secrets = Secrets()
    free = chance.shuffled(sorted(set(grid.hexes) - roads.taken(land)))
    for at, kind in zip(free, cycle(spec.land.terrains)):
        if len(land.terrain) < _TERRAIN_SHARE * len(free):
            clump = [each for each in (at, *grid.neighbours[at]) if each in free and each not in land.terrain]
            land.terrain.update(dict.fromkeys(clump[:_CLUMP], kind))
    roadside = grid.around(land.road)
    posts = [at for at in free if at in roadside][:_TOWERS]
    levels = cycle(range(1, spec.deck.highest_level + 1))
    for at, kind in zip(posts, cycle(spec.towers.towers)):
        placing.alter(run, land, kind, at)
        land.towers[at].level = next(levels)
    land.sites = {at: site for at, site in sites.items() if at not in roads.taken(land)}
    plots = [at for at in free if at not in roads.taken(land)][:_BUILDINGS]
    for at, kind in zip(plots, cycle(spec.land.buildings)):
        placing.alter(run, land, kind, at)


def _road(run: Run) -> dict[Hex, Hex]:
    """On a map too small for it, an arm ends at the rim."""
    grid, road = run.grid, dict[Hex, Hex]()
    for start, steps in _ARMS:
        at = grid.moved(grid.centre, start)
        for step in steps if at == grid.centre or at in road else ():
            if at is None or (onward := grid.moved(at, DIRECTIONS[int(step)])) is None:
                break
            road[onward], at = at, onward
    return road


def _match_the_towers(run: Run) -> None:
    fight = run.state.fight
    dps = sum(tower_stats(run, at, tower.kind, tower.level).dps for at, tower in run.land.towers.items())
    scale = _SECONDS_OF_FIRE * dps / sum(arrival.hp for arrival in fight.arrivals)
    fight.arrivals = [replace(arrival, hp=max(round(arrival.hp * scale), 1)) for arrival in fight.arrivals]

"""Lifts the fog, and brings what lay under it into the land."""

from collections.abc import Iterable

from stormgate.modes.expedition import events
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run


def hidden_around(run: Run, places: Iterable[Hex], radius: int) -> tuple[Hex, ...]:
    return tuple(
        sorted({at for place in places for at in run.grid.within(place, radius) if run.land.fog[at]})
    )


def nearest_hidden(run: Run, among: Iterable[Hex], count: int) -> tuple[Hex, ...]:
    """Those nearest to the base, since they are the ones that the player can use."""
    land = run.land
    hidden = run.chance["fog"].shuffled(sorted(at for at in among if land.fog[at]))
    return tuple(sorted(sorted(hidden, key=lambda at: run.grid.distance(at, land.base))[:count]))


def lift(run: Run, hexes: tuple[Hex, ...]) -> None:
    land, secrets = run.land, run.state.secrets
    if hexes:
        run.bus.emit(events.FogLifted(hexes))
    for at in hexes:
        land.fog[at] = False
        if at in secrets.terrain:
            land.terrain[at] = secrets.terrain.pop(at)
        if at in secrets.sites:
            site = land.sites[at] = secrets.sites.pop(at)
            site.found_in = run.state.wave + 1
            run.bus.emit(events.SiteFound(at, site.kind))

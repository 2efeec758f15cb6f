"""Makes the land of a new run."""

from stormgate.match.chance import Stream
from stormgate.modes.expedition.hexes import Grid, Hex, grid_of
from stormgate.modes.expedition.specs import ExpeditionSpec, SiteSpec
from stormgate.modes.expedition.state import Land, Secrets, Site

# No two points of interest touch, so that no ring of them can close round the road.
_SITE_GAP = 1


def make_land(spec: ExpeditionSpec, chance: Stream) -> tuple[Land, Secrets]:
    plan, grid = spec.map, grid_of(spec.map.radius)
    nearest, furthest = plan.base_distance
    base = chance.choice([at for at in grid.hexes if nearest <= grid.distance(at, grid.centre) <= furthest])
    road = _first_road(grid, base, plan.first_road, chance)
    seen = set(grid.within(base, plan.sight_radius))
    seen.update(at for laid in road for at in grid.within(laid, plan.clear_radius))
    kept_clear = {*grid.within(base, plan.clear_radius), *road}

    terrain = _clumps(spec, grid, kept_clear, chance)
    sites = _sites(spec, grid, base, kept_clear | grid.around(road), seen, chance)
    for at, site in sites.items():
        needed = (
            plan.elements[site.element].terrain if site.element else spec.encounters.sites[site.kind].terrain
        )
        if needed:
            terrain[at] = needed

    land = Land(base, [at not in seen for at in grid.hexes], road=road)
    secrets = Secrets()
    for at in grid.hexes:
        holder = secrets if land.fog[at] else land
        if at in terrain:
            holder.terrain[at] = terrain[at]
        if at in sites:
            holder.sites[at] = sites[at]
    return land, secrets


def _first_road(grid: Grid, base: Hex, length: int, chance: Stream) -> dict[Hex, Hex]:
    road, end = {}, base
    for _ in range(length):
        left = grid.distance(end, grid.centre)
        onward = chance.choice([at for at in grid.neighbours[end] if grid.distance(at, grid.centre) < left])
        road[onward], end = end, onward
    return road


def _clumps(spec: ExpeditionSpec, grid: Grid, kept_clear: set[Hex], chance: Stream) -> dict[Hex, str]:
    terrain: dict[Hex, str] = {}
    least, most = spec.map.clump_size
    free = set(grid.hexes) - kept_clear
    for kind in [*spec.land.terrains] * spec.map.clumps:
        clump: list[Hex] = []
        for _ in range(least + chance.below(most - least + 1)):
            # Growing from the newest tile makes ridges and streams as well as blots.
            if room := sorted(free.intersection(grid.neighbours[clump[-1]]) if clump else free):
                clump.append(chance.choice(room))
                free.remove(clump[-1])
        terrain |= dict.fromkeys(clump, kind)
    return terrain


def _sites(
    spec: ExpeditionSpec, grid: Grid, base: Hex, kept_clear: set[Hex], seen: set[Hex], chance: Stream
) -> dict[Hex, Site]:
    sites: dict[Hex, Site] = {}
    kinds, free = spec.encounters.sites, set(grid.hexes) - kept_clear

    def place(site: Site, among: set[Hex]) -> None:
        if among:
            at = chance.choice(sorted(among))
            sites[at] = site
            free.difference_update(grid.within(at, _SITE_GAP))

    source = next((kind for kind, site in kinds.items() if site.trigger == "mine"), None)
    for distance in spec.map.source_distances if source else ():
        for element in spec.map.elements:
            place(Site(source or "", element), free.intersection(grid.within(base, distance)) or free)
    for kind, count in spec.map.sites.items():
        for _ in range(count):
            place(Site(kind), free - seen if _acts_unasked(kinds[kind]) else free)
    return sites


def _acts_unasked(site: SiteSpec) -> bool:
    """Such a one must not be in sight before the first card is played."""
    return site.trigger in ("found", "event") or site.monsters_per_round > 0

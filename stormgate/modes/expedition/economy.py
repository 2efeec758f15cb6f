"""What the buildings, the recipes and the base bring in at the start of a round."""

from typing import Literal, NamedTuple

from stormgate.modes.expedition import purse, roads
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import Cost
from stormgate.modes.expedition.state import LIVES, RESOURCES, Amounts, Land

ROAD, ANY_BUILDING = "road", "building"


class Source(NamedTuple):
    source: Literal["base", "stipend", "branches", "building", "recipe"]
    # Of the building or the recipe.
    name: str
    at: Hex
    amounts: Amounts


def income(run: Run) -> Amounts:
    sources = income_sources(run)
    return {name: sum(source.amounts.get(name, 0) for source in sources) for name in RESOURCES}


def income_sources(run: Run) -> list[Source]:
    land, progress = run.land, run.spec.progress
    branches = len(roads.open_ends(land)) - 1
    sources = [
        Source("base", "", land.base, purse.amounts(progress.income)),
        Source("stipend", "", land.base, dict(run.state.stipends)),
        Source("branches", "", land.base, _times(progress.income_per_branch, branches)),
    ]
    for at, building in sorted(land.buildings.items()):
        sources.append(Source("building", building.kind, at, building_income(run, at)))
    for claim in land.claims:
        each = run.spec.land.recipes[claim.recipe].income_per_tile
        sources.append(Source("recipe", claim.recipe, claim.hexes[0], _times(each, len(claim.hexes))))
    return [source for source in sources if source.amounts]


def building_income(run: Run, at: Hex) -> Amounts:
    spec = run.spec.land.buildings[run.land.buildings[at].kind]
    own, extra = (
        purse.amounts(spec.income),
        _times(spec.adjacency.income, adjacent(run, at)) if spec.adjacency else {},
    )
    return {name: total for name in RESOURCES if (total := own.get(name, 0) + extra.get(name, 0))}


def adjacent(run: Run, at: Hex) -> int:
    """How many times the building there has its adjacency bonus."""
    rule = run.spec.land.buildings[run.land.buildings[at].kind].adjacency
    return sum(_is(run.land, other, rule.to) for other in run.grid.neighbours[at]) // rule.per if rule else 0


def rounds_saved(run: Run, at: Hex) -> int:
    rule = run.spec.land.buildings[run.land.buildings[at].kind].adjacency
    return rule.rounds_saved * adjacent(run, at) if rule else 0


def healing_interval(run: Run, at: Hex) -> int | None:
    every = run.spec.land.buildings[run.land.buildings[at].kind].heals_every
    return max(every - rounds_saved(run, at), 1) if every else None


def collect(run: Run) -> None:
    for source in income_sources(run):
        for name in RESOURCES:
            purse.change(run, name, source.amounts.get(name, 0), "income", source.at)
    for at, building in sorted(run.land.buildings.items()):
        if interval := healing_interval(run, at):
            building.progress += 1
            if building.progress >= interval:
                building.progress = 0
                purse.change(run, LIVES, 1, "income", at)


def _is(land: Land, at: Hex, what: str) -> bool:
    building = land.buildings.get(at)
    if building and what in (ANY_BUILDING, building.kind):
        return True
    return at in land.road if what == ROAD else land.terrain.get(at) == what


def _times(each: Cost, count: int) -> Amounts:
    return {name: amount * count for name, amount in each.items() if amount * count}

"""Which tiles form which recipes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from stormgate.modes.expedition import events
from stormgate.modes.expedition.hexes import Axial, Grid, Hex, turned
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import Claim

_Shape = tuple[tuple[int, int, str], ...]
_Pattern = tuple[tuple[Axial, str], ...]


def claimed(run: Run, terrain: Mapping[Hex, str]) -> list[Claim]:
    """What the claims would be with that terrain. A higher tier goes first, and then what is claimed now."""
    recipes, standing = run.spec.land.recipes, run.land.claims
    found = {
        Claim(name, hexes)
        for name, recipe in recipes.items()
        for hexes in _matches(run.grid, terrain, recipe.shape)
    }
    claims: list[Claim] = []
    used: set[Hex] = set()
    for claim in sorted(
        found, key=lambda one: (-recipes[one.recipe].tier, one not in standing, *_order(one))
    ):
        if used.isdisjoint(claim.hexes):
            claims.append(claim)
            used.update(claim.hexes)
    return sorted(claims, key=_order)


def update(run: Run) -> None:
    before, after = run.land.claims, claimed(run, run.land.terrain)
    run.land.claims = after
    for claim in missing_from(after, before):
        run.bus.emit(events.RecipeBroken(claim.recipe, claim.hexes))
    for claim in missing_from(before, after):
        run.bus.emit(events.RecipeFormed(claim.recipe, claim.hexes))


def missing_from(these: Sequence[Claim], those: Sequence[Claim]) -> tuple[Claim, ...]:
    return tuple(claim for claim in those if claim not in these)


def nearly(run: Run, terrain: Mapping[Hex, str], at: Hex) -> list[tuple[str, Hex, str]]:
    """The recipes that the tile there is one short of: each with the hex and the terrain that it lacks."""
    land, recipes, found = run.land, run.spec.land.recipes, set()
    tiers = {tile: recipes[claim.recipe].tier for claim in claimed(run, terrain) for tile in claim.hexes}
    closed = {land.base, *land.road, *land.sites, *terrain}
    for name, recipe in recipes.items():
        for pattern in _patterns(recipe.shape):
            for (q, r), _ in (cell for cell in pattern if cell[1] == terrain.get(at)):
                cells = [(run.grid.moved(at, (by[0] - q, by[1] - r)), kind) for by, kind in pattern]
                wrong = [(tile, kind) for tile, kind in cells if tile is None or terrain.get(tile) != kind]
                if len(wrong) != 1 or any(
                    tiers.get(tile, 0) >= recipe.tier for tile, _ in cells if tile is not None
                ):
                    continue
                if (gap := wrong[0][0]) is not None and gap not in closed and not land.fog[gap]:
                    found.add((name, gap, wrong[0][1]))
    return sorted(found)


def _order(claim: Claim) -> tuple[tuple[Hex, ...], str]:
    return claim.hexes, claim.recipe


def _matches(grid: Grid, terrain: Mapping[Hex, str], shape: _Shape) -> Iterator[tuple[Hex, ...]]:
    for pattern in _patterns(shape):
        (_, first), *rest = pattern
        for anchor in [at for at, kind in terrain.items() if kind == first]:
            hexes = [anchor]
            for by, kind in rest:
                if (at := grid.moved(anchor, by)) is None or terrain.get(at) != kind:
                    break
                hexes.append(at)
            else:
                yield tuple(sorted(hexes))


@cache
def _patterns(shape: _Shape) -> tuple[_Pattern, ...]:
    """Each different turn of it, measured from its first cell."""
    cells, patterns = [((q, r), kind) for q, r, kind in shape], set()
    for _ in range(6):
        cells = sorted((turned(cell), kind) for cell, kind in cells)
        q, r = cells[0][0]
        patterns.add(tuple(((cell[0] - q, cell[1] - r), kind) for cell, kind in cells))
    return tuple(sorted(patterns))

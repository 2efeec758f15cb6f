"""What the land and the run's boons do for a tower, and to the monsters on a hex of road."""

from typing import Literal, NamedTuple, get_args

from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import Aura, Stat

# A boon is a tower's stat, in percent, or one of these: cards drawn each round, and hexes that a path lays.
DRAW, REACH = "draw", "reach"
STATS: tuple[Stat, ...] = get_args(Stat)
BOONS = (*STATS, DRAW, REACH)


class Bonus(NamedTuple):
    source: Literal["terrain", "recipe", "research", "training"]
    # Of the terrain or the recipe.
    name: str
    stat: Stat
    share: float


def for_tower(run: Run, at: Hex) -> list[Bonus]:
    """A recipe counts once, however many of its kind reach the hex."""
    land, specs, bonuses = run.land, run.spec.land, []
    if terrain := land.terrain.get(at):
        bonuses += [Bonus("terrain", terrain, *each) for each in specs.terrains[terrain].towers.items()]
    near = {at, *run.grid.neighbours[at]}
    reaching = {
        claim.recipe
        for claim in land.claims
        if at in claim.hexes
        or (specs.recipes[claim.recipe].reaches_neighbours and near.intersection(claim.hexes))
    }
    for name in sorted(reaching):
        bonuses += [Bonus("recipe", name, *each) for each in specs.recipes[name].towers.items()]
    bonuses += [
        Bonus("research", "", stat, boon / 100) for stat in STATS if (boon := run.state.boons.get(stat))
    ]
    if (tower := land.towers.get(at)) and tower.training:
        bonuses.append(Bonus("training", "", "rate", tower.training / 100))
    return bonuses


def on_road(run: Run, at: Hex) -> tuple[float, float]:
    """The share of speed lost there, and the poison's damage a second. Each kind of neighbour counts once."""
    land, specs, around = run.land, run.spec.land, set(run.grid.neighbours[at])
    terrains = {land.terrain[other] for other in around if other in land.terrain}
    recipes = {claim.recipe for claim in land.claims if around.intersection(claim.hexes)}
    auras: list[Aura] = [specs.terrains[name] for name in sorted(terrains)]
    auras += [specs.recipes[name] for name in sorted(recipes)]
    slow = poison = 0.0
    for aura in auras:
        slow, poison = slow + aura.slow, poison + aura.poison
    return min(slow, run.spec.land.most_slow), poison

"""What a card would do, worked out on a copy by the rules that would do it. It never looks under the fog."""

from dataclasses import replace as replace_part
from typing import NamedTuple

from msgspec.structs import replace

from stormgate.match.commands import Verdict, refuse
from stormgate.modes.expedition import bonuses, economy, fog, placing, recipes, roads
from stormgate.modes.expedition.bonuses import Bonus
from stormgate.modes.expedition.fight.towers import TowerStats, tower_stats
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import RESOURCES, Amounts, Claim


class Preview(NamedTuple):
    """If the card does not fit there, it has only its verdict. One that is too dear is still shown."""

    verdict: Verdict
    # The hex of the road that it starts from, then the new ones; and every route after that.
    road: tuple[Hex, ...] = ()
    routes: tuple[roads.Route, ...] = ()
    cleared: tuple[Hex, ...] = ()
    # Of the tower on that hex.
    tower_before: TowerStats | None = None
    tower_after: TowerStats | None = None
    # Those that a tower there would have.
    bonuses: tuple[Bonus, ...] = ()
    # The change in each round's income.
    income: Amounts = {}  # noqa: RUF012
    formed: tuple[Claim, ...] = ()
    broken: tuple[Claim, ...] = ()
    reveals: tuple[Hex, ...] = ()
    # Recipes that it leaves one tile short: each with the hex and the terrain that it lacks.
    nearly: tuple[tuple[str, Hex, str], ...] = ()
    # The run as it would be.
    after: Run | None = None


def playable(run: Run, card: int) -> Verdict:
    verdict = placing.check_card(run, card)
    if not verdict.allowed:
        return verdict
    kind = run.state.deck.cards[card].kind
    fits = any(placing.check_place(run, kind, at).allowed for at in _seen(run))
    return verdict if fits else refuse("fits_nowhere")


def targets(run: Run, card: int) -> list[Hex]:
    """Where it fits, whatever it costs."""
    return places_for(run, run.state.deck.cards[card].kind)


def places_for(run: Run, kind: str) -> list[Hex]:
    return [at for at in _seen(run) if placing.check_place(run, kind, at).allowed]


def preview(run: Run, card: int, at: Hex) -> Preview:
    verdict = placing.check_card(run, card)
    if card not in run.state.deck.hand:
        return Preview(verdict)
    kind, land = run.state.deck.cards[card].kind, run.land
    if not (fit := placing.check_place(run, kind, at)).allowed:
        return Preview(fit if verdict.allowed else verdict)
    spec = run.spec.deck.cards[kind]
    after, covered = imagined(run, kind, at)
    old, new, is_path = economy.income(run), economy.income(after), spec.category == "path"
    return Preview(
        verdict,
        road=(after.land.road[covered[0]], *covered) if is_path else (),
        routes=tuple(roads.routes(after.land)) if is_path else (),
        cleared=tuple(sorted(land.terrain.keys() - after.land.terrain.keys())),
        tower_before=_stats(run, at),
        tower_after=_stats(after, at),
        bonuses=tuple(bonuses.for_tower(after, at)) if spec.category in ("tower", "terrain") else (),
        income={name: new[name] - old[name] for name in RESOURCES if new[name] != old[name]},
        formed=recipes.missing_from(land.claims, after.land.claims),
        broken=recipes.missing_from(after.land.claims, land.claims),
        reveals=fog.hidden_around(run, covered, spec.reveals),
        nearly=tuple(recipes.nearly(after, after.land.terrain, at)) if spec.category == "terrain" else (),
        after=after,
    )


def imagined(run: Run, kind: str, at: Hex) -> tuple[Run, tuple[Hex, ...]]:
    """A run to be read only, with a card where it fits, and the hexes that the card covers."""
    real = run.land
    land = replace(
        real,
        terrain=dict(real.terrain),
        road=dict(real.road),
        towers=dict(real.towers),
        buildings=dict(real.buildings),
    )
    covered = placing.alter(run, land, kind, at)
    if land.terrain != real.terrain:
        land.claims = recipes.claimed(run, land.terrain)
    return replace_part(run, state=replace(run.state, land=land)), covered


def _seen(run: Run) -> list[Hex]:
    return [at for at, hidden in enumerate(run.land.fog) if not hidden]


def _stats(run: Run, at: Hex) -> TowerStats | None:
    tower = run.land.towers.get(at)
    return tower_stats(run, at, tower.kind, tower.level) if tower else None

"""Playing a card on a hex."""

from stormgate.content.phrase import Phrase
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.expedition import deck, events, fog, purse, roads
from stormgate.modes.expedition.bonuses import REACH
from stormgate.modes.expedition.commands import PlayCard
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Rule, Run
from stormgate.modes.expedition.specs import CardSpec
from stormgate.modes.expedition.state import GOLD, Building, Land, Phase, Tower


def check_card(run: Run, card: int) -> Verdict:
    """What holds wherever it is played."""
    if card not in run.state.deck.hand:
        return refuse("not_in_hand")
    spec = run.spec.deck.cards[run.state.deck.cards[card].kind]
    if not run.playing:
        return refuse("between_rounds")
    if spec.category == "path" and run.state.phase is Phase.MONSTER:
        return refuse("road_in_use")
    cost = purse.amounts(spec.cost)
    return purse.affords(run, cost | {GOLD: cost.get(GOLD, 0) - deck.refund(run, card)})


def check_place(run: Run, kind: str, at: Hex) -> Verdict:
    """Whether a card of that kind fits there, whatever it costs."""
    land, spec = run.land, run.spec.deck.cards[kind]
    if at not in run.grid.hexes:
        return refuse("off_the_map")
    if land.fog[at]:
        return refuse("in_the_fog")
    if at in land.towers and spec.category in ("tower", "terrain"):
        return (
            _check_stack(run, kind, land.towers[at]) if spec.category == "tower" else _check_terrain(run, at)
        )
    if obstacle := _obstacle(land, at):
        return refuse(obstacle)
    if spec.category == "terrain":
        return _check_terrain(run, at)
    return _check_road(run, spec, at) if spec.category == "path" else _check_ground(run, spec, at)


def way(run: Run, spec: CardSpec, at: Hex) -> roads.Route | None:
    return roads.extension(run.grid, run.land, at, reach(run, spec), spec.branches)


def reach(run: Run, spec: CardSpec) -> int:
    return spec.reach + run.state.boons.get(REACH, 0)


def stacked(run: Run, kind: str, tower: Tower) -> Tower | None:
    """What that card would make of the tower. A higher rank of its element transforms it."""
    cards = run.spec.deck.cards
    new, old = cards[kind].elements, cards[tower.kind].elements
    if kind != tower.kind and not (new and old and len({*new, *old}) == 1):
        return None
    level = min(tower.level + max(len(new), 1), run.spec.deck.highest_level)
    return Tower(kind if len(new) > len(old) else tower.kind, level, tower.training)


def alter(run: Run, land: Land, kind: str, at: Hex) -> tuple[Hex, ...]:
    """Puts the card into `land`, which may be a copy. Returns the hexes that it covers."""
    spec = run.spec.deck.cards[kind]
    if spec.category == "path":
        start, *laid = way(run, spec, at) or (at,)
        land.road.update(zip(laid, (start, *laid), strict=False))
        for each in laid:
            land.terrain.pop(each, None)
        return tuple(laid)
    if spec.category == "terrain":
        land.terrain[at] = kind
    elif spec.category == "building":
        land.buildings[at] = Building(kind)
    else:
        land.towers[at] = (at in land.towers and stacked(run, kind, land.towers[at])) or Tower(kind)
    return (at,)


def _obstacle(land: Land, at: Hex) -> str | None:
    if at == land.base:
        return "on_the_gate"
    holders = ("on_the_road", land.road), ("has_tower", land.towers), ("has_building", land.buildings)
    return next((reason for reason, held in (*holders, ("has_site", land.sites)) if at in held), None)


def _check_terrain(run: Run, at: Hex) -> Verdict:
    terrain = run.land.terrain.get(at)
    return refuse("has_terrain", terrain=_named(terrain)) if terrain else FREE


def _check_stack(run: Run, kind: str, tower: Tower) -> Verdict:
    after = stacked(run, kind, tower)
    if after is None:
        return refuse("other_tower", tower=_named(tower.kind))
    return refuse("max_level") if after == tower else FREE


def _check_road(run: Run, spec: CardSpec, at: Hex) -> Verdict:
    found = way(run, spec, at)
    if found is None:
        return refuse("far_from_road" if spec.branches else "far_from_end", reach=reach(run, spec))
    return refuse("no_route") if roads.walled_in(run.grid, run.land, found[1:], found[0]) else FREE


def _check_ground(run: Run, spec: CardSpec, at: Hex) -> Verdict:
    terrain = run.land.terrain
    if spec.ground and terrain.get(at) not in spec.ground:
        return refuse("needs_ground", terrains=_any_of(spec.ground))
    if spec.beside and all(terrain.get(other) != spec.beside for other in run.grid.neighbours[at]):
        return refuse("needs_beside", terrain=_named(spec.beside))
    return refuse("no_route") if roads.walled_in(run.grid, run.land, (at,)) else FREE


def _named(kind: str) -> Phrase:
    return Phrase(f"expedition.card.{kind}")


def _any_of(kinds: tuple[str, ...]) -> Phrase:
    first, *rest = kinds
    if not rest:
        return _named(first)
    return Phrase(
        "expedition.one_of" if rest[1:] else "expedition.either",
        first=_named(first),
        rest=_any_of(tuple(rest)),
    )


def _check(run: Run, command: PlayCard) -> Verdict:
    verdict = check_card(run, command.card)
    return (
        check_place(run, run.state.deck.cards[command.card].kind, command.at) if verdict.allowed else verdict
    )


def _play(run: Run, command: PlayCard) -> None:
    state, land, at, emit = run.state, run.land, command.at, run.bus.emit
    kind = state.deck.cards[command.card].kind
    spec = run.spec.deck.cards[kind]
    emit(events.CardPlayed(command.card, kind, at))
    deck.spend(run, command.card)
    purse.pay(run, purse.amounts(spec.cost), "card")
    state.tally.cards_played[kind] = state.tally.cards_played.get(kind, 0) + 1

    had_tower, had_terrain = at in land.towers, set(land.terrain)
    covered = alter(run, land, kind, at)
    for changed in sorted(had_terrain ^ land.terrain.keys()):
        emit(events.TerrainChanged(changed, land.terrain.get(changed)))
    if spec.category == "path":
        emit(events.RoadLaid(covered))
    elif spec.category == "building":
        emit(events.BuildingBuilt(at, kind))
    elif spec.category == "tower":
        tower = land.towers[at]
        emit(events.TowerRaised(at, tower.kind, tower.level) if had_tower else events.TowerBuilt(at, kind))
    fog.lift(run, fog.hidden_around(run, covered, spec.reveals))


RULES = {PlayCard: Rule(_check, _play)}

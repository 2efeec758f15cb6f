"""Refuses a saved state that names missing content, or that no run could have come to."""

from collections.abc import Iterable

from stormgate.combat.gear_snapshot import LONGEST
from stormgate.combat.siege.world import SiegeWorld
from stormgate.combat.snapshot import LARGEST_AMOUNT, LARGEST_COUNT, require, require_known
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import BastionState, Breach, Fall, Offer, Phase, Piece

# Of levels, rerolls and the like. Far more than play can reach, and little enough to compute with.
_MANY = 10**6
# Under any content: of places in a draft, a market or a tray, of flurries or encounters, and of their waves.
_FEW, _MOST_WAVES = 20, 99
# Whether each ware has a shape, a type and a trait.
_GIVES = {
    "piece": (True, True, False),
    "upgrade": (False, False, False),
    "reshape": (True, False, False),
    "retype": (False, True, False),
    "trait": (False, False, True),
}


def require_content(spec: BastionSpec, state: BastionState) -> None:
    offers = _offers(state)
    things: list[Piece | Offer] = [*state.pieces.values(), *offers]
    require_known("shape", [*state.bag, *(each.shape for each in things)], spec.pieces.shapes)
    require_known("block_type", [*state.types, *(each.type for each in things)], spec.pieces.types)
    traits = [trait for piece in state.pieces.values() for trait in piece.traits]
    require_known("trait", [*traits, *(offer.trait for offer in offers)], spec.pieces.traits)
    require_known("boon", [*state.boons, *state.boon_offer], spec.progress.boons)
    require_known("perk", state.perks, spec.progress.perks)
    require_known("enemy", [each.kind for each in _enemies(state)], spec.combat.enemies)


def misfit(spec: BastionSpec, state: BastionState) -> str | None:
    """What does not fit on the board, if anything."""
    shapes, placed = spec.pieces.shapes, [(piece.shape, piece.spot) for piece in state.pieces.values()]
    cells = [cell for shape, spot in placed if spot for cell in grid.cells_at(shapes[shape], spot)]
    if not all(grid.on_board(spec.board, cell) for cell in cells):
        return "a piece is off the board"
    if len(set(cells)) < len(cells):
        return "two pieces share a cell"
    columns = (each.column for each in _enemies(state))
    return None if _within(columns, 0, spec.board.columns - 1) else "an enemy is on no route"


def check_state(state: BastionState) -> None:
    _check_progress(state)
    _check_holdings(state)
    _check_past(state)
    require(_within((fall.tick for fall in state.falls), 0, LONGEST), "a time is out of range")
    require(_within((fall.flurry for fall in state.falls), 0, _FEW), "a count is out of range")


def check_fight(state: BastionState, world: SiegeWorld) -> None:
    fight, towers, now = state.fight, world.towers, world.tick
    placed = {id_ for id_, piece in state.pieces.items() if piece.spot}
    require(_within(state.pieces, 0, world.next_id - 1), "ids are out of order")
    require(set(towers.id.tolist()) == placed, "its parts are from different moments")
    require({fight.lifted, *fight.damage} <= {None, *placed}, "its parts are from different moments")
    if state.phase is Phase.BUILD:
        out = len(world.enemies) + len(world.threats) + len(world.bolts) + len(world.shots)
        require(not (out or fight.ticks or fight.gust) and fight.lifted is None, "a fight goes on in a break")
    require(_within((fight.focus, fight.charge), 0, 1), "a meter is out of range")
    require(_within((fight.xp, *fight.damage.values()), 0, LARGEST_AMOUNT), "damage is out of range")
    require(_counts(fight.ticks, fight.kills, fight.dodges, *fight.rows.values()), "a count is out of range")
    away = towers.away_until[towers.id != fight.lifted].tolist()
    coming = [fight.lands_at, fight.gust_at, *away, *([fight.gust.lands_at] if fight.gust else [])]
    require(_within(coming, 0, now + LONGEST) and 0 <= fight.lifted_at <= now, "a time is out of range")
    require(not fight.gust or abs(fight.gust.columns) <= _MANY, "a count is out of range")


def _check_progress(state: BastionState) -> None:
    lengths, phase = state.lengths, state.phase
    require(0 < len(lengths) <= _FEW and _within(lengths, 1, _MOST_WAVES), "an encounter has no waves")
    first = sum(lengths) if phase is Phase.VICTORY else int(phase is not Phase.BUILD)
    require(first <= state.wave <= sum(lengths) - (phase is Phase.BUILD), "its wave does not fit its phase")
    require((state.health == 0) == (phase is Phase.DEFEAT), "its Health does not fit its phase")
    require(_counts(state.health, state.gold, state.xp), "an amount is out of range")
    counts = state.rerolls, state.level - 1, state.boons_owed, *state.records.values()
    require(_within(counts, 0, _MANY), "a count is out of range")
    require(phase is Phase.BUILD or not (state.draft or state.boon_offer), "a choice is open in a wave")


def _check_holdings(state: BastionState) -> None:
    pieces, offers = state.pieces.values(), _offers(state)
    require(bool(state.types), "it has no block type")
    tray = [piece for piece in pieces if not piece.spot]
    sizes = len(state.draft), len(state.market), len(state.boon_offer), len(tray)
    require(_within(sizes, 0, _FEW), "it offers or holds too much")
    require(_within((piece.level for piece in pieces), 1, _MANY), "a piece has no level")
    require([piece.spot.turns in range(grid.TURNS) for piece in pieces if piece.spot], "a piece is askew")
    prices = *(piece.worth for piece in pieces), *(offer.price for offer in offers)
    require(_counts(*prices), "a price is out of range")
    for offer in offers:
        given = tuple(each is not None for each in (offer.shape, offer.type, offer.trait))
        require(given == _GIVES[offer.ware], "an offer does not give what its ware does")


def _check_past(state: BastionState) -> None:
    past = [*(breach.wave for breach in state.breaches), *(record.wave for record in state.history)]
    require(_within(past, 1, state.wave), "it tells of a wave that has not come")
    require(_counts(*(breach.damage for breach in state.breaches)), "damage is out of range")
    for record in state.history:
        figures = record.kills, record.health, record.gold, record.xp, record.dodges, record.ticks
        require(_counts(*figures), "a count is out of range")
        require(_within(record.damage.values(), 0, LARGEST_AMOUNT), "damage is out of range")


def _offers(state: BastionState) -> list[Offer]:
    return [*state.draft, *filter(None, state.market)]


def _enemies(state: BastionState) -> list[Fall | Breach]:
    return [*state.falls, *state.breaches]


def _counts(*values: int) -> bool:
    return _within(values, 0, LARGEST_COUNT - 1)


def _within(values: Iterable[float], least: float, most: float) -> bool:
    return all(least <= value <= most for value in values)

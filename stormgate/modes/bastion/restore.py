"""A Bastion in values that JSON can hold, and back again, perhaps under other content."""

from typing import Any, NamedTuple

import msgspec

from stormgate.combat.siege.world import SiegeWorld
from stormgate.combat.snapshot import (
    LARGEST_AMOUNT,
    LARGEST_COUNT,
    SavedWorld,
    fill_world,
    require,
    require_known,
    save_world,
)
from stormgate.match.commands import Amount
from stormgate.match.saved import SavedMatch
from stormgate.modes.bastion import arming, grid
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import BastionState, Breach, Fall, Offer, Phase, Piece


class Parts(NamedTuple):
    state: BastionState
    world: SiegeWorld
    # The records that a rewind has brought back from a later moment.
    carried: dict[str, int]


class _Saved(msgspec.Struct, frozen=True):
    bastion: BastionState
    world: SavedWorld
    carried: dict[str, Amount] = {}


def save_parts(parts: Parts) -> dict[str, Any]:
    saved = _Saved(parts.state, save_world(parts.world), parts.carried)
    plain: dict[str, Any] = msgspec.to_builtins(saved, str_keys=True)
    return plain


def restore_parts(spec: BastionSpec, run: SavedMatch) -> Parts:
    """Raises MissingContent, or ValueError for what no run could have come to."""
    require_known("difficulty", [run.setup.difficulty], spec.scenarios)
    saved = msgspec.convert(run.state, _Saved, str_keys=True)
    state = saved.bastion
    require(run.wave == state.wave, "its parts are from different moments")
    require(
        len(state.lengths) == len(spec.scenarios[run.setup.difficulty].encounters), "a count is out of range"
    )
    _check_names(spec, state)
    _check_figures(spec, state)
    world = fill_world(arming.new_world(spec), saved.world)
    _check_board(spec, state, world)
    return Parts(state, world, saved.carried)


def _enemies(state: BastionState) -> list[Fall | Breach]:
    return [*state.falls, *state.breaches]


def _check_names(spec: BastionSpec, state: BastionState) -> None:
    things: list[Piece | Offer] = [*state.pieces.values(), *state.draft, *filter(None, state.market)]
    offers = [*state.draft, *filter(None, state.market)]
    require_known("shape", [*state.bag, *(each.shape for each in things)], spec.pieces.shapes)
    require_known("block_type", [*state.types, *(each.type for each in things)], spec.pieces.types)
    traits = [trait for piece in state.pieces.values() for trait in piece.traits]
    require_known("trait", [*traits, *(offer.trait for offer in offers)], spec.pieces.traits)
    require_known("boon", [*state.boons, *state.boon_offer], spec.progress.boons)
    require_known("perk", state.perks, spec.progress.perks)
    require_known("enemy", [each.kind for each in _enemies(state)], spec.combat.enemies)


def _check_figures(spec: BastionSpec, state: BastionState) -> None:
    fight, columns = state.fight, range(spec.board.columns)
    counts = [
        state.health,
        state.gold,
        state.wave,
        state.rerolls,
        state.xp,
        state.level - 1,
        state.boons_owed,
    ]
    counts += [
        fight.ticks,
        fight.kills,
        fight.dodges,
        *state.records.values(),
        *(n - 1 for n in state.lengths),
    ]
    counts += [figure for piece in state.pieces.values() for figure in (piece.worth, piece.level - 1)]
    counts += [offer.price for offer in (*state.draft, *filter(None, state.market))]
    require([0 <= count < LARGEST_COUNT for count in counts], "a count is out of range")
    require(bool(state.types) and state.wave <= sum(state.lengths), "a count is out of range")
    require((state.health == 0) == (state.phase is Phase.DEFEAT), "a count is out of range")
    require([0 <= share <= 1 for share in (fight.focus, fight.charge)], "a count is out of range")
    require(
        [0 <= each < LARGEST_AMOUNT for each in (fight.xp, *fight.damage.values())], "damage is out of range"
    )
    require([each.column in columns for each in _enemies(state)], "an enemy is on no route")


def _check_board(spec: BastionSpec, state: BastionState, world: SiegeWorld) -> None:
    placed = {id_: piece.spot for id_, piece in state.pieces.items() if piece.spot}
    require([spot.turns in range(grid.TURNS) for spot in placed.values()], "a tower is off the map")
    shapes = spec.pieces.shapes
    cells = [
        cell for id_, spot in placed.items() for cell in grid.cells_at(shapes[state.pieces[id_].shape], spot)
    ]
    require([grid.on_board(spec.board, cell) for cell in cells], "a tower is off the map")
    require(len(set(cells)) == len(cells), "a tower is off the map")
    require([0 <= id_ < world.next_id for id_ in state.pieces], "ids are out of order")
    require(set(world.towers.id.tolist()) == placed.keys(), "its parts are from different moments")
    require(state.fight.lifted in (None, *placed), "its parts are from different moments")
    require(state.phase is not Phase.BUILD or not len(world.enemies), "monsters are out between waves")
    require((world.threats.kind >= 0) & (world.threats.kind < len(world.kinds)), "an enemy is of no kind")

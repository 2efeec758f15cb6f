"""A Bastion in values that JSON can hold, and back again, perhaps under other content."""

from typing import Any, NamedTuple

import msgspec

from stormgate.combat.siege.snapshot import fill_siege
from stormgate.combat.siege.world import SiegeWorld
from stormgate.combat.snapshot import MissingContent, SavedWorld, require, require_known, save_world
from stormgate.content.phrase import Phrase
from stormgate.match.commands import Amount
from stormgate.match.saved import SavedMatch
from stormgate.modes.bastion import arming, soundness
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import BastionState, Phase


class Parts(NamedTuple):
    state: BastionState
    world: SiegeWorld
    # The records that a rewind has brought back from a later moment.
    carried: dict[str, int]


class _Ground(msgspec.Struct, frozen=True):
    """What the pieces were fitted to. It tells a change of packs from damage."""

    columns: int
    rows: int
    sky_rows: int
    shapes: dict[str, tuple[Cell, ...]]


class _Saved(msgspec.Struct, frozen=True):
    bastion: BastionState
    world: SavedWorld
    ground: _Ground
    carried: dict[str, Amount] = {}


def save_parts(spec: BastionSpec, parts: Parts) -> dict[str, Any]:
    saved = _Saved(parts.state, save_world(parts.world), _ground(spec, parts.state), parts.carried)
    plain: dict[str, Any] = msgspec.to_builtins(saved, str_keys=True)
    return plain


def restore_parts(spec: BastionSpec, run: SavedMatch) -> Parts:
    """Raises MissingContent, or ValueError for what no run could have come to."""
    scenario = run.setup.difficulty
    require_known("scenario", [scenario], spec.scenarios)
    saved = msgspec.convert(run.state, _Saved, str_keys=True)
    state = saved.bastion
    require(run.wave == state.wave, "its parts are from different moments")
    soundness.check_state(state)
    soundness.require_content(spec, state)
    if len(state.lengths) != len(spec.scenarios[scenario].encounters):
        raise MissingContent(Phrase("lacking.same_scenario", name=scenario))
    _require_room(spec, state, saved.ground)
    world = fill_siege(arming.new_world(spec), saved.world)
    soundness.check_fight(state, world)
    _adapt(spec, state, world)
    return Parts(state, world, saved.carried)


def _ground(spec: BastionSpec, state: BastionState) -> _Ground:
    board, used = spec.board, sorted({piece.shape for piece in state.pieces.values() if piece.spot})
    shapes = {name: spec.pieces.shapes[name].cells for name in used}
    return _Ground(board.columns, board.rows, board.sky_rows, shapes)


def _require_room(spec: BastionSpec, state: BastionState, then: _Ground) -> None:
    """In a break, any board will do that has room for all. A wave is on its way down the one that it had."""
    now, misfit = _ground(spec, state), soundness.misfit(spec, state)
    size = {"columns": then.columns, "rows": then.rows, "sky": then.sky_rows}
    resized = list(size.values()) != [now.columns, now.rows, now.sky_rows]
    if resized and (misfit or state.phase is not Phase.BUILD):
        raise MissingContent(Phrase("lacking.board", **size))
    if misfit:
        alike = [name for name, cells in now.shapes.items() if then.shapes.get(name, cells) == cells]
        require_known("same_shape", now.shapes, alike)
        raise ValueError(misfit)


def _adapt(spec: BastionSpec, state: BastionState, world: SiegeWorld) -> None:
    """To content that has been retuned. `arming.sync` does the rest."""
    for piece in state.pieces.values():
        piece.level = min(piece.level, spec.pieces.highest_level)
    towers, health = world.towers, spec.pieces.health
    other = towers.max_hp != health
    towers.hp[other] = towers.hp[other] / towers.max_hp[other] * health
    towers.max_hp[other] = health

"""An Expedition in values that JSON can hold, and back again, perhaps under other content."""

from typing import Any, NamedTuple

import msgspec

from stormgate.combat.gear import GearedWorld
from stormgate.combat.snapshot import MissingContent, SavedWorld, require, require_known, save_world
from stormgate.match.commands import Amount
from stormgate.match.saved import SavedMatch
from stormgate.modes.expedition.fight import world as fight_world
from stormgate.modes.expedition.soundness import check_state
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import ExpeditionState
from stormgate.modes.expedition.undo import Step, before


class Parts(NamedTuple):
    state: ExpeditionState
    world: GearedWorld
    steps: list[Step]
    # The records that a rewind has brought back from a later moment.
    carried: dict[str, int]


class _Saved(msgspec.Struct, frozen=True):
    expedition: ExpeditionState
    world: SavedWorld
    undo: list[Step] = []
    carried: dict[str, Amount] = {}


def save_parts(parts: Parts) -> dict[str, Any]:
    saved = _Saved(parts.state, save_world(parts.world), parts.steps, parts.carried)
    plain: dict[str, Any] = msgspec.to_builtins(saved, str_keys=True)
    return plain


def restore_parts(spec: ExpeditionSpec, run: SavedMatch) -> Parts:
    """Raises MissingContent, or ValueError for what no run could have come to."""
    require_known("difficulty", [run.setup.difficulty], spec.tiers)
    saved = msgspec.convert(run.state, _Saved, str_keys=True)
    state = saved.expedition
    require(run.wave == state.wave, "its parts are from different moments")
    check_state(spec, state)
    world = fight_world.restore(spec, state, saved.world)
    return Parts(state, world, _sound_steps(spec, state, saved.undo), saved.carried)


def _sound_steps(spec: ExpeditionSpec, state: ExpeditionState, steps: list[Step]) -> list[Step]:
    """A step that can no longer be gone back to is not worth the run."""
    for number in reversed(range(len(steps))):
        try:
            earlier = before(state, steps[number])
            require((earlier.phase, earlier.round) == (state.phase, state.round), "it is of another turn")
            check_state(spec, state := earlier)
        except (MissingContent, ValueError, msgspec.ValidationError):
            return steps[number + 1 :]
    return steps

"""A battle in values that JSON can hold, and back again, perhaps under other content."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from stormgate.combat.routes import Routes
from stormgate.combat.snapshot import (
    SavedTable,
    SavedWorld,
    require,
    require_known,
    restore_table,
    restore_world,
    save_table,
    save_world,
)
from stormgate.combat.world import World
from stormgate.match.bus import EventBus
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense import composition, conduits, events, soundness
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.specs import UPGRADE_STATS, DefenseSpec
from stormgate.modes.defense.state import DefenseState, Orbs

B = TypeVar("B", bound=Battle)


class SavedBattle(msgspec.Struct, frozen=True):
    # Not made again from the seed: a later generator would draw another map.
    board: Board
    defense: DefenseState
    world: SavedWorld
    orbs: SavedTable
    # The opening news, if it still waits for the first tick. A milestone pays only when it is heard.
    new_milestones: tuple[events.MilestoneReached, ...] = ()
    new_tools: tuple[events.ToolUnlocked, ...] = ()


def save_battle(battle: Battle) -> dict[str, Any]:
    saved = SavedBattle(
        battle.board,
        battle.state,
        save_world(battle.world),
        save_table(battle.orbs),
        battle.bus.waiting(events.MilestoneReached),
        battle.bus.waiting(events.ToolUnlocked),
    )
    plain: dict[str, Any] = msgspec.to_builtins(saved, str_keys=True)
    return plain


def restore_battle(spec: DefenseSpec, run: SavedMatch, bus: EventBus) -> Battle:
    """Raises MissingContent, or ValueError for what no run could have come to."""
    require_known("difficulty", [run.setup.difficulty], spec.difficulties)
    saved = msgspec.convert(run.state, SavedBattle, str_keys=True)
    difficulty = spec.difficulties[run.setup.difficulty]
    battle = rebuild(
        spec,
        run,
        saved,
        lambda world, orbs: Battle(spec, saved.board, saved.defense, world, orbs, bus, difficulty),
    )
    _open_new_tools(battle)
    return battle


def rebuild(spec: DefenseSpec, run: SavedMatch, saved: SavedBattle, make: Callable[[World, Orbs], B]) -> B:
    """`make` puts a battle of the right kind around the saved state."""
    state, news = saved.defense, (*saved.new_milestones, *saved.new_tools)
    require((run.tick, run.wave) == (saved.world.tick, state.wave), "its parts are from different moments")
    soundness.check_board(saved.board)
    world = restore_world(spec.combat, Routes([line.path for line in saved.board.lines]), saved.world)
    orbs = Orbs()
    restore_table(orbs, saved.orbs, world.next_id)
    battle = make(world, orbs)
    _put_in_order(state)
    _require_content(battle, saved)
    soundness.check_battle(battle, news)
    _adopt_content(battle)
    for event in news:
        battle.bus.emit(event)
    return battle


def _put_in_order(state: DefenseState) -> None:
    """The rules go through these in order, which a JSON tool need not have kept."""
    state.conduits = dict(sorted(state.conduits.items()))
    state.crystals = dict(sorted(state.crystals.items()))


def _require_content(battle: Battle, saved: SavedBattle) -> None:
    spec, state = battle.spec, battle.state
    require_known("enemy", [arrival.kind for arrival in state.arrivals], spec.combat.enemies)
    require_known("element", [each.element for each in soundness.every_conduit(state)], spec.arsenal.elements)
    for holdings in (state.holdings, *(purchase.holdings for purchase in state.purchases)):
        require_known("element", holdings.elements, spec.arsenal.elements)
        require_known("upgrade", [holdings.advanced], spec.arsenal.advanced.choices)
    require_known("milestone", [each.milestone for each in saved.new_milestones], spec.progression.milestones)
    require_known("unlock", [each.tool for each in saved.new_tools], spec.progression.unlocks)


def _open_new_tools(battle: Battle) -> None:
    """Those that the content has gained since the save. One that needs a purse opens when that changes."""
    state = battle.state
    for tool, unlock in battle.spec.progression.unlocks.items():
        due = state.gate_hp and unlock.waves <= state.waves_done and not (unlock.energy or unlock.charge)
        if due and tool not in state.unlocked:
            state.unlocked.append(tool)
            battle.bus.emit(events.ToolUnlocked(tool))


def _adopt_content(battle: Battle) -> None:
    """Changes nothing unless the content has changed since the save."""
    state, kinds = battle.state, battle.spec.waves.enemies
    if state.wave_hp or battle.fighting:
        fresh = composition.wave_hp(battle, battle.enemy_wave)
        state.wave_hp = {kind: state.wave_hp.get(kind, hp) for kind, hp in fresh.items()}
    state.enemies_known = [kind for kind in state.enemies_known if kind in kinds]
    state.tally.kills_by_kind = {
        kind: kills for kind, kills in state.tally.kills_by_kind.items() if kind in kinds
    }
    state.unlocked = [tool for tool in state.unlocked if tool in battle.spec.progression.unlocks]
    upgrades = battle.spec.arsenal.upgrades
    for conduit in soundness.every_conduit(state):
        conduit.levels = {
            stat: min(conduit.levels.get(stat, 0), upgrades[stat].levels) for stat in UPGRADE_STATS
        }
    # A tooltip works a number out afresh, so the fight must not go on with an old one.
    conduits.refresh_all(battle)

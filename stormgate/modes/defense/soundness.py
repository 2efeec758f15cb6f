"""What holds of every real run. A save that breaks it is refused, or it would stop the game later."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

import msgspec

from stormgate.combat.snapshot import LARGEST_AMOUNT, LARGEST_COUNT, require
from stormgate.combat.tables import NEVER
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.geometry import distance
from stormgate.modes.defense.links import all_links
from stormgate.modes.defense.state import CHARGE, ENERGY, RESONANCE, Conduit, DefenseState, Phase
from stormgate.modes.defense.stats import PRIORITIES

_FURTHEST = 100_000  # pixels from the Gate
_SHORTEST = 1e-6
# Of waves, levels and Purifies, to whose power something is raised.
_LARGEST_EXPONENT = 1000
# The fields that are not counts or amounts from nought up.
_RANGES = {
    "change": (-LARGEST_COUNT, LARGEST_COUNT),
    "stuck_at": (0, NEVER),
    "wave_hp": (1, LARGEST_AMOUNT),
    "damage": (0, LARGEST_AMOUNT),
    "x": (-_FURTHEST, _FURTHEST),
    "y": (-_FURTHEST, _FURTHEST),
} | dict.fromkeys(("wave", "waves_done", "levels", "purifies"), (0, _LARGEST_EXPONENT))


def check_board(board: Board) -> None:
    sites = [junction.point for junction in board.junctions]
    points = sites + [point for line in board.lines for point in line.path]
    require([abs(value) <= _FURTHEST for point in points for value in point], "the map is out of bounds")
    require(bool(board.awake_lines(1)), "no Ley Line is awake")
    for line in board.lines:
        require(2 <= len(line.own_path) == (line.own_corners or len(line.path)), "a Ley Line is too short")
        require([distance(*pair) > _SHORTEST for pair in pairwise(line.path)], "a Ley Line repeats a point")
        _check_numbers("a Ley Line's wave", (line.shown_on_wave, line.wakes_on_wave))
    require(0 < len(sites) == len(set(sites)), "junctions are missing or coincide")
    for junction in board.junctions:
        require(0 <= junction.line < len(board.lines), "a junction is on no Ley Line")
        _check_numbers("expansion", junction.expansion)


def check_battle(battle: Battle, news: object) -> None:
    state, world, orbs, lines = battle.state, battle.world, battle.orbs, len(battle.board.lines)
    _check_numbers("", (state, news))
    standing = state.gate_hp > 0 and state.phase not in (Phase.DEFEAT, Phase.PRESTIGE, Phase.VICTORY)
    awaits_prestige = (state.gate_hp, state.phase) == (0, Phase.DEFEAT) and "prestige" in state.unlocked
    require(standing or awaits_prestige, "the run has ended")
    begun = battle.fighting or awaits_prestige
    under_way = begun and not state.in_overflow
    require(
        state.last_overflow_after <= state.waves_done == state.wave - under_way, "its waves do not add up"
    )
    require(begun or not len(world.enemies), "there are enemies but no wave")
    require([arrival.line < lines for arrival in state.arrivals], "an enemy is due on no Ley Line")
    for purse in (state.balances, *(purchase.change for purchase in state.purchases)):
        require(purse.keys() == {ENERGY, CHARGE, RESONANCE}, "its currencies are not the game's")
    require([key == each.id < world.next_id for key, each in state.crystals.items()], "a crystal is misfiled")
    for name, column in orbs.columns().items():
        require((column >= 0) & (column < (lines if name == "route" else LARGEST_COUNT)), "an orb is lost")
    require(list(state.conduits) == world.towers.id.tolist(), "its Conduits and their towers differ")
    _check_each_undo(battle)


def every_conduit(state: DefenseState) -> Iterator[Conduit]:
    """Those that stand, and those that Undo would bring back."""
    yield from state.conduits.values()
    for purchase in state.purchases:
        yield from filter(None, purchase.conduits.values())


def _check_numbers(field: str, value: object) -> None:
    if isinstance(value, msgspec.Struct):
        for name, inner in msgspec.structs.asdict(value).items():
            _check_numbers(name, inner)
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_numbers(field, inner)
    elif isinstance(value, int | float):
        low, high = _RANGES.get(field, (0, LARGEST_COUNT))
        if not low <= value <= high:
            raise ValueError(f"'{field}' is out of range")


def _check_each_undo(battle: Battle) -> None:
    conduits, links = battle.state.conduits, all_links(battle)
    _check_network(battle, conduits, links)
    for purchase in reversed(battle.state.purchases):
        require(purchase.gate_hp > 0, "Undo would destroy the Gate")
        require(
            [bool(each) or key in conduits for key, each in purchase.conduits.items()], "Undo removes nothing"
        )
        require([(ends is None) == (key in links) for key, ends in purchase.links.items()], "Undo is muddled")
        conduits = {key: conduit for key, conduit in {**conduits, **purchase.conduits}.items() if conduit}
        links = {key: ends for key, ends in {**links, **purchase.links}.items() if ends}
        _check_network(battle, conduits, links)


def _check_network(
    battle: Battle, conduits: Mapping[int, Conduit], links: Mapping[int, tuple[int, int]]
) -> None:
    require([0 <= key < battle.world.next_id for key in (*conduits, *links)], "an id is out of range")
    for key, conduit in conduits.items():
        require(key == conduit.id, "a Conduit is misfiled")
        require(conduit.junction < len(battle.board.junctions), "a Conduit is on no junction")
        require(not (conduit.hammer and (conduit.element or conduit.legendary)), "a Hammer has an element")
        require(conduit.priority in PRIORITIES, "a Conduit has no such priority")
    require(len({each.junction for each in conduits.values()}) == len(conduits), "Conduits share a junction")
    require([len(set(ends) & conduits.keys()) == 2 for ends in links.values()], "a Link lacks a Conduit")

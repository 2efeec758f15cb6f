"""Plays the expert's Overflow again with tools of the network switched off, to see what each is worth."""

import copy
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.mode import play_tick
from stormgate.match.run import LONGEST_RUN
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense import circuits, links, perks
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.builds import CIRCUIT, HAMMER, Build
from stormgate.modes.defense.bots.expert import Expert
from stormgate.modes.defense.commands import SellConduit
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import ArsenalSpec, CircuitSpec, DefenseSpec
from stormgate.modes.defense.state import CHARGE

# A build leans on a tool if it has this many. Until it does, the bot is made keener on it.
_LEAST_USES = 3
_KEENNESS = (1.0, 2.0, 4.0, 8.0)
# Ends a refit under rules in which the bot would never rest.
_MOST_COMMANDS = 400
# The Gate cannot fall, so that a heavy loss can be told from a narrow one.
_SPARE_HP = 1_000_000


class Stand(NamedTuple):
    """One build against the Overflow."""

    gate_damage: int
    won: bool
    uses: dict[str, int]  # by tool


class Ablation(NamedTuple):
    """Of one seed."""

    every_tool: Stand
    no_tool: Stand
    # By tool: a build made for it with the others off, and then that same build with it off too.
    alone: dict[str, Stand]
    without: dict[str, Stand]


def network_tools(library: Library) -> list[str]:
    return [HAMMER, CIRCUIT, *DefenseSpec.load(library).arsenal.attunements]


def ablate(library: Library, last_break: SavedMatch, tools: Sequence[str]) -> Ablation:
    bench = _Bench(library)
    every = network_tools(library)
    plain = bench.refit(last_break, ())
    no_tool = bench.stand(plain, ())
    alone, without = {}, {}
    for tool in tools:
        build = bench.lean(plain, tool)
        alone[tool] = bench.stand(build, [tool])
        # The plain build has ordinary Conduits in the places that Hammers take.
        without[tool] = no_tool if tool == HAMMER else bench.stand(build, ())
    return Ablation(bench.stand(bench.refit(last_break, every), every), no_tool, alone, without)


def uses(battle: Battle) -> dict[str, int]:
    """How many of each tool stand."""
    attuned = (links.attunement(battle, *ends) for ends in links.all_links(battle).values())
    hammers = sum(conduit.hammer for conduit in battle.state.conduits.values())
    return {HAMMER: hammers, CIRCUIT: len(circuits.all_circuits(battle))} | Counter(filter(None, attuned))


class _Bench:
    """Takes up a saved match with only some tools on."""

    def __init__(self, library: Library) -> None:
        self._arsenal = DefenseSpec.load(library).arsenal
        self._library = copy.deepcopy(library)

    def refit(self, saved: SavedMatch, on: Collection[str]) -> SavedMatch:
        match = self._resume(saved, on)
        _rebuild(match, Build(hammers=HAMMER in on))
        return SavedMatch.of(match)

    def lean(self, saved: SavedMatch, tool: str) -> SavedMatch:
        match = self._resume(saved, [tool])
        for keenness in _KEENNESS:
            _rebuild(match, Build(hammers=tool == HAMMER, leans_on=(tool, keenness)))
            if uses(match.battle).get(tool, 0) >= _LEAST_USES:
                break
        return SavedMatch.of(match)

    def stand(self, saved: SavedMatch, on: Collection[str]) -> Stand:
        match = self._resume(saved, on)
        state, standing = match.battle.state, uses(match.battle)
        gate_hp, state.gate_hp = state.gate_hp, _SPARE_HP
        # The build must stay as it is, so the bot joins in only when the fight has begun.
        while not match.battle.fighting:
            match.step()
        bot = Expert(Build(links=False, hammers=False))
        while not (match.outcome or match.goal_reached) and match.tick < LONGEST_RUN:
            play_tick(match, bot)
        damage = _SPARE_HP - state.gate_hp
        return Stand(damage, match.goal_reached and damage < gate_hp, standing)

    def _resume(self, saved: SavedMatch, on: Collection[str]) -> DefenseMatch:
        arsenal = replace(
            self._arsenal,
            attunements={name: pair for name, pair in self._arsenal.attunements.items() if name in on},
            circuit=self._arsenal.circuit if CIRCUIT in on else CircuitSpec(rate=1, erupts=False),
        )
        self._library.adopt("defense/arsenal", ArsenalSpec, arsenal)
        return DEFENSE.resume(self._library, saved, EventBus())


def _rebuild(match: DefenseMatch, build: Build) -> None:
    """With the clock stopped. The Charge is lent, since a build made over a whole run would have had it."""
    battle, bot = match.battle, Expert(build)
    charge = battle.state.balances[CHARGE]
    for conduit in list(battle.state.conduits.values()):
        if conduit.hammer and not build.hammers:
            match.submit(SellConduit(conduit.id))
    for _ in range(_MOST_COMMANDS):
        battle.state.balances[CHARGE] = perks.charge_cap(battle)
        if (command := next(bot(match), None)) is None:
            break
        match.submit(command)
    battle.state.balances[CHARGE] = charge
    # Nothing will be undone, and a save is quicker without.
    battle.state.purchases.clear()
    match.log.clear()

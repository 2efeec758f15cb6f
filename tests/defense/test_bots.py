"""That each bot plays as it is described, and by a player's rules."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from stormgate.combat.units import steps, ticks
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.modes.defense import commands
from stormgate.modes.defense.bots import BOTS, plans
from stormgate.modes.defense.bots.builds import BUILDS, ELEMENT_SHARE
from stormgate.modes.defense.commands import (
    CallWave,
    CreateLink,
    Overload,
    PlaceConduit,
    Purify,
    UpgradeConduit,
)
from stormgate.modes.defense.conduits import conduit_price
from stormgate.modes.defense.match import DefenseMatch
from tests.defense.scenario import UNLOCKED, library

# Every tool from the start, money for them and brisk waves, so that a short run shows a whole repertoire.
RICH = library(
    **UNLOCKED,
    currencies={"energy": {"start": 1500}, "charge": {"start": 600, "cap": 600}},
    waves={"timing": {"spread_seconds": [4], "break_seconds": 6}},
)


def start(content=RICH, seed=1, **grants):
    return DefenseMatch(content, Setup("defense", seed, grants), EventBus())


def play(match, bot, seconds):
    for _ in range(ticks(seconds)):
        play_tick(match, BOTS[bot])
    return match


@cache
def played(bot):
    return play(start(resonance=20), bot, 60)


def used(match):
    return Counter(type(command) for _, command in match.log)


def shortest_pause(match, *kinds):
    times = [tick for tick, command in match.log if not kinds or isinstance(command, kinds)]
    return min(later - earlier for earlier, later in pairwise(times))


def in_a_break(gate_hp=100, corruption=0, floor=0):
    match = start()
    match.submit(PlaceConduit(0))
    state = match.battle.state
    state.wave = state.waves_done = 5
    state.gate_hp, state.corruption, state.corruption_floor = gate_hp, corruption, floor
    return match


def test_idle_only_starts_the_game():
    assert played("idle").log == [(0, CallWave())]


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_calls_a_wave_early(bot):
    assert played(bot).wave > 1
    assert CallWave() not in [command for _, command in played(bot).log[1:]]


def test_the_novice_buys_every_six_seconds_at_most_and_uses_no_ability():
    assert set(used(played("novice"))) == {PlaceConduit, UpgradeConduit}
    assert shortest_pause(played("novice")) == ticks(6)


def test_average_buys_every_two_seconds_and_has_five_links_and_fire():
    match = played("average")
    assert shortest_pause(match, PlaceConduit, UpgradeConduit) == ticks(2)
    assert len(match.battle.world.links) == 5
    assert match.battle.state.holdings.elements == ["fire"]
    assert "fire" in {conduit.element for conduit in match.battle.state.conduits.values()}


def test_the_expert_uses_its_tools_at_a_human_pace():
    names = "PlaceConduit UpgradeConduit CreateLink BuyElement Attune ChooseAdvanced SetPriority BuyPerk Zap"
    assert set(used(played("expert"))) >= {getattr(commands, name) for name in names.split()}
    assert shortest_pause(played("expert")) == ticks(0.5)


@pytest.mark.parametrize("bot", BUILDS)
def test_a_variant_keeps_to_its_build(bot):
    build, battle = BUILDS[bot], played(bot).battle
    assert battle.state.holdings.advanced == build.advanced
    assert bool(used(played(bot))[CreateLink]) == build.links
    if build.element:
        elements = [conduit.element for conduit in battle.state.conduits.values()]
        # The newest Conduit may not have its element yet.
        assert elements.count(build.element) >= ELEMENT_SHARE * (len(elements) - 1) > 0


@pytest.mark.parametrize("bot", ["average", "expert"])
@pytest.mark.parametrize(
    ("meters", "purifies"),
    [
        ({}, False),
        ({"gate_hp": 40}, True),
        ({"corruption": 100, "floor": 80}, True),
        ({"corruption": 100, "floor": 100}, False),
    ],
)
def test_a_bot_purifies_to_repair_and_to_put_off_an_early_overflow(bot, meters, purifies):
    assert (list(BOTS[bot](in_a_break(**meters))) == [Purify()]) == purifies
    assert Purify() not in BOTS[f"{bot}-no-purify"](in_a_break(**meters))


@pytest.mark.parametrize(
    ("kind", "count", "pixels_left", "fires"),
    [("titan", 1, 60, True), ("titan", 1, 400, False), ("spawn", 4, 40, True), ("spawn", 1, 40, False)],
)
def test_the_expert_overloads_for_a_titan_or_a_crowd_near_the_gate(kind, count, pixels_left, fires):
    match = start()
    match.submit(CallWave())
    world = match.battle.world
    world.spawn(kind, [0] * count, 90, world.routes.length[0] - steps(pixels_left))
    for _ in range(ticks(0.5)):
        match.step()
    assert (list(BOTS["expert"](match)) == [Overload()]) == fires


@pytest.mark.parametrize("bot", ["average", "expert"])
def test_every_link_of_a_bot_crosses_a_line(bot):
    world = played(bot).battle.world
    assert set(world.coverage.crossings.owner.tolist()) == set(range(len(world.links))) != set()


@pytest.mark.parametrize(("waves_done", "keeps"), [(8, False), (9, True)])
def test_the_expert_keeps_energy_back_in_the_wave_before_a_branch_wakes(waves_done, keeps):
    match = start(library(waves={"timing": {"spread_seconds": [60], "longest_lull_seconds": 60}}))
    state = match.battle.state
    state.wave = state.waves_done = waves_done
    state.balances["energy"] = 600
    match.submit(CallWave())
    play(match, "expert", 10)
    assert (state.balances["energy"] > 2 * conduit_price(match.battle).amount) == keeps


@pytest.mark.parametrize("bot", ["novice", "average", "expert"])
def test_a_bot_that_remembers_nothing_and_cannot_see_who_is_coming_plays_the_same(bot, monkeypatch):
    whole, match = played(bot).log, start(resonance=20)
    monkeypatch.setattr(plans._Latest, "get", lambda _self, _battle, _key, work: work())
    state = match.battle.state
    while match.tick < played(bot).tick:
        arrivals, state.arrivals = state.arrivals, None
        for command in BOTS[bot](match):
            match.submit(command)
        state.arrivals = arrivals if state.arrivals is None else state.arrivals
        match.step()
    assert match.log == whole


@pytest.mark.parametrize("bot", ["novice", "average", "expert-earth-chain"])
@pytest.mark.parametrize(
    "arsenal",
    [
        {"conduit": {"limit": 0}},
        {"conduit": {"damage": 0, "price": {"base": 0, "step": 0}}, "link": {"price": {"base": 0}}},
        {"link": {"reach": 1}},
        {"link": {"limit": 0}},
        {"advanced": {"choices": []}, "upgrades": {stat: {"levels": 0} for stat in ("damage", "range")}},
    ],
)
def test_a_bot_gets_the_game_going_under_odd_rules(bot, arsenal):
    content = library(**UNLOCKED, arsenal=arsenal, currencies={"charge": {"start": 100}})
    assert play(start(content), bot, 12).wave == 1

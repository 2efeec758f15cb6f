"""How far each bot gets, and that it plays by a player's rules."""

from functools import cache
from itertools import pairwise

import pytest

from stormgate.combat.units import steps, ticks
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Outcome, Setup
from stormgate.match.mode import play_tick
from stormgate.modes.defense.bots import BOTS, survey
from stormgate.modes.defense.commands import CallWave, CreateLink, Overload, PlaceConduit, UpgradeConduit, Zap
from stormgate.modes.defense.match import DefenseMatch

SEEDS = (1, 2)


def start(seed, packs=()):
    return DefenseMatch(Library(packs), Setup("defense", seed), EventBus())


@cache
def played(bot, seed):
    """To defeat or to the end of wave 11, which keeps the expert's runs short."""
    match = start(seed)
    while not match.outcome and match.battle.state.waves_done < 11:
        play_tick(match, BOTS[bot])
    return match


def kinds_of_command(match):
    return {type(command) for _, command in match.log}


def shortest_pause(match):
    return min(later - earlier for (earlier, _), (later, _) in pairwise(match.log))


@pytest.mark.parametrize("seed", SEEDS)
def test_idle_only_starts_the_game_and_loses_by_wave_6(seed):
    match = played("idle", seed)
    assert match.log == [(0, CallWave())]
    assert match.outcome is Outcome.LOST
    assert match.wave <= 6


@pytest.mark.parametrize("seed", SEEDS)
def test_the_novice_outlasts_idle_and_the_expert_outlasts_the_novice(seed):
    idle, novice, expert = (played(bot, seed) for bot in ("idle", "novice", "expert"))
    assert idle.wave < novice.wave < expert.wave
    assert novice.outcome is Outcome.LOST
    assert expert.battle.state.gate_hp >= 90


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_calls_a_wave_early(bot, seed):
    assert CallWave() not in [command for _, command in played(bot, seed).log[1:]]


def test_the_novice_buys_every_six_seconds_at_most_and_uses_no_ability():
    match = played("novice", 1)
    assert kinds_of_command(match) == {PlaceConduit, UpgradeConduit}
    assert shortest_pause(match) >= ticks(6)


def test_the_expert_builds_upgrades_links_and_zaps_at_a_human_pace():
    runs = [played("expert", seed) for seed in SEEDS]
    used = set().union(*map(kinds_of_command, runs))
    assert used >= {PlaceConduit, UpgradeConduit, CreateLink, Zap}
    assert min(map(shortest_pause, runs)) >= ticks(0.5)


@pytest.mark.parametrize(
    ("kind", "count", "pixels_left", "fires"),
    [("titan", 1, 60, True), ("titan", 1, 500, False), ("spawn", 4, 30, True), ("spawn", 1, 30, False)],
)
def test_the_expert_overloads_for_a_titan_or_a_crowd_near_the_gate(kind, count, pixels_left, fires):
    match = start(1)
    match.submit(CallWave())
    world, state = match.battle.world, match.battle.state
    state.unlocked.append("overload")
    state.balances["charge"] = 60
    world.spawn(kind, [0] * count, 90, world.routes.length[0] - steps(pixels_left))
    for _ in range(ticks(0.5)):
        match.step()
    assert (list(BOTS["expert"](match)) == [Overload()]) == fires


def test_every_link_of_the_expert_crosses_a_line():
    world = played("expert", 1).battle.world
    assert set(world.coverage.crossings.owner.tolist()) == set(range(len(world.links))) != set()


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_bot_that_takes_over_midway_and_cannot_see_who_is_coming_plays_the_same(bot):
    whole, match = played(bot, 1), start(1)
    midway, end = ticks(200), ticks(260)
    for tick, command in whole.log:
        if tick < midway:
            while match.tick < tick:
                match.step()
            match.submit(command)
    while match.tick < midway:
        match.step()
    survey._survey.cache_clear()
    state = match.battle.state
    while match.tick < end:
        arrivals, state.arrivals = state.arrivals, None
        commands = list(BOTS[bot](match))
        state.arrivals = arrivals
        for command in commands:
            assert match.submit(command).allowed
        match.step()
    assert match.log == [(tick, command) for tick, command in whole.log if tick < end]


@pytest.mark.parametrize("bot", ["novice", "expert"])
@pytest.mark.parametrize(
    "arsenal",
    [
        "conduit: {limit: 0}",
        "conduit: {damage: 0, price: {base: 0, step: 0}}\nlink: {price: {base: 0}}",
        "link: {reach: 1}",
        "link: {limit: 0}",
    ],
)
def test_a_bot_gets_the_game_going_under_odd_rules(bot, arsenal, tmp_path):
    file = tmp_path / "data/defense/arsenal.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(arsenal + "\nunlocks: {upgrades: 0, links: 0, overload: 0}\n")
    match = start(1, [tmp_path])
    for _ in range(ticks(20)):
        play_tick(match, BOTS[bot])
    assert match.wave == 1

"""The same content, seed and commands give the same state, however the ticks are dealt out."""

import copy
import os
import subprocess
import sys
from collections import defaultdict
from itertools import cycle
from pathlib import Path

import msgspec
import pytest

from stormgate.match.chance import Stream
from stormgate.match.clock import Clock
from stormgate.match.hashing import differences, state_hash
from stormgate.match.mode import play_tick
from stormgate.modes.defense import commands
from stormgate.modes.defense.abilities import overload_targets
from stormgate.modes.defense.collectibles import orb_progress
from stormgate.modes.defense.composition import coming_wave
from stormgate.modes.defense.state import DefenseState
from tests.defense.scenario import BUSY, SECOND, Scene, random_command

SEED = 7
TICKS = 24 * SECOND
# A second run in which wave 1 is short, its Wraith always leaks, and the Overflow follows it.
WHOLE_GAME = BUSY | {
    "grants": {"resonance": 30, "prestiges": 1, "legendary.earth": 1},
    "difficulty": "tempest",
    "currencies": {
        "energy": {"start": 3000},
        "charge": {"start": 900, "cap": 1000},
        "corruption": {"floor": {"base": 100}},
        "overcharge": {"needs": 800, "leaves": 750},
    },
    "prestige": {"acceleration": {"energy": 3000, "charge": 900}},
    "combat": {"enemies": {"spawn": {"speed": 100}, "titan": {"speed": 80}}},
    "waves": BUSY["waves"]
    | {
        "enemies": {"wraith": BUSY["waves"]["enemies"]["wraith"] | {"hp": 100_000}, "titan": {"hp": 300}},
        "overflow": {"enemies": {"spawn": 12, "wraith": 1, "titan": 1}, "spread_seconds": 2, "least_wave": 1},
        "mercy": {"extra_seconds": 1},
    },
}


def thorough(match):
    """A bot of random commands that prefers a kind it has not used. It never prestiges."""
    if match.tick % 3 == 0:
        chance, used = Stream(match.setup.seed, f"thorough/{match.tick}"), {type(c) for _, c in match.log}
        drawn = [random_command(match, chance) for _ in range(12)]
        allowed = [
            each for each in drawn if type(each) is not commands.Prestige and match.check(each).allowed
        ]
        yield from sorted(allowed, key=lambda each: type(each) in used)[:1]


def played(seed=SEED, ticks=TICKS):
    scene = Scene(seed, **WHOLE_GAME)
    for _ in range(ticks):
        play_tick(scene.match, thorough)
    return scene


@pytest.fixture(scope="module")
def original():
    return played()


class Screen:
    """Replays a log as a frame loop would, and looks at the match between frames as a view would."""

    def __init__(self, log):
        self.scene, self.clock, self.frames = Scene(SEED, **WHOLE_GAME), Clock(), 0
        self._commands = defaultdict(list)
        for tick, command in log:
            self._commands[tick].append(command)

    @property
    def done(self):
        return self.scene.match.tick == TICKS

    def frame(self, seconds):
        match = self.scene.match
        self._submit()
        for _ in range(min(self.clock.advance(seconds), TICKS - match.tick)):
            self._submit()
            match.step()
        self.frames += 1
        if self.frames % 13 == 0:
            match.check(commands.PlaceConduit(self.frames % 24))
            overload_targets(match.battle)
            orb_progress(match.battle, match.tick + self.clock.blend)
            coming_wave(match.battle)
            match.grants()

    def _submit(self):
        for command in self._commands.pop(self.scene.match.tick, ()):
            self.scene.do(command)


def test_the_run_that_is_compared_uses_the_whole_game(original):
    sent = {type(command) for _, command in original.match.log}
    every = {kind for kind in vars(commands).values() if kind in commands.Command.__subclasses__()}
    assert every - sent == {commands.Prestige}
    assert all(original.match.damage_by_source().values())
    assert {"enemy-blinked", "minions-released", "orb-absorbed", "overflow-survived"} <= set(original.names())
    assert {"mercy-granted", "milestone-reached", "shot-landed"} <= set(original.names())


@pytest.mark.parametrize("frame_rate", [15, 60, 240])
@pytest.mark.parametrize("speed", [0.5, 1, 2, 3, 5, 10])
def test_every_speed_and_frame_rate_gives_the_same_hash(original, speed, frame_rate):
    screen = Screen(original.match.log)
    screen.clock.speed = speed
    for _ in range(round(TICKS / SECOND / speed * frame_rate)):
        assert not screen.done
        screen.frame(1 / frame_rate)
    assert screen.scene.match.hash() == original.match.hash()


def test_pauses_stalls_and_changes_of_speed_give_the_same_hash(original):
    screen = Screen(original.match.log)
    lengths = cycle([1 / 60, 1 / 240, 0, 3.0, 1 / 15, 0.031, 1 / 144])
    speeds, pauses = cycle([1, 10, 0.5, 3, 2]), cycle([False, False, True])
    while not screen.done:
        screen.clock.speed, screen.clock.paused = next(speeds), next(pauses)
        screen.frame(next(lengths))
    assert screen.scene.match.hash() == original.match.hash()


def test_a_log_that_has_been_through_json_replays_to_the_same_state_and_events(original):
    any_command = msgspec.json.Decoder(list[tuple[int, dict]])
    log = [
        (tick, msgspec.convert(fields, getattr(commands, fields["command"])))
        for tick, fields in any_command.decode(msgspec.json.encode(original.match.log))
    ]
    screen = Screen(log)
    while not screen.done:
        screen.frame(1 / 30)
    assert differences(screen.scene.match.snapshot(), original.match.snapshot()) == []
    assert screen.scene.names() == original.names()


def test_two_matches_played_side_by_side_do_not_disturb_each_other(original):
    one, other = Scene(SEED, **WHOLE_GAME).match, Scene(SEED + 1, **WHOLE_GAME).match
    for _ in range(TICKS):
        play_tick(one, thorough)
        play_tick(other, thorough)
    assert one.hash() == original.match.hash() != other.hash()


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_hash_does_not_depend_on_pythons_string_hashing(original, hash_seed):
    result = subprocess.run(
        [sys.executable, "-c", f"from {__name__} import played; print(played().match.hash())"],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.strip() == original.match.hash()


@pytest.fixture
def midfight():
    """A match with a row in every table."""
    scene = Scene(SEED, **WHOLE_GAME)
    world = scene.world
    for _ in range(TICKS):
        play_tick(scene.match, thorough)
        if all(map(len, (world.enemies, world.towers, world.shots, world.links, scene.battle.orbs))):
            return scene
    raise AssertionError("some table was always empty")


def assert_noticed(match, path, change):
    before = copy.deepcopy(match.snapshot())
    change()
    assert match.hash() != state_hash(before), path
    assert differences(before, match.snapshot()) == [path]


@pytest.mark.parametrize("name", ["world.enemies", "world.towers", "world.shots", "world.links", "orbs"])
def test_the_hash_notices_every_column(midfight, name):
    table = midfight.battle.orbs if name == "orbs" else getattr(midfight.world, name.removeprefix("world."))
    for column in table.declared:
        changed = getattr(table, column).copy()
        changed[-1] = changed[-1] == 0
        assert_noticed(midfight.match, f"{name}.{column}", lambda c=column, a=changed: setattr(table, c, a))


def test_the_hash_notices_every_field_of_the_run(midfight):
    match, state = midfight.match, midfight.state
    for field in DefenseState.__struct_fields__:
        before, value = copy.deepcopy(match.snapshot()), getattr(state, field)
        setattr(state, field, -1)
        assert match.hash() != state_hash(before)
        assert f"defense.{field}" in differences(before, match.snapshot())
        setattr(state, field, value)


def test_the_hash_notices_counters_chance_and_nested_values(midfight):
    match, world = midfight.match, midfight.world
    conduit = next(iter(midfight.state.conduits.values()))
    for counter in ("tick", "next_id", "next_status_end"):
        assert_noticed(match, f"world.{counter}", lambda name=counter: setattr(world, name, -1))
    assert_noticed(match, "tick", lambda: setattr(match, "tick", -1))
    assert_noticed(match, "chance.map", match.chance["map"].bits)
    assert_noticed(match, "world.damage_dealt.shot", lambda: world.damage_dealt.update(shot=-1.0))
    assert_noticed(match, "defense.balances.charge", lambda: midfight.fund(charge=-1))
    assert_noticed(
        match, f"defense.conduits.{conduit.id}.levels.range", lambda: conduit.levels.update(range=9)
    )

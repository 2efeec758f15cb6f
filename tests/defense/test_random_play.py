"""What must hold whatever the player does."""

import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stormgate.match.chance import Stream
from stormgate.match.mode import play_tick
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave, SellConduit
from stormgate.modes.defense.links import all_links
from tests.defense.scenario import BUSY, SECOND, STURDY, Scene, random_command, restless

SEEDS = st.integers(0, 2**53 - 1)


def quick(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def assert_stats_are_those_worked_out_afresh(scene):
    conduits = scene.state.conduits
    assert scene.world.towers.id.tolist() == list(conduits)
    assert len({conduit.junction for conduit in conduits.values()}) == len(conduits)
    for tower, conduit in conduits.items():
        levels = conduit.levels
        assert [
            scene.tower(tower, column) for column in ("x", "y", "damage", "range", "rate")
        ] == pytest.approx(
            [
                *scene.board.junctions[conduit.junction].point,
                15 + 1.5 * levels["damage"],
                80 + 8 * levels["range"],
                1 + 0.15 * levels["speed"],
            ]
        )
    links = all_links(scene.battle)
    assert len({frozenset(ends) for ends in links.values()}) == len(links) <= 10
    assert max(Counter(end for ends in links.values() for end in ends).values(), default=0) <= 3
    for damage, ends in zip(scene.world.links.crossing_damage, links.values(), strict=True):
        length = math.dist(*(scene.battle.point_of(conduits[end]) for end in ends))
        assert length <= 160
        assert damage == pytest.approx(
            2 * sum(scene.tower(end, "damage") for end in ends) * (0.5 + length / 160)
        )


@quick(12)
@given(SEEDS)
def test_no_meter_leaves_its_range(seed):
    scene = Scene(seed, **BUSY).fund(energy=120, charge=60)
    state = scene.state
    for _ in range(25 * SECOND):
        play_tick(scene.match, restless)
        assert min(state.balances.values()) >= 0
        assert scene.charge <= 400
        assert state.corruption_floor <= state.corruption <= min(state.corruption_floor + 30, 100)
        assert state.gate_hp >= 0


@quick(20)
@given(SEEDS)
def test_after_any_building_stats_equal_those_worked_out_afresh(seed):
    scene, chance = Scene(seed, **BUSY).fund(energy=5000), Stream(seed, "player")
    for _ in range(150):
        if scene.match.submit(random_command(scene.match, chance)).allowed:
            assert_stats_are_those_worked_out_afresh(scene)


@quick(20)
@given(SEEDS)
def test_no_order_of_building_moving_linking_and_selling_makes_a_profit(seed):
    scene, chance = Scene(seed, **BUSY), Stream(seed, "player")

    def worth():
        refunds = (-scene.match.check(SellConduit(conduit)).price.amount for conduit in scene.state.conduits)
        return scene.energy + sum(refunds), scene.charge

    # No time passes, so nothing is earned.
    for _ in range(150):
        energy, charge = worth()
        scene.match.submit(random_command(scene.match, chance))
        assert worth()[0] <= energy
        assert worth()[1] <= charge


@quick(6)
@given(SEEDS)
def test_asking_and_being_refused_never_change_the_match(seed):
    scene, chance = Scene(seed, **BUSY), Stream(seed, "player")
    for _ in range(50):
        command, before = random_command(scene.match, chance), scene.match.hash()
        verdict = scene.match.check(command)
        assert scene.match.hash() == before
        assert scene.match.submit(command) == verdict
        assert (scene.match.hash() != before) == verdict.allowed
        scene.run(6)


@quick(8)
@given(SEEDS, st.integers(1, 26))
def test_every_enemy_stays_on_its_route_and_leaves_once_and_the_wave_ends_in_time(seed, wave):
    scene = Scene(seed, **STURDY).skip_to(wave).fund(energy=400, charge=100)
    scene.do(CallWave())
    enemies, lengths = scene.world.enemies, scene.world.routes.length
    # The spread, then a Titan's walk, then the walk of a minion born behind it.
    for _ in range((43 + 29 + 2) * SECOND):
        play_tick(scene.match, restless)
        assert ((enemies.progress >= 0) & (enemies.progress < lengths[enemies.route])).all()
        if scene.state.waves_done == wave:
            break
    assert scene.state.waves_done == wave
    gone = [event.enemy for event in scene.of(events.EnemyKilled) + scene.of(events.EnemyReachedGate)]
    assert sorted(gone) == [event.enemy for event in scene.of(events.EnemySpawned)]

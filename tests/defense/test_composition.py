"""Who comes in a wave, how strong they are, and when and where they enter."""

from collections import Counter
from itertools import pairwise

import pytest

from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.composition import plan_wave, wave_counts, wave_hp
from tests.defense.scenario import SECOND, STILL, STURDY, Scene


def battle_at(corruption):
    scene = Scene()
    scene.state.corruption = corruption
    return scene.battle


def spawned_in(wave, **pack):
    """Each spawn and its tick in the wave. Nobody moves, so no lull brings a pack forward."""
    scene = Scene(**STILL, **pack).skip_to(wave)
    scene.do(CallWave())
    while scene.state.arrivals:
        scene.run(1)
    ticks = scene.ticks_of(events.EnemySpawned)
    return [tick - ticks[0] for tick in ticks], scene.of(events.EnemySpawned)


@pytest.mark.parametrize(
    ("wave", "spawns"), [(1, 4), (2, 4), (3, 5), (4, 5), (5, 6), (6, 7), (7, 8), (11, 14), (25, 101)]
)
def test_spawns_are_seven_tenths_of_a_count_that_grows_15_percent_a_wave(wave, spawns):
    assert wave_counts(battle_at(0), wave) == {"spawn": spawns}


@pytest.mark.parametrize(
    ("wave", "corruption", "wraiths"),
    [(11, 100, 0), (12, 49.5, 0), (12, 50, 3), (12, 77, 4), (20, 79, 12), (25, 100, 29)],
)
def test_wraiths_need_wave_12_and_corruption_50_and_grow_with_both(wave, corruption, wraiths):
    assert wave_counts(battle_at(corruption), wave).get("wraith", 0) == wraiths


@pytest.mark.parametrize(
    ("wave", "corruption", "titans"),
    [
        (9, 100, 0),
        (10, 0, 1),
        (17, 100, 0),
        (18, 74.5, 0),
        (18, 75, 1),
        (20, 0, 2),
        (25, 100, 1),
        (30, 99, 3),
    ],
)
def test_titans_come_every_tenth_wave_and_singly_from_wave_18_at_corruption_75(wave, corruption, titans):
    assert wave_counts(battle_at(corruption), wave).get("titan", 0) == titans


@pytest.mark.parametrize(("wave", "hp"), [(1, 30), (2, 39), (3, 49), (5, 74), (10, 156), (14, 243)])
def test_early_enemies_have_30_percent_health_and_5_more_each_wave(wave, hp):
    assert wave_hp(battle_at(0), wave)["spawn"] == hp


@pytest.mark.parametrize(
    ("wave", "hp"),
    [
        (15, {"spawn": 268, "wraith": 160, "titan": 1340, "stone": 696}),
        (16, {"spawn": 280, "wraith": 168, "titan": 1400, "stone": 728}),
        (19, {"spawn": 316, "wraith": 189, "titan": 1580, "stone": 821}),
    ],
)
def test_health_grows_12_percent_of_its_base_each_wave(wave, hp):
    assert wave_hp(battle_at(0), wave) == hp


@pytest.mark.parametrize(("wave", "hp"), [(9, 686), (10, 780), (20, 3280), (29, 4360), (30, 6720)])
def test_boss_level_multiplies_a_titans_health(wave, hp):
    assert wave_hp(battle_at(0), wave)["titan"] == hp


@pytest.mark.parametrize(
    ("corruption", "hp"), [(49.5, 280), (50, 336), (74.5, 336), (75, 420), (99.5, 420), (100, 560)]
)
def test_corruption_adds_20_50_and_100_percent_health(corruption, hp):
    assert wave_hp(battle_at(corruption), 16)["spawn"] == hp


def test_the_health_bonus_is_read_when_the_wave_starts():
    scene = Scene(**STILL).skip_to(12)
    scene.do(CallWave())
    scene.run(45 * SECOND)
    assert scene.state.corruption > 50
    # floor(232 x 0.85), with no bonus at the 47 that the wave began with
    assert {spawn.hp for spawn in scene.of(events.EnemySpawned)} == {197}


def test_the_preview_is_exactly_what_comes():
    scene = Scene().skip_to(20)
    _, spawns = spawned_in(20)
    preview = wave_counts(scene.battle, 20)
    assert preview == Counter(spawn.type for spawn in spawns) == {"spawn": 50, "wraith": 12, "titan": 2}


@pytest.mark.parametrize(("wave", "seconds"), [(1, 20), (2, 28), (3, 35), (4, 40), (5, 43), (10, 43)])
def test_a_wave_is_spread_over_its_set_time(wave, seconds):
    ticks, _ = spawned_in(wave)
    assert ticks[-1] == seconds * SECOND


@pytest.mark.parametrize(
    ("wave", "sizes"), [(1, [1, 1, 1, 1]), (3, [2, 2, 1]), (5, [3, 3]), (7, [4, 4]), (10, [5, 5, 2, 1])]
)
def test_packs_hold_up_to_half_the_wave_number_half_a_second_apart_on_one_line(wave, sizes):
    arrivals = plan_wave(battle_at(0), wave)
    packs = [[arrivals[0]]]
    for before, arrival in pairwise(arrivals):
        if arrival.tick - before.tick == SECOND // 2 and arrival.line == before.line:
            packs[-1].append(arrival)
        else:
            packs.append([arrival])
    assert [len(pack) for pack in packs] == sizes


@pytest.mark.parametrize(("wave", "lines"), [(1, [0, 0, 0, 0]), (2, [1, 0, 1, 0]), (3, [2, 2, 0, 0, 1])])
def test_packs_take_the_waking_lines_in_turn(wave, lines):
    assert [arrival.line for arrival in plan_wave(battle_at(0), wave)] == lines


def test_titans_come_last():
    kinds = [arrival.kind for arrival in plan_wave(battle_at(79), 20)]
    assert kinds[-1] == "titan"
    assert "titan" not in kinds[: len(kinds) * 3 // 4]


def test_an_empty_field_brings_the_next_pack_forward_after_4_seconds():
    # Enemies cross the field in under a second, far sooner than the next is due.
    scene = Scene(**STURDY, combat={"enemies": {"spawn": {"speed": 1000}}})
    scene.do(CallWave())
    scene.until(events.WaveComplete)
    gone, come = scene.ticks_of(events.EnemyReachedGate), scene.ticks_of(events.EnemySpawned)
    assert [after - before for before, after in zip(gone, come[1:], strict=False)] == [119] * 3


@pytest.mark.parametrize("wave", [33, 50, 99, 200])
def test_wave_size_is_bounded(wave):
    counts = wave_counts(battle_at(100), wave)
    assert (counts["spawn"], counts["wraith"]) == (280, 80)


def test_past_the_bound_enemies_gain_the_health_that_numbers_would_have_brought():
    waves = Scene().battle.spec.waves
    # Wave 41 would have a base count of 1,339, and its Spawns 580 health.
    assert formulas.enemy_hp(waves, "spawn", 41, 0) == 580 * 1339 // 400

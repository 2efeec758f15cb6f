"""Energy Orbs, Charge and Resonance Crystals."""

import math

import pytest

from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.defense import events
from stormgate.modes.defense.collectibles import orb_progress
from stormgate.modes.defense.commands import CollectCrystal, Zap
from stormgate.modes.defense.match import DefenseMatch
from tests.defense.scenario import SECOND, STILL, Scene, library


def after_a_kill(kind="spawn", wave=1, at=0, **pack):
    """With empty purses, and a survivor that keeps the wave's own rewards away."""
    scene = Scene(**STILL, **pack).past_milestones().stage(wave).fund(energy=0, charge=5)
    scene.spawn()
    scene.do(Zap(scene.spawn(kind, at=at, hp=1)))
    return scene


@pytest.mark.parametrize(
    ("kind", "wave", "energy"),
    [
        ("spawn", 1, 5),
        ("spawn", 2, 6),
        ("spawn", 4, 8),
        ("spawn", 20, 20),
        ("wraith", 12, 42),
        ("titan", 1, 115),  # 114 in floating point
        ("titan", 10, 250),
        ("titan", 20, 400),
    ],
)
def test_a_kill_pays_its_base_and_15_percent_a_wave_once_through_its_orb(kind, wave, energy):
    scene = after_a_kill(kind, wave)
    assert scene.energy == 0
    scene.run(10 * SECOND)
    assert scene.energy == energy


@pytest.mark.parametrize(("at", "ticks"), [(111, 6 + 90), (411, 6 + 30), (559, 6 + 1)])
def test_an_orb_pops_for_a_fifth_of_a_second_and_flows_to_the_gate_at_150_pixels_a_second(at, ticks):
    scene = after_a_kill(at=at)
    scene.until(events.OrbAbsorbed)
    assert scene.match.tick == ticks


def test_an_orb_is_drawn_where_it_has_flowed_to():
    scene = after_a_kill(at=100)
    pixels = [orb_progress(scene.battle, tick)[0] / 1024 for tick in (0, 6, 6.5, 36, 1000)]
    assert pixels == pytest.approx([100, 100, 102.5, 250, 560], abs=0.02)


def test_an_orb_that_has_not_arrived_after_8_seconds_pays_all_the_same():
    scene = after_a_kill(currencies={"orb": {"speed": 10}})
    scene.run(60 * SECOND)
    assert (scene.ticks_of(events.OrbAbsorbed), scene.energy) == ([8 * SECOND], 5)


def test_an_orb_flows_on_after_its_wave_has_ended():
    scene = Scene().past_milestones().stage().fund(energy=0)
    scene.do(Zap(scene.spawn()))
    scene.run(5 * SECOND)
    assert scene.energy == 25 + 5


@pytest.mark.parametrize(("kind", "charge"), [("spawn", 1), ("wraith", 1 + 3), ("titan", 1)])
def test_a_kill_earns_1_charge_and_a_wraith_3_more(kind, charge):
    scene = Scene(**STILL).past_milestones().stage().fund(charge=0)
    scene.place(3)
    scene.spawn()
    scene.spawn(kind, at=scene.beside(3), hp=1)
    scene.until(events.EnemyKilled)
    assert scene.charge == charge


@pytest.mark.parametrize(("before", "after"), [(10, 25), (85, 100), (90, 100), (100, 100)])
def test_a_perfect_wave_earns_15_charge_up_to_the_cap_of_100(before, after):
    scene = Scene().past_milestones().stage().fund(charge=before)
    scene.run(1)
    assert scene.charge == after
    changes = [event.change for event in scene.of(events.CurrencyChanged) if event.currency == "charge"]
    assert changes == ([after - before] if after > before else [])


def test_a_damaged_wave_earns_no_charge_and_no_crystal():
    scene = Scene().past_milestones().stage(wave=4)
    scene.leak()
    assert (scene.charge, scene.state.crystals) == (10, {})


@pytest.mark.parametrize(("wave", "resonance"), [(1, 1), (5, 1), (6, 2), (10, 2), (11, 3), (25, 5)])
def test_a_perfect_wave_pays_a_fifth_of_its_number_rounded_up_once_through_its_crystal(wave, resonance):
    scene = Scene().past_milestones().stage(wave)
    crystal = scene.until(events.CrystalSpawned).crystal
    assert scene.resonance == 0
    scene.do(CollectCrystal(crystal))
    assert scene.refusal(CollectCrystal(crystal)) == "no_crystal"
    scene.run(9 * SECOND)
    assert scene.resonance == resonance


def test_a_crystal_collects_itself_after_5_seconds():
    scene = Scene().past_milestones().stage()
    scene.run(9 * SECOND)
    assert scene.ticks_of(events.ResonanceCollected) == [
        scene.ticks_of(events.CrystalSpawned)[0] + 5 * SECOND
    ]
    assert scene.resonance == 1


@pytest.mark.parametrize(("wave", "resonance"), [(10, 2), (19, 2), (20, 4), (30, 6)])
def test_a_titan_drops_a_crystal_worth_twice_its_boss_level(wave, resonance):
    scene = after_a_kill("titan", wave)
    scene.run(6 * SECOND)
    assert scene.resonance == resonance


def test_a_crystal_still_floating_when_the_gate_falls_is_paid():
    scene = after_a_kill("titan", wave=10)
    scene.leak("titan", count=4)
    assert (scene.resonance, scene.state.crystals) == (2, {})


@pytest.mark.parametrize("seed", range(8))
def test_a_crystal_takes_no_click_meant_for_the_gate_a_junction_or_another_crystal(seed):
    scene = Scene(seed, grants={"perk.ley_line_expansion": 5}).stage()
    scene.do(Zap(scene.spawn("titan", hp=1)))
    scene.run(1)
    one, other = ((crystal.x, crystal.y) for crystal in scene.state.crystals.values())
    assert math.dist(one, other) > 40
    for spot in (one, other):
        assert math.hypot(*spot) > 24 + 40
        assert min(math.dist(spot, junction.point) for junction in scene.board.junctions) > 40


def test_a_new_run_starts_with_the_resonance_that_the_profile_grants():
    match = DefenseMatch(library(), Setup("defense", 1, {"resonance": 7}), EventBus())
    assert match.battle.state.balances == {"energy": 50, "charge": 10, "resonance": 7}


def test_the_summary_counts_what_happened():
    scene = Scene().past_milestones().stage()
    scene.do(Zap(scene.spawn()))
    scene.leak()
    scene.run(6 * SECOND)
    tally = scene.state.tally
    assert (tally.kills, tally.leaks, tally.perfect_waves) == (1, 1, 1)
    assert (tally.energy_earned, tally.resonance_earned) == (30, 1)

"""Purify, Energy Purge and Overcharge."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import (
    CallWave,
    Overcharge,
    PurgeEnergy,
    Purify,
    SetAutoOvercharge,
)
from stormgate.modes.defense.composition import coming_wave
from tests.defense.scenario import SECOND, STILL, Scene


def battered(leaks=2, wave=5):
    """The break after that wave. After wave 5 the floor is 23, and two leaks leave the meter at 53."""
    scene = Scene().stage(wave)
    scene.leak(count=leaks)
    return scene.fund(energy=5000)


def test_purify_cleanses_10_and_repairs_5_for_50_energy():
    scene = battered()
    assert (scene.state.corruption, scene.state.gate_hp) == (53, 90)
    scene.do(Purify())
    assert (scene.state.corruption, scene.state.gate_hp, scene.energy) == (43, 95, 4950)


def test_each_purify_of_a_run_costs_30_percent_more():
    scene = battered(leaks=10)
    prices = [scene.do(Purify()) for _ in range(3)]
    scene.skip()
    assert prices + [scene.do(Purify()) for _ in range(2)] == [50, 65, 85, 110, 143]


def test_purify_stops_at_the_floor_and_at_a_whole_gate_and_says_what_it_did():
    scene = battered(leaks=1)
    scene.state.gate_hp = 88
    assert scene.state.corruption == 19 + 0.5 + 15 + 5
    for _ in range(3):
        scene.do(Purify())
    assert [(event.cleansed, event.repaired) for event in scene.of(events.Purified)] == [
        (10, 5),
        (6.5, 5),
        (0, 2),
    ]
    assert (scene.state.corruption, scene.state.gate_hp) == (23, 100)
    assert scene.refusal(Purify()) == "nothing_to_purify"


def test_purify_cleanses_with_a_whole_gate_too():
    scene = battered(leaks=1)
    scene.do(Purify())
    scene.do(Purify())
    assert scene.of(events.Purified)[-1] == events.Purified(65, 6.5, 0)


def test_purify_works_only_between_waves():
    scene = battered()
    scene.do(CallWave())
    assert scene.refusal(Purify()) == "purify_between_waves"


def test_purifying_below_50_weakens_the_coming_wave_and_keeps_its_wraiths_away():
    scene = Scene().stage(11, corruption=50).fund(energy=50)
    scene.skip().state.corruption = 55
    before = coming_wave(scene.battle)
    scene.do(Purify())
    after = coming_wave(scene.battle)
    assert (before.counts, before.hp["spawn"]) == ({"spawn": 17, "wraith": 3}, 236)
    assert (after.counts, after.hp["spawn"]) == ({"spawn": 17}, 197)


def flush(energy=1000, charge=0, **scene):
    return Scene(**STILL, **scene).past_milestones().stage(6).fund(energy=energy, charge=charge)


def test_a_purge_turns_100_energy_into_10_charge_every_60_seconds():
    scene = flush()
    scene.spawn()
    scene.do(PurgeEnergy())
    assert (scene.energy, scene.charge) == (900, 10)
    scene.run(60 * SECOND - 1)
    verdict = scene.match.check(PurgeEnergy())
    assert (verdict.reason, verdict.details) == ("purge_recharging", {"seconds": 1})
    scene.run(1)
    assert scene.refusal(PurgeEnergy()) is None


@pytest.mark.parametrize(
    ("energy", "charge", "reason"),
    [(200, 0, "purge_needs_surplus"), (201, 99, None), (201, 100, "charge_full")],
)
def test_a_purge_needs_more_than_200_energy_and_room_for_charge(energy, charge, reason):
    assert flush(energy, charge).refusal(PurgeEnergy()) == reason


@pytest.mark.parametrize("charge", [80, 100])
def test_an_overcharge_leaves_20_charge_and_pays_1_resonance(charge):
    scene = flush(charge=charge)
    scene.do(Overcharge())
    assert (scene.charge, scene.resonance) == (20, 1)
    assert scene.of(events.Overcharged) == [events.Overcharged(charge - 20, 1, automatic=False)]


def test_an_overcharge_needs_80_charge():
    verdict = flush(charge=79).match.check(Overcharge())
    assert (verdict.reason, verdict.details) == ("needs_charge", {"missing": 1})


def test_an_overcharge_works_once_from_the_start_of_one_wave_to_the_next():
    scene = flush(charge=100)
    scene.do(Overcharge())
    assert scene.fund(charge=100).refusal(Overcharge()) == "overcharge_used"
    assert scene.skip().refusal(Overcharge()) == "overcharge_used"
    scene.do(CallWave())
    assert scene.refusal(Overcharge()) is None


def test_full_charge_stays_as_it_is_unless_the_player_asks():
    scene = flush(charge=99)
    scene.spawn()
    scene.kill(count=3)
    scene.run(SECOND)
    assert (scene.charge, scene.resonance) == (100, 0)


@pytest.mark.parametrize(("grants", "cap"), [({}, 100), ({"perk.charge_reserve": 2}, 120)])
def test_switched_on_it_overcharges_at_the_cap_once_a_wave(grants, cap):
    scene = flush(charge=cap - 1, grants=grants)
    scene.do(SetAutoOvercharge(True))
    scene.spawn()
    scene.run(1)
    assert scene.resonance == 0
    scene.kill()
    scene.run(1)
    scene.fund(charge=cap).run(1)
    assert scene.of(events.Overcharged) == [events.Overcharged(cap - 20, 1, automatic=True)]
    assert (scene.charge, scene.resonance) == (cap, 1)


def test_the_automatic_overcharge_waits_for_the_wave():
    scene = Scene().skip_to(6).fund(charge=100)
    scene.do(SetAutoOvercharge(True))
    scene.until(events.WaveStarted)
    assert scene.charge == 100
    scene.run(1)
    assert scene.charge == 20


def test_the_switch_lasts_into_the_next_run_but_waits_there_for_wave_5():
    first = flush()
    first.do(SetAutoOvercharge(True))
    second = Scene(grants=first.match.grants()).fund(charge=100).stage(5, keep_heard=True).skip()
    assert second.of(events.Overcharged) == []
    second.do(CallWave())
    second.run(1)
    assert second.charge == 20


def test_the_switch_can_be_turned_off_before_overcharge_unlocks():
    scene = Scene(grants={"auto_overcharge": 1})
    scene.do(SetAutoOvercharge(False))
    scene.stage(6).fund(charge=100).spawn()
    scene.run(1)
    assert scene.charge == 100

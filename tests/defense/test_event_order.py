"""What a listener hears, and in which order, as the design's sequence diagrams have it."""

import json
import re

import msgspec
from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger

from stormgate.match.bus import EventBus
from stormgate.match.events import Event
from stormgate.match.mode import play_tick
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave, CollectCrystal, SellConduit, UpgradeConduit, Zap
from tests.defense.scenario import BUSY, SECOND, STILL, Scene, restless

KINDS = [kind for kind in vars(events).values() if isinstance(kind, type) and "name" in vars(kind)]


def story(scene):
    """The names heard, with each change of a currency spelt out."""
    return [
        f"{event.currency} {event.change:+}" if isinstance(event, events.CurrencyChanged) else event.name
        for _, event in scene.heard
    ]


def test_a_conduit_is_placed_and_then_paid_for():
    scene = Scene().past_milestones().skip_to(2)
    scene.place(0)
    assert story(scene) == ["conduit-placed", "energy -25"]
    placed = scene.of(events.ConduitPlaced)[0]
    assert (placed.x, placed.y) == scene.board.junctions[0].point


def test_an_upgrade_is_announced_with_its_type_and_level_and_then_paid_for():
    scene = Scene().past_milestones().skip_to(2)
    conduit = scene.place(0)
    scene.forget().do(UpgradeConduit(conduit, "range"))
    assert story(scene) == ["upgrade-purchased", "energy -20"]
    assert scene.of(events.UpgradePurchased) == [events.UpgradePurchased(conduit, "range", 1, 20)]


def test_a_kill_drops_an_orb_whose_arrival_pays():
    scene = Scene(**STILL).past_milestones().stage()
    scene.place(6)
    scene.spawn()
    scene.spawn(at=scene.beside(6), hp=15)
    scene.forget().until(events.OrbAbsorbed)
    assert story(scene) == [
        "conduit-fired",
        "enemy-hit",
        "enemy-killed",
        "charge +1",
        "orb-spawned",
        "orb-absorbed",
        "energy +5",
    ]
    kill, orb = scene.of(events.EnemyKilled)[0], scene.of(events.OrbSpawned)[0]
    assert (kill.type, kill.wave, kill.reward, kill.x, kill.y) == ("spawn", 1, orb.value, orb.x, orb.y)


def test_a_zap_strikes_kills_and_then_earns_its_spark():
    scene = Scene().past_milestones().stage()
    enemy = scene.spawn()
    scene.forget().do(Zap(enemy))
    assert story(scene) == [
        "zap-fired",
        "enemy-hit",
        "enemy-killed",
        "enemy-killed-by-zap",
        "charge -5",
        "charge +1",
        "orb-spawned",
        "spark-collected",
        "charge +3",
    ]


def test_a_zap_that_only_wounds_earns_nothing():
    scene = Scene().past_milestones().stage()
    enemy = scene.spawn(hp=51)
    scene.forget().do(Zap(enemy))
    assert story(scene) == ["zap-fired", "enemy-hit", "charge -5"]


def test_a_link_is_created_and_paid_for_before_its_spark_and_a_sale_breaks_it():
    scene = Scene().past_milestones().skip_to(4).fund(energy=100, charge=15)
    ends = scene.place(0), scene.place(1)
    scene.forget().link(*ends)
    assert story(scene) == ["link-created", "charge -15", "spark-collected", "charge +5"]
    scene.forget().do(SellConduit(ends[0]))
    assert story(scene) == ["conduit-sold", "link-broken", "energy +12"]


def test_a_wave_is_announced_before_it_starts_and_each_spawn_raises_corruption():
    scene = Scene().past_milestones().skip_to(2)
    scene.until(events.EnemySpawned)
    assert story(scene) == ["wave-incoming", "wave-started", "enemy-spawned", "corruption-changed"]


def test_a_perfect_wave_completes_then_floats_a_crystal_whose_collection_pays():
    scene = Scene().stage(wave=4, corruption=25)
    scene.do(CollectCrystal(scene.until(events.CrystalSpawned).crystal))
    assert story(scene) == [
        "wave-complete",
        "perfect-wave",
        "break-started",
        "energy +100",
        "corruption-changed",
        "charge +15",
        "crystal-spawned",
        "corruption-changed",
        "tool-unlocked",
        "resonance-collected",
        "resonance +1",
    ]


def test_a_leak_hurts_the_gate_raises_corruption_and_spoils_the_wave():
    scene = Scene().stage(wave=8, corruption=40)
    scene.spawn(at=559.9)
    scene.forget().run(1)
    assert story(scene) == [
        "enemy-reached-gate",
        "gate-damaged",
        "corruption-changed",
        "corruption-threshold",
        "wave-complete",
        "wave-complete-damaged",
        "break-started",
        "energy +200",
        "corruption-changed",
    ]


def test_a_direct_object_hears_a_match_on_the_global_messenger():
    listener, heard = DirectObject(), []
    listener.accept("wave-started", heard.append)
    on_screen, headless = Scene(bus=EventBus(messenger)), Scene().skip_to(3)
    try:
        on_screen.do(CallWave())
        headless.do(CallWave())
    finally:
        listener.ignoreAll()
        on_screen.match.close()
    assert heard == [events.WaveStarted(1)]


def test_a_closed_match_does_not_hear_the_run_that_follows_it():
    old = Scene(bus=EventBus(messenger))
    old.match.close()
    new = Scene(bus=EventBus(messenger))
    try:
        new.place(0)
    finally:
        new.match.close()
    assert (old.energy, new.energy) == (50, 25)


def test_every_event_has_a_name_of_its_own():
    assert all(issubclass(kind, Event) for kind in KINDS)
    names = [vars(kind)["name"] for kind in KINDS]
    assert len(set(names)) == len(names) > 30
    assert all(re.fullmatch(r"[a-z]+(-[a-z]+)*", name) for name in names)


def test_the_events_of_a_run_account_for_every_balance_and_can_be_logged():
    scene = Scene(**BUSY)
    totals = dict(scene.state.balances)
    for _ in range(30 * SECOND):
        play_tick(scene.match, restless)
    for change in scene.of(events.CurrencyChanged):
        totals[change.currency] += change.change
        assert change.total == totals[change.currency]
    assert totals == scene.state.balances
    records = [record for _, event in scene.heard for record in event.records()]
    assert json.loads(json.dumps(records, allow_nan=False)) == msgspec.json.decode(
        msgspec.json.encode(records)
    )

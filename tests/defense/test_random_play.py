"""What must hold whatever the player does."""

import math
from collections import Counter
from itertools import combinations

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.chance import Stream
from stormgate.match.mode import play_tick
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import (
    CallWave,
    Prestige,
    SellConduit,
    SetAutoOvercharge,
    SetPriority,
    Undo,
)
from stormgate.modes.defense.links import all_links
from tests.defense.scenario import BUSY, SECOND, STONES, STURDY, Scene, random_command, restless

ELEMENTS = {None: (1, 1), "fire": (1.5, 0.8), "air": (0.85, 1.4), "earth": (1, 1), "void": (1, 1)}
MASTERY = (1, 1.1, 1.2, 1.35, 1.5, 1.75)
EVERY_PERK = {
    **{f"perk.mastery.{element}": 5 for element in ELEMENTS if element},
    "perk.energy_affinity": 3,
    "perk.ley_line_expansion": 5,
    "perk.charge_reserve": 2,
    "perk.link_mastery": 1,
}
PROFILES = {
    "fresh": {},
    "prestiged": {"resonance": 60, "prestiges": 2, "legendary.air": 1, "auto_overcharge": 1},
    "complete": {"prestiges": 5, "legendary.void": 1, **EVERY_PERK},
}
CASES = [(profile, difficulty) for profile in PROFILES for difficulty in ("calm", "storm", "tempest")]


@pytest.fixture(params=range(len(CASES)), ids=["-".join(case) for case in CASES])
def start(request):
    """Makes scenes of one seed, profile and difficulty."""
    profile, difficulty = CASES[request.param]
    return lambda **pack: Scene(request.param, grants=PROFILES[profile], difficulty=difficulty, **pack)


def late_break(start):
    """Everything is unlocked, there is something to purify, and Charge is near its cap."""
    scene = start().fund(energy=500, charge=100).skip_to(16)
    scene.link(scene.place(0), scene.place(1))
    scene.stage(16).leak(count=4)
    return scene.fund(energy=1500, charge=100)


def commands_of_a_break(scene, count, without=()):
    chance = Stream(scene.match.setup.seed, "player")
    for _ in range(count):
        command = random_command(scene.match, chance)
        if not isinstance(command, (CallWave, Prestige, *without)):
            yield command


def perk(scene, name):
    return scene.match.grants().get(f"perk.{name}", 0)


def assert_stats_are_those_worked_out_afresh(scene):
    conduits, advanced = scene.state.conduits, scene.state.holdings.advanced
    assert scene.world.towers.id.tolist() == list(conduits)
    assert len({conduit.junction for conduit in conduits.values()}) == len(conduits)
    links, shots = all_links(scene.battle), {}
    joined = {frozenset(ends) for ends in links.values()}
    triangles = [
        trio for trio in combinations(conduits, 3) if {*map(frozenset, combinations(trio, 2))} <= joined
    ]
    for tower, conduit in conduits.items():
        levels, (damage, reach) = conduit.levels, ELEMENTS[conduit.element]
        mastery = perk(scene, f"mastery.{conduit.element}")
        assert conduit.junction in scene.battle.junctions()
        shot = (15 + 1.5 * levels["damage"]) * damage * MASTERY[mastery] * (1.5 if conduit.legendary else 1)
        reach *= (80 + 8 * levels["range"]) * (1.25 if conduit.legendary else 1)
        rate = (1 + 0.15 * levels["speed"]) * (1.15 if any(tower in trio for trio in triangles) else 1)
        shots[tower] = shot * (2 if conduit.element == "air" else 1)
        assert [scene.tower(tower, "x"), scene.tower(tower, "y"), *scene.stats(tower)] == pytest.approx(
            [
                *scene.board.junctions[conduit.junction].point,
                *((shot / 15, reach * 70 / 80, rate / 3) if conduit.hammer else (shot, reach, rate)),
            ]
        )
        impacts = [
            None if conduit.hammer else advanced,
            "legendary" if conduit.legendary and mastery == 5 else None,
        ]
        assert scene.tower(tower, "impacts") == scene.world.impact_bits(filter(None, impacts))
        status = "stunned" if conduit.hammer else {"earth": "mired", "void": "marked"}.get(conduit.element)
        assert (*scene.world.status_names, None)[int(scene.tower(tower, "shot_status"))] == status
    assert len(joined) == len(links)
    assert len(links) <= 10 + 2 * perk(scene, "link_mastery")
    assert max(Counter(end for ends in links.values() for end in ends).values(), default=0) <= 3
    table, pairs = scene.world.links, scene.battle.spec.arsenal.attunements
    for damage, effect, ends in zip(table.crossing_damage, table.effect, links.values(), strict=True):
        length = math.dist(*(scene.battle.point_of(conduits[end]) for end in ends))
        elements = {conduits[end].element for end in ends}
        assert effect == -1 if None in elements else {*pairs[scene.world.effect_names[effect]]} == elements
        assert length <= 160
        assert damage == pytest.approx(2 * sum(map(shots.get, ends)) * (0.5 + length / 160))


def test_no_meter_leaves_its_range_and_the_log_replays_to_the_same_hash(start):
    pack = BUSY | {"currencies": {"energy": {"start": 900}, "charge": {"start": 100}}}
    scene = start(**pack)
    match, state = scene.match, scene.state
    while match.tick < 40 * SECOND and not match.outcome:
        play_tick(match, restless)
        assert min(state.balances.values()) >= 0
        assert scene.charge <= 100 + 10 * perk(scene, "charge_reserve")
        assert state.corruption_floor <= state.corruption <= min(state.corruption_floor + 30, 100)
        assert 0 <= state.gate_hp <= 1000
    replay = start(**pack)
    for tick, command in match.log:
        replay.run(tick - replay.match.tick)
        replay.do(command)
    replay.run(match.tick - replay.match.tick)
    assert replay.match.hash() == match.hash()


def test_after_any_building_respec_or_undo_stats_equal_those_worked_out_afresh(start):
    scene = late_break(start).fund(energy=6000)
    for command in commands_of_a_break(scene, 400):
        if scene.fund(charge=100).match.submit(command).allowed:
            assert_stats_are_those_worked_out_afresh(scene)
    scene.skip_to(26).do(Prestige("earth"))
    assert_stats_are_those_worked_out_afresh(Scene(grants=scene.match.grants()))


def test_no_order_of_purchases_sales_conversions_and_undos_makes_a_profit(start):
    scene = late_break(start)

    def worth():
        """In Energy, at the rates of a Purge and of the best Overcharge."""
        prices = (scene.match.check(SellConduit(conduit)).price for conduit in scene.state.conduits)
        refunds = sum(-price.amount for price in prices if price)
        return scene.energy + refunds + 10 * scene.charge + 600 * scene.resonance

    # No time passes, so nothing is earned. An undo gives back just what its purchase took.
    worths = [worth()]
    for command in commands_of_a_break(scene, 500):
        if not scene.match.submit(command).allowed or isinstance(command, (SetPriority, SetAutoOvercharge)):
            continue
        if isinstance(command, Undo):
            worths.pop()
            assert worth() == worths[-1]
        else:
            assert worth() <= worths[-1]
            worths.append(worth())
        assert min(scene.state.balances.values()) >= 0


def test_undoing_a_whole_break_gives_back_its_start(start):
    scene = late_break(start)
    before = scene.remember()
    for command in commands_of_a_break(scene, 400, without=(SetPriority, SetAutoOvercharge)):
        scene.match.submit(command)
    assert len(scene.state.purchases) > 10
    while scene.match.submit(Undo()).allowed:
        assert min(scene.state.balances.values()) >= 0
    assert scene.changed_since(before) == []


@pytest.fixture(scope="module")
def text():
    return Text(Library())


@pytest.mark.parametrize("pack", [{}, BUSY], ids=["locked", "busy"])
def test_asking_and_being_refused_change_nothing_and_every_refusal_has_words(start, text, pack):
    scene = start(**pack)
    chance = Stream(scene.match.setup.seed, "player")
    for _ in range(12):
        before, allowed = scene.match.hash(), []
        for _ in range(40):
            command = random_command(scene.match, chance)
            verdict = scene.match.check(command)
            if verdict.allowed:
                allowed.append(command)
                continue
            assert scene.match.submit(command) == verdict
            assert f"refusal.{verdict.reason}" in text
            assert "{" not in text(f"refusal.{verdict.reason}", **verdict.details)
        assert scene.match.hash() == before
        for command in allowed:
            scene.match.submit(command)
        scene.run(20)


@pytest.mark.parametrize(("seed", "wave"), list(enumerate([1, 4, 10, 11, 17, 20, 25, 26])))
def test_every_enemy_stays_on_its_route_and_leaves_once_and_the_wave_or_overflow_ends_in_time(seed, wave):
    def stayer(match):
        return (command for command in restless(match) if not isinstance(command, Prestige))

    scene = Scene(seed, **STURDY, **STONES).fund(charge=100).skip_to(wave).fund(energy=1500)
    scene.do(CallWave())
    enemies, lengths = scene.world.enemies, scene.world.routes.length
    # The spread, then a Titan's walk at its slowest.
    for _ in range(((110 if wave == 26 else 43) + 64) * SECOND):
        play_tick(scene.match, stayer)
        assert ((enemies.progress >= 0) & (enemies.progress < lengths[enemies.route])).all()
        if not scene.battle.fighting:
            break
    assert scene.of(events.BreakStarted)
    gone = [event.enemy for event in scene.of(events.EnemyKilled) + scene.of(events.EnemyReachedGate)]
    gone += [event.absorbed for event in scene.of(events.EnemiesMerged)]
    assert sorted(gone) == [event.enemy for event in scene.of(events.EnemySpawned)]

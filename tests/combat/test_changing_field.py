"""Routes that change, towers that move, and enemies that fight back."""

import pytest

from stormgate.combat.damage import repair_towers
from stormgate.combat.routes import Routes
from stormgate.combat.specs import AttackSpec, BlinkSpec, CombatSpec, StatusSpec
from tests.combat.arena import SECOND, Arena, enemy

STATUSES = {
    "stun": StatusSpec(seconds=2, stuns=True),
    "haste": StatusSpec(seconds=60, speed=2),
    "weak": StatusSpec(seconds=60, damage_dealt=0.5),
}


def raided(speed=0.001, **attack):
    raider = enemy(speed, attack=AttackSpec(**{"every_seconds": 1, "range": 60, "damage": 10} | attack))
    return Arena(statuses=STATUSES, raider=raider)


def test_towers_and_links_cover_new_routes_and_no_longer_the_old():
    arena = Arena()
    on_old, on_new = arena.tower(100), arena.tower(300, y=150)
    arena.fence(300)
    arena.spawn("walker", at=599)
    arena.run(1)
    arena.world.set_routes(Routes([[(340, 0), (280, 0), (280, 200)]]))
    walker = arena.spawn("walker")
    reports = arena.run(9 * SECOND)
    shooters = {tower for report in reports if report.fired is not None for tower in report.fired.tolist()}
    assert on_old not in shooters
    assert on_new in shooters
    assert arena.hits("link-crossing") == arena.leaked()[1:] == [walker]


def test_routes_cannot_change_under_an_enemy():
    arena = Arena()
    arena.spawn()
    with pytest.raises(RuntimeError, match="only while no enemy"):
        arena.world.set_routes(Routes([[(0, 0), (10, 0)]]))


@pytest.mark.parametrize("change", [{"x": 300}, {"y": 0, "x": 260}, {"range": 210}])
def test_a_tower_that_moves_or_reaches_further_fires_in_the_next_tick(change):
    arena = Arena()
    tower, post = arena.tower(100), arena.spawn(at=300)
    arena.run(SECOND)
    assert arena.hp(post) == 1000
    arena.world.change_tower(tower, **change)
    arena.run(1)
    assert arena.hp(post) == 990


def test_a_link_moves_with_its_towers():
    arena = Arena()
    ends, left, joined = arena.fence(100), arena.spawn(at=100), arena.spawn(at=300)
    arena.run(1)
    for end in ends:
        arena.world.change_tower(end, x=300)
    arena.run(2)
    assert arena.hits("link-arc") == [left, joined, joined]


def test_a_link_goes_with_either_tower_and_the_others_keep_their_place():
    arena = Arena()
    doomed = arena.fence(100)[0], arena.fence(200)[1]
    arena.fence(300)
    posts = [arena.spawn(at=at) for at in (100, 200, 300)]
    arena.run(1)
    for tower in doomed:
        arena.world.remove_tower(tower)
    arena.run(1)
    assert [1000 - arena.hp(post) for post in posts] == [1, 1, 2]


def test_changing_a_tower_that_is_gone_is_an_error():
    with pytest.raises(KeyError):
        Arena().world.change_tower(3, x=0)


@pytest.mark.parametrize(("area", "left"), [(False, [100, 70, 100]), (True, [70, 70, 100])])
def test_an_attacker_strikes_the_nearest_tower_or_with_area_all_in_range(area, left):
    arena = raided(area=area)
    towers = [arena.tower(x, hp=100) for x in (340, 290, 360)]
    raider = arena.spawn("raider", at=300)
    reports = arena.run(3 * SECOND)
    assert [arena.hp(tower) for tower in towers] == left
    assert {source for report in reports for hits in report.tower_hits for source in hits.source} == {raider}


def test_an_attacker_turns_from_a_wrecked_tower_to_the_next():
    arena = raided()
    near, far = arena.tower(300, hp=15), arena.tower(330, hp=100)
    arena.spawn("raider", at=300)
    arena.run(3 * SECOND)
    assert (arena.hp(near), arena.hp(far)) == (0, 90)


def test_an_attacker_never_stops_to_fight():
    arena = raided(speed=30)
    tower = arena.tower(570, hp=1e6, damage=0)
    raider = arena.spawn("raider", at=510)
    arena.run(90)
    assert arena.leaked() == [raider]
    assert arena.hp(tower) < 1e6


def test_a_stunned_attacker_does_not_strike():
    arena = raided()
    tower = arena.tower(300, hp=100)
    arena.afflict(arena.spawn("raider", at=300), "stun")
    arena.run(2 * SECOND)
    assert arena.hp(tower) == 100


def test_a_wrecked_tower_and_its_link_are_dark_until_repaired():
    arena = raided(every_seconds=3, damage=500, area=True)
    arena.tower(300, hp=100)
    arena.fence(300, hp=100)
    raider = arena.spawn("raider", at=300)
    arena.run(3 * SECOND)
    before = arena.hp(raider)
    arena.run(2 * SECOND)
    assert arena.hp(raider) == before
    repair_towers(arena.world)
    arena.run(1)
    assert arena.hp(raider) == before - 10 - 1


def test_an_attack_can_stun_a_tower_which_holds_its_fire_meanwhile():
    arena = raided(every_seconds=5, damage=0, status="stun")
    arena.tower(300, rate=30, damage=1)
    arena.spawn("raider", at=300)
    fired = [report.fired is not None for report in arena.run(8 * SECOND)]
    assert fired == [True] * 5 * SECOND + [False] * 2 * SECOND + [True] * SECOND


@pytest.mark.parametrize("end", [0, 1])
def test_a_link_with_a_stunned_end_neither_burns_nor_strikes_nor_stops_a_blink(end):
    arena = Arena(statuses=STATUSES, blinker=enemy(blink=BlinkSpec(1, 200, 0)))
    arena.afflict(arena.fence(300)[end], "stun")
    walker, blinker = arena.spawn("walker", at=285), arena.spawn("blinker", at=200)
    arena.run(SECOND)
    assert (arena.hp(walker), arena.progress(blinker)) == (1000, 400)


def test_a_towers_speed_status_changes_its_rate_of_fire():
    arena = Arena(statuses=STATUSES)
    arena.afflict(arena.tower(300), "haste")
    arena.spawn(at=300)
    arena.run(5 * SECOND)
    assert len(arena.hits("shot")) == 10


def test_an_attack_may_only_give_a_status_that_exists():
    with pytest.raises(ValueError, match="unknown status 'rust'"):
        CombatSpec({"raider": enemy(attack=AttackSpec(1, 10, status="rust"))}, STATUSES)


def test_a_weakened_attacker_strikes_less_hard():
    arena = raided()
    tower = arena.tower(300, hp=100)
    arena.afflict(arena.spawn("raider", at=300), "weak")
    arena.run(SECOND)
    assert arena.hp(tower) == 95

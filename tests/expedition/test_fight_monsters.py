"""Each kind of monster and each debuff, in a real fight."""

import pytest

from stormgate.modes.expedition.fight import events
from tests.expedition.yard import HERE, LOTS, Yard


def first_hit(yard, enemy, damage):
    yard.world.towers.damage[:] = damage
    yard.shots()
    return yard.hits(enemy, "shot")[-1]


@pytest.mark.parametrize(("damage", "felt"), [(100, 92), (16, 8), (10, 5)])
def test_armour_takes_8_off_a_hit_but_never_more_than_half(damage, felt):
    yard = Yard("arrow")
    enemy = yard.monster("armored")
    assert first_hit(yard, enemy, damage) == felt
    assert yard.value(enemy, "hp") == LOTS - felt
    assert yard.of(events.EnemiesHit)[0].blocked.tolist() == [damage - felt]


def test_a_shield_of_three_tenths_goes_first_and_grows_back_once_it_is_left_alone():
    yard = Yard("arrow")
    enemy = yard.monster("shield", hp=1000)
    first_hit(yard, enemy, 200)
    assert (yard.value(enemy, "shield"), yard.value(enemy, "hp")) == (100, 1000)
    assert not yard.of(events.ShieldBroken)
    yard.shots()
    assert (yard.value(enemy, "shield"), yard.value(enemy, "hp")) == (0, 900)
    assert [event.enemy for event in yard.of(events.ShieldBroken)] == [enemy]
    yard.cease_fire()
    yard.wait(1.9)
    assert yard.value(enemy, "shield") == 0
    yard.wait(5)
    assert (yard.value(enemy, "shield"), yard.value(enemy, "hp")) == (300, 900)
    assert yard.run.state.fight.tally.damage == {yard.post: 400}


def test_a_fast_monster_is_half_as_fast_again():
    yard = Yard()
    normal, fast = (yard.monster(kind, walks=True) for kind in ("normal", "fast"))
    assert yard.speed(fast) == pytest.approx(1.5 * yard.speed(normal), rel=0.01)


def test_no_tower_aims_at_the_stealthy_until_a_scout_sees_them():
    yard = Yard("arrow")
    enemy = yard.monster("stealth")
    yard.put("scout", (-3, 0))
    yard.wait(2)
    assert not yard.of(events.TowersFired)
    yard.put("scout", (4, -1))
    yard.wait(1)
    assert [event.enemy for event in yard.of(events.EnemyRevealed)] == [enemy]
    assert yard.post in yard.run.state.fight.tally.damage


def test_the_stealthy_vanish_again_once_the_scouts_mark_has_worn_off():
    yard = Yard("scout")
    enemy = yard.monster("stealth")
    yard.shots()
    yard.world.change_tower(yard.post, sight=0, range=1)
    yard.wait(3.5)
    assert not yard.value(enemy, "hidden")
    yard.wait(1)
    assert yard.value(enemy, "hidden")


def test_a_splash_finds_the_hidden_but_a_chain_does_not():
    yard = Yard("bombard")
    yard.world.towers.chain[:] = 3000
    _, near, far = yard.monster(), yard.monster("stealth", HERE + 20), yard.monster("stealth", HERE + 60)
    yard.shots()
    assert (len(yard.hits(near)), len(yard.hits(far))) == (1, 0)


def test_an_eclipse_hides_any_kind():
    yard = Yard("arrow")
    yard.monster("armored", cloaked=True)
    yard.wait(2)
    assert not yard.of(events.TowersFired)


def test_a_slow_takes_its_share_for_its_time_and_a_weaker_one_does_not_replace_it():
    yard = Yard()
    enemy = yard.monster(x=320, walks=True)
    full = yard.speed(enemy)
    yard.give(enemy, "slowed", 20, seconds=9)
    yard.give(enemy, "slowed", 40, seconds=2)
    yard.give(enemy, "slowed", 20, seconds=9)
    assert yard.speed(enemy, 2) == pytest.approx(0.6 * full, rel=0.01)
    assert yard.speed(enemy) == pytest.approx(full)


def test_burning_stacks_add_up_decay_and_soften_armour():
    yard = Yard()
    enemy = yard.monster("armored")
    yard.give(enemy, "burning", 10)
    yard.give(enemy, "burning", 5)
    assert yard.value(enemy, "armour_factor") == pytest.approx(0.4)
    stacks = []
    for _ in range(9):
        stacks.append(yard.statuses(enemy).get("burning", 0))
        yard.wait(31 / 30 if len(stacks) == 1 else 1)
    assert stacks == [15, 11, 8, 6, 4, 3, 2, 1, 0]
    assert LOTS - yard.value(enemy, "hp") == pytest.approx(50)
    assert yard.value(enemy, "armour_factor") == 1


def test_poison_only_replaces():
    yard = Yard()
    enemy = yard.monster("armored")
    for strength in (5, 5, 9, 3):
        yard.give(enemy, "poisoned", strength)
    assert yard.statuses(enemy) == {"poisoned": 9}
    yard.wait(5)
    assert LOTS - yard.value(enemy, "hp") == pytest.approx(36)
    assert yard.run.state.fight.tally.damage == {yard.post: pytest.approx(36)}


def test_poison_halves_a_shield_and_keeps_it_down():
    yard = Yard()
    enemy = yard.monster("shield", hp=1000)
    yard.give(enemy, "poisoned", 1)
    assert yard.value(enemy, "shield") == 150
    yard.wait(4)
    assert yard.value(enemy, "shield") == pytest.approx(146)
    yard.wait(5)
    assert yard.value(enemy, "shield") == 300


def test_a_mark_adds_a_fifth_to_damage_from_all_sources():
    yard = Yard("arrow")
    enemy = yard.monster()
    yard.give(enemy, "marked")
    yard.give(enemy, "poisoned", 50)
    assert first_hit(yard, enemy, 100) == pytest.approx(120)
    yard.wait(0.2)
    assert yard.hits(enemy, "poisoned")[0] == pytest.approx(1.2 * 50 / 5)


def test_the_frozen_stand_still_and_chill_those_near_them():
    yard = Yard()
    frozen, near, far = (yard.monster(x=x, walks=True) for x in (200, 230, 320))
    yard.give(frozen, "frozen")
    assert yard.speed(frozen, 0.4) == 0
    assert [yard.statuses(each) for each in (near, far)] == [{"slowed": 30}, {}]


@pytest.mark.parametrize("hold", ["frozen", "rooted", "stunned"])
def test_a_hold_stops_it_and_cannot_follow_another_at_once(hold):
    yard = Yard()
    enemy = yard.monster(x=320, walks=True)
    yard.give(enemy, hold, seconds=1)
    assert yard.speed(enemy, 1) == 0
    yard.give(enemy, "stunned")
    assert yard.speed(enemy, 1) > 0
    yard.give(enemy, "stunned")
    assert yard.speed(enemy) == 0


@pytest.mark.parametrize(("strength", "felt"), [(75, 98), (100, 100)])
def test_an_armour_break_takes_its_share_of_armour(strength, felt):
    yard = Yard("arrow")
    enemy = yard.monster("armored")
    yard.give(enemy, "armor_break", strength)
    assert first_hit(yard, enemy, 100) == felt


def test_the_water_boss_has_half_his_health_again_as_a_shield():
    yard = Yard("arrow")
    boss = yard.monster("boss_water", hp=1000)
    first_hit(yard, boss, 400)
    assert (yard.value(boss, "shield"), yard.value(boss, "hp")) == (100, 1000)


def test_the_fire_boss_does_not_burn_and_runs_when_he_is_hurt():
    yard = Yard("flame")
    boss = yard.monster("boss_fire", walks=True)
    yard.shots()
    assert yard.statuses(boss) == {}
    whole = yard.speed(boss)
    yard.world.enemies.hp[:] = LOTS / 2
    assert yard.speed(boss) == pytest.approx(1.4 * whole, rel=0.01)


def test_the_nature_boss_sheds_minions_that_pay_nothing():
    yard = Yard("arrow")
    first_hit(yard, yard.monster("boss_nature", hp=1000), 260)
    assert [event.count for event in yard.of(events.MinionsReleased)] == [3]
    assert [event.type for event in yard.of(events.EnemySpawned)[1:]] == ["fast"] * 3
    assert yard.world.enemies.worth[1:].tolist() == [0, 0, 0]


def test_the_earth_boss_stuns_the_towers_near_him():
    yard = Yard("arrow")
    boss = yard.monster("boss_earth")
    assert first_hit(yard, boss, 100) == 76
    assert yard.until(events.BossStomped).towers == (yard.post,)
    fired = len(yard.of(events.TowersFired))
    yard.wait(1.4)
    assert len(yard.of(events.TowersFired)) == fired
    yard.wait(1)
    assert len(yard.of(events.TowersFired)) > fired


def test_a_boss_shrugs_off_most_of_a_hold():
    yard = Yard()
    boss = yard.monster("boss_water")
    yard.give(boss, "stunned", seconds=3)
    assert yard.seconds_left(boss, "stunned") == pytest.approx(0.9)


@pytest.mark.parametrize(
    ("kind", "elite", "lives"), [("normal", False, 1), ("armored", True, 3), ("boss_fire", False, 10)]
)
def test_what_a_leak_costs(kind, elite, lives):
    yard = Yard()
    yard.monster(kind, x=5, walks=True, elite=elite)
    yard.wait(0.5)
    assert yard.run.state.lives == 1000 - lives
    assert yard.run.state.fight.tally.leaked == {kind: 1}

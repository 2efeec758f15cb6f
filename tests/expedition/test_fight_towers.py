"""Each tower, its levels and what the land gives it, in a real fight."""

import pytest

from stormgate.modes.expedition.fight import events
from stormgate.modes.expedition.fight.towers import plain_stats, tower_stats
from tests.expedition.scenario import SPEC, at
from tests.expedition.yard import HERE, LOTS, Yard

# What it leaves on its target, and whether a monster 25 px away is hit too.
TOWERS = {
    "arrow": ("", False),
    "bombard": ("", True),
    "scout": ("marked", False),
    "frost": ("slowed", False),
    "flame": ("burning", True),
    "thorn": ("poisoned", False),
    "boulder": ("stunned", True),
    "ice": ("slowed frozen", False),
    "inferno": ("burning", True),
    "overgrowth": ("rooted armor_break poisoned", False),
    "fortress": ("stunned", True),
    "steam": ("slowed burning", True),
    "marsh": ("slowed poisoned", False),
    "erosion": ("slowed armor_break", False),
    "ash": ("burning poisoned", True),
    "magma": ("burning stunned", True),
    "quake": ("rooted", True),
    "maelstrom": ("slowed frozen", True),
    "sunfire": ("burning kindled", True),
    "worldtree": ("rooted armor_break poisoned", True),
    "colossus": ("stunned", True),
}


def debuff(kind, level, status):
    return next(each for each in plain_stats(SPEC, kind, level).debuffs if each.status == status)


def test_every_tower_card_is_here():
    cards = {kind for kind, card in SPEC.deck.cards.items() if card.category == "tower"}
    assert cards == set(SPEC.towers.towers) == set(TOWERS)


@pytest.mark.parametrize("kind", TOWERS)
def test_what_each_tower_does(kind):
    yard = Yard(kind)
    target, other = yard.monster(), yard.monster(x=HERE + 25)
    # So that what goes by chance comes with the first shot.
    yard.world.towers.gives_due[:] = 999
    assert yard.shots().impact == kind
    left, splashes = TOWERS[kind]
    assert set(yard.statuses(target)) == set(left.split())
    assert bool(yard.hits(other)) == splashes
    assert yard.hits(target, "shot")[0] >= yard.stats.damage > 0


@pytest.mark.parametrize("kind", ["arrow", "thorn", "flame", "inferno", "ash"])
def test_the_damage_a_second_that_is_shown_is_what_is_dealt(kind):
    yard = Yard(kind, level=4)
    enemy = yard.monster()
    yard.shots(round(12 * yard.stats.rate))
    before, began = yard.value(enemy, "hp"), yard.world.tick
    yard.shots(4)
    dealt = (before - yard.value(enemy, "hp")) * 30 / (yard.world.tick - began)
    assert dealt == pytest.approx(yard.stats.dps, rel=0.1)


def test_damage_by_level():
    first = plain_stats(SPEC, "arrow").dps
    table = [plain_stats(SPEC, "arrow", level).dps / first for level in range(1, 11)]
    assert table == pytest.approx([1, 1.6, 2.4, 3.3, 4.5, 6.0, 7.8, 9.9, 12.4, 15.4])


def test_the_numbers_that_the_design_names():
    assert debuff("frost", 1, "slowed")[1:3] == (20, 3)
    assert (debuff("inferno", 1, "burning").strength, plain_stats(SPEC, "inferno").splash) == (15, 55)
    assert (plain_stats(SPEC, "fortress").damage, debuff("fortress", 1, "stunned").seconds) == (150, 3)


def test_debuffs_grow_each_in_its_own_way():
    levels = 1, 2, 10
    assert [debuff("inferno", level, "burning").strength for level in levels] == [15, 24, 231]
    assert [debuff("fortress", level, "stunned").seconds for level in levels] == pytest.approx([3, 3.6, 7.5])
    assert [debuff("frost", level, "slowed").strength for level in levels] == [20, 22, 38]
    assert [debuff("ice", level, "frozen").chance for level in levels] == [0.2, 0.22, 0.38]


def test_a_tower_that_is_raised_in_a_wave_hits_harder_at_once():
    yard = Yard("arrow")
    enemy = yard.monster()
    yard.shots()
    yard.run.land.towers[yard.post].level = 2
    yard.match.settle_land()
    yard.shots()
    first, second = yard.hits(enemy)
    assert second == pytest.approx(1.6 * first)


def test_ice_freezes_with_every_fifth_shot():
    yard = Yard("ice")
    yard.monster()
    yard.shots(10)
    assert [event.status for event in yard.of(events.EnemyHeld)] == ["frozen"] * 2


def test_poison_is_spread_about_before_it_is_renewed():
    yard = Yard("thorn")
    crowd = [yard.monster(x=HERE + gap) for gap in (0, 20, 40)]
    yard.shots(3)
    assert all("poisoned" in yard.statuses(each) for each in crowd)


def test_a_shell_whose_target_has_died_still_splashes():
    yard = Yard("bombard")
    target, other = yard.monster(), yard.monster(x=HERE + 20)
    yard.until(events.TowersFired)
    yard.world.enemies.remove(yard.world.enemies.id == target)
    yard.shots()
    assert yard.hits(other) == [yard.stats.damage]


def test_the_maelstrom_washes_monsters_back():
    yard = Yard("maelstrom")
    enemy = yard.monster()
    yard.shots()
    assert yard.speed(enemy, 0.5) * 0.5 == pytest.approx(-36, abs=0.01)


def test_those_whom_sunfire_has_kindled_burst_and_pass_their_fire_on():
    yard = Yard("sunfire")
    yard.monster(x=HERE - 40, hp=1)
    weak, strong = yard.monster(x=HERE, hp=1000), yard.monster(x=HERE + 50)
    yard.shots()
    assert not yard.hits(strong)
    yard.world.enemies.hp[yard.world.enemies.row(weak)] = 0.1
    yard.until(events.EnemyBurst)
    assert yard.hits(strong, "blast") == [300]
    assert yard.statuses(strong) == {"burning": 30}


def test_the_worldtree_strikes_all_in_range_and_feeds_its_neighbours():
    yard = Yard("worldtree")
    *near, far = (yard.monster(x=HERE + gap) for gap in (-100, 0, 100, 130))
    assert yard.shots().radius.tolist() == [yard.stats.range]
    assert [len(yard.hits(each, "shot", "splash")) for each in (*near, far)] == [1, 1, 1, 0]
    beside, apart = (tower_stats(yard.run, at(yard.match, q, 1), "arrow", 1) for q in (4, 5))
    assert beside.damage == pytest.approx(1.25 * apart.damage)


@pytest.mark.parametrize(("hp", "crushed"), [(10_000, 1200), (LOTS, SPEC.combat.gear.most_crushed)])
def test_the_colossus_crushes_armour_and_shields_for_good(hp, crushed):
    yard = Yard("colossus")
    armored, shielded = yard.monster("armored", hp=hp), yard.monster("shield", hp=hp)
    yard.shots()
    yard.cease_fire()
    yard.wait(4)
    left = pytest.approx(hp - crushed - yard.stats.damage)
    assert [yard.value(each, "hp") for each in (armored, shielded)] == [left, left]
    assert (yard.value(armored, "armour"), yard.value(shielded, "shield")) == (0, 0)


@pytest.mark.parametrize(("ground", "reaches"), [(None, False), ("mountain", True)])
def test_a_mountain_adds_a_fifth_to_range(ground, reaches):
    yard = Yard("arrow", on=ground)
    yard.monster(x=HERE - ((1.19 * plain_stats(SPEC, "arrow").range) ** 2 - 48**2) ** 0.5)
    yard.wait(0.2)
    assert bool(yard.of(events.TowersFired)) == reaches


def test_a_plain_adds_a_quarter_to_the_rate():
    times = []
    for ground in (None, "plain"):
        yard = Yard("arrow", on=ground)
        yard.monster()
        yard.shots()
        began = yard.world.tick
        yard.shots(5)
        times.append(yard.world.tick - began)
    assert times[0] / times[1] == pytest.approx(1.25, rel=0.02)


def test_in_a_forest_every_fifth_hit_is_double():
    yard = Yard("arrow", on="forest")
    enemy = yard.monster()
    yard.shots(10)
    assert [hit / yard.stats.damage for hit in yard.hits(enemy)] == [1, 1, 2, 1, 1] * 2
    assert [event.critical.tolist() for event in yard.of(events.EnemiesHit)][1:3] == [[False], [True]]


def test_a_crit_doubles_stacks_and_the_time_of_a_hold():
    yard = Yard("magma", on="forest")
    enemy = yard.monster()
    yard.world.towers.crit_due[:] = 999
    yard.shots()
    burn, stun = yard.stats.debuffs
    assert yard.statuses(enemy)["burning"] == 2 * burn.strength
    assert yard.seconds_left(enemy, "stunned") == pytest.approx(2 * stun.seconds)


def test_on_a_river_every_fifth_hit_bounces():
    yard = Yard("arrow", on="river")
    _, second, third = (yard.monster(x=HERE + gap) for gap in (0, 30, 60))
    yard.shots(10)
    assert (yard.hits(second, "chain"), yard.hits(third)) == ([0.75 * yard.stats.damage] * 2, [])


def test_above_100_percent_a_hit_bounces_on_with_its_debuff_and_never_back():
    yard = Yard("frost")
    yard.run.state.boons["chain"] = 900
    yard.match.settle_land()
    *linked, apart = (yard.monster(x=x) for x in (110, 190, 270, 5))
    yard.shots()
    assert [len(yard.hits(each)) for each in (*linked, apart)] == [1, 1, 1, 0]
    assert all("slowed" in yard.statuses(each) for each in linked)
    assert yard.of(events.ShotsSpread)[0].x == pytest.approx([190, 270], abs=0.1)


def test_a_swamp_slows_the_road_beside_it_and_frost_adds_to_that():
    yard = Yard()
    yard.put("swamp", (3, 1))
    mired, free = yard.monster(x=HERE + 20, walks=True), yard.monster(x=320, walks=True)
    yard.wait(0.2)
    full = yard.speed(free)
    assert yard.speed(mired) == pytest.approx(0.8 * full, rel=0.01)
    yard.give(mired, "slowed", 20)
    assert yard.speed(mired) == pytest.approx(0.6 * full, rel=0.01)
    yard.wait(3)
    assert yard.speed(mired) == pytest.approx(full)


def test_moorland_poisons_the_road_beside_it():
    yard = Yard()
    yard.put("swamp", (3, 1), (2, 2), (3, 2))
    inside, outside = yard.monster("stealth", HERE + 10), yard.monster(x=30)
    yard.wait(1)
    assert (list(yard.statuses(inside)), yard.statuses(outside)) == (["poisoned"], {})
    assert yard.value(inside, "hp") < LOTS
    assert yard.run.state.fight.tally.damage == {}

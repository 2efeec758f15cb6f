"""Barriers, barrels and barrages in the core, with numbers that no mode uses."""

import msgspec
import numpy as np
import pytest

from stormgate.combat.gear_specs import GradedStatusSpec
from stormgate.combat.routes import Routes
from stormgate.combat.siege import tick
from stormgate.combat.siege.snapshot import fill_siege
from stormgate.combat.siege.specs import BarrageSpec, HoverSpec, SiegeEnemySpec, SiegeSpec
from stormgate.combat.siege.world import Arena, Barrel, Blocks, Fire, SiegeWorld
from stormgate.combat.snapshot import save_world
from stormgate.combat.units import steps
from stormgate.match.hashing import differences
from tests.combat.arena import SECOND

# Five columns, 20 wide, at x = -40 to 40.
ARENA = Arena(50, 300, 20)
STATUSES = {"halt": GradedStatusSpec(seconds=1, stuns=True)}


def new_world(gap=0.0, **behaviour):
    """A `post` stands still, and a `faller` drops a pixel a tick and has that behaviour."""
    kinds = {
        "post": SiegeEnemySpec(speed=0.001, radius=5),
        "faller": SiegeEnemySpec(**{"speed": 30, "radius": 5} | behaviour),
    }
    routes = Routes([[(x, 300), (x, 0)] for x in range(-40, 41, 20)])
    return SiegeWorld(SiegeSpec(kinds, STATUSES, barrage_gap_seconds=gap), routes, ARENA)


class Siege:
    def __init__(self, **behaviour):
        self.world, self.reports, self._blocks = new_world(**behaviour), [], []

    def spawn(self, kind, x, y, hp=1000):
        return int(self.world.spawn(kind, (x + 40) // 20, hp, steps(300 - y))[0])

    def tower(self, *points, ways=(), **columns):
        """Of a block at each point. Without `ways`, it does not fire."""
        world, (x, y) = self.world, points[0]
        tower = world.add_tower(
            x=x, y=y, hp=100, max_hp=100, **{"damage": 10, "rate": 1, "shot_speed": 1e5} | columns
        )
        world.barrels[tower] = tuple(Barrel(x, y, *way) for way in ways)
        self._blocks += [(len(world.towers) - 1, *point) for point in points]
        row, xs, ys = np.array(self._blocks, np.float64).T
        world.blocks = Blocks(row.astype(np.int64), xs, ys)
        return tower

    def run(self, ticks):
        self.reports += [tick.step(self.world) for _ in range(ticks)]
        return self

    def hp(self, id_):
        table = self.world.towers if self.world.towers.row(id_) is not None else self.world.enemies
        return pytest.approx(float(table.hp[table.row(id_)]))

    def height(self, enemy):
        return pytest.approx(self.world.enemy_point(self.world.enemies.row(enemy))[1], abs=0.1)

    def told(self, what):
        return [each for report in self.reports for each in getattr(report, what)]

    def threats(self):
        return list(zip(self.world.threats.x.tolist(), self.world.threats.y.tolist(), strict=True))


def test_a_block_stops_its_own_column_and_is_gnawed_by_might_over_toughness():
    siege = Siege(gnaw=20)
    tower = siege.tower((0, 50), toughness=4, thorns=7)
    held, beside = siege.spawn("faller", 0, 66), siege.spawn("faller", 20, 66)
    siege.world.enemies.might[:] = 3
    siege.run(SECOND)
    assert (siege.height(held), siege.height(beside)) == (65, 36)
    assert (siege.hp(tower), siege.hp(held), siege.hp(beside)) == (100 - 20 * 3 / 4, 1000 - 7, 1000)


def test_a_wide_enemy_bites_each_tower_that_it_touches_once():
    siege = Siege(radius=25)
    double, single, far = siege.tower((-20, 50), (0, 50)), siege.tower((20, 50)), siege.tower((40, 50))
    siege.spawn("faller", 0, 86)
    siege.run(SECOND)
    assert [siege.hp(each) for each in (double, single, far)] == [90, 90, 100]


def test_a_tower_that_is_worn_down_is_told_of_once_and_lets_the_enemy_on_to_the_next():
    siege = Siege(gnaw=100)
    upper, lower = siege.tower((0, 90)), siege.tower((0, 30), toughness=100)
    enemy = siege.spawn("faller", 0, 106)
    siege.run(4 * SECOND)
    assert (siege.told("darkened"), siege.height(enemy), siege.hp(upper)) == ([upper], 45, 0)
    assert siege.hp(lower) != 100


@pytest.mark.parametrize(("behaviour", "columns"), [({"phases": True}, {}), ({}, {"away_until": 999})])
def test_one_that_phases_passes_and_so_does_any_while_the_tower_is_away(behaviour, columns):
    siege = Siege(**behaviour)
    tower, enemy = siege.tower((0, 50), **columns), siege.spawn("faller", 0, 70)
    assert (siege.run(60).height(enemy), siege.hp(tower)) == (10, 100)


def test_a_hover_lasts_its_time_once():
    siege = Siege(hover=HoverSpec(at=0.1, seconds=2))
    enemy = siege.spawn("faller", 0, 300)
    assert [siege.run(SECOND).height(enemy) for _ in range(5)] == [270, 270, 270, 240, 210]


def test_a_beam_waits_for_a_target_and_pierces_all_within_its_girth_but_none_behind():
    siege = Siege()
    tower = siege.tower((0, 50), ways=[(0, 1)], fires=Fire.BEAMS, girth=15)
    spared = siege.spawn("post", 40, 200), siege.spawn("post", 0, 20)
    assert siege.run(SECOND).told("beams") == []
    struck = siege.spawn("post", 0, 100), siege.spawn("post", 20, 280)
    assert siege.run(SECOND).told("beams") == [(tower, 0, 50, 0, 300, 15)]
    assert [siege.hp(each) for each in (*struck, *spared)] == [990, 990, 1000, 1000]


def test_a_beam_splashes_round_the_first_in_it_and_hurts_none_twice():
    siege = Siege()
    siege.tower((0, 50), ways=[(0, 1)], fires=Fire.BEAMS, splash=25, rate=0.1)
    posts = [siege.spawn("post", *place) for place in ((0, 100), (0, 110), (20, 100), (40, 100))]
    siege.run(SECOND)
    assert [siege.hp(each) for each in posts] == [990, 990, 990, 1000]


def test_a_bolt_comes_off_a_wall_and_is_spent_on_the_first_that_it_touches():
    siege = Siege()
    siege.tower((0, 0), ways=[(0.6, 0.8)], fires=Fire.BOLTS, shot_speed=150, rate=0.1)
    # It meets the wall at a height of 67, and is back in the middle at 133.
    first, second = siege.spawn("post", 0, 133), siege.spawn("post", -20, 160)
    siege.run(2 * SECOND)
    assert (siege.hp(first), siege.hp(second), len(siege.world.bolts)) == (990, 1000, 0)


@pytest.mark.parametrize(("way", "ticks"), [((0, 1), 61), ((1, 0), 122)])
def test_a_bolt_that_misses_ends_at_the_top_or_in_time(way, ticks):
    siege = Siege()
    siege.tower((0, 0), ways=[way], fires=Fire.BOLTS, shot_speed=150, rate=0.1)
    siege.spawn("post", 40, 200)
    assert [len(siege.run(each).world.bolts) for each in (ticks - 3, 4)] == [1, 0]


def test_two_bolts_are_not_both_spent_on_one_that_the_first_kills():
    siege = Siege()
    siege.tower((0, 0), ways=[(0, 1), (0, 1)], fires=Fire.BOLTS, shot_speed=150, rate=0.1)
    siege.spawn("post", 0, 50, hp=1)
    behind = siege.spawn("post", 0, 100)
    assert siege.run(SECOND).hp(behind) == 990


def test_a_homing_tower_watches_its_zone_and_not_itself():
    siege = Siege()
    siege.tower((0, 50), range=15, watch_dx=40, watch_dy=150)
    near, watched = siege.spawn("post", 0, 55), siege.spawn("post", 40, 200)
    assert (siege.run(1).hp(near), siege.hp(watched)) == (1000, 990)


def shelled(gap=0.0, **barrage):
    """It aims on tick 30, from 40, 200, and its barrage lands on tick 90."""
    siege = Siege(gap=gap, speed=0.001, barrage=BarrageSpec(**{"every_seconds": 2, "damage": 30} | barrage))
    siege.spawn("faller", 40, 200)
    return siege


@pytest.mark.parametrize(
    ("aim", "place"), [("nearest", (40, 30)), ("strongest", (-20, 30)), ("gap", (0, 10))]
)
def test_a_barrage_aims_by_its_rule(aim, place):
    siege = shelled(aim=aim)
    siege.tower((40, 10), (40, 30), (20, 10))
    siege.tower((-40, 30), (-20, 30), damage=11)
    assert (siege.run(29).threats(), siege.run(1).threats()) == ([], [place])


def test_a_barrage_keeps_within_the_walls_and_lands_after_its_enemy_has_died():
    siege = shelled(pattern=((0, 0), (1, 0), (-1, 0), (0, -1), (0, 1)), status="halt")
    tower = siege.tower((40, 10), (20, 10), toughness=2)
    assert siege.run(30).threats() == [(40, 10), (20, 10), (40, 30)]
    tick.sear(siege.world, "smite", Barrel(40, 0, 0, 1), 1, 5000)
    assert (len(siege.world.enemies), siege.run(59).hp(tower)) == (0, 100)
    assert [strike.tower for strike in siege.run(1).told("strikes")] == [tower, tower, None]
    assert (siege.hp(tower), siege.world.working_towers().tolist()) == (70, [False])


@pytest.mark.parametrize("blocked", [False, True])
def test_one_that_falls_lands_on_the_highest_block_or_gets_through(blocked):
    siege = shelled(aim="gap", falls=True).run(30)
    towers = [siege.tower((40, 10)), siege.tower((40, 70))] if blocked else [None]
    [strike] = siege.run(60).told("strikes")
    assert (strike.tower, strike.y, strike.through) == (towers[-1], 70 * blocked, not blocked)


def test_with_nothing_to_aim_at_or_while_stunned_none_is_fired():
    assert shelled().run(40).told("barrages") == []
    siege = shelled()
    siege.tower((0, 10))
    tick.sear(siege.run(20).world, "smite", Barrel(40, 0, 0, 1), 1, 1, "halt")
    assert (len(siege.run(30).told("barrages")), len(siege.run(2).told("barrages"))) == (0, 1)


def test_barrages_keep_their_gap():
    siege = shelled(gap=1, every_seconds=20)
    siege.tower((0, 10))
    siege.spawn("faller", 0, 200)
    assert [each.lands_at for each in siege.run(340).told("barrages")] == [360, 390]


def test_a_saved_siege_is_the_same_and_standing_down_clears_it():
    siege = shelled(status="halt")
    siege.tower((0, 10), ways=[(0, 1)], fires=Fire.BOLTS, shot_speed=30)
    world = siege.run(40).world
    saved = msgspec.json.decode(msgspec.json.encode(save_world(world)), type=type(save_world(world)))
    copy = fill_siege(SiegeWorld(world.spec, world.routes, ARENA), saved)
    assert (differences(world.state(), copy.state()), len(copy.threats), len(copy.bolts)) == ([], 1, 2)
    copy.stand_down()
    assert (len(copy.threats), len(copy.bolts)) == (0, 0)

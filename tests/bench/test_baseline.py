"""A speedup means something only if both sides do the same work, and that work is a real fight."""

from collections import Counter

import pytest

from stormgate.bench.arena import make_arena
from stormgate.bench.fight import Fight
from stormgate.bench.muster import GATHERING_TICKS
from stormgate.bench.plain_fight import PlainFight
from stormgate.content.library import Library


@pytest.mark.parametrize(("enemies", "towers", "ticks"), [(200, 30, 900), (2000, 100, 200)])
def test_the_baseline_gives_the_same_results_on_every_tick(enemies, towers, ticks):
    arena = make_arena(Library(), towers)
    fight, plain = Fight(arena, enemies), PlainFight(arena, enemies)
    world = fight.world
    for _ in range(ticks):
        ours, theirs = fight.step(), plain.step()
        fight.reinforce(ours)
        plain.reinforce(theirs)
        assert (ours.killed, ours.leaked, ours.broods) == (theirs.killed, theirs.leaked, theirs.broods)
        assert world.enemies.id.tolist() == [enemy.id for enemy in plain.enemies]
        assert world.enemies.progress.tolist() == [enemy.progress for enemy in plain.enemies]
        # Several hits on one enemy are added in another order, which shows in the last digits.
        assert abs(world.enemies.hp - [enemy.hp for enemy in plain.enemies]).max() < 1e-9
        assert world.shots.target.tolist() == [shot.target.id for shot in plain.shots]
        assert world.shots.x.tolist() == [shot.x for shot in plain.shots]
    assert sum(world.damage_dealt.values()) == pytest.approx(plain.damage_dealt)


def test_the_crowd_holds_its_size_while_everything_happens_to_it():
    fight = Fight(make_arena(Library(), 100), 2000)
    world, seen = fight.world, Counter()
    for _ in range(GATHERING_TICKS):
        fight.reinforce(fight.step())
    for _ in range(300):
        report = fight.step()
        fight.reinforce(report)
        assert 2000 <= len(world.enemies) <= 2010
        seen.update({name: len(getattr(report, name)) for name in ("killed", "leaked", "blinks", "broods")})
    assert (len(world.towers), len(world.links)) == (100, 10)
    assert set(world.damage_dealt) == {"shot", "link-arc", "link-crossing"}
    assert min(seen.values()) > 0
    assert seen["killed"] > seen["leaked"]

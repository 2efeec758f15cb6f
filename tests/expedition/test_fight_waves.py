"""What a wave holds, that it ends, and that a fight can be saved and undone."""

from collections import Counter

import msgspec
import pytest

from stormgate.combat.snapshot import save_world
from stormgate.modes.expedition.commands import EndTurn, Undo
from stormgate.modes.expedition.fight import events, world
from stormgate.modes.expedition.fight.waves import coming
from stormgate.modes.expedition.state import Omens, Phase
from tests.expedition.scenario import at, do, fight_wave, hear, play, put, reloaded, staged
from tests.expedition.yard import HERE, Yard


def plan(wave, difficulty="storm", **state):
    match = staged(difficulty=difficulty)
    for name, value in {"round": wave, **state}.items():
        setattr(match.run.state, name, value)
    return coming(match.run)


def busy_yard():
    yard = Yard("sunfire", on="forest")
    for kind, cell in (("maelstrom", (4, -1)), ("scout", (2, 1)), ("overgrowth", (3, -1)), ("swamp", (4, 1))):
        yard.put(kind, cell)
    for number, kind in enumerate(("boss_earth", "shield", "stealth", "armored", "fast", "normal")):
        yard.monster(kind, HERE + 20 * number, hp=3000 // (number + 1) ** 2, walks=True, xp=1)
    yard.wait(1.5)
    return yard


def test_the_wave_that_comes_is_the_one_that_was_shown():
    match = staged()
    state = match.run.state
    state.round, state.lives, state.phase = 7, 1000, Phase.CLEARED
    before, shown = match.hash(), coming(match.run)
    assert (shown.wave, match.hash()) == (8, before)
    state.round, state.phase = 8, Phase.PLAYER
    spawned = hear(match, events.EnemySpawned)
    fight_wave(match)
    assert Counter((each.type, each.hp) for each in spawned) == {
        (group.kind, group.hp): group.count for group in shown.groups
    }
    assert [(each.wave, each.leaks, each.lives) for each in state.fight.history] == [
        (8, shown.total, 1000 - shown.total)
    ]


def test_each_kind_comes_with_the_wave_that_brings_it_in_and_not_before():
    for kind, monster in staged().run.spec.waves.monsters.items():
        if monster.weight:
            assert kind in [group.kind for group in plan(monster.from_wave).groups]
        if monster.from_wave > 1:
            assert kind not in [group.kind for group in plan(monster.from_wave - 1).groups]


def test_omens_and_notoriety_bring_more_monsters_and_more_xp():
    usual = plan(5)
    assert plan(5, omens=Omens(monsters=60), notoriety=40).total == pytest.approx(2 * usual.total, abs=1)
    assert plan(5, omens=Omens(xp=30)).xp == pytest.approx(1.3 * usual.xp, abs=1)
    assert all(each.cloaked for each in plan(5, omens=Omens(eclipse=True)).arrivals)
    assert not any(each.cloaked for each in usual.arrivals)


def test_an_elite_has_so_many_times_the_health_and_the_xp():
    usual, grand = plan(5), plan(5, omens=Omens(elite=6))
    (elite,) = (each for each in grand.arrivals if each.elite)
    peer = next(each for each in usual.arrivals if each.kind == elite.kind)
    assert (grand.total, elite.hp) == (usual.total + 1, pytest.approx(6 * peer.hp, abs=3))
    assert grand.xp - usual.xp >= 6


def test_a_harder_tier_has_more_health():
    assert plan(5, "calm").groups[0].hp < plan(5).groups[0].hp


@pytest.mark.parametrize("element", ["water", "fire", "nature", "earth"])
def test_the_chosen_boss_comes_once(element):
    bosses = [(group.kind, group.count) for group in plan(10, boss=element).groups if group.boss]
    assert bosses == [(f"boss_{element}", 1)]
    assert (plan(10).boss_due, plan(9).boss_due) == (True, False)


def test_past_its_bound_a_wave_gets_stronger_instead():
    full, doubled = plan(5, notoriety=1900), plan(5, notoriety=3900)
    assert full.total == doubled.total == 60
    assert doubled.groups[0].hp == pytest.approx(2 * full.groups[0].hp, abs=1)
    endless = plan(10**6, notoriety=10**6)
    assert (endless.total, max(each.hp for each in endless.arrivals)) == (60, 10**15)
    assert [each.tick for each in endless.arrivals] == sorted(each.tick for each in endless.arrivals)


def test_monsters_share_out_over_the_open_ends():
    match = staged()
    play(match, "crossroad", at(match, 2, 2))
    match.run.state.round = 6
    shares = Counter(each.route for each in coming(match.run).arrivals)
    assert shares.keys() == {0, 1}
    assert min(shares.values()) >= shares.total() // 4


def test_no_amount_of_slowing_holding_and_pushing_keeps_a_monster_on_the_road():
    yard = Yard()
    yard.put("swamp", (1, 1), (0, 2), (1, 2))
    for kind, cell in (
        ("maelstrom", (1, -1)),
        ("fortress", (2, -1)),
        ("ice", (0, 1)),
        ("worldtree", (-1, 0)),
    ):
        yard.put(kind, cell, level=10)
    yard.run.state.boons |= {"crit": 100, "rate": 100}
    yard.match.settle_land()
    # The push that it can suffer is counted as spent but for one, or the test would be long.
    yard.monster(x=40, hp=10**15, walks=True)
    yard.world.enemies.pushable_by[:] = 50 * 1024
    # Held for 20 s, and 90 px at a quarter of its speed.
    yard.until(events.EnemyReachedGate)
    assert 20 < yard.world.tick / 30 < 32


def test_a_fight_goes_on_from_a_save_as_it_would_have():
    yard = busy_yard()
    copy = reloaded(yard.match)
    for _ in range(120):
        yard.match.step()
        copy.step()
    assert yard.of(events.EnemyBurst)
    assert copy.hash() == yard.match.hash()


def test_a_wave_goes_the_same_whatever_came_before_it():
    damage = []
    for earlier_waves in (0, 1):
        match = staged()
        put(match, "forest", at(match, 2, 1))
        put(match, "magma", at(match, 2, 1))
        for _ in range(earlier_waves + 1):
            state = match.run.state
            state.phase, state.choices, state.lives = Phase.PLAYER, [], 100
            fight_wave(match)
        damage.append(match.run.state.fight.tally)
    assert damage[0] == damage[1]
    assert damage[0].kills


@pytest.mark.parametrize(("card", "cell"), [("magma", (2, 1)), ("swamp", (2, 1)), ("path", (6, 0))])
def test_an_undo_leaves_the_world_as_it_was(card, cell):
    match = staged(sight=11)
    run = match.run
    before = save_world(run.world), run.world.routes.length.tolist(), run.world.ground_slow.tolist()
    play(match, card, at(match, *cell))
    assert (save_world(run.world), run.world.routes.length.tolist(), run.world.ground_slow.tolist()) != before
    do(match, Undo())
    assert (save_world(run.world), run.world.routes.length.tolist(), run.world.ground_slow.tolist()) == before


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("enemies", "shield", 1e9),
        ("enemies", "worth", -1),
        ("enemies", "pulses_at", 10**9),
        ("enemies", "holdable_for", 10**9),
        ("enemies", "pushable_by", 10**12),
        ("enemies", "status_until", [10**9] * 9),
        ("enemies", "status_source", [10**6] * 9),
        ("towers", "crit_due", 10**9),
    ],
)
def test_a_saved_fight_that_could_not_have_happened_is_refused(table, column, value):
    run = busy_yard().run
    saved = save_world(run.world)
    world.restore(run.spec, run.state, saved)
    saved.tables[table][column][0] = value
    with pytest.raises(ValueError, match=r"range|map"):
        world.restore(run.spec, run.state, saved)


@pytest.mark.parametrize("change", [{"route": 1}, {"hp": 0}, {"tick": 10**9}, {"xp": -1}])
def test_a_saved_arrival_that_could_not_have_been_planned_is_refused(change):
    match = staged()
    do(match, EndTurn())
    run, arrivals = match.run, match.run.state.fight.arrivals
    arrivals[0] = msgspec.structs.replace(arrivals[0], **change)
    with pytest.raises(ValueError, match=r"range|route"):
        world.restore(run.spec, run.state, save_world(run.world))

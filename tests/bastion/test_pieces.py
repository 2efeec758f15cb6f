"""How each shape fires, and what each block type, trait and synergy does."""

import pytest

from stormgate.match.blows import EnemiesHit
from stormgate.modes.bastion import events, grid, waves
from stormgate.modes.bastion.commands import Lift, Overload, PlacePiece
from stormgate.modes.bastion.state import Spot
from tests.bastion.scenario import (
    SPEC,
    TOUGH,
    begin,
    do,
    harm,
    has,
    hear,
    height,
    numbers,
    proves,
    put,
    send,
    staged,
    wait,
    wait_for,
)


def hit(shape, turns, *targets, column=5):
    """Which of the enemies, that hang at those columns and heights, a piece on the lowest row hurts."""
    match = staged()
    put(match, shape, column, 0, turns)
    begin(match)
    enemies = [send(match, "wraith", *target, hp=TOUGH, still=True) for target in targets]
    wait(match, 4)
    return [bool(harm(match, enemy)) for enemy in enemies]


def test_the_seven_shapes_are_seven_tetrominoes():
    forms = [
        frozenset(grid.turned(shape.cells, turns) for turns in range(4))
        for shape in SPEC.pieces.shapes.values()
    ]
    assert len(set(forms)) == 7
    assert {len(cells) for form in forms for cells in form} == {4}


@proves("shape", "I")
def test_an_i_burns_its_whole_column_when_upright_and_the_row_above_it_when_lying():
    assert hit("I", 0, (5, 6), (5, 15), (6, 6)) == [True, True, False]
    assert hit("I", 1, (0, 1.5), (11, 1.5), (6, 3)) == [True, True, False]


@proves("shape", "O")
def test_an_o_lobs_into_a_zone_that_its_turn_moves_and_hits_all_that_stand_close():
    assert hit("O", 0, (5, 9), (6, 9), (11, 5)) == [True, True, False]
    assert hit("O", 1, (5, 9), (11, 5)) == [False, True]


@proves("shape", "T")
def test_a_t_fires_three_ways():
    assert hit("T", 2, (6, 9), (3, 7.5), (9, 7.5), (8, 12)) == [True, True, True, False]


@proves("shape", "S", "Z")
@pytest.mark.parametrize(("shape", "start", "wall"), [("S", 8, 11), ("Z", 1, 0)])
def test_an_s_and_a_z_come_back_off_the_wall_and_leap_on(shape, start, wall):
    away = abs(wall - 6), abs(wall - 7)
    assert hit(shape, 0, (away[0], 4), (away[1], 6), (wall, 14), column=start) == [True, True, False]


@proves("shape", "J", "L")
@pytest.mark.parametrize(("shape", "near", "far"), [("J", 2, 9), ("L", 9, 2)])
def test_a_j_and_an_l_hook_on_their_own_side_and_drag_upwards(shape, near, far):
    match = staged()
    put(match, shape, 5, 0)
    begin(match)
    hooked, spared = (
        send(match, "wraith", column, 5.5, TOUGH, still=True) for column in (near + (near < 5), far)
    )
    wait(match, 3)
    assert height(match, hooked) > 5.7
    assert not harm(match, spared)


def beamed(type, seconds=6, **rest):
    match = staged()
    piece = put(match, "I", 5, 0, type=type, **rest)
    enemy = send(begin(match), "blot", 5, 14, TOUGH)
    heard = hear(match, EnemiesHit)
    wait(match, seconds)
    return match, piece, enemy, heard


@pytest.mark.parametrize(("type", "status"), [("fire", "burning"), ("earth", "slowed"), ("void", "exposed")])
def test_a_type_gives_its_status(type, status):
    assert has(*beamed(type, 3.2)[::2], status)
    assert not has(*beamed("plain", 3.2)[::2], status)


def test_air_fires_more_often_and_a_hammer_stuns():
    assert len(beamed("air", 8)[3]) > len(beamed("plain", 8)[3])
    assert height(*beamed("hammer")[::2]) > height(*beamed("plain")[::2]) + 0.3


def test_a_dynamo_earns_gold():
    match = staged()
    before = waves.pay(match.run, 1, False)
    put(match, "O", 0, 0, type="dynamo")
    assert waves.pay(match.run, 1, False) == before + SPEC.pieces.types["dynamo"].adds["gold"]


def pair(first, second, rows_apart=0):
    """Two upright Is, which share four edges less one for each row that they are apart."""
    match = staged()
    left = put(match, "I", 0, 0, type=first)
    right = put(match, "I", 1, rows_apart, type=second)
    alone = [put(match, "I", column, 0, type=type) for column, type in ((5, first), (9, second))]
    return [
        (numbers(match, one), numbers(match, other)) for one, other in zip((left, right), alone, strict=True)
    ]


@pytest.mark.parametrize(
    "name", [name for name, each in SPEC.pieces.synergies.items() if len(each.between) == 2]
)
def test_a_synergy_gives_both_its_gain_and_more_with_each_edge(name):
    synergy = SPEC.pieces.synergies[name]
    for (strong, alone), (weak, _) in zip(pair(*synergy.between), pair(*synergy.between, 3), strict=True):
        for stat in {*synergy.adds, *synergy.times}:
            assert getattr(strong, stat) > getattr(weak, stat) > getattr(alone, stat)
        assert {stat for stat in strong._fields if getattr(strong, stat) != getattr(alone, stat)} == {
            *synergy.adds,
            *synergy.times,
        }


def test_a_prism_multiplies_its_neighbour_again_with_each_edge_and_not_itself():
    (prism, lone_prism), (fire, lone_fire) = pair("prism", "fire")
    assert prism == lone_prism
    assert fire.damage == pytest.approx(
        lone_fire.damage * SPEC.pieces.synergies["refraction"].times["damage"] ** 4
    )


def test_corners_share_nothing_and_a_lifted_piece_gives_nothing():
    match = staged()
    first, second = put(match, "O", 0, 0), put(match, "O", 2, 2)
    alone, heard = numbers(match, first), hear(match, events.SynergyFormed)
    assert not match.run.network.seams
    do(match, PlacePiece(second, Spot(2, 0)))
    assert heard == [events.SynergyFormed("masonry")]
    assert numbers(match, first).damage > alone.damage
    do(begin(match), Lift(second))
    assert numbers(match, first) == alone


@pytest.mark.parametrize(("trait", "cause"), [("forked", "chain"), ("heavy", "splash"), ("barbed", "thorns")])
def test_a_trait_adds_its_kind_of_damage(trait, cause):
    for traits in ((), (trait,)):
        match = staged()
        put(match, "L", 5, 0, traits=traits)
        begin(match)
        for _ in range(2):
            send(match, "blot", 5, 4, TOUGH)
        wait(match, 5)
        assert (match.damage_by_source()[cause] > 0) is bool(traits)


@pytest.mark.parametrize("change", [{"traits": ("keen",)}, {"traits": ("swift",)}, {"level": 2}])
def test_a_keen_a_swift_and_an_upgraded_piece_deal_more(change):
    assert harm(*beamed("plain", 8, **change)[::2]) > 1.1 * harm(*beamed("plain", 8)[::2])


def test_a_full_row_fires_across_the_lowest_enemy_but_not_while_a_piece_is_out():
    match = staged()
    pieces = [put(match, "I", column, 0, 1) for column in (0, 4, 8)]
    begin(match)
    low, high = (send(match, "wraith", *place, TOUGH, still=True) for place in ((2, 9), (9, 12)))
    wait_for(match, events.RowFired)
    assert harm(match, low) > 0 == harm(match, high)
    do(match, Lift(pieces[0]))
    heard = hear(match, events.RowFired)
    wait(match, 12)
    assert heard == []


def test_the_overload_burns_and_stuns_up_its_column_and_a_boiler_hastens_the_next():
    waits = []
    for neighbour in ("plain", "fire"):
        match = staged()
        put(match, "O", 0, 0, type="dynamo")
        put(match, "O", 2, 0, type=neighbour)
        begin(match)
        above, aside = (send(match, "wraith", column, 15, TOUGH, still=True) for column in (9, 11))
        wait(match, 0.5)
        do(match, Overload(9))
        assert has(match, above, "stunned")
        assert harm(match, above) > 0 == harm(match, aside)
        assert match.check(Overload(9)).reason == "recharging"
        wait_for(match, events.OverloadReady)
        waits.append(match.tick)
    assert waits[1] < waits[0]

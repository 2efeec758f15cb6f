"""What each enemy and boss does, and how pieces stop and dodge them."""

import math

import pytest

from stormgate.combat.units import TICK_RATE, ticks
from stormgate.match.blows import TowersFired
from stormgate.modes.bastion import events, moving
from stormgate.modes.bastion.commands import Drop, Lift, PlacePiece
from stormgate.modes.bastion.state import Breach, Spot
from tests.bastion.scenario import (
    SPEC,
    TOUGH,
    begin,
    do,
    finish,
    harm,
    health,
    hear,
    height,
    of_enemy,
    proves,
    put,
    refusal,
    send,
    staged,
    wait,
    wait_for,
)

WHOLE = SPEC.pieces.health


def walled(type="plain", **setup):
    """An O in columns 5 and 6, which aims at the far left."""
    match = staged(**setup)
    piece = put(match, "O", 5, 0, 3, type)
    return begin(match), piece


@proves("enemy", "blot")
def test_a_piece_stops_an_enemy_until_it_is_worn_dark_and_is_whole_after_the_wave():
    match, piece = walled()
    enemy = send(match, "blot", 6, 4, TOUGH)
    wait(match, 5)
    assert height(match, enemy) == pytest.approx(2 + SPEC.combat.enemies["blot"].radius / 40, abs=0.05)
    assert 0 < health(match, piece) < WHOLE
    assert wait_for(match, events.PieceDarkened).piece == piece
    fired = hear(match, TowersFired)
    send(match, "wraith", 2, 6, TOUGH, still=True)
    wait_for(match, events.GateDamaged)
    assert (fired, match.run.state.breaches) == ([], [Breach(1, "blot", 6, SPEC.foe("blot").toll)])
    finish(match)
    assert health(match, piece) == WHOLE


def seconds_to_darken(kind, type="plain"):
    match, _ = walled(type)
    send(match, kind, 6, 2.5, TOUGH)
    wait_for(match, events.PieceDarkened)
    return match.tick / TICK_RATE


@proves("enemy", "anvil")
def test_an_anvil_breaks_through_sooner_and_earth_holds_longer():
    assert seconds_to_darken("anvil") < seconds_to_darken("blot") / 2
    assert seconds_to_darken("blot", "earth") > 1.2 * seconds_to_darken("blot")


@proves("enemy", "anvil", "warden")
def test_armour_blunts_a_hit_and_a_shield_takes_it():
    match = staged()
    put(match, "I", 5, 0)
    begin(match)
    blot, anvil, warden = (send(match, kind, 5, 12, 500) for kind in ("blot", "anvil", "warden"))
    wait(match, 1)
    assert harm(match, blot) > harm(match, anvil) > harm(match, warden) == 0


@proves("enemy", "mote", "wraith")
def test_a_mote_is_quick_and_a_wraith_passes_through():
    match, piece = walled()
    blot, mote = send(match, "blot", 9), send(match, "mote", 10)
    send(match, "wraith", 6, 3, TOUGH)
    assert wait_for(match, events.GateDamaged).type == "wraith"
    assert health(match, piece) == WHOLE
    assert height(match, mote) < height(match, blot) - 1


@proves("enemy", "splitter", "hive")
@pytest.mark.parametrize(("kind", "columns"), [("splitter", {4, 6}), ("hive", {2, 3, 4, 6, 7, 8})])
def test_a_hurt_splitter_or_hive_sheds_motes_to_both_sides(kind, columns):
    match = begin(staged())
    send(match, kind, 5, 12, 100)
    match.run.world.enemies.hp[0] = 55
    heard = hear(match, events.EnemySpawned)
    wait(match, 2.5)
    assert {(each.type, each.column) for each in heard} == {("mote", column) for column in columns}


def test_every_barrage_is_shown_for_a_second_and_a_half():
    warnings = [each.barrage.warning_seconds for each in SPEC.combat.enemies.values() if each.barrage]
    assert len(warnings) >= 5
    assert min(warnings) >= 1.5


@proves("enemy", "spitter")
def test_a_spitter_hovers_and_hits_the_cell_that_it_showed():
    match, piece = walled()
    enemy = send(match, "spitter", 10, hp=TOUGH)
    aimed, shown_at = wait_for(match, events.BarrageAimed), match.tick
    threats = match.run.world.threats
    place = threats.x[0], threats.y[0]
    landed, hovering_at = wait_for(match, events.BarrageLanded), height(match, enemy)
    assert (landed.x, landed.y, landed.hit) == (*place, True)
    assert match.tick - shown_at == ticks(aimed.seconds)
    assert health(match, piece) < WHOLE
    wait(match, 2)
    assert height(match, enemy) == hovering_at


def test_a_piece_that_is_moved_in_time_dodges():
    match, piece = walled()
    send(match, "spitter", 10, hp=TOUGH)
    wait_for(match, events.BarrageAimed)
    do(match, Lift(piece), Drop(Spot(0, 0, 3)))
    wait_for(match, events.Dodged)
    assert (health(match, piece), match.run.state.records["dodges"]) == (WHOLE, 1)


@pytest.mark.parametrize(("to", "dodges"), [(None, 0), (Spot(0, 0, 3), 1)])
def test_a_piece_that_is_put_back_under_a_wide_barrage_has_dodged_nothing(to, dodges):
    match, piece = walled()
    send(match, "bomber", 10, hp=TOUGH)
    wait_for(match, events.BarrageAimed)
    do(match, Lift(piece), Drop(to))
    wait_for(match, events.BarrageLanded)
    assert (match.run.state.fight.dodges, health(match, piece) == WHOLE) == (dodges, dodges)


@proves("enemy", "bomber")
def test_a_bomber_aims_a_cross_at_the_strongest_piece():
    match = staged()
    weak, strong = put(match, "O", 9, 0, 2), put(match, "O", 0, 2, 2, level=3)
    send(begin(match), "bomber", 10, hp=TOUGH)
    wait_for(match, events.BarrageAimed)
    assert len(match.run.world.threats) == 5
    wait_for(match, events.BarrageLanded)
    assert health(match, weak) == WHOLE > health(match, strong)


@proves("enemy", "lancer")
@pytest.mark.parametrize("blocked", [False, True])
def test_the_lancers_shot_comes_down_an_open_column_and_must_be_blocked(blocked):
    match, piece = walled()
    send(match, "lancer", 9, hp=TOUGH)
    wait_for(match, events.BarrageAimed)
    if blocked:
        do(match, Lift(piece), Drop(Spot(9, 0)))
    wait_for(match, events.BarrageLanded)
    through = [Breach(1, "lancer", 9, SPEC.foe("lancer").barrage_toll, barrage=True)]
    assert match.run.state.breaches == ([] if blocked else through)
    assert (health(match, piece) < WHOLE) == blocked


@proves("enemy", "wyrm")
def test_the_wyrm_warns_of_a_gust_that_shifts_every_enemy_round_the_board():
    match = begin(staged())
    enemies = [
        send(match, kind, column, hp=TOUGH, still=True) for kind, column in (("wyrm", 1), ("blot", 11))
    ]
    warned, at = wait_for(match, events.GustWarned), match.tick
    wait_for(match, events.GustBlew)
    assert match.tick - at >= ticks(1.5)
    assert [of_enemy(match, each, "route") for each in enemies] == [
        (c + warned.columns) % 12 for c in (1, 11)
    ]


@proves("enemy", "gorgon")
def test_the_gorgon_petrifies_a_piece_which_then_neither_fires_nor_moves():
    match, piece = walled(difficulty="eclipse")
    send(match, "gorgon", 9, hp=TOUGH)
    wait_for(match, events.BarrageLanded)
    fired = hear(match, TowersFired)
    send(match, "wraith", 2, 6, TOUGH, still=True)
    wait(match, 3)
    assert (fired, refusal(match, Lift(piece))) == ([], "petrified")


@pytest.mark.parametrize(("boss", "again"), [("lancer", False), ("wyrm", True)])
def test_what_gets_through_costs_less_for_its_wounds_and_the_last_boss_comes_again(boss, again):
    match = begin(staged())
    send(match, boss, 3, 0.5)
    enemies = match.run.world.enemies
    enemies.hovers_for[:], enemies.barrage_at[:], enemies.hp[:] = 0, 10**6, enemies.max_hp / 4
    assert wait_for(match, events.GateDamaged).damage == math.ceil(SPEC.foe(boss).toll / 4)
    assert (match.outcome, (enemies.hp / enemies.max_hp).tolist()) == (None, [0.25] * again)
    if again:
        assert height(match, enemies.id[0]) > SPEC.board.rows
        assert wait_for(match, events.GateDamaged).type == boss


def test_a_lifted_piece_neither_fires_nor_stops_anything():
    match, piece = walled()
    do(match, Lift(piece))
    fired = hear(match, TowersFired)
    send(match, "wraith", 2, 6, TOUGH, still=True)
    send(match, "blot", 6, 2.5, TOUGH)
    wait_for(match, events.GateDamaged)
    assert (fired, health(match, piece)) == ([], WHOLE)


def test_a_move_takes_three_tenths_of_a_second_however_quick_the_hand():
    match, piece = walled()
    do(match, Lift(piece), Drop(Spot(0, 0)))
    for _ in range(ticks(0.3)):
        assert not match.run.world.standing_towers()[0]
        assert refusal(match, Lift(piece)) == "hands_full"
        match.step()
    assert match.run.world.standing_towers()[0]


def test_lifting_slows_the_clock_to_a_fifth_until_the_meter_is_empty_and_it_refills():
    match, piece = walled()
    focus = SPEC.powers.focus
    do(match, Lift(piece))
    assert moving.pace(match.run) == 0.2
    wait(match, focus.seconds + 0.1)
    assert moving.pace(match.run) == 1
    do(match, Drop())
    wait(match, focus.refill_seconds + 0.1)
    assert match.run.state.fight.focus == 1


def test_a_piece_that_cannot_be_dropped_goes_back_and_so_does_one_still_held_at_the_end():
    match = staged()
    piece, _ = put(match, "O", 0, 0), put(match, "O", 4, 0)
    do(begin(match), Lift(piece))
    assert [refusal(match, Drop(spot)) for spot in (Spot(3, 0), Spot(11, 0), Spot(0, 6), Spot(0, 0, 9))] == [
        "cell_taken",
        *["off_the_board"] * 3,
    ]
    assert refusal(match, PlacePiece(piece, Spot(8, 0))) == "between_waves"
    finish(match)
    assert match.run.spots[piece] == Spot(0, 0)

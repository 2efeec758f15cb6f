"""No draft, board or wave leaves a run unable to go on, and no trick makes something of nothing."""

import random

import pytest

from stormgate.combat.units import ticks
from stormgate.match.clock import Clock
from stormgate.match.hashing import differences
from stormgate.match.match import Outcome
from stormgate.modes.bastion import boons, building, market, moving
from stormgate.modes.bastion.commands import (
    Buy,
    CallWave,
    Drop,
    Lift,
    Overload,
    PlacePiece,
    Reroll,
    SellPiece,
    TakeDraft,
)
from stormgate.modes.bastion.state import Offer, Phase, Piece, Spot
from tests.bastion.monkey import EVERYTHING, Monkey, assert_can_go_on, brisk, brisk_but
from tests.bastion.scenario import (
    SPEC,
    TOUGH,
    altered,
    begin,
    do,
    finish,
    fresh,
    health,
    numbers,
    put,
    refusal,
    reloaded,
    send,
    staged,
    wait,
)

BOARD = SPEC.board


def brimming(**setup):
    """No free cell, no room in the tray and no Gold."""
    match = staged(0, **setup)
    for row in range(BOARD.rows):
        for column in range(0, BOARD.columns, 4):
            put(match, "I", column, row, 1, worth=50)
    for _ in range(BOARD.tray):
        building.gain(match.run, Piece("O", "fire", worth=50))
    market.open_break(match.run)
    return match


def play_out(match, seconds, each_tick=lambda: None):
    for _ in range(ticks(seconds)):
        if match.run.state.phase is not Phase.FIGHT:
            return
        each_tick()
        match.step()
    raise AssertionError("the wave does not end")


def test_a_full_board_and_tray_and_an_empty_purse_refuse_all_but_the_way_on():
    match = brimming()
    run, piece = match.run, min(match.run.spots)
    run.state.market[0] = Offer("reshape", shape="T")
    assert len(run.network.owners) == BOARD.columns * BOARD.rows
    commands = (
        TakeDraft(0),
        PlacePiece(piece, None),
        Buy(0, piece),
        PlacePiece(run.tray[0], Spot(0, 0)),
        Reroll(),
    )
    assert [refusal(match, each) for each in commands] == [*["tray_full"] * 3, "cell_taken", "needs_gold"]
    assert_can_go_on(match)
    do(match, Lift(piece), Drop())


def test_selling_makes_room_for_the_draft():
    match = brimming()
    do(match, SellPiece(match.run.tray[0]), TakeDraft(0))
    assert match.run.state.gold == int(50 * SPEC.progress.resale)


def test_with_no_piece_a_draft_of_mutations_is_skipped_and_the_run_is_lost_in_good_order():
    match = staged(0, library=brisk())
    match.run.state.draft = [Offer("upgrade"), Offer("retype", type="fire"), Offer("trait", trait="keen")]
    assert {refusal(match, TakeDraft(offer)) for offer in range(3)} == {"pick_a_piece"}
    while not match.outcome:
        assert_can_go_on(match)
        play_out(match, 60)
    assert match.outcome is Outcome.LOST


def test_levels_go_on_when_every_boon_has_been_taken():
    match = staged()
    state = match.run.state
    state.boons = [name for name, boon in SPEC.progress.boons.items() for _ in range(boon.most)]
    boons.gain_xp(match.run, 500)
    assert (state.level > 2, state.boon_offer, state.boons_owed) == (True, [], 0)
    do(match, CallWave())


def test_a_flood_of_xp_owes_a_bounded_number_of_boons():
    match = staged()
    boons.gain_xp(match.run, 10**15)
    assert (match.run.state.level, match.run.state.xp) == (21, boons.xp_needed(match.run) - 1)
    assert_can_go_on(reloaded(match))


def test_the_most_stun_slow_and_push_cannot_hold_a_wave_up():
    adds = {"stun": 9, "slow": 9, "push": 9, "rate": 9}
    library = brisk_but(pieces={"traits": {"tar": {"adds": adds}}})
    match = staged(library=library)
    for column in (2, 5, 8):
        put(match, "J", column, 0, traits=("tar",))
    send(begin(match), "blot", 6, 5, 1e12)
    match.run.state.falls = []
    play_out(match, 30)
    assert [breach.kind for breach in match.run.state.breaches] == ["blot"]


@pytest.mark.parametrize("juggling", [False, True])
def test_neither_holding_a_piece_nor_lifting_it_again_and_again_holds_a_wave_up_or_mends_it(juggling):
    match = staged(library=brisk())
    piece = put(match, "O", 5, 0)
    send(begin(match), "blot", 6, 2.6, TOUGH)
    wait(match, 0.5)
    match.run.state.falls, healths = [], [health(match, piece)]

    def fidget():
        healths.append(health(match, piece))
        match.submit(Lift(piece))
        if juggling:
            match.submit(Drop())

    play_out(match, 10, fidget)
    assert healths == sorted(healths, reverse=True)
    assert (healths[0] < SPEC.pieces.health, match.run.spots) == (True, {piece: Spot(5, 0)})


def test_lifting_does_not_hasten_a_shot():
    dealt = []
    for juggling in (False, True):
        match = staged()
        piece = put(match, "I", 5, 0)
        send(begin(match), "wraith", 5, 12, TOUGH, still=True)
        for tick in range(ticks(4)):
            if juggling and tick % 12 == 0:
                do(match, Lift(piece), Drop())
            match.step()
        dealt.append(match.damage_by_source()["beam"])
    assert dealt[0] >= dealt[1] > 0


@pytest.mark.parametrize("resale", [SPEC.progress.resale, 1])
def test_no_order_of_buying_changing_and_selling_makes_a_profit(resale):
    dice, library = random.Random(1), altered(progress={"resale": resale, "reroll": [0, 0]})
    match = staged(10**4, library=library, grants=EVERYTHING)
    run, state = match.run, match.run.state

    def wealth():
        return state.gold + sum(building.resale(run, id_) for id_ in state.pieces)

    for turn in range(400):
        before, piece = wealth(), dice.choice([*state.pieces, 0])
        # What was bought before a discount is not sold for more after it, nor the reverse.
        state.boons = ["haggler"] * (turn // 50 % 3)
        match.submit(dice.choice([*[Buy(dice.randrange(5), piece)] * 6, Reroll(), SellPiece(piece)]))
        assert wealth() <= before
    assert {type(command) for _, command in match.log} == {Buy, Reroll, SellPiece}


@pytest.mark.parametrize("factor", [0.001, 10])
def test_bonuses_that_multiply_without_end_can_still_be_fought_with_and_saved(factor):
    times = dict.fromkeys(("damage", "rate", "toughness"), factor)
    synergies = {
        f"s{n}": {"between": ["plain"] * 2, "times": times, "adds": {"thorns": 9}} for n in range(99)
    }
    library = altered(pieces={"synergies": synergies})
    match = staged(library=library)
    piece, _ = put(match, "I", 5, 0), put(match, "I", 6, 0)
    send(begin(match), "blot", 5, 4.2, 1e15)
    wait(match, 1)
    assert 0 < numbers(match, piece).toughness <= 20
    assert reloaded(match, library).hash() == match.hash()


def test_a_gate_that_falls_to_the_last_enemy_wins_nothing():
    match = staged()
    state = match.run.state
    state.wave, state.health = sum(state.lengths) - 1, 1
    send(begin(match), "blot", 0, 0.05)
    state.falls = []
    play_out(match, 2)
    assert (match.outcome, state.gold, len(state.history)) == (Outcome.LOST, 1000, 1)
    assert (match.grants(), refusal(match, Overload(0))) == ({}, "match_over")


def test_a_finished_wave_leaves_nothing_behind():
    match = brimming()
    assert_can_go_on(match)
    send(match, "gorgon", 5, hp=TOUGH)
    wait(match, 7)
    do(match, Lift(max(match.run.spots, key=lambda id_: match.check(Lift(id_)).allowed)))
    finish(match)
    world = match.run.world
    assert world.working_towers().all()
    assert (len(world.bolts), len(world.shots), set(world.towers.hp)) == (0, 0, {SPEC.pieces.health})


def rerun(library, match, advance):
    """`advance(copy)` gives the ticks of a frame."""
    copy, log = (
        fresh(match.setup.seed, library, grants=EVERYTHING, difficulty=match.setup.difficulty),
        match.log,
    )
    slowed = 0
    while copy.tick < match.tick:
        for _ in range(min(advance(copy), match.tick - copy.tick)):
            while len(copy.log) < len(log) and log[len(copy.log)][0] == copy.tick:
                do(copy, log[len(copy.log)][1])
            slowed += moving.pace(copy.run) < 1
            copy.step()
    do(copy, *(command for _, command in log[len(copy.log) :]))
    return copy, slowed


def test_slow_motion_changes_the_clock_and_never_the_rules():
    match, clock = Monkey(1, brisk()).play(110, save_every=1000).match, Clock()
    copy, slowed = rerun(brisk(), match, lambda copy: clock.advance(moving.pace(copy.run) / 60))
    assert (copy.hash(), slowed > 30) == (match.hash(), True)
    meterless = brisk_but(powers={"focus": {"seconds": 0.001, "refill_seconds": 600}})
    copy, less = rerun(meterless, match, lambda _: 7)
    assert less < slowed
    assert set(differences(match.snapshot(), copy.snapshot())) <= {"bastion.fight.focus"}

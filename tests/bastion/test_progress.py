"""The draft, the market, boons, encounters, and what lasts between runs."""

import pytest

from stormgate.match.match import Outcome
from stormgate.modes.bastion import boons, events, market, moving, plans, powers, unlocks, wares, waves
from stormgate.modes.bastion.commands import (
    Buy,
    CallWave,
    ChooseBoon,
    Lift,
    Reroll,
    SellPiece,
    SkipDraft,
    TakeDraft,
)
from stormgate.modes.bastion.state import Offer, Piece, Spot
from tests.bastion.scenario import (
    SPEC,
    begin,
    do,
    finish,
    fresh,
    hear,
    numbers,
    put,
    refusal,
    send,
    staged,
    wait_for,
)

PROGRESS = SPEC.progress


def pass_wave(match):
    state = match.run.state
    while state.boon_offer:
        do(match, ChooseBoon(0))
    do(match, *[SkipDraft()] * bool(state.draft), CallWave())
    finish(match)


def stocked(offer, gold=1000):
    match = staged(gold)
    match.run.state.market = [offer]
    return match, put(match, "O", 0, 0)


@pytest.mark.parametrize("seed", range(5))
def test_no_shape_stays_out_of_the_draft_for_more_than_six_waves(seed):
    match, seen = fresh(seed), []
    while not match.outcome:
        seen.append({offer.shape for offer in match.run.state.draft if offer.ware == "piece"})
        assert len(match.run.state.draft) == 3
        pass_wave(match)
    assert all(len(set().union(*seen[first : first + 7])) == 7 for first in range(len(seen) - 6))


def test_one_offer_of_the_draft_is_free_and_the_wave_waits_for_it():
    match = fresh()
    state, offer = match.run.state, match.run.state.draft[1]
    assert refusal(match, CallWave()) == "draft_first"
    do(match, TakeDraft(1))
    piece = state.pieces[max(state.pieces)]
    assert (piece.shape, piece.type, piece.spot, state.gold) == (offer.shape, offer.type, None, PROGRESS.gold)
    assert refusal(match, TakeDraft(0)) == "not_on_offer"


def test_a_full_tray_takes_no_piece_but_the_draft_can_always_be_skipped():
    match = fresh()
    match.run.state.pieces = {-id_: Piece("O", "plain") for id_ in range(SPEC.board.tray)}
    assert refusal(match, TakeDraft(0)) == "tray_full"
    do(match, SkipDraft(), CallWave())


@pytest.mark.parametrize(
    ("offer", "field", "value"),
    [
        (Offer("upgrade", price=20), "level", 2),
        (Offer("retype", type="fire", price=20), "type", "fire"),
        (Offer("reshape", shape="T", price=20), "shape", "T"),
        (Offer("trait", trait="keen", price=20), "traits", ("keen",)),
    ],
)
def test_a_ware_changes_the_piece_that_it_is_bought_for(offer, field, value):
    match, piece = stocked(offer)
    state, before = match.run.state, numbers(match, piece)
    assert refusal(match, Buy(0)) == "pick_a_piece"
    do(match, Buy(0, piece))
    assert (getattr(state.pieces[piece], field), state.gold, state.market) == (value, 980, [None])
    assert numbers(match, piece) != before
    assert piece in match.run.spots
    do(match, SellPiece(piece))
    assert (state.gold, len(match.run.world.towers)) == (980 + int(20 * PROGRESS.resale), 0)


@pytest.mark.parametrize(
    ("offer", "reason"),
    [
        (Offer("retype", type="plain"), "has_it_already"),
        (Offer("reshape", shape="O"), "has_it_already"),
        (Offer("upgrade", price=11), "needs_gold"),
    ],
)
def test_a_purchase_that_would_do_nothing_or_is_too_dear_is_refused(offer, reason):
    match, piece = stocked(offer, gold=10)
    assert refusal(match, Buy(0, piece)) == reason


def test_a_new_shape_that_finds_no_room_nearby_goes_to_the_tray():
    match, piece = stocked(Offer("reshape", shape="I"))
    for column, row in ((2, 0), (0, 2), (2, 2)):
        put(match, "O", column, row)
    do(match, Buy(0, piece))
    assert match.run.tray == [piece]


def test_a_reroll_restocks_and_grows_dearer_until_the_next_break():
    match = staged()
    state, (first, dearer) = match.run.state, PROGRESS.reroll
    before = list(state.market)
    do(match, Reroll(), Reroll())
    assert (state.gold, state.market != before) == (1000 - 2 * first - dearer, True)
    pass_wave(match)
    assert market.reroll_price(match.run) == first


def test_the_telegraph_is_what_falls():
    match = staged()
    told, heard = plans.telegraph(match.run), hear(match, events.EnemySpawned)
    match.run.state.health = 10**6
    do(match, CallWave())
    wait_for(match, events.WaveComplete)
    assert sorted((each.column, each.type) for each in heard) == sorted(
        (column, kind) for column, kinds in enumerate(told) for kind in kinds.elements()
    )


def test_a_wave_that_is_held_pays_more():
    paid = []
    for breached in (False, True):
        match = begin(staged())
        if breached:
            send(match, "blot", 0, 0.2)
            wait_for(match, events.GateDamaged)
        finish(match)
        paid.append(match.run.state.gold - 1000)
    assert paid == [round(PROGRESS.pay.first * (1 + PROGRESS.flawless)), round(PROGRESS.pay.first)]


def test_each_level_gives_a_choice_of_boons_before_the_next_wave():
    match = staged()
    boons.gain_xp(match.run, round(PROGRESS.xp_to_level.at(1) + PROGRESS.xp_to_level.at(2)))
    for _ in range(2):
        assert refusal(match, CallWave()) == "choose_a_boon"
        do(match, ChooseBoon(2))
    assert (match.run.state.level, len(match.run.state.boons)) == (3, 2)
    do(match, CallWave())


@pytest.mark.parametrize(
    ("scenario", "bosses"), [("storm", ("lancer", "wyrm")), ("eclipse", ("hive", "gorgon"))]
)
def test_a_scenario_has_a_mini_boss_in_its_second_encounter_and_ends_with_a_boss(scenario, bosses):
    match, met = fresh(difficulty=scenario), []
    while not match.outcome:
        at = plans.stage(match.run, match.wave + 1)
        met += [
            (fall.kind, at.encounter, at.wave == at.waves)
            for fall in match.run.state.falls
            if fall.kind in bosses
        ]
        pass_wave(match)
    assert met == [(bosses[0], 2, False), (bosses[1], 3, True)]
    assert (match.outcome, match.grants()[f"won.{scenario}"]) == (Outcome.WON, 1)
    assert unlocks.scenario_open(SPEC, match.grants(), "eclipse") is (scenario == "storm")


def test_encounters_last_six_to_ten_waves():
    assert {length for seed in range(12) for length in fresh(seed).run.state.lengths} == {6, 7, 8, 9, 10}


def test_four_types_are_there_at_first_and_records_open_the_rest():
    assert fresh().run.state.types == ("plain", "fire", "air", "earth")
    for name, goal in PROGRESS.unlocks.items():
        assert name not in fresh(grants={goal.record: goal.least - 1}).run.state.types
        match = fresh(grants={goal.record: goal.least})
        assert name in {wares.deal(match.run, "piece", match.chance["any"]).type for _ in range(80)}


def gauges(match):
    """One figure for each thing that a gift can change."""
    run, figures = match.run, {"gold": match.run.state.gold, "health": match.run.state.health}
    run.state.pieces, run.state.draft = {}, []
    pieces = [put(match, "I", column, 0, 1) for column in (0, 4, 8)]
    pieces += [put(match, shape, 3 * (n % 4), 2 + 2 * (n // 4)) for n, shape in enumerate("OTSZJL")]
    for id_ in pieces[2:]:
        for stat, value in numbers(match, id_)._asdict().items():
            figures[run.state.pieces[id_].shape, stat] = value
    figures |= {
        "pay": waves.pay(run, 9, True),
        "discount": -wares.price(run, Offer("piece", price=100)),
        "overload": powers.overload_damage(run),
        "row_beam": powers.row_damage(run, 0),
        "synergy": numbers(match, pieces[1]).damage,
    }
    run.state.wave, run.state.health = run.state.lengths[0] - 1, 1
    do(begin(match), Lift(pieces[0]))
    moving.step(run)
    figures["focus"], run.state.fight.xp = run.state.fight.focus, 100
    finish(match)
    return figures | {"xp": run.state.history[-1].xp, "mending": run.state.health}


def assert_helps(gift, gifted):
    plain = gauges(fresh())
    shapes = gift.shapes or SPEC.pieces.shapes
    wanted = {*gift.favours, *((shape, stat) for shape in shapes for stat in {*gift.adds, *gift.times})}
    assert wanted <= {name for name, value in gauges(gifted).items() if value > plain[name]}


@pytest.mark.parametrize("name", PROGRESS.boons)
def test_a_boon_does_what_it_says(name):
    match = fresh()
    match.run.state.boon_offer = [name]
    do(match, ChooseBoon(0))
    assert_helps(PROGRESS.boons[name], match)


@pytest.mark.parametrize("name", PROGRESS.perks)
def test_a_perk_comes_with_its_record_and_does_what_it_says(name):
    perk = PROGRESS.perks[name]
    record = "won.storm" if perk.needs.record == "wins" else perk.needs.record
    assert name not in fresh(grants={record: perk.needs.least - 1}).run.state.perks
    assert_helps(perk, fresh(grants={record: perk.needs.least}))


def test_the_profile_keeps_its_bests():
    match = staged(grants={"best_wave": 9})
    for column in (0, 4, 8):
        put(match, "I", column, 0, 1)
    begin(match)
    do(match, Lift(min(match.run.spots)))
    finish(match)
    assert match.grants() == {"best_wave": 9, "rows": 1, "edges": 2, "synergies": 1}
    assert match.run.spots[min(match.run.spots)] == Spot(0, 0, 1)

"""The draft, and how cards go round: drawing, holding, redrawing, exhausting and thinning."""

from collections import Counter

import pytest

from stormgate.modes.expedition import events
from stormgate.modes.expedition.commands import Choose, EndTurn, HoldCard, NextRound, PlayCard, Redraw, Visit
from stormgate.modes.expedition.state import Phase
from tests.expedition.scenario import (
    SPEC,
    at,
    choose,
    do,
    drafted,
    fresh,
    gains,
    give,
    hear,
    kinds_in,
    offered,
    pass_round,
    pass_wave,
    play,
    put,
    refusal,
    staged,
)


def test_the_draft_makes_a_deck_of_nine_and_deals_five():
    match, asked = fresh(), []
    for pick in ("river", "swamp", "scout", "fishery", "herb_hut", "thorn"):
        asked.append(" ".join(offered(match)))
        choose(match, pick)
    assert asked == [
        "forest mountain plain river swamp",
        "forest mountain plain swamp",
        "arrow bombard scout",
        "woodcutter fishery herb_hut quarry",
        "woodcutter herb_hut quarry",
        "frost flame thorn boulder",
    ]
    state = match.run.state
    assert " ".join(kinds_in(match, "deck")) == "river river swamp swamp scout fishery herb_hut path thorn"
    assert (state.phase, state.round, len(state.deck.hand), len(state.deck.draw)) == (Phase.PLAYER, 1, 5, 4)
    assert state.elements == {"nature": 1}


def test_the_seed_shuffles_the_deck():
    assert len({tuple(drafted(seed).run.state.deck.hand) for seed in range(4)}) > 2


def test_the_discards_are_shuffled_in_only_when_the_draw_pile_runs_out():
    match = staged()
    piles = match.run.state.deck
    first, waiting = list(piles.hand), list(piles.draw)
    heard = hear(match, events.CardsDiscarded, events.DeckShuffled, events.CardsDrawn)
    pass_round(match)
    assert heard == [
        events.CardsDiscarded(tuple(first)),
        events.DeckShuffled(),
        events.CardsDrawn(tuple(piles.hand)),
    ]
    assert piles.hand[:4] == waiting[::-1]
    assert sorted([piles.hand[4], *piles.draw]) == sorted(first)


@pytest.mark.parametrize("kind", ["forest", "arrow", "frost", "path"])
def test_a_played_card_costs_its_price_and_is_discarded(kind):
    match = staged()
    cost = SPEC.deck.cards[kind].cost
    assert gains(match, play, kind, at(match, 4, 1)) == {name: -amount for name, amount in cost.items()}
    assert kinds_in(match, "discard") == [kind]


def test_a_card_is_exhausted_after_its_plays():
    match = staged()
    piles, plays = match.run.state.deck, SPEC.deck.cards["woodcutter"].plays
    card, heard = give(match, "woodcutter"), hear(match, events.CardExhausted)
    for number in range(plays):
        if number:
            piles.hand.append(piles.discard.pop())
        assert not heard
        put(match, "forest", at(match, -1 - number, 0))
        do(match, PlayCard(card, at(match, -1 - number, 0)))
    assert heard == [events.CardExhausted(card, "woodcutter")]
    pass_round(match, 3)
    assert piles.exhausted == [card]


def test_a_held_card_costs_5_gold_and_stays_for_one_round_beside_a_full_hand():
    match = staged()
    piles = match.run.state.deck
    card = piles.hand[2]
    assert gains(match, do, HoldCard(card)) == {"gold": -5}
    assert gains(match, pass_round) == SPEC.progress.income
    assert (piles.hand[0], len(piles.hand), piles.held) == (card, 6, [])


def test_the_fee_comes_back_when_the_card_is_let_go():
    match = staged()
    card = match.run.state.deck.hand[0]
    do(match, HoldCard(card))
    assert gains(match, do, HoldCard(card, held=False)) == {"gold": 5}


def test_the_fee_comes_back_when_the_card_is_played_and_helps_to_pay_for_it():
    match = staged()
    state, card = match.run.state, give(match, "arrow")
    state.resources["gold"] = SPEC.deck.cards["arrow"].cost["gold"]
    do(match, HoldCard(card), PlayCard(card, at(match, 2, 1)))
    assert (state.resources["gold"], state.deck.held) == (0, [])


def test_a_redraw_costs_10_gold_keeps_what_is_held_and_brings_other_cards():
    match = staged()
    piles = match.run.state.deck
    (kept, *going), waiting = piles.hand, set(piles.draw)
    do(match, HoldCard(kept))
    assert gains(match, do, Redraw()) == {"gold": -10}
    assert (set(piles.hand), piles.held, piles.discard) == ({kept, *waiting}, [kept], going)


def test_a_redraw_from_a_thin_deck_still_fills_the_hand():
    match = staged()
    piles = match.run.state.deck
    waiting = set(piles.draw)
    do(match, Redraw())
    assert len(piles.hand) == 5
    assert waiting < set(piles.hand)


def test_a_hand_never_holds_more_than_ten():
    match = staged()
    state = match.run.state
    for _ in range(9):
        give(match, "forest")
    state.boons["draw"] = 3
    do(match, *map(HoldCard, state.deck.hand[:4]))
    pass_round(match)
    assert len(state.deck.hand) == 10


def test_a_run_goes_on_with_no_cards_left():
    match = staged()
    piles = match.run.state.deck
    piles.exhausted, piles.hand, piles.draw = piles.hand + piles.draw, [], []
    pass_round(match, 2)
    assert (match.run.state.round, piles.hand) == (3, [])


def test_a_trading_post_thins_the_deck_down_to_seven():
    match = staged()
    post, before = at(match, -1, 0), Counter(kinds_in(match, "deck"))
    put(match, "trading_post", post)
    for kind in ("forest", "arrow"):
        do(match, Visit(post))
        cards = [option.card for option in match.run.state.choices[0].options]
        assert sorted(cards) == sorted(set(kinds_in(match, "deck")))
        assert gains(match, do, Choose(cards.index(kind))) == {"gold": -SPEC.deck.thinning_fee}
    assert kinds_in(match, "exhausted") == ["forest", "arrow"]
    assert Counter(kinds_in(match, "deck")) == before - Counter(["forest", "arrow"])
    assert refusal(match, Visit(post)) == "deck_too_small"


def test_all_cards_but_paths_can_be_played_while_monsters_walk():
    match = staged()
    do(match, EndTurn())
    match.step()
    play(match, "forest", at(match, 2, 1), at(match, -1, 0))
    play(match, "arrow", at(match, 2, 1))
    play(match, "woodcutter", at(match, -1, 0))
    assert match.run.world.towers.id.tolist() == [at(match, 2, 1)]
    for kind in ("path", "crossroad"):
        assert refusal(match, PlayCard(give(match, kind), at(match, 4, 1))) == "road_in_use"


def test_a_round_is_a_turn_a_wave_and_a_pause():
    match = staged()
    state, heard = match.run.state, hear(match)
    for _ in range(60):
        match.step()
    assert (state.phase, match.wave, heard) == (Phase.PLAYER, 0, [])
    pass_wave(match)
    assert (state.phase, match.wave) == (Phase.CLEARED, 1)
    do(match, NextRound())
    assert (state.phase, state.round, match.wave) == (Phase.PLAYER, 2, 1)
    assert [event.name for event in heard][:3] == ["wave-started", "wave-complete", "round-started"]

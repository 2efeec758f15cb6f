"""Undo takes back any step of the turn, but nothing that showed the player something new."""

import pytest

from stormgate.modes.expedition import encounters, events
from stormgate.modes.expedition.commands import (
    Choose,
    Decline,
    EndTurn,
    HoldCard,
    NextRound,
    PlayCard,
    Redraw,
    Undo,
    Visit,
)
from tests.expedition.scenario import (
    at,
    choose,
    do,
    fresh,
    give,
    hear,
    offered,
    pass_wave,
    position,
    put,
    refusal,
    reloaded,
    staged,
)

PLACES = "holy_spring", "training_ground", "trading_post", "forge", "merchant", "ancient_watchtower"
CARDS = {"forest": (1, 2), "arrow": (2, 1), "woodcutter": (1, 1), "path": (3, 0), "scout": (5, 0)}


def busy():
    """With a command for each card and each place."""
    match = staged(road=2)
    put(match, "forest", at(match, 1, 1), at(match, 2, 1))
    put(match, "arrow", at(match, 2, 1))
    moves = {kind: PlayCard(give(match, kind), at(match, *cell)) for kind, cell in CARDS.items()}
    for row, kind in enumerate(PLACES):
        put(match, kind, at(match, -5, row))
        moves[kind] = Visit(at(match, -5, row))
    put(match, "element_source", at(match, 0, -2), element="fire")
    return match, moves | {"mine": Visit(at(match, 0, -2))}


def test_a_whole_turn_is_undone_step_by_step_and_also_after_a_load():
    match, moves = busy()
    steps = [
        [HoldCard(moves["arrow"].card)],
        *([moves[kind]] for kind in ("forest", "arrow", "woodcutter", "path")),
        *([moves[kind], Choose(0)] for kind in ("holy_spring", "trading_post", "forge")),
        *([moves[kind], Choose(0), Choose(0)] for kind in ("training_ground", "mine")),
    ]
    positions = []
    for step in steps:
        positions.append(position(match))
        do(match, *step)
    for each in (reloaded(match), match):
        heard = hear(each)
        for earlier in reversed(positions):
            do(each, Undo())
            assert position(each) == earlier
        assert heard == [events.StepUndone()] * len(steps)
        assert refusal(each, Undo()) == "no_step_to_undo"


def test_a_visit_that_is_left_is_no_step():
    match, moves = busy()
    before = position(match)
    do(match, moves["forest"], moves["holy_spring"], Decline(), Undo())
    assert position(match) == before


@pytest.mark.parametrize("telling", ["scout", "redraw", "merchant", "ancient_watchtower"])
def test_lifted_fog_a_drawn_card_and_a_shops_stock_are_final_and_so_is_all_before(telling):
    match, moves = busy()
    do(match, moves["forest"], moves.get(telling, Redraw()))
    if telling == "ancient_watchtower":
        do(match, Choose(0))
    assert refusal(match, Undo()) == "no_step_to_undo"


def test_a_redraw_that_needs_no_shuffle_is_final_too():
    match = staged()
    do(match, *map(HoldCard, match.run.state.deck.hand[1:]))
    chance = match.chance.state()
    do(match, Redraw())
    assert (match.chance.state(), refusal(match, Undo())) == (chance, "no_step_to_undo")


def test_a_purchase_is_undone_and_the_stock_is_the_same():
    match, moves = busy()
    do(match, moves["merchant"])
    before, stock = position(match), offered(match)
    do(match, Choose(1), Undo())
    assert (position(match), offered(match)) == (before, stock)


def test_an_answer_to_an_event_is_undone_unless_it_rolled():
    match = staged()
    encounters.begin_event(match.run, "ruined_outpost", None)
    before = position(match)
    choose(match, "loot")
    do(match, Undo())
    assert position(match) == before
    choose(match, "rebuild")
    assert refusal(match, Undo()) == "no_step_to_undo"


def test_the_draft_is_undone_pick_by_pick_until_the_first_hand_is_dealt():
    match, positions = fresh(), []
    for _ in range(5):
        positions.append(position(match))
        do(match, Choose(1))
    for earlier in reversed(positions):
        do(match, Undo())
        assert position(match) == earlier
    do(match, *[Choose(0)] * 6)
    assert refusal(match, Undo()) == "no_step_to_undo"


def test_nothing_is_undone_in_a_wave_or_from_before_one():
    match, moves = busy()
    do(match, moves["forest"], EndTurn(), moves["arrow"])
    assert refusal(match, Undo()) == "undo_in_own_turn"
    match, moves = busy()
    do(match, moves["forest"])
    pass_wave(match)
    assert refusal(match, Undo()) == "undo_in_own_turn"
    do(match, NextRound())
    assert refusal(match, Undo()) == "no_step_to_undo"


def test_only_the_last_100_steps_are_kept():
    match = staged()
    card = match.run.state.deck.hand[0]
    do(match, *[HoldCard(card), HoldCard(card, held=False)] * 52)
    assert len(match.history.steps) == 100

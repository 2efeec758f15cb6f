"""Taking pieces up, turning them and putting them down, by mouse, keys and pad."""

import pytest

from stormgate.combat.units import TICK_RATE
from stormgate.modes.bastion import building, grid
from stormgate.modes.bastion import commands as c
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Offer, Piece, Spot
from stormgate.screens.bastion.hand import grasp
from tests.bastion import scenario
from tests.bastion.scenario import SPEC
from tests.graphics.bastion.hands import CursorHands, Hands, KeyPresser, PadPresser
from tests.graphics.gamepad import Gamepad
from tests.graphics.player import RIGHT


@pytest.fixture
def player(keep):
    """A square at the bottom left, and an upright bar in column 5."""
    match = scenario.staged()
    pieces = scenario.put(match, "O", 0, 0, type="fire"), scenario.put(match, "I", 5, 0)
    player = keep(match)
    player.square, player.bar = pieces
    player.wait(0.5)
    return player


@pytest.fixture
def fighter(player):
    scenario.begin(player.match)
    player.wait(0.5)
    return player


def spot(player, piece):
    return player.state.pieces[piece].spot


def ticks_in(player, seconds):
    before = player.match.tick
    player.wait(seconds)
    return player.match.tick - before


@pytest.mark.parametrize("name", SPEC.pieces.shapes)
def test_the_block_that_a_piece_is_held_by_stays_under_the_cursor_as_it_turns(name):
    shape = SPEC.pieces.shapes[name]
    for cell in grid.turned(shape.cells, 0):
        hand = grasp(1, Piece(name, "plain", spot=Spot(0, 0)), shape, cell)
        for _ in range(grid.TURNS):
            around = {(column - hand.pivot[0], row - hand.pivot[1]) for column, row in hand.cells}
            hand = hand.turned(1)
            cells = grid.cells_at(shape, hand.spot_at(SPEC.board, (5, 3)))
            assert set(cells) == {(5 + up, 3 - across) for across, up in around}
        assert hand.turned(-1).turned(1) == hand


def test_a_drag_or_two_clicks_move_a_piece_by_the_block_that_it_was_taken_by(player):
    player.drag(player.cell(1, 1), player.cell(8, 4))
    assert spot(player, player.square) == Spot(7, 3)
    player.click(player.cell(7, 3))
    assert player.session.hand
    player.click(player.cell(2, 2))
    assert (spot(player, player.square), player.session.hand) == (Spot(2, 2), None)


def test_a_drag_that_is_gone_from_its_piece_within_a_frame_still_carries_it(player):
    player.move(player.cell(1, 1))
    player.lunge(player.cell(2, 1))
    player.release(player.cell(3, 3))
    assert spot(player, player.square) == Spot(2, 2)


def test_an_edge_pushes_the_piece_back_onto_the_board(player):
    player.drag(player.cell(5, 0), player.cell(11, 7))
    assert spot(player, player.bar) == Spot(11, 3)


@pytest.mark.parametrize(("cell", "why"), [((5, 1), "Another piece"), ((5, 12), "go on the board")])
@pytest.mark.parametrize("phase", ["player", "fighter"])
def test_a_piece_dropped_where_it_cannot_go_returns_at_no_cost(request, phase, cell, why):
    player = request.getfixturevalue(phase)
    gold = player.state.gold
    player.drag(player.cell(0, 0), player.cell(*cell))
    assert (spot(player, player.square), player.state.gold) == (Spot(0, 0), gold)
    assert (player.session.hand, player.state.fight.lifted) == (None, None)
    assert player.sees(why)


def test_the_right_button_the_wheel_and_the_keys_turn_it(player):
    player.click(player.cell(5, 1))
    player.click(player.cell(6, 4), RIGHT)
    player.wheel(-1)
    player.key("r")
    player.key("q")
    assert player.session.hand.turns == 2


def test_an_offer_is_tried_for_nothing_and_paid_for_when_it_is_put_down(player):
    player.state.market[0] = Offer("piece", "O", "fire", price=30)
    player.match.submit(c.PlacePiece(player.bar, Spot(6, 0)))
    player.choose("market 0")
    player.move(player.cell(2, 0))
    assert [seam.synergy for seam in player.session.network.seams] == ["inferno"] * 2
    player.key("escape")
    assert (player.state.gold, player.session.network.seams, player.app.shell.covered) == (1000, (), False)
    player.drag(player.control("market 0"), player.cell(2, 0))
    assert (player.state.gold, player.run.network.synergies) == (970, {"inferno": 2})


def test_an_offer_that_is_too_dear_is_not_taken_up(player):
    player.state.market[0], player.state.gold = Offer("upgrade", price=30), 12
    player.match.submit(c.PlacePiece(player.bar, Spot(6, 0)))
    player.choose("market 0")
    assert player.session.mutation is None
    assert player.sees("Needs 18 more Gold")


def test_a_mutation_waits_for_a_piece_that_it_suits(player):
    player.state.market[0] = Offer("retype", type="fire", price=10)
    player.match.submit(c.PlacePiece(player.bar, Spot(6, 0)))
    player.choose("market 0")
    player.click(player.cell(0, 0))
    assert player.sees("It has that already")
    player.click(player.cell(6, 0))
    assert (player.state.pieces[player.bar].type, player.session.mutation) == ("fire", None)


def test_the_tray_and_the_sale_take_what_is_dragged_to_them_and_nothing_else(player):
    player.move(player.cell(0, 0))
    player.key("delete")
    assert player.square in player.state.pieces
    player.drag(player.cell(0, 0), player.control("tray"))
    assert player.run.tray == [player.square]
    player.drag(player.control(f"piece {player.square}"), player.control("sell"))
    assert player.square not in player.state.pieces


def test_an_improved_piece_is_sold_only_by_a_second_press(player):
    player.state.pieces[player.square].level = 3
    player.drag(player.cell(0, 0), player.control("sell"))
    assert player.square in player.state.pieces
    assert player.sees("Sell it again")
    player.key("delete")
    assert player.square not in player.state.pieces


def test_an_offer_misplaced_by_keys_is_one_press_away_again(keep):
    match = scenario.fresh()
    scenario.put(match, "O", 0, 0)
    keys = KeyPresser(keep(match))
    keys.choose("draft 1")
    while keys.session.preview.verdict.allowed:
        keys.do("left")
        keys.do("down")
    keys.do("use")
    assert keys.session.hand is None
    keys.do("use")
    assert keys.session.held_control == "draft 1"


@pytest.mark.parametrize("speed", ["1", "3"])
def test_a_lifted_piece_slows_time_to_a_fifth_until_the_meter_is_empty(fighter, speed):
    fighter.key(speed)
    fighter.press(fighter.cell(0, 0))
    assert ticks_in(fighter, 1) == pytest.approx(TICK_RATE / 5, abs=1)
    fighter.state.fight.focus = 0.0
    assert ticks_in(fighter, 1) == pytest.approx(TICK_RATE, abs=1)
    fighter.release(fighter.cell(8, 2))
    assert ticks_in(fighter, 1) == pytest.approx(TICK_RATE * int(speed), abs=1)


def test_nothing_is_lifted_or_fired_while_paused_and_a_pause_puts_a_piece_back(fighter):
    fighter.click(fighter.cell(0, 0))
    fighter.move(fighter.cell(8, 2))
    fighter.key("space")
    fighter.click(fighter.cell(5, 0))
    assert fighter.sees("Not while the wave is paused")
    fighter.key("f")
    assert fighter.commands[-2:] == [c.Lift(fighter.square), c.Drop()]


def test_a_wave_that_ends_empties_the_hand(fighter):
    fighter.press(fighter.cell(0, 0))
    scenario.finish(fighter.match)
    fighter.release(fighter.cell(8, 2))
    assert (fighter.session.hand, spot(fighter, fighter.square)) == (None, Spot(0, 0))


def test_a_run_saved_with_a_piece_in_the_air_opens_with_it_back(keep):
    match = scenario.staged()
    piece = scenario.put(match, "O", 0, 0)
    scenario.do(scenario.begin(match), c.Lift(piece))
    assert keep(scenario.reloaded(match)).run.spots == {piece: Spot(0, 0)}


def test_the_overload_goes_by_a_right_click_its_key_or_its_button(fighter):
    fighter.click(fighter.cell(3, 11), RIGHT)
    fighter.state.fight.charge = 1.0
    fighter.move(fighter.cell(7, 2))
    fighter.key("f")
    fighter.state.fight.charge = 1.0
    fighter.choose("overload")
    fighter.click(fighter.cell(0, 0))
    assert fighter.commands[-3:] == [c.Overload(3), c.Overload(7), c.Overload(0)]


def test_five_presses_dodge_a_barrage(fighter):
    scenario.send(fighter.match, "spitter", 2, hp=scenario.TOUGH)
    threats, keys = fighter.run.world.threats, KeyPresser(fighter)
    while not len(threats):
        fighter.match.step()
    for action in ("up", "next_piece", "use", "next_piece", "use"):
        keys.do(action)
    fighter.wait_until(lambda: not len(threats))
    assert fighter.state.fight.dodges == 1


def test_the_keys_find_a_free_place_for_a_piece_from_the_tray(player):
    piece = building.gain(player.run, Piece("I", "air"))
    player.match.submit(c.PlacePiece(player.bar, Spot(6, 2)))
    keys = KeyPresser(player)
    keys.choose(f"piece {piece}")
    keys.do("use")
    assert piece in player.run.spots


def test_the_first_press_after_the_mouse_enters_the_panels_at_the_draft(keep):
    player = keep()
    player.key("i")
    assert player.app.services.interface.focus.name == "draft 0"


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_break_can_be_played_by_any_device(keep, device):
    player = keep(seed=2)
    player.state.gold = 70
    with Gamepad(player) as pad:
        presser = PadPresser(player, pad) if device == "pad" else KeyPresser(player)
        hands = Hands(player) if device == "mouse" else CursorHands(presser)
        hands.play_until(BASTION.bots["expert"], lambda: player.state.wave)
        player.app.services.input.device = "mouse"
    assert {"TakeDraft", "PlacePiece", "Buy", "CallWave"} <= set(hands.landed)
    assert player.session.fighting


def test_an_unsteady_click_still_takes_a_piece_from_the_tray(player):
    scenario.do(player.match, c.PlacePiece(player.square, None))
    player.frames(2)
    x, y = player.control(f"piece {player.square}")
    player.drag((x - 5, y), (x + 5, y))
    player.click(player.cell(9, 3))
    assert player.run.network.owners.get((9, 3)) == player.square

"""The cursor and the focus, by injected keys."""

import random

import numpy as np
import pytest

from stormgate.modes.defense import commands, events
from stormgate.modes.defense.state import Crystal
from stormgate.screens.defense import targets
from stormgate.screens.defense.cursor import next_stop
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.targets import Kind
from tests.defense.scenario import BUSY, STILL, Scene
from tests.graphics.gamepad import Gamepad
from tests.graphics.mouseless import WAYS, CursorHands, Typist
from tests.graphics.player import patch


@pytest.fixture
def typist(sit_down):
    """Paused before wave 6, with a full purse and Conduits on junctions 2 and 3."""
    player = sit_down(**STILL)
    scene = player.scene.skip_to(6).fund(energy=1000, charge=100)
    player.key("space")
    typist = Typist(player)
    typist.first, typist.second = scene.place(2), scene.place(3)
    scene.forget()
    return typist


def spot(player, junction):
    return player.scene.board.junctions[junction].point


def last_command(player):
    return player.match.log[-1][1]


def test_a_new_player_builds_where_the_hint_points_with_enter_alone(sit_down):
    player = sit_down(first_run=True)
    player.key("enter")
    assert player.sees("press Enter to build")
    wanted = player.app.screen.guide.hint.anchor
    player.key("enter")
    assert spot(player, last_command(player).junction) == wanted


def test_the_key_that_brings_the_cursor_up_does_nothing_else(player):
    player.key("enter")
    assert (player.match.log, player.session.by_mouse) == ([], False)
    assert player.sees("Build a Conduit 25")
    assert player.session.aim.verdict.allowed


def test_a_hotkey_leaves_the_mouse_in_charge_and_a_moved_mouse_takes_it_back(player):
    player.move(player.junction(4))
    player.key("2")
    assert player.session.by_mouse
    player.key("arrow_left")
    assert (player.session.by_mouse, player.session.aim.target.id) == (False, 4)
    player.key("i")
    x, y = player.junction(4)
    player.move((x + 2, y))
    assert player.app.services.interface.focus.name
    player.move(player.junction(5))
    assert (player.app.services.interface.focus.name, player.session.aim.target.id) == (None, 5)


@pytest.mark.parametrize("seed", range(3))
def test_the_arrows_lead_from_every_stop_to_every_other(player, seed):
    scene = Scene(seed).skip_to(26)
    stops = targets.stops(scene.battle, player.session.controls.reach)
    ways = {stop: {next_stop(stop.point, way, stops) for way in WAYS.values()} - {None} for stop in stops}
    assert len(stops) > 30
    for start in stops:
        reached, fresh = {start}, {start}
        while fresh := set().union(*map(ways.get, fresh)) - reached:
            reached |= fresh
        assert len(reached) == len(stops)


def test_the_cursor_and_the_focus_wear_the_designs_outline(typist):
    def cyan(picture):
        return np.abs(picture[..., :3] - (0x00, 0xD4, 0xFF)).max(axis=-1) < 24

    typist.go_to(spot(typist, 5))
    typist.wait(0.3)
    assert cyan(patch(typist.picture(), typist.junction(5), 26)).sum() > 60
    typist.focus_on("undo")
    typist.wait(0.3)
    rect = typist.interface.focus.control.rect
    assert (
        cyan(typist.picture()[round(rect.bottom) : round(rect.bottom) + 9, round(rect.centre[0])]).sum() == 2
    )


def test_a_refusal_shows_at_the_cursor(typist):
    typist.scene.fund(energy=0)
    typist.go_to(spot(typist, 5))
    assert typist.sees("more Energy")
    typist.key("enter")
    assert typist.session.refusal.at == pytest.approx(typist.junction(5))


def test_link_goes_to_the_nearest_partner_with_a_preview_and_sell_removes_it(typist):
    typist.go_to(spot(typist, 2))
    typist.key("l")
    assert typist.session.aim.command == commands.CreateLink(typist.first, typist.second)
    assert typist.sees("Link to this one")
    typist.key("enter")
    (made,) = typist.scene.of(events.LinkCreated)
    stops = targets.stops(typist.scene.battle, typist.session.controls.reach)
    typist.go_to(next(stop.point for stop in stops if stop.kind is Kind.LINK))
    typist.key("x")
    assert last_command(typist) == commands.RemoveLink(made.link)


def test_the_menu_moves_links_unlinks_and_sells(typist):
    hands = CursorHands(typist)
    assert hands.perform(commands.CreateLink(typist.second, typist.first))
    assert hands.perform(commands.RemoveLink(typist.scene.of(events.LinkCreated)[0].link))
    assert hands.perform(commands.MoveConduit(typist.first, 7))
    for key in ("enter", "arrow_down", "arrow_down", "enter"):
        typist.key(key)
    assert last_command(typist) == commands.SellConduit(typist.first)
    assert (typist.interface.focus.name, typist.session.aim.command) == (None, commands.PlaceConduit(7))


def test_sell_means_the_conduit_under_the_cursor_not_the_one_selected_before(typist):
    CursorHands(typist).select(typist.first)
    typist.go_to(spot(typist, 3))
    typist.key("x")
    assert last_command(typist) == commands.SellConduit(typist.second)


def test_enemies_come_up_by_how_soon_they_reach_the_gate(typist):
    scene = typist.scene.stage(6)
    far, arriving, near = scene.spawn(at=10), scene.spawn(at=400, arriving=True), scene.spawn(at=300)
    typist.frames(1)
    aimed = []
    for _ in range(4):
        typist.key("j")
        aimed.append(typist.session.aim.command.enemy)
    assert aimed == [near, far, arriving, near]
    typist.key("j")
    typist.key("enter")
    assert last_command(typist) == commands.Zap(far)


def test_zap_needs_no_aim_even_beside_the_mouse(typist):
    typist.key("k")
    assert typist.sees("No enemy is on the field")
    scene = typist.scene.stage(6)
    _, near = scene.spawn(at=10), scene.spawn(at=300)
    typist.key("k")
    assert (last_command(typist), typist.session.by_mouse) == (commands.Zap(near), True)


def test_pressing_on_after_the_last_enemy_buys_nothing(typist):
    scene = typist.scene.stage(6)
    enemy = scene.spawn(at=scene.beside(5), hp=1)
    typist.frames(1)
    for key in ("j", "enter", "enter", "enter"):
        typist.key(key)
    assert last_command(typist) == commands.Zap(enemy)


def test_the_cursor_collects_a_crystal_and_overloads_the_gate(typist):
    scene, hands = typist.scene.stage(6), CursorHands(typist)
    scene.state.crystals[900] = Crystal(900, 1, 90.0, 70.0, scene.match.tick)
    scene.spawn(at=scene.world.routes.length[0] / 1024 - 20)
    assert hands.perform(commands.CollectCrystal(900))
    assert hands.perform(commands.Overload())


def test_the_edges_of_the_field_lead_to_the_panel_and_back_and_escape_steps_outwards(typist):
    CursorHands(typist).select(typist.first)
    focus = typist.interface.focus
    for _ in range(12):
        if not focus.name:
            typist.key("arrow_down")
    assert focus.control.rect.y >= typist.session.layout.field.bottom
    typist.key("arrow_up")
    assert focus.name is None
    typist.key("i")
    states = []
    for _ in range(3):
        typist.key("escape")
        states.append((focus.name, typist.session.selected_id, typist.app.shell.covered))
    assert states == [(None, typist.first, False), (None, None, False), (None, None, True)]


def test_an_upgrade_is_two_keys_from_the_field_and_previews_its_range(typist):
    CursorHands(typist).select(typist.first)
    typist.key("i")
    typist.key("enter")
    assert last_command(typist) == commands.UpgradeConduit(typist.first, "damage")
    typist.focus_on("upgrade range")
    assert typist.session.range_preview == pytest.approx(88)


def test_the_focus_outlasts_its_control_and_a_dialog(typist):
    focus = typist.interface.focus
    CursorHands(typist).select(typist.first)
    typist.choose("panel sell")
    assert focus.control.rect.y >= typist.session.layout.field.bottom
    typist.choose("wave counter")
    assert focus.name == "close summary"
    typist.key("enter")
    assert focus.name == "wave counter"
    typist.choose("call wave")
    assert focus.name is None


def test_shift_counts_even_if_it_is_let_go_within_the_frame(typist):
    typist.hold("shift")
    typist.hold("tab")
    typist.let_go("shift")
    typist.let_go("tab")
    assert typist.session.selected_id == typist.second


def test_hammering_enter_as_the_gate_falls_does_not_skip_the_summary(player):
    player.key("arrow_left")
    lost = player.match
    player.scene.stage(1).leak(count=40)
    for _ in range(12):
        player.key("enter")
        player.wait(0.15)
    assert (player.match, player.app.services.interface.focus.name) == (lost, "new run")
    player.wait(0.5)
    player.key("enter")
    assert player.match is not lost


def test_whatever_keys_and_a_pad_press_the_player_is_left_something_to_steer(sit_down):
    player, chance = sit_down(first_run=True, **BUSY), random.Random(1)
    keys = [*(f"arrow_{way}" for way in WAYS), "enter", "enter", "tab", "backspace", "f1", *"uijklmxqnb14"]
    buttons = ["face_a", "face_b", "face_x", "lshoulder", "rshoulder", "dpad_up", "dpad_left", "lstick"]
    with Gamepad(player) as pad:
        player.key("enter")
        for _ in range(150):
            player.key(chance.choice(keys)) if chance.random() < 0.7 else pad.tap(chance.choice(buttons))
            if player.app.shell.covered:
                player.key("escape")
                player.frames(1)
            else:
                assert player.session.aim or player.app.services.interface.focus.control
    assert len({type(command) for _, command in player.match.log}) >= 4


def test_the_focus_does_not_come_back_when_the_mouse_closes_what_a_key_opened(typist):
    player = typist.player
    player.move(player.gate)
    typist.choose("open settings")
    player.choose("close settings")
    assert (player.app.shell.covered, typist.interface.focus.name) == (False, None)


def test_every_key_for_one_conduit_means_the_one_under_the_cursor(typist):
    typist.key("arrow_left")
    typist.session.select(typist.first)
    typist.go_to(spot(typist, 3))
    typist.key("q")
    assert last_command(typist) == commands.UpgradeConduit(typist.second, "damage")
    typist.key("escape")
    typist.key("w")
    assert last_command(typist) == commands.UpgradeMany("range", None, to_max=False)


def test_the_cursor_passes_over_dormant_lines(player):
    battle = player.scene.battle
    stops = targets.stops(battle, player.session.controls.reach)
    lines = {battle.board.junctions[stop.id].line for stop in stops if stop.kind is Kind.JUNCTION}
    assert lines == {0}
    assert len({junction.line for junction in battle.board.junctions}) > 1


def test_a_dialog_that_another_opens_gets_the_focus(typist):
    typist.scene.skip_to(26)
    typist.key("arrow_left")
    typist.session.open_dialog(Dialog.PRESTIGE)
    typist.wait(1)
    typist.choose("see summary")
    typist.frames(2)
    assert typist.session.dialog is Dialog.SUMMARY
    assert typist.app.services.interface.focus.control


def test_a_menu_opens_with_the_ring_and_left_keeps_to_its_row(typist):
    focus = typist.app.services.interface.focus
    typist.key("arrow_left")
    typist.key("escape")
    typist.frames(1)
    assert focus.name == "pause resume"
    typist.choose("pause settings")
    typist.wait(0.4)
    focus.name = "close settings"
    typist.key("arrow_left")
    assert focus.name == "packs"

"""Building a Hammer by mouse, keys and pad, and what the panel then says of it."""

import pytest

from stormgate.content.library import Library
from stormgate.modes.defense import commands as c
from stormgate.screens.defense.controls import ControlsSpec
from stormgate.screens.defense.tabs import Tab
from tests.defense.scenario import STILL, UNLOCKED, write_pack
from tests.graphics import panel_tour as tour
from tests.graphics.gamepad import Gamepad
from tests.graphics.mouseless import CursorHands, PadPlayer, Typist
from tests.graphics.player import RIGHT

HAMMER = {"hammer": {"surcharge": 15, "damage": 2, "range": 70, "every_seconds": 4}}
STUN = STILL["combat"] | {"statuses": {"stunned": {"seconds": 0.5}}}
OPEN = {"unlocks": UNLOCKED["progression"]["unlocks"] | {"hammer": {"waves": 0}}}


@pytest.fixture
def smith(sit_down):
    player = sit_down(progression=OPEN, arsenal=HAMMER, combat=STUN)
    player.scene.past_milestones().fund(energy=500, charge=100)
    player.session.clock.paused = True
    tour.hush(player)
    player.frames(1)
    return player


def given(player):
    return [command for _, command in player.match.log]


def test_its_card_takes_it_in_hand_and_a_junction_shows_the_price_before_the_click(smith):
    smith.click(smith.control("tool hammer"))
    smith.move(smith.junction(3))
    assert smith.sees(
        "Build a Hammer 40 Every 4 s it deals 2 damage to all within 70, and stuns them for 0.5 s."
    )
    assert smith.sees("Right-click Cancel")
    assert given(smith) == []
    smith.click(smith.junction(3))
    assert smith.session.selected.hammer
    smith.click(smith.junction(4))
    assert given(smith) == [c.PlaceHammer(3), c.PlaceConduit(4)]


def test_with_shift_it_stays_in_hand_until_the_energy_runs_out(smith):
    smith.scene.fund(energy=100)
    smith.key("y")
    smith.hold("shift")
    smith.click(smith.junction(3))
    smith.click(smith.junction(4))
    smith.let_go("shift")
    assert given(smith) == [c.PlaceHammer(3), c.PlaceHammer(4)]
    assert not smith.session.placing


@pytest.mark.parametrize("way", ["escape", "y", "right click", "card", "bare ground", "help"])
def test_it_can_be_put_away_for_nothing(smith, way):
    smith.key("y")
    assert smith.session.placing
    {
        "right click": lambda: smith.click(smith.junction(3), RIGHT),
        "card": lambda: smith.click(smith.control("tool hammer")),
        "bare ground": lambda: smith.click((30, 400)),
        "help": lambda: smith.key("f1"),
    }.get(way, lambda: smith.key(way))()
    assert not any((smith.session.placing, smith.session.menu, smith.app.shell.covered))
    assert given(smith) == []


def test_an_enemy_over_the_junction_is_not_zapped_instead(smith):
    scene = smith.scene.stage(1)
    enemy = scene.spawn("titan", scene.beside(3), hp=9999)
    smith.key("y")
    smith.click(
        [(near * 2 + far) / 3 for near, far in zip(smith.junction(3), smith.enemy(enemy), strict=True)]
    )
    assert given(smith)[-1] == c.PlaceHammer(3)


def test_a_refusal_says_why(player, sit_down):
    player.key("y")
    assert player.sees("The Hammer unlocks after wave 4")
    player = sit_down(progression=OPEN, arsenal=HAMMER)
    player.scene.fund(energy=30)
    player.click(player.junction(3), RIGHT)
    player.click(player.control("menu hammer"))
    assert player.sees("Needs 10 more Energy")
    player.click(player.control("menu conduit"))
    assert given(player) == [c.PlaceConduit(3)]
    assert player.session.menu is None


def test_a_dormant_junction_refuses_it_and_leaves_it_in_hand(smith):
    dormant = next(
        index for index in range(40) if smith.match.check(c.PlaceHammer(index)).reason == "line_dormant"
    )
    smith.key("y")
    smith.click(smith.junction(dormant))
    assert smith.sees("This Ley Line sleeps")
    assert smith.session.placing


def test_by_keys_its_card_sends_the_cursor_to_the_junctions(smith):
    taken, typist = smith.scene.place(3), Typist(smith)
    typist.go_to(smith.scene.board.junctions[3].point)
    typist.do("panel")
    typist.choose("tool hammer")
    smith.frames(1)
    assert smith.sees("Enter Build a Hammer")
    chosen = smith.session.aim.command
    typist.do("use")
    assert isinstance(chosen, c.PlaceHammer)
    assert given(smith)[-1] == chosen
    assert smith.session.selected_id != taken


def test_by_pad_it_is_two_presses_on_a_junction(smith):
    with Gamepad(smith) as pad:
        player = PadPlayer(smith, pad)
        player.go_to(smith.scene.board.junctions[3].point)
        assert smith.sees("X Hammer")
        pad.tap("face_x", "face_a")
        assert given(smith) == [c.PlaceHammer(3)]
        assert CursorHands(player).perform(c.PlaceHammer(5))


def test_its_card_has_its_own_figures_and_neither_targeting_nor_elements(smith):
    smith.scene.do(c.PlaceHammer(3))
    smith.click(smith.junction(3))
    assert all(map(smith.sees, ("Damage 2 ", "Radius 70 ", "Pound 4 s ", "Stun 0.5 s ")))
    assert not any(map(smith.has, ("priority first", "element fire")))
    smith.key("t")
    assert smith.sees("A Hammer does not aim")
    smith.session.open_tab(Tab.UPGRADES)
    smith.frames(1)
    assert smith.sees("4 s → 3.48 s")


def test_hammers_do_not_count_in_what_all_conduits_have_in_common(smith):
    smith.scene.do(c.PlaceHammer(3))
    smith.scene.attuned(4, "fire")
    for _ in range(2):
        smith.key("t")
    chosen = {control.name for control in smith.app.services.interface.controls if control.chosen}
    assert {"priority nearest", "element fire"} <= chosen


def test_a_pack_that_uses_its_key_keeps_it(tmp_path):
    library = Library([write_pack(tmp_path, controls={"keys": {"undo": ["y"]}})])
    keys = library.spec("defense/controls", ControlsSpec).keys.by_action()
    assert (keys["undo"], keys["hammer"]) == (("y",), ())


def test_a_trial_offers_only_its_own_tools(player):
    player.app.shell.start_trial("steady-hand")
    player.wait(0.4)
    player.key("enter")
    player.key("y")
    assert player.sees("Not allowed in this Trial")
    assert not any(map(player.sees, ("X Sell", "M Move", "Wave 0/")))
    player.key("tab")
    player.key("m")
    assert player.session.selected
    assert player.session.carry is None
    player.click((30, 400))
    assert player.sees("Click an enemy")
    assert not any(map(player.sees, ("Click a junction", "Click the Gate", "Right-click a Conduit")))

"""An action that is unaffordable, locked or out of place costs nothing, and the screen says why."""

import pytest


def dormant_junction(player):
    player.click(player.junction(20))


def second_conduit(player):
    player.click(player.junction(5))


def upgrade(player):
    player.click(player.control("upgrade damage"))


def sell_nothing(player):
    player.key("escape")
    player.key("x")


def press(name):
    return lambda player: player.click(player.control(name))


def overload(player):
    player.click(player.gate)


def link_near(player):
    player.drag(player.junction(2), player.junction(3))


def link_far(player):
    player.drag(player.junction(2), player.junction(7))


def drop_on_grass(player):
    player.drag(player.junction(2), (30, 320))


def move(player):
    player.drag(player.junction(2), player.junction(5))


@pytest.mark.parametrize(
    ("wave", "purse", "action", "message"),
    [
        (1, {}, dormant_junction, "This Ley Line sleeps until wave 2 is over"),
        (1, {"energy": 33}, second_conduit, "Needs 7 more Energy"),
        (1, {}, upgrade, "Upgrades unlock after wave 1"),
        (2, {"energy": 14}, upgrade, "Needs 1 more Energy"),
        (2, {}, sell_nothing, "Select a Conduit first"),
        (3, {}, link_near, "Links unlock after wave 3"),
        (4, {"charge": 10}, link_near, "Needs 5 more Charge"),
        (4, {}, link_far, "Too far apart for a Link"),
        (4, {}, drop_on_grass, "Drop on a Conduit to link"),
        (4, {"energy": 4}, move, "Needs 6 more Energy"),
        (7, {}, lambda player: player.key("a"), "This element unlocks after wave 7"),
        (8, {"charge": 20}, lambda player: player.key("a"), "Needs 5 more Charge"),
        (8, {}, press("purify"), "Only Deep Corruption is left"),
        (5, {}, overload, "Overload unlocks after wave 5"),
        (6, {}, overload, "No enemy is near the Gate or in a Circuit"),
    ],
)
def test_a_refusal_is_free_and_explained(player, wave, purse, action, message):
    player.scene.skip_to(wave).fund(energy=500, charge=100)
    player.key("space")
    for junction in (2, 3, 7):
        player.click(player.junction(junction))
    before = player.scene.fund(**purse).match.hash()
    action(player)
    player.move((30, 320))
    assert player.scene.match.hash() == before
    assert player.sees(message)
    player.wait(3)
    assert not player.sees(message)

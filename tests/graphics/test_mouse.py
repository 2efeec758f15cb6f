"""Every mouse action on the field, by injected input."""

import pytest

from stormgate.modes.defense import events
from tests.defense.scenario import STILL
from tests.graphics.player import RIGHT


@pytest.fixture
def builder(sit_down):
    """Paused before wave 6, with every tool open, a full purse and Conduits on junctions 2 and 3."""
    player = sit_down(**STILL)
    player.scene.skip_to(6).fund(energy=1000, charge=100)
    player.click(player.control("pause"))
    player.click(player.junction(2))
    player.click(player.junction(3))
    player.scene.fund(energy=1000).forget()
    return player


def test_a_click_on_a_junction_builds_there_and_shows_the_new_balance(player):
    player.click(player.junction(4))
    player.wait(0.5)
    assert [(event.junction, event.cost) for event in player.scene.of(events.ConduitPlaced)] == [(4, 25)]
    assert player.sees("Links 0/3")
    assert player.app.services.interface.captions[1].text == "25"


def test_pointing_at_a_junction_names_its_price(player):
    player.move(player.junction(4))
    assert player.sees("Build a Conduit 25")


def test_a_card_upgrades_the_selected_conduit(builder):
    builder.click(builder.junction(2))
    builder.click(builder.control("tab upgrades"))
    assert builder.sees("80 → 88")
    builder.click(builder.control("upgrade range"))
    conduit = builder.scene.battle.conduit_at(2).id
    assert builder.scene.of(events.UpgradePurchased) == [events.UpgradePurchased(conduit, "range", 1, 20)]
    assert builder.sees("88 → 96")


def test_clicks_within_one_frame_each_count(builder):
    builder.flick(builder.control("upgrade damage"), times=3)
    assert [event.cost for event in builder.scene.of(events.UpgradePurchased)] == [15, 18, 22]


def test_a_click_on_bare_ground_drops_the_selection(builder):
    builder.click((30, 320))
    assert builder.sees("Nothing is selected")


def test_a_click_on_an_enemy_zaps_it_and_a_miss_is_free(builder):
    enemy = builder.scene.stage(6).spawn(at=100)
    builder.frames(1)
    x, y = builder.enemy(enemy)
    builder.click((30, 320))
    assert builder.scene.charge == 100
    builder.click((x + 6, y - 6))
    assert [event.enemy for event in builder.scene.of(events.ZapFired)] == [enemy]
    assert builder.scene.charge == 95


def test_a_drag_between_conduits_previews_the_link_and_then_makes_it(builder):
    builder.press(builder.junction(2))
    builder.move(builder.junction(3))
    assert not builder.scene.heard
    shown = next(c.text for c in builder.app.services.interface.captions if "that crosses" in c.text)
    builder.release(builder.junction(3))
    assert [event.cost for event in builder.scene.of(events.LinkCreated)] == [15]
    assert int(shown.split()[0]) == round(builder.scene.world.links.crossing_damage[0])


def test_a_drag_onto_an_empty_junction_moves(builder):
    builder.drag(builder.junction(3), builder.junction(12))
    assert [(event.junction, event.cost) for event in builder.scene.of(events.ConduitMoved)] == [(12, 10)]


def test_a_move_warns_of_the_links_it_would_break(builder):
    builder.drag(builder.junction(2), builder.junction(3))
    builder.press(builder.junction(3))
    builder.move(builder.junction(16))
    assert builder.sees("Links that would break: 1")


@pytest.mark.parametrize("way_out", ["ground", "panel", "escape", "right click", "back home"])
def test_an_abandoned_drag_costs_nothing(builder, way_out):
    builder.press(builder.junction(2))
    builder.move(builder.junction(3))
    end = {"ground": (30, 320), "panel": builder.control("panel sell"), "back home": builder.junction(2)}
    if way_out == "escape":
        builder.key("escape")
    elif way_out == "right click":
        builder.click(builder.junction(3), RIGHT)
    builder.release(end.get(way_out, builder.junction(3)))
    assert builder.scene.heard == []
    assert builder.session.carry is None


def test_the_menu_sells(builder):
    builder.click(builder.junction(3), RIGHT)
    builder.click(builder.control("menu sell"))
    assert [event.refund for event in builder.scene.of(events.ConduitSold)] == [15]
    assert not builder.has("menu")


@pytest.mark.parametrize("place", ["menu", "panel"])
@pytest.mark.parametrize(
    ("offer", "junction", "event"), [("move", 9, "conduit-moved"), ("link", 2, "link-created")]
)
def test_moving_and_linking_also_work_without_dragging(builder, place, offer, junction, event):
    if place == "menu":
        builder.click(builder.junction(3), RIGHT)
    builder.click(builder.control(f"{place} {offer}"))
    builder.click(builder.junction(junction))
    assert builder.scene.names()[0] == event


def test_the_click_that_closes_a_menu_builds_nothing(builder):
    builder.click(builder.junction(3), RIGHT)
    builder.click(builder.junction(12))
    assert not builder.has("menu")
    assert builder.scene.heard == []


def test_a_right_click_on_a_link_offers_to_remove_it(builder):
    start, end = builder.junction(2), builder.junction(3)
    builder.drag(start, end)
    builder.click(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), RIGHT)
    builder.click(builder.control("menu unlink"))
    assert [event.cause for event in builder.scene.of(events.LinkBroken)] == ["removed"]


def test_the_gate_previews_its_hits_and_then_overloads(builder):
    builder.scene.stage(6)
    for at in (100, 480, 490, 500):
        builder.scene.spawn(at=at)
    builder.move(builder.gate)
    assert builder.sees("In reach: 3")
    builder.click(builder.gate)
    assert builder.scene.of(events.OverloadFired) == [events.OverloadFired(hits=3, cost=50)]
    assert not builder.sees("is ready in")


def test_an_enemy_over_the_gate_takes_the_click(builder):
    enemy = builder.scene.stage(6).spawn(at=550)
    builder.frames(1)
    builder.click(builder.enemy(enemy))
    assert builder.scene.of(events.ZapFired)
    assert not builder.scene.of(events.OverloadFired)


def test_a_click_collects_a_crystal_early(player):
    player.scene.past_milestones().stage(1)
    player.wait(0.5)
    (crystal,) = player.scene.of(events.CrystalSpawned)
    player.click(player.on_screen((crystal.x, crystal.y)))
    assert player.scene.resonance == 1


def test_a_press_that_leaves_its_button_does_nothing(builder):
    builder.drag(builder.control("upgrade damage"), builder.control("upgrade range"))
    assert builder.scene.heard == []


def test_a_click_with_shift_held_is_still_a_click(player):
    player.hold("shift")
    player.click(player.junction(4))
    player.let_go("shift")
    assert player.scene.of(events.ConduitPlaced)


def test_a_drag_that_leaves_its_conduit_within_a_frame_still_links(builder):
    start, end = builder.junction(2), builder.junction(3)
    builder.move(start)
    builder.lunge(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
    builder.release(end)
    assert builder.scene.of(events.LinkCreated)


def test_a_missed_drop_does_not_hide_the_next_preview(builder):
    builder.drag(builder.junction(2), (30, 320))
    builder.press(builder.junction(2))
    builder.move(builder.junction(3))
    assert builder.sees("that crosses")

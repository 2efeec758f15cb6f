"""The panel's tabs, cards, tooltips and hotkeys."""

import re

import pytest

from stormgate.modes.defense import commands as c
from stormgate.modes.defense import events
from stormgate.modes.defense.match import _RULES
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.panels.base import StampedPanel
from tests.defense.scenario import STILL
from tests.graphics.hands import Hands
from tests.graphics.player import RIGHT, patch


@pytest.fixture
def rich(player):
    """Paused before wave 16, with two Conduits, the second selected."""
    player.scene.skip_to(16).past_milestones().fund(energy=5000, charge=100, resonance=30)
    player.key("space")
    for junction in (2, 3):
        player.click(player.junction(junction))
    player.first, player.second = player.scene.state.conduits
    return player


def last(player):
    return player.match.log[-1][1]


def tip(player, name):
    (control,) = (each for each in player.app.services.interface.controls if each.name == name)
    return "\n".join(control.tip)


def test_every_command_can_be_given_by_mouse(sit_down):
    player = sit_down(**STILL)
    scene, hands = player.scene.skip_to(25), Hands(player)
    player.key("space")
    done = set()

    def perform(*wishes):
        for wish in wishes:
            scene.fund(energy=5000, charge=90, resonance=50)
            player.frames(1)
            assert hands.perform(wish), wish
            done.add(type(wish))

    perform(*map(c.PlaceConduit, (2, 3, 4)))
    one, other, third = scene.state.conduits
    scene.state.gate_hp = 50
    perform(c.PlaceHammer(7))
    perform(c.CreateLink(one, other), c.SellConduit(third), c.Undo(), c.MoveConduit(third, 6))
    perform(c.RemoveLink(int(scene.world.links.id[0])), c.UpgradeConduit(one, "range"))
    perform(c.UpgradeMany("damage", one), c.UpgradeMany("speed", None, False), c.UpgradeMany("speed"))
    perform(c.SetPriority(one, "last"), c.SetPriority(None, "weakest"), c.BuyElement("void"))
    perform(c.Attune(other, "void"), c.Attune(None, "void"), c.Attune(one, None), c.ChooseAdvanced("chain"))
    perform(c.Purify(), c.PurgeEnergy(), c.Overcharge(), c.SetAutoOvercharge(True), c.BuyPerk("link_mastery"))
    perform(c.CallWave())
    player.key("space")
    scene.state.arrivals.clear()
    scene.world.enemies.remove(scene.world.enemies.hp > 0)
    perform(c.Zap(scene.spawn(at=300, line=1, hp=1)))
    scene.spawn(at=550, hp=1)
    perform(c.Overload())
    player.key("space")
    player.wait_until(lambda: scene.state.crystals, 2)
    perform(c.CollectCrystal(next(iter(scene.state.crystals))), c.Prestige("air"))
    assert done == set(_RULES.commands)


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        ("q", lambda it: c.UpgradeConduit(it, "damage")),
        ("w", lambda it: c.UpgradeConduit(it, "range")),
        ("shift e", lambda it: c.UpgradeMany("speed", it)),
        ("escape q", lambda _: c.UpgradeMany("damage", None, False)),
        ("t t", lambda it: c.SetPriority(it, "nearest")),
        ("shift t", lambda _: c.SetPriority(None, "last")),
        ("d", lambda it: c.Attune(it, "earth")),
        ("x", c.SellConduit),
        ("tab tab x", c.SellConduit),
        ("z", lambda _: c.Undo()),
        ("g", lambda _: c.PurgeEnergy()),
        ("v", lambda _: c.Overcharge()),
        ("r", lambda _: c.Purify()),
    ],
)
def test_a_hotkey_gives_its_command(rich, keys, command):
    rich.scene.fund(charge=90).state.gate_hp = 90
    for key in keys.split():
        (rich.hold if key == "shift" else rich.key)(key)
    rich.let_go("shift")
    assert last(rich) == command(rich.second)


@pytest.mark.parametrize(("key", "junction", "kind"), [("l", 2, c.CreateLink), ("m", 5, c.MoveConduit)])
def test_a_key_picks_the_conduit_up_and_a_click_puts_it_down(rich, key, junction, kind):
    rich.key(key)
    rich.click(rich.junction(junction))
    assert isinstance(last(rich), kind)


@pytest.mark.parametrize("stat", ["damage", "range", "speed"])
def test_the_next_value_and_cost_in_a_tooltip_are_what_the_rules_then_use(rich, stat):
    for key in "a2":
        rich.key(key)
    rich.scene.do(c.BuyPerk("mastery.fire"))
    for _ in range(3):
        rich.frames(1)
        value, cost = re.search(
            r"Next: \S+ \(([\d.]+)\S*\nCost: (\d+)", tip(rich, f"upgrade {stat}")
        ).groups()
        energy = rich.scene.energy
        rich.click(rich.control(f"upgrade {stat}"))
        assert energy - rich.scene.energy == int(cost)
        assert rich.scene.tower(rich.second, stat.replace("speed", "rate")) == pytest.approx(
            float(value), abs=0.005001
        )


def test_an_elements_tooltip_and_range_ring_show_what_it_would_do(rich):
    rich.move(rich.control("element air"))
    rich.frames(1)
    assert "Next: 12.75 damage, 112 range" in tip(rich, "element air")
    assert rich.session.range_preview == 112
    rich.click(rich.control("element air"))
    assert (rich.session.tabs.current, rich.scene.charge) == ("elements", 100)
    rich.click(rich.control("element air"))
    assert (rich.scene.tower(rich.second, "damage"), rich.scene.tower(rich.second, "range")) == (12.75, 112)


def test_buy_max_names_its_levels_and_its_price(rich):
    rich.scene.fund(energy=60)
    rich.key("2")
    assert rich.sees("55 Buy max: +3")
    rich.click(rich.control("max damage"))
    assert (rich.scene.energy, rich.session.selected.levels["damage"]) == (5, 3)


def test_a_cards_border_tells_affordable_from_dear_from_maxed(rich):
    def border():
        rich.move((30, 320))
        rich.wait(0.6)
        (rect,) = (each.rect for each in rich.app.services.interface.controls if each.name == "upgrade speed")
        return tuple(patch(rich.picture(), (rect.x, rect.centre[1]), 0)[0, 0])

    rich.key("2")
    assert border() == pytest.approx((0x5C, 0xC9, 0x61), abs=12)
    rich.scene.fund(energy=24)
    assert border() == pytest.approx((0x39, 0x41, 0x6B), abs=12)
    rich.scene.fund(energy=999)
    rich.click(rich.control("max speed"))
    assert border() == pytest.approx((0xFF, 0xD7, 0x00), abs=12)


@pytest.mark.parametrize(
    ("wave", "key", "progress"),
    [
        (1, "2", "0% | Wave 0/1"),
        (4, "3", "42% | Wave 3/7"),
        (8, "3", "48% | 12/25"),
        (8, "3", "70% | Wave 7/10"),
        (8, "4", "Wave 7/15"),
        (8, "4", "Wave 7/25"),
    ],
)
def test_a_locked_card_shows_how_far_off_it_is(player, wave, key, progress):
    player.scene.skip_to(wave).fund(charge=12)
    player.key(key)
    assert player.sees(progress)


def test_mastery_beyond_the_first_level_shows_the_prestige_that_it_needs(rich):
    rich.key("4")
    rich.flick(rich.control("perk mastery.void"), times=2)
    assert rich.scene.state.legacy.perks == {"mastery.void": 1}
    assert rich.sees("Prestige 0/1")


def test_another_advanced_card_offers_a_respec(rich):
    rich.key("4")
    assert not rich.sees("Respec")
    rich.click(rich.control("advanced splash"))
    assert "takes the place of Splash Damage" in tip(rich, "advanced frost")
    rich.click(rich.control("advanced frost"))
    assert (rich.scene.state.holdings.advanced, rich.scene.charge) == ("frost", 0)


@pytest.mark.parametrize(("wave", "tab"), [(1, "upgrades"), (7, "elements")])
def test_a_new_tab_has_a_dot_until_it_is_opened_and_for_five_seconds_at_least(player, wave, tab):
    tabs = player.session.tabs
    player.scene.skip_to(wave)
    player.key("space")
    assert tab not in tabs.unlocked
    player.scene.skip()
    player.frames(1)
    player.click(player.control(f"tab {tab}"))
    player.wait(4.5)
    assert tab in tabs.news
    player.wait(1)
    assert tab not in tabs.news
    assert "mastery" not in tabs.news or player.scene.state.tally.resonance_earned


def test_the_mastery_tab_opens_with_the_first_resonance_and_keeps_its_dot_unseen(player):
    assert "mastery" not in player.session.tabs.unlocked
    player.scene.fund(resonance=1)
    player.wait(6)
    assert "mastery" in player.session.tabs.news


def test_collapsing_gives_the_field_the_room_and_clicks_still_land(rich):
    before = rich.junction(5)
    rich.click(rich.control("collapse"))
    assert not rich.has("upgrade damage")
    assert rich.session.layout.field.height > 600
    assert rich.junction(5) != before
    rich.click(rich.junction(5))
    assert last(rich) == c.PlaceConduit(5)
    rich.click(rich.control("call wave"))
    assert last(rich) == c.CallWave()
    rich.click(rich.control("tab upgrades"))
    assert rich.has("upgrade damage")


def test_undo_names_what_it_will_take_back(rich):
    rich.key("q")
    assert "Next: an upgrade" in tip(rich, "undo")
    rich.flick(rich.control("undo"), times=4)
    assert (rich.scene.energy, rich.scene.state.conduits) == (5000, {})
    assert rich.sees("Nothing was bought in this break")


def test_a_conduit_and_its_link_show_their_damage_and_kills(rich):
    scene = rich.scene
    link = scene.link(rich.first, rich.second)
    scene.stage(16).spawn(at=scene.beside(2) - 70, hp=100)
    scene.until(events.EnemyKilled)
    rich.wait(0.6)
    mine, its = scene.state.records[rich.second], scene.state.records[link]
    assert rich.sees(f"Damage {round(mine.damage)} · Kills {mine.kills}")
    assert rich.sees(f"Link {round(its.damage)} {its.kills}")


def test_the_preview_counts_each_kind_and_each_line(player):
    scene = player.scene.skip_to(20)
    player.frames(1)
    lines = {name: tip(player, name) for name in map("line {}".format, range(5))}
    scene.forget().do(c.CallWave())
    planned = list(scene.state.arrivals)
    for line, words in enumerate(lines.values()):
        shown = sum(map(int, re.findall(r"(\d+) \u00d7", words)))
        assert shown == sum(arrival.line == line for arrival in planned) > 0
    assert f"{scene.state.wave_hp['titan']:,} HP" in tip(player, "foe titan")


def test_energy_counts_up_and_shows_its_rate(player):
    player.scene.fund(energy=1050)
    player.frames(3)
    assert not player.sees("1,050")
    player.wait(0.4)
    assert player.sees("1,050 +0.0/s")
    player.wait(10)
    player.scene.match.bus.emit(events.OrbAbsorbed(123))
    player.wait(1.1)
    assert player.sees("+12.3/s")


@pytest.mark.parametrize("keys", ["mx", "mz", "lx", "lz"])
def test_a_conduit_can_vanish_while_it_is_carried(rich, keys):
    rich.move(rich.junction(5))
    for key in keys:
        rich.key(key)
    assert (list(rich.scene.state.conduits), rich.session.carry) == ([rich.first], None)


@pytest.mark.parametrize(("start", "end"), [(3, 5), (2, 3)])
def test_either_end_of_a_drag_can_be_undone_under_it(rich, start, end):
    rich.press(rich.junction(start))
    rich.move(rich.junction(end))
    rich.key("z")
    assert list(rich.scene.state.conduits) == [rich.first]


def test_a_hotkey_closes_the_menu_so_that_it_cannot_sell_another_conduit(rich):
    rich.click(rich.junction(2), RIGHT)
    rich.key("tab")
    assert not rich.has("menu sell")


@pytest.mark.parametrize(
    ("held", "key", "acts"), [("control", "x", False), ("alt", "q", False), ("control", "z", True)]
)
def test_keys_held_with_control_or_alt_are_left_alone_but_for_undo(rich, held, key, acts):
    before = len(rich.match.log)
    rich.hold(held)
    rich.key(key)
    rich.let_go(held)
    assert len(rich.match.log) - before == acts


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.scene.run(1),
        lambda player: setattr(player.scene.state, "gate_hp", 50),
        lambda player: setattr(player.scene.state, "corruption", 90.0),
        lambda player: setattr(player.scene.state, "phase", Phase.ACTIVE),
        lambda player: setattr(player.scene.state, "waves_done", 17),
        lambda player: player.settings.change(notation="scientific"),
    ],
)
def test_no_card_is_stale_while_paused(rich, change):
    rich.scene.fund(energy=50_000, charge=0).state.holdings.purge_ready_at = rich.match.tick + 1
    rich.scene.state.conduits[rich.second].paid = 30_000
    rich.scene.state.holdings.purifies = 25
    for key in "1234":
        rich.key(key)
    change(rich)
    for key in "1234":
        rich.key(key)
        panels = [slot.panel for slot in rich.app.services.interface.slots]
        cards = [panel for panel in panels if isinstance(panel, StampedPanel) and panel.model()]
        assert [panel.model() for panel in cards] == [panel.build() for panel in cards] != []


def test_a_tool_that_waits_for_charge_says_so(sit_down):
    player = sit_down(progression={"unlocks": {"links": {"waves": 0, "charge": 60}}})
    player.click(player.control("tool link"))
    assert player.sees("Needs 50 more Charge")


def test_an_upgrade_for_all_says_how_many_it_reaches(rich):
    rich.scene.fund(energy=25)
    rich.key("escape")
    assert rich.sees("15 Damage 1/2")

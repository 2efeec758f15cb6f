"""What a Bastion's panels show and do, by clicks and keys."""

import pytest

from stormgate.modes.bastion import building, events, previews, stats, wares
from stormgate.modes.bastion.commands import Buy, ChooseBoon, Overload, Reroll, SellPiece, SkipDraft
from stormgate.modes.bastion.state import Fall, Offer, Phase, Piece
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.panels.notices import News
from stormgate.screens.bastion.panels.piece_card import PieceCard
from stormgate.screens.bastion.panels.stack import Hud
from stormgate.screens.bastion.panels.tags import Carried, GhostTag
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.symbols import SYMBOLS_LOOK, Symbols
from stormgate.ui.icons import IconSpec
from tests.bastion import scenario
from tests.bastion.scenario import LIBRARY, SPEC, put, staged
from tests.graphics.bastion import hud_tour as tour
from tests.graphics.player import SIZE


def control(player, name):
    return next(each for each in player.app.services.interface.controls if each.name == name)


def slot_of(player, panel):
    return next(slot for slot in player.app.services.interface.slots if isinstance(slot.panel, panel))


def words_of(player, panel):
    return [caption.text for caption in slot_of(player, panel).captions]


def words_in(player, name):
    rect = control(player, name).rect
    return " ".join(
        each.text for each in player.app.services.interface.captions if rect.contains(each.rect.centre)
    )


def point(player, where):
    player.move(where)
    player.frames(2)


def test_everything_has_a_symbol_of_its_own_with_a_drawn_icon():
    symbols, icons = LIBRARY.spec(SYMBOLS_LOOK, Symbols), LIBRARY.spec("look/icons", dict[str, IconSpec])
    pieces, progress = SPEC.pieces, SPEC.progress
    sections = {
        "shape": pieces.shapes,
        "type": pieces.types,
        "synergy": pieces.synergies,
        "trait": pieces.traits,
        "boon": progress.boons,
        "perk": progress.perks,
        "ware": progress.wares,
        "enemy": SPEC.combat.enemies,
    }
    for section, names in sections.items():
        assert len({symbols[section][name].icon for name in names}) == len(names)
    assert {each.icon for section in symbols.values() for each in section.values()} <= icons.keys()


def test_the_call_says_what_stands_in_its_way_until_nothing_does(keep):
    match = staged()
    state = match.run.state
    state.boon_offer, state.draft = ["whetstone", "tithe"], [Offer("piece", "T", "fire")]
    piece = building.gain(match.run, Piece("O", "air"))
    player = keep(match)
    assert "Choose a boon first" in words_in(player, "call wave")
    assert not player.has("draft 0")
    player.choose("boon 1")
    assert "skip the draft" in words_in(player, "call wave")
    assert "Tithe" in control(player, "boons").tip.body
    player.choose("skip draft")
    assert "The board is empty" in words_in(player, "call wave")
    player.drag(player.control(f"piece {piece}"), player.cell(3, 3))
    player.frames(1)
    assert "empty" not in words_in(player, "call wave")
    player.choose("call wave")
    assert player.commands[:2] == [ChooseBoon(1), SkipDraft()]
    assert (state.phase, player.has("call wave"), player.has("market 0")) == (Phase.FIGHT, False, False)


def test_the_market_shows_what_is_too_dear_and_what_is_sold(keep):
    match = staged(gold=50)
    piece = put(match, "O", 2, 2)
    match.run.state.market[:2] = Offer("upgrade", price=30), Offer("piece", "T", "air", price=45)
    player = keep(match)
    assert ("45" in words_in(player, "market 1"), control(player, "market 1").tip.warning) == (True, "")
    player.drag(player.control("market 0"), player.cell(2, 2))
    player.frames(1)
    assert (player.has("market 0"), player.sees("Sold")) == (False, True)
    assert "25" in control(player, "market 1").tip.warning
    player.choose("reroll")
    assert (player.commands, player.has("market 0")) == ([Buy(0, piece), Reroll()], True)


def test_an_offer_names_and_lights_the_pieces_that_it_suits(keep):
    match = staged()
    put(match, "O", 0, 0, type="air")
    put(match, "O", 6, 0, type="hammer")
    match.run.state.draft = [Offer("piece", "T", "fire")]
    player = keep(match)
    point(player, player.control("draft 0"))
    assert control(player, "draft 0").tip.body.startswith("Wildfire, for each edge with Air: +")
    assert "Wildfire beside Air" in words_of(player, PieceCard)
    assert set(player.session.spotlight) == {(0, 0), (1, 0), (0, 1), (1, 1)}


def test_a_ghost_tells_its_synergies_and_the_gain_that_it_then_brings(keep):
    match = staged()
    put(match, "O", 0, 0, type="air")
    piece = building.gain(match.run, Piece("O", "fire"))
    player, before = keep(match), previews.firepower(match.run)
    player.click(player.control(f"piece {piece}"))
    assert slot_of(player, Carried).paints
    point(player, player.cell(2, 0))
    tag, card = words_of(player, GhostTag), words_of(player, PieceCard)
    assert not slot_of(player, Carried).paints
    player.click(player.cell(2, 0))
    after = previews.firepower(player.run)
    assert tag == ["Wildfire \u00d72", f"+{round(after) - round(before)}/s"]
    assert {describe.figure("damage", each) for each in (before, after)} <= set(card)
    point(player, player.control("synergy wildfire"))
    assert set(player.session.spotlight) == {(1, 0), (2, 0), (1, 1), (2, 1)}
    assert player.sees("New synergy")


def test_an_upgrade_shows_before_and_after_and_its_price_for_that_piece(keep):
    match = staged()
    piece = put(match, "O", 2, 2, level=3)
    offer = match.run.state.market[0] = Offer("upgrade", price=30)
    player, price, before = (
        keep(match),
        wares.price(match.run, offer, piece),
        stats.standing(match.run, piece),
    )
    player.click(player.control("market 0"))
    point(player, player.cell(2, 2))
    card = words_of(player, PieceCard)
    player.click(player.cell(2, 2))
    figures = (describe.figure("damage", each.damage) for each in (before, stats.standing(player.run, piece)))
    assert {"Level 4", str(price), *figures} <= set(card)


def test_the_place_to_sell_shows_the_price_that_it_pays(keep):
    match = staged(gold=0)
    piece = put(match, "O", 2, 2, worth=90)
    player = keep(match)
    player.press(player.cell(2, 2))
    point(player, player.control("sell"))
    shown = control(player, "sell").label
    player.release(player.control("sell"))
    assert (player.commands, shown) == ([SellPiece(piece)], f"Sell for {player.state.gold} Gold")


def test_the_telegraph_counts_each_kind_and_says_what_it_does(keep):
    match = staged()
    match.run.state.falls = [Fall(0, "wraith", 4, 0), Fall(9, "wraith", 4, 0), Fall(20, "blot", 9, 0)]
    player = keep(match)
    point(player, player.control("foe wraith"))
    assert words_in(player, "foe wraith") == "2 Wraith"
    assert "No piece stops it." in control(player, "foe wraith").tip.body
    assert {column for column, _ in player.session.spotlight} == {4}


def test_the_overload_is_aimed_from_its_button_and_counts_down(keep):
    player = keep(scenario.begin(staged()))
    player.click(player.control("overload"))
    player.frames(1)
    assert "Pick a column" in words_in(player, "overload")
    player.click(player.cell(7, 9))
    player.frames(4)
    assert player.commands[-1] == Overload(7)
    assert f"Ready in {SPEC.powers.overload.cooldown_seconds:g} s" in words_in(player, "overload")


def test_a_lifted_piece_is_weighed_against_where_it_stood(keep):
    match = staged()
    put(match, "O", 2, 2)
    player = keep(scenario.begin(match))
    player.press(player.cell(2, 2))
    point(player, player.cell(7, 2))
    assert (player.session.preview.verdict.allowed, words_of(player, GhostTag)) == (True, [])


@pytest.mark.parametrize("scale", [100, 200])
def test_in_a_wave_no_panel_lies_on_the_arena(keep, scale):
    player = keep(tour.crowded())
    player.set_canvas(SIZE, scale, "de")
    interface, arena = player.app.services.interface, player.session.layout.arena
    interface.show(player.app.screen.hud.panels)
    for _ in tour.a_wave(player):
        assert words_of(player, News)
        assert [each.text for each in interface.captions if each.rect.overlaps(arena)] == []
        assert [each.name for each in interface.controls if each.rect.overlaps(arena)] == []


def test_a_wave_tells_of_a_hit_and_then_of_its_pay_and_of_what_it_unlocked(keep):
    match = staged()
    goal = SPEC.progress.perks["nest_egg"].needs
    match.run.state.wave = goal.least - 1
    scenario.send(scenario.begin(match), "blot", 5, height=0.05)
    player = keep(match)
    player.wait_until(lambda: player.state.breaches, 3)
    player.frames(2)
    assert player.sees(f"Gate hit: {player.state.health} left")
    assert player.app.screen.hud.announcer.flash
    scenario.finish(match)
    player.frames(2)
    assert player.sees(
        f"It cost {player.state.breaches[0].damage} Health. +{player.state.history[-1].gold} Gold"
    )
    assert player.sees(f"Wave {goal.least} survived")
    player.wait_until(lambda: player.sees("Nest Egg"), 10)


def test_a_defeat_says_what_got_through_where_and_when_and_what_would_have_helped(keep):
    match = staged(gold=0)
    match.run.state.health = 1
    scenario.send(scenario.begin(match), "wraith", 6, height=0.05)
    player = keep(match)
    player.wait_until(lambda: player.match.outcome, 3)
    player.session.skip_climax()
    player.frames(2)
    for words in (
        "It fell in wave 1 of",
        "Wraith, in column 7",
        "No wall helps",
        "No piece stood in column 7",
    ):
        assert player.sees(words)
    assert [player.has(f"column {column}") for column in (5, 6)] == [False, True]
    assert all(map(player.has, ("watch replay", "to title", "new run")))
    player.choose("same map")
    player.frames(2)
    assert (player.match is match, player.match.setup.seed) == (False, match.setup.seed)


def test_the_keys_reach_every_control_and_each_has_a_tip(keep):
    player = keep(tour.crowded())
    interface = player.app.services.interface
    player.key("arrow_down")
    stops, reached = interface.focus.stops(), set()
    for _ in stops:
        player.key("tab")
        reached.add(interface.focus.name)
    assert reached == {stop.name for stop in stops} >= {"draft 2", "reroll", "sell", "track", "held tithe"}
    assert [stop.name for stop in stops if not stop.tip] == []


def test_in_a_replay_nothing_gives_a_command(keep):
    player = keep(tour.crowded())
    interface, screen = player.app.services.interface, player.app.screen
    screen.session = Session(player.app.services, player.match, watching=True)
    screen.hud = Hud(screen.session)
    interface.show(screen.hud.panels)
    looking = ("pause", "speed", "open", "foe", "toast")
    for _ in tour.a_break(player):
        assert [
            each.name for each in interface.controls if each.action and not each.name.startswith(looking)
        ] == []
    assert (player.has("market 0"), player.has("call wave"), player.has("sell")) == (True, False, False)


def test_in_a_break_the_news_keeps_to_the_top_of_the_sky(keep):
    player = keep(staged())
    player.match.bus.emit(events.LevelReached(2))
    player.match.bus.emit(events.RowArmed(0))
    player.match.bus.drain()
    player.wait(0.5)
    layout = player.session.layout
    assert max(each.rect.bottom for each in slot_of(player, News).controls) < layout.sky.y + 1.3 * layout.cell


def test_the_tip_of_health_follows_a_boon_that_mends(keep):
    match = staged(library=scenario.altered(progress={"boons": {"tithe": {"favours": {"mending": 37}}}}))
    match.run.state.boon_offer = ["tithe"]
    player = keep(match)
    player.choose("boon 0")
    player.frames(2)
    assert str(SPEC.progress.mending + 37) in control(player, "health").tip.body

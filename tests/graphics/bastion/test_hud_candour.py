"""A Bastion's panels say what is so, put the weightiest first and hide nothing that is needed."""

import pytest

from stormgate.modes.bastion import events, previews, wares
from stormgate.modes.bastion.state import Breach, Offer, Phase, WaveRecord
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.panels.notices import News
from stormgate.screens.bastion.panels.piece_card import PieceCard
from stormgate.screens.bastion.panels.post_mortem import PostMortem
from stormgate.screens.bastion.panels.tags import Carried, GhostTag
from stormgate.ui.tooltip import Tooltip
from tests.bastion.scenario import SPEC, put, staged
from tests.graphics.bastion import hud_tour as tour
from tests.graphics.bastion.test_hud import control, point, slot_of, words_in, words_of
from tests.graphics.player import SIZE


def tell(player, *news):
    for event in news:
        player.match.bus.emit(event)
    player.match.bus.drain()
    player.frames(2)


def test_the_card_shows_the_rating_and_what_the_piece_really_dealt(keep):
    match = staged()
    piece = put(match, "S", 2, 2, type="fire")
    match.run.state.history = [WaveRecord(1, 9, 100, 0, 0, 0, 900, {piece: 2444.0})]
    player = keep(match)
    point(player, player.cell(2, 2))
    rating = describe.figure("damage", previews.firepower(match.run))
    assert {rating, "Damage last wave", "2,444"} <= set(words_of(player, PieceCard))
    assert "assumes a crowd" in control(player, "synergies").tip.body


def test_an_upgrade_costs_from_its_lowest_price_and_the_cursor_has_the_real_one(keep):
    match = staged(gold=30)
    put(match, "O", 0, 0)
    dear = put(match, "O", 4, 0, level=2)
    match.run.state.market = [Offer("upgrade", price=28), Offer("trait", trait="keen", price=28)]
    player, price = keep(match), wares.price(match.run, match.run.state.market[0], dear)
    assert ["from" in words_in(player, f"market {each}") for each in (0, 1)] == [True, False]
    player.click(player.control("market 0"))
    for column, asked in ((0, 28), (4, price)):
        point(player, player.cell(column, 0))
        assert words_of(player, Carried) == [str(asked)]
        assert slot_of(player, Carried).panel.model().too_dear == (asked > 30)


def test_an_offer_names_its_synergies_with_the_commonest_types_and_its_effect(keep):
    match = staged()
    for place, type_ in enumerate(("plain", "air", "air", "earth", "earth", "earth")):
        put(match, "O", 2 * place, 0, type=type_)
    match.run.state.draft = [Offer("piece", "T", "fire")] * 3
    match.run.state.market[0] = Offer("retype", type="earth", price=18)
    player = keep(match)
    assert words_in(player, "draft 1").endswith("Magma Wildfire")
    assert describe.bonus(player.session.text, SPEC.pieces.types["earth"]) in words_in(player, "market 0")
    point(player, player.control("draft 1"))
    player.wait_until(lambda: words_of(player, Tooltip), 2)
    assert (
        max(each.rect.bottom for each in slot_of(player, Tooltip).captions)
        < control(player, "draft 1").rect.bottom
    )


@pytest.mark.parametrize(
    ("news", "title"),
    [
        (
            (events.EnemyKilled(1, "lancer", True, 0, 0), events.WaveComplete(12, 4, 46, 47)),
            "The Lancer is beaten",
        ),
        ((events.WaveComplete(7, 3, 34, 22), events.EncounterComplete(1, 9)), "Encounter 1 won"),
    ],
)
def test_the_good_news_comes_first(keep, news, title):
    player = keep(staged())
    tell(player, *news)
    assert player.sees(title)


def test_a_defeat_advises_on_the_dearest_foe_and_on_gold_only_if_it_would_have_helped(keep):
    match = staged(gold=16)
    state, piece = match.run.state, put(match, "O", 0, 0)
    state.wave, state.breaches = 3, [Breach(2, "wraith", 0, 39), Breach(3, "anvil", 0, 21)]
    state.market = [Offer("reshape", shape="T", price=14), Offer("upgrade", price=28)]
    state.history = [WaveRecord(3, 9, 0, 0, 0, 0, 900, {piece: 50.0, piece + 1: 777.0})]
    player = keep(match)

    def advice():
        return " ".join(words for _, words in PostMortem(player.session).advice())

    assert (advice().startswith("Wraith"), "Gold" in advice()) == (True, False)
    state.gold, state.phase = 28, Phase.DEFEAT
    assert "would have bought: Upgrade" in advice()
    player.session.skip_climax()
    player.frames(2)
    assert (player.sees("1 sold piece"), player.sees("777")) == (True, True)


@pytest.mark.parametrize("scale", [100, 200])
def test_neither_news_nor_the_ghosts_tag_hides_a_flurry_or_a_piece(keep, scale):
    player = keep(tour.crowded())
    player.set_canvas(SIZE, scale, "de")
    layout = player.session.layout
    flurries = layout.sky.split_top(1.3 * layout.cell)[1].split_bottom(0.7 * layout.cell)[0]
    needed = [flurries, *map(layout.cell_rect, player.run.network.owners)]
    tell(player, events.SynergyFormed("thunderhead"))
    player.click(player.control("draft 1"))
    for cell in ((4, 5), (10, 5)):
        point(player, player.cell(*cell))
        for panel in (News, GhostTag):
            captions = slot_of(player, panel).captions
            assert captions
            assert [each.text for each in captions if any(map(each.rect.overlaps, needed))] == []

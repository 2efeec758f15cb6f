"""The preview beside a card's hex, the hints of a first run, and the help."""

import math

import pytest

from stormgate.modes.expedition import commands as c
from stormgate.modes.expedition import economy, previews
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.guidance.aim_tag import AimTag
from stormgate.screens.expedition.guidance.aim_words import road_in_range
from stormgate.screens.expedition.guidance.hints import HintBubble
from stormgate.screens.expedition.guidance.lessons import LESSONS, PREFIX, Spot
from stormgate.screens.expedition.guidance.places import hex_rect
from tests.expedition import scenario
from tests.graphics.expedition.player import VETERAN, dealt
from tests.graphics.gamepad import Gamepad
from tests.graphics.legibility import overflows


def captions_of(player, panel):
    return next(
        slot.captions for slot in player.app.services.interface.slots if isinstance(slot.panel, panel)
    )


def words_of(player, panel):
    return " ".join(caption.text for caption in captions_of(player, panel))


@pytest.fixture
def aim(explore):
    """Holds a card over a hex of a staged map: `aim("arrow", (1, 1), forest=[(1, 1)])`."""

    def aim(kind, where, purse=1000, **standing):
        match = dealt(kind, purse=purse)
        for other, places in standing.items():
            scenario.put(match, other, *(scenario.at(match, *each) for each in places))
        player = explore(match)
        player.settings.change(reduced_motion=True)
        player.key("e")
        player.move(player.hex(player.at(*where)))
        return player

    return aim


MOUNTAINS = [(0, 3), (1, 3), (2, 3)]


@pytest.mark.parametrize(
    ("kind", "where", "standing", "told"),
    [
        ("arrow", (1, 1), {"plain": [(1, 1)]}, ["Plain: +25% fire rate", "of the path"]),
        ("arrow", (-4, 0), {}, ["The path is out of its range"]),
        ("arrow", (1, 1), {"arrow": [(1, 1)]}, ["Arrow Tower, level 1 → 2"]),
        ("forest", (1, 1), {}, ["Forest: +20% crit chance for a tower here"]),
        ("swamp", (1, 1), {}, ["Monsters are 20% slower on 2 hexes"]),
        ("forest", (0, 2), {"forest": [(1, 2)]}, ["One more Forest makes Thicket"]),
        ("plain", (0, 2), {"plain": [(1, 2), (0, 3)]}, ["Completes Wide Fields", "+9 Gold a round"]),
        (
            "forest",
            (2, 1),
            {"mountain": MOUNTAINS, "river": [(1, 2), (2, 2)]},
            ["Completes Storm Peak", "Breaks up Mountain Range"],
        ),
        ("path", (4, 1), {"river": [(4, 1)]}, ["Route: 4 → 5 hexes", "Clears River", "Lifts the fog"]),
        ("crossroad", (1, 2), {}, ["Opens another way in"]),
    ],
)
def test_the_tag_says_what_a_card_would_do(aim, kind, where, standing, told):
    player = aim(kind, where, **standing)
    words = words_of(player, AimTag)
    assert [each for each in told if each not in words] == [], words
    assert not any(
        each.rect.overlaps(hex_rect(player.session, player.at(*where)))
        for each in captions_of(player, AimTag)
    )


def test_the_income_on_the_tag_is_what_the_building_then_pays(aim):
    player = aim("woodcutter", (0, 2), forest=[(0, 2), (1, 2)])
    words, before = words_of(player, AimTag), economy.income(player.run)["wood"]
    player.click(player.hex(player.at(0, 2)))
    assert f"+{economy.income(player.run)['wood'] - before} Wood a round" in words


def test_a_card_that_is_too_dear_still_shows_what_it_would_do(aim):
    player = aim("arrow", (1, 1), purse=1)
    words = words_of(player, AimTag)
    assert player.session.reason(player.session.preview.verdict) in words
    assert "Damage a second" in words


def lesson(player):
    hint = player.app.screen.guide.lesson
    return hint and hint.name


def follow(player):
    """Does what the hint points at."""
    aim = player.app.screen.guide.lesson.aim
    assert words_of(player, HintBubble)
    if isinstance(aim, Spot):
        player.click(player.hex(aim.at))
    else:
        player.click(player.card(int(aim.split()[1])) if aim.startswith("card ") else player.control(aim))
    player.wait(0.4)


def test_following_the_hints_alone_plays_a_sound_first_turn(explore):
    player = explore(dealt("woodcutter", "path", "forest", "forest", "arrow"), first_run=True)
    player.settings.change(reduced_motion=True)
    player.frames(2)
    taught = []
    while player.state.phase is Phase.PLAYER:
        taught.append(lesson(player))
        follow(player)
    assert list(dict.fromkeys(taught)) == ["tower", "terrain", "path", "ground", "building", "end_turn"]
    land = player.run.land
    assert [land.terrain[at] for at in (*land.towers, *land.buildings)] == ["forest", "forest"]
    assert lesson(player) == "speed"
    assert {PREFIX + name for name in taught} <= set(player.settings.values.hints_seen)


def test_no_hint_asks_for_more_ground_while_a_building_has_some(explore):
    player = explore(in_round(1, "woodcutter", "forest", forest=[(-2, 0)]), first_run=True)
    ground = LESSONS["ground"].aim
    assert ground(player.session) is None
    scenario.put(player.match, "woodcutter", player.at(-2, 0))
    assert ground(player.session) == f"card {player.card_id('forest')}"


def test_no_hint_asks_for_a_mine_that_is_too_dear(explore):
    assert lesson(explore(in_round(1, purse=1, element_source=[(0, 2)]), first_run=True)) == "end_turn"


def in_round(number, *hand, purse=1000, **standing):
    match = dealt(*hand, purse=purse)
    match.run.state.round = number
    for kind, places in standing.items():
        element = "fire" if kind == "element_source" else None
        scenario.put(match, kind, *(scenario.at(match, *each) for each in places), element=element)
    return match


def with_a_card_held():
    match = in_round(2, "arrow")
    scenario.do(match, c.HoldCard(match.run.state.deck.hand[0]))
    return match


def in_a_wave(number):
    match = in_round(number)
    scenario.do(match, c.EndTurn())
    return match


def under_an_eclipse():
    match = in_round(2)
    match.run.state.omens.eclipse = True
    return match


MOMENTS = {
    "draft": scenario.fresh,
    "stack": lambda: in_round(2, "arrow", arrow=[(1, 1)]),
    "recipe": lambda: in_round(2, "forest", forest=[(0, 2), (1, 2)]),
    "place": lambda: in_round(1, merchant=[(0, 2)]),
    "mine": lambda: in_round(1, element_source=[(0, 2)]),
    "hold": lambda: in_round(2, "woodcutter"),
    "redraw": lambda: in_round(3, "forest"),
    "undo": with_a_card_held,
    "look": lambda: in_a_wave(2),
    "deck": lambda: in_a_wave(3),
    "codex": lambda: in_a_wave(4),
    "stealth": under_an_eclipse,
    "boss": lambda: in_round(9),
}


@pytest.mark.parametrize("name", MOMENTS)
def test_each_hint_comes_at_its_moment_and_covers_no_control(explore, name):
    def shown_in(match):
        player = explore(match)
        player.settings.change(
            reduced_motion=True, hints_seen=tuple(set(VETERAN.hints_seen) - {PREFIX + name})
        )
        player.frames(3)
        return player

    player = shown_in(in_round(1, "arrow"))
    assert lesson(player) is None
    player = shown_in(MOMENTS[name]())
    assert lesson(player) == name
    assert words_of(player, HintBubble)
    stops = [stop for stop in player.app.services.interface.focus.stops() if stop.name != "hint"]
    assert [stop.name for stop in stops if stop.rect.overlaps(player.session.hint_rect)] == []


def test_a_hint_about_a_hex_out_of_sight_leaves_the_map_still_under_a_mouse(explore):
    player = explore(in_round(1, merchant=[(0, 5)]), first_run=True)
    session, merchant, view = player.session, player.at(0, 5), player.session.camera.view
    bubble = next(
        one.panel for one in player.app.services.interface.slots if isinstance(one.panel, HintBubble)
    )
    player.settle()
    assert (lesson(player), session.in_view(merchant), session.camera.view) == ("place", False, view)
    assert session.layout.interactions.contains(bubble.model().subject.centre)
    player.choose("places")
    player.frames(2)
    assert session.layout.free.contains(bubble.model().subject.centre)
    assert math.sin(bubble.model().heading) < 0 < session.layout.free.y - session.canvas_point(merchant)[1]
    assert session.camera.view == view


def test_a_hint_makes_way_for_a_card_that_is_being_read(explore):
    player = explore(dealt("arrow", "woodcutter"), first_run=True)
    player.settle()
    for point, shows in ((player.card("woodcutter"), False), (player.hex(player.at(0, 0)), True)):
        player.move(point)
        player.frames(2)
        assert bool(words_of(player, HintBubble)) == shows


def test_the_hint_about_paths_marks_a_bend_that_a_tower_reaches(explore):
    player = explore(in_round(1, "path", arrow=[(3, 1)]))
    player.session.lift(card := player.card_id("path"))
    tower, run = player.at(3, 1), player.run

    def reached(goal):
        preview = previews.preview(run, card, goal)
        return road_in_range(preview.after, tower, tower_stats(run, tower, "arrow", 1).range)

    each = {goal: reached(goal) for goal in previews.targets(run, card)}
    assert each[LESSONS["path"].aim(player.session).at] == max(each.values()) > min(each.values())


def test_the_hint_about_a_mine_names_the_price_of_its_own_source(explore):
    match = in_round(1, element_source=[(0, 2)])
    match.run.state.elements["fire"] = 1
    player = explore(match, first_run=True)
    player.frames(2)
    assert f"{player.run.spec.encounters.mine_costs[1]['gold']} Gold" in words_of(player, HintBubble)


def test_a_redraw_ends_the_hint_about_it(explore):
    player = explore(in_round(3, "forest"))
    player.settings.change(hints_seen=tuple(set(VETERAN.hints_seen) - {PREFIX + "redraw"}))
    player.frames(2)
    assert lesson(player) == "redraw"
    player.key("r")
    assert PREFIX + "redraw" in player.settings.values.hints_seen


def test_a_hint_that_is_clicked_away_stays_away(explore):
    player = explore(dealt("arrow"), first_run=True)
    player.choose("hint")
    assert lesson(player) == "end_turn"
    assert lesson(explore(dealt("arrow"), settings=player.settings)) == "end_turn"


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_hint_names_only_keys_that_the_device_has(explore, language):
    player = explore(dealt())
    player.settings.change(language=language)
    bubble = next(
        slot.panel for slot in player.app.services.interface.slots if isinstance(slot.panel, HintBubble)
    )
    text = player.session.text
    keys = [key for name in LESSONS for key in (name, f"{name}_aim") if f"expedition.hint.{key}" in text]

    def faults(*unwanted):
        said = [bubble.words(key) for key in keys]
        return [
            each
            for each in said
            if any(word in each.lower() for word in ("{", text("key.none").lower(), *unwanted))
        ]

    assert faults() == []
    player.key("enter")
    assert faults("click", "klick") == []
    with Gamepad(player) as pad:
        pad.tap("dpad_up")
        assert faults("click", "klick") == []


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("window", "scale"), [((1280, 720), 200), ((1280, 720), 100)])
def test_the_tag_the_hint_the_prompts_and_the_help_fit(explore, window, scale, language):
    match = dealt("forest", "arrow")
    scenario.put(match, "arrow", scenario.at(match, 1, 1))
    player = explore(match, first_run=True)
    player.set_canvas(window, scale, language)
    for key in ("enter", "e", "tab", "e", "h"):
        player.key(key)
        assert overflows(player) == []
    assert player.has("got it")

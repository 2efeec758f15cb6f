"""The hints of a first run, the strip of prompts and the help."""

import math

import pytest
from msgspec.structs import replace

from stormgate.combat.units import ticks
from stormgate.modes.bastion import commands as c
from stormgate.modes.bastion import events
from stormgate.modes.bastion.state import Breach, Fall, Offer, Piece
from stormgate.screens.bastion import glance
from stormgate.screens.bastion.guidance.hints import HintBubble
from stormgate.screens.bastion.guidance.lessons import FOE, PREFIX
from stormgate.screens.bastion.guidance.strip import PromptStrip
from stormgate.storage.settings import SettingsFile
from tests.bastion import scenario
from tests.graphics.bastion.player import LESSONS, VETERAN
from tests.graphics.gamepad import Gamepad
from tests.graphics.legibility import overflows
from tests.graphics.player import RIGHT, SIZE


def slot_of(player, panel):
    return next(slot for slot in player.app.services.interface.slots if isinstance(slot.panel, panel))


def words_of(player, panel):
    return " ".join(caption.text for caption in slot_of(player, panel).captions)


def lesson(player):
    hint = player.app.screen.guide.lesson
    return hint and hint.name


def knowing_all_but(*names, **settings):
    seen = tuple(set(VETERAN.hints_seen) - {PREFIX + name for name in names})
    return SettingsFile(None, replace(VETERAN, hints_seen=seen, reduced_motion=True, **settings))


def follow(player):
    """Does with the mouse what the hint says."""
    aim, hand = player.app.screen.guide.aim, player.session.hand
    assert words_of(player, HintBubble)
    if aim.aiming:
        left, bottom = (min(axis) for axis in zip(*aim.cells, strict=True))
        player.click(player.cell(left + hand.pivot[0], bottom + hand.pivot[1]))
    elif lesson(player) == "turn":
        player.click(player.cell(5, 5), RIGHT)
    else:
        player.choose(aim.controls[0])
    player.frames(2)


def test_following_the_hints_alone_builds_a_sound_first_board(keep):
    player, taught = keep(settings=knowing_all_but(*LESSONS)), []
    layout = player.session.layout
    lanes = [
        layout.cell_rect((fall.column, 0))._replace(y=0, height=layout.sky.bottom)
        for fall in player.state.falls
    ]
    while lesson(player) != "call" and len(taught) < 12:
        taught.append(lesson(player))
        assert not any(lane.overlaps(player.session.hint_rect) for lane in lanes), taught
        if taught[-1] == "draft":
            assert math.dist(player.session.hint_rect.centre, layout.right.centre) < layout.right.width
        if taught[-1] is None:
            player.click(player.cell(9, 6))
            player.frames(2)
        else:
            follow(player)
    assert list(dict.fromkeys(filter(None, taught))) == ["place", "tray", "turn", "synergy", "draft"]
    run = player.run
    assert (run.tray, player.state.draft, bool(run.network.seams)) == ([], [], True)
    assert glance.unguarded(run, glance.coming(run)).total() < len(player.state.falls)
    follow(player)
    assert player.session.fighting
    assert {PREFIX + name for name in taught if name} <= set(player.settings.values.hints_seen)


def with_a_square(wave=0, **state):
    match = scenario.staged()
    scenario.put(match, "O", 4, 2)
    for name, value in {"wave": wave, "falls": [Fall(0, "blot", 4, 0)], "market": [], **state}.items():
        setattr(match.run.state, name, value)
    return match


def against(*foes, until=None):
    match = scenario.begin(with_a_square())
    for kind, column in foes:
        scenario.send(match, kind, column, hp=scenario.TOUGH)
    if until:
        scenario.wait_for(match, until)
    return match


def under_fire():
    return against(("spitter", 4), until=events.BarrageAimed)


def past_an_open_column():
    match = against(("blot", 9))
    match.run.state.fight.ticks = ticks(5)
    return match


def with_a_dark_piece():
    match = against()
    match.run.world.towers.hp[:] = 0
    return match


def with_a_petrified_piece():
    return against(("gorgon", 4), until=events.BarrageLanded)


def after(change):
    match = against()
    change(match.run.state)
    return match


def with_a_row_nearly_full():
    match = with_a_square(1)
    for column in (0, 4):
        scenario.put(match, "I", column, 0, turns=1)
    scenario.put(match, "O", 8, 0)
    return match


def with_a_full_tray():
    match = with_a_square(1)
    for _ in range(scenario.SPEC.board.tray):
        match.run.state.pieces[int(match.run.world.new_ids(1)[0])] = Piece("O", "plain")
    return match


MOMENTS = {
    "boon": lambda: with_a_square(1, boon_offer=list(scenario.SPEC.progress.boons)[:3]),
    "rearrange": lambda: with_a_square(1, falls=[Fall(0, "blot", 9, 0)]),
    "market": lambda: with_a_square(1, market=[Offer("piece", "T", "fire", price=5)]),
    "upgrade": lambda: with_a_square(2, market=[Offer("upgrade", price=5)]),
    "row": with_a_row_nearly_full,
    "sell": with_a_full_tray,
    "codex": lambda: with_a_square(4),
    "move": past_an_open_column,
    "focus": lambda: after(lambda state: setattr(state.fight, "focus", 0.2)),
    "health": lambda: after(lambda state: state.breaches.append(Breach(1, "blot", 0, 1))),
    "overload": lambda: against(("blot", 4), ("blot", 4)),
    "dark": with_a_dark_piece,
    "block": lambda: against(("lancer", 6), until=events.BarrageAimed),
    "gust": lambda: against(("wyrm", 6), until=events.GustWarned),
    "petrified": with_a_petrified_piece,
    FOE + "lancer": lambda: with_a_square(falls=[Fall(0, "lancer", 5, 0)]),
    FOE + "wraith": lambda: with_a_square(falls=[Fall(0, "wraith", 5, 0)]),
}


def test_no_hint_comes_before_its_moment(keep):
    for match in (with_a_square(), against()):
        assert lesson(keep(match, settings=knowing_all_but(*MOMENTS, "dodge", "mutation"))) is None


@pytest.mark.parametrize("name", MOMENTS)
def test_each_hint_comes_at_its_moment_and_covers_neither_its_subject_nor_a_piece(keep, name):
    player = keep(MOMENTS[name](), settings=knowing_all_but(name))
    player.frames(4)
    session, aim = player.session, player.app.screen.guide.aim
    assert (lesson(player), session.hinted) == (name, aim.cells)
    assert words_of(player, HintBubble)
    named = [each.rect for each in player.app.services.interface.controls if each.name in aim.controls]
    assert bool(named) == bool(aim.controls)
    cells = map(session.layout.cell_rect, (*aim.cells, *player.run.network.owners))
    assert [rect for rect in (*named, *cells) if rect.overlaps(session.hint_rect)] == []


@pytest.fixture
def newcomer(keep):
    player = keep(under_fire(), settings=knowing_all_but("dodge"))
    player.wait_until(lambda: player.session.held, 1)
    player.frames(4)
    return player


@pytest.mark.parametrize("device", ["mouse", "keys"])
def test_the_first_barrage_waits_to_be_dodged(newcomer, device):
    player, held_at = newcomer, newcomer.match.tick
    dodges = scenario.hear(player.match, events.Dodged)
    player.wait(0.5)
    assert player.match.tick == held_at
    if device == "mouse":
        player.drag(player.cell(4, 2), player.cell(8, 2))
    else:
        for key in ("tab", "enter", "tab", "enter"):
            player.key(key)
    player.frames(1)
    assert (player.session.held, lesson(player)) == (False, None)
    scenario.wait_for(player.match, events.BarrageLanded)
    assert dodges
    assert PREFIX + "dodge" in player.settings.values.hints_seen


def test_a_piece_that_is_held_up_as_the_hint_says_is_spared(newcomer):
    player, dodges = newcomer, scenario.hear(newcomer.match, events.Dodged)
    player.click(player.cell(4, 2))
    player.frames(4)
    assert player.sees("Hold it up until")
    scenario.wait_for(player.match, events.BarrageLanded)
    player.key("escape")
    assert (len(dodges), scenario.health(player.match, *player.state.pieces)) == (
        1,
        scenario.SPEC.pieces.health,
    )
    assert PREFIX + "dodge" in player.settings.values.hints_seen


def test_a_piece_that_is_put_back_on_the_mark_is_waited_for_again(newcomer):
    newcomer.click(newcomer.cell(4, 2))
    assert not newcomer.session.held
    newcomer.key("escape")
    newcomer.wait_until(lambda: newcomer.session.held, 1)
    assert newcomer.match.check(c.Lift(*newcomer.state.pieces)).allowed


@pytest.mark.parametrize("way_out", ["click", "patience", "bot"])
def test_the_fight_is_never_held_for_good(newcomer, way_out):
    guide = newcomer.app.screen.guide
    if way_out == "click":
        newcomer.click(newcomer.control("hint"))
    elif way_out == "patience":
        guide.update(newcomer.session.controls.hint_seconds)
    else:
        guide.enabled = False
    held_at = newcomer.match.tick
    newcomer.frames(4)
    assert newcomer.match.tick > held_at


def test_the_barrage_does_not_wait_for_another_hint_to_be_read(keep):
    match = under_fire()
    match.run.state.fight.focus = 0.1
    player = keep(match, settings=knowing_all_but("dodge", "focus"))
    assert lesson(player) == "focus"
    player.wait_until(lambda: player.session.held, 1)


def test_a_mutation_marks_the_pieces_that_can_take_it(keep):
    match = with_a_square(1, market=[Offer("retype", type="fire", price=5)])
    scenario.put(match, "O", 8, 2, type="fire")
    player = keep(match, settings=knowing_all_but("mutation"))
    player.choose("market 0")
    assert set(player.session.hinted) == {(4, 2), (5, 2), (4, 3), (5, 3)}
    player.click(player.cell(4, 2))
    assert PREFIX + "mutation" in player.settings.values.hints_seen


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_hint_names_only_keys_that_the_device_has(keep, language):
    player = keep(with_a_square(), settings=knowing_all_but(language=language))
    bubble, text = slot_of(player, HintBubble).panel, player.session.text
    keys = [key for name in LESSONS for key in (name, f"{name}_aim") if f"bastion.hint.{key}" in text]
    keys += [name for name in LESSONS if name.startswith(FOE)]
    assert {key.removesuffix("_aim") for key in keys} == set(LESSONS)

    def faults(*unwanted):
        unwanted = "{", text("key.none").lower(), *unwanted
        return [said for said in map(bubble.words, keys) if any(word in said.lower() for word in unwanted)]

    assert faults() == []
    player.key("arrow_up")
    assert faults("click", "klick", "drag", "zieh ") == []
    with Gamepad(player) as pad:
        pad.tap("dpad_up")
        assert faults("click", "klick", "drag", "zieh ") == []


def test_the_strip_follows_the_situation_and_the_device(keep):
    player = keep(with_a_square())
    player.move(player.cell(4, 2))
    assert words_of(player, PromptStrip).startswith("Drag Move a piece Right-click Turn Space Call the wave")
    player.click(player.cell(4, 2))
    assert words_of(player, PromptStrip).startswith("Click Put down")
    player.key("escape")
    scenario.begin(player.match)
    with Gamepad(player) as pad:
        pad.tap("dpad_up")
        assert words_of(player, PromptStrip).startswith("A Lift in slow motion X Overload")


@pytest.mark.parametrize(("scale", "language"), [(100, "en"), (200, "de")])
def test_the_hint_the_prompts_and_the_help_fit(keep, scale, language):
    player = keep(settings=knowing_all_but(*LESSONS))
    player.set_canvas(SIZE, scale, language)
    for key in ("arrow_up", "enter", "h"):
        player.wait(0.2)
        player.key(key)
        assert overflows(player) == []
    player.choose("got it")
    assert player.session.dialog is None


def test_a_piece_that_is_lifted_for_an_open_column_is_led_there_and_not_back_home(keep):
    match = past_an_open_column()
    for _ in range(3):
        scenario.send(match, "blot", 4, hp=scenario.TOUGH)
    player = keep(match, settings=knowing_all_but("move"))
    player.click(player.cell(4, 2))
    assert 9 in {column for column, _ in player.session.hinted}
    follow(player)
    assert PREFIX + "move" in player.settings.values.hints_seen

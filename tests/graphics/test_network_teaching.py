"""The hints, the news and the speech that introduce the Hammer, Stones, attuned Links and Circuits."""

import pytest
from msgspec.structs import replace

from stormgate.desktop.speech import Speaker
from stormgate.modes.defense import commands as c
from stormgate.modes.defense import events
from stormgate.screens.defense.panels.tags import AimTag
from stormgate.storage.settings import SettingsFile
from tests.defense.scenario import STILL, STURDY, UNLOCKED
from tests.graphics import panel_tour as tour
from tests.graphics.legibility import overflows
from tests.graphics.listener import Listener
from tests.graphics.mouseless import Typist
from tests.graphics.player import SIZE, VETERAN

OPEN = {"unlocks": UNLOCKED["progression"]["unlocks"] | {"hammer": {"waves": 0}}}
COMBAT = {"enemies": STILL["combat"]["enemies"] | {"stone": {"speed": 0.001}}}


@pytest.fixture
def pupil(sit_down):
    """Gives a player who knows all but those lessons, with Conduits on junctions 2 to 4."""

    def pupil(*lessons):
        known = tuple(name for name in VETERAN.hints_seen if name not in lessons)
        settings = SettingsFile(None, replace(VETERAN, hints_seen=known))
        player = sit_down(settings=settings, progression=OPEN, combat=COMBAT, **STURDY)
        scene = player.scene.past_milestones().fund(energy=5000, charge=100)
        player.session.clock.paused = True
        player.ids = [scene.place(junction) for junction in (2, 3, 4)]
        tour.hush(player)
        player.frames(2)
        return player

    return pupil


@pytest.fixture
def ears(desk):
    def ears(player):
        listener = Listener(player)
        player.key("f8")
        listener.hears()
        return listener

    yield ears
    desk.app.narrator.hire = Speaker


def lesson(player):
    player.frames(2)
    hint = player.app.screen.guide.lesson
    return hint and hint.name


def news(player):
    """The titles of all the toasts that are due."""
    announcer, titles = player.app.screen.announcer, []
    for _ in range(12):
        announcer.update(60)
        titles += [showing.toast.title for showing in announcer.toasts.showing]
    return titles


def test_the_hammer_is_taught_once_there_is_a_link_and_learnt_only_by_building_one(pupil):
    player = pupil("hammer")
    assert lesson(player) is None
    player.scene.link(*player.ids[:2])
    player.scene.place(5)
    assert lesson(player) == "hammer"
    assert player.has("hint")
    player.key("y")
    assert not player.has("hint")
    player.scene.do(c.PlaceHammer(6))
    assert lesson(player) is None


def test_the_hints_for_a_pair_and_a_circuit_point_at_what_is_missing(pupil):
    player = pupil("pair", "circuit")
    scene, (one, other, third) = player.scene, player.ids
    scene.link(one, other)
    scene.do(c.BuyElement("fire"))
    assert lesson(player) is None
    scene.do(c.Attune(one, "fire"))
    assert lesson(player) == "pair"
    assert player.app.screen.guide.hint.anchor == scene.board.junctions[3].point
    scene.do(c.Attune(other, "fire"))
    assert lesson(player) is None
    scene.link(other, third)
    assert lesson(player) == "circuit"
    tour.hush(player)
    player.drag(*map(player.on_screen, player.app.screen.guide.hint))
    assert scene.of(events.CircuitClosed)
    assert lesson(player) is None
    assert {"pair", "circuit"} <= set(player.settings.values.hints_seen)


def test_a_tag_moves_aside_for_a_hint_that_comes_after_it(pupil):
    player = pupil("pair")
    player.scene.link(*player.ids[1:])
    player.scene.do(c.BuyElement("fire"))
    tour.hush(player)
    player.move(player.junction(3))
    player.scene.do(c.Attune(player.ids[2], "fire"))
    player.frames(3)
    interface = player.app.services.interface
    hint = next(control.rect for control in interface.controls if control.name == "hint")
    tag = next(slot.captions for slot in interface.slots if isinstance(slot.panel, AimTag))
    assert tag
    assert not any(hint.overlaps(caption.rect) for caption in tag)


def test_the_first_stone_is_pointed_out_until_one_dies(pupil):
    player = pupil("stone")
    scene = player.scene.stage(1)
    scene.kill("spawn")
    assert lesson(player) is None
    first, _ = (scene.spawn("stone", at=at, hp=10) for at in (10, 500))
    scene.run(1)
    assert lesson(player) == "stone"
    scene.wound(first, 99)
    assert lesson(player) is None


def test_each_discovery_is_news_once_for_a_player(pupil):
    player = pupil()
    scene, (one, other, third) = player.scene, player.ids
    scene.do(c.BuyElement("fire"))
    scene.do(c.Attune(None, "fire"))
    for ends in ((one, other), (other, third), (one, third)):
        scene.link(*ends)
    assert "found-circuit" not in player.settings.values.hints_seen, "it has not been shown yet"
    assert news(player) == ["Inferno", "Circuit closed"]
    scene.do(c.Undo())
    scene.link(one, third)
    assert news(player) == []
    scene.fund(charge=100).do(c.BuyElement("air"))
    scene.do(c.Attune(one, "air"))
    assert news(player) == ["Wildfire"]
    scene.stage(1)
    for expected in (["Stones merge"], []):
        for at in (20, 21):
            scene.spawn("stone", at=at, hp=10**4)
        scene.run(1)
        assert news(player) == expected


@pytest.mark.parametrize(("scale", "language"), [(100, "en"), (100, "de"), (200, "de")])
def test_the_news_of_every_link_fits(pupil, scale, language):
    player = pupil()
    player.set_canvas(SIZE, scale, language)
    link, bus = player.scene.link(*player.ids[:2]), player.match.bus
    sights = [events.LinkAttuned(link, name, 0, 0) for name in player.scene.battle.spec.arsenal.attunements]
    for event in (*sights, events.EnemiesMerged(0, 0, "stone", 1, 9, 0, 0, 0, 0)):
        tour.hush(player)
        bus.emit(event)
        bus.drain()
        player.frames(2)
        assert player.app.screen.announcer.toasts.showing
        assert overflows(player) == [], event


def test_building_a_hammer_is_spoken_at_each_step(pupil, ears):
    player = pupil()
    listener, typist = ears(player), Typist(player)
    typist.go_to(player.scene.board.junctions[5].point)
    listener.hears()
    player.key("y")
    assert "Hammer in hand" in listener.hears()
    player.key("escape")
    assert "Hammer put away" in listener.hears()
    player.key("y")
    assert "Build a Hammer, 55 Energy. Every 3 s it deals" in listener.hears()
    typist.do("use")
    said = listener.hears()
    assert "Hammer built" in said
    assert "put away" not in said


def test_links_circuits_merges_and_stuns_are_spoken(pupil, ears):
    player = pupil()
    scene, (one, other, third) = player.scene, player.ids
    for known in ("found-link-rampart", "found-circuit", "found-merge-stone"):
        player.settings.remember_hint(known)
    scene.do(c.BuyElement("earth"))
    scene.do(c.Attune(None, "earth"))
    scene.link(one, other)
    scene.link(other, third)
    listener = ears(player)
    link = scene.link(one, third)
    said = listener.hears()
    assert all(words in said for words in ("Rampart Link", "Circuit closed"))
    scene.do(c.RemoveLink(link))
    assert "Circuit broken" in listener.hears()
    listener.hears(1)
    bus = player.match.bus
    for _ in range(2):
        bus.emit(events.EnemyPounded(0, "stone", 0, 50, (one, other), 0, 0))
        bus.emit(events.EnemiesMerged(0, 0, "stone", 2, 9, 0, 0, 0, 0))
        bus.drain()
    said = listener.hears(4)
    assert said.count("2 Conduits stunned") == 1
    assert "Merged: Hammer Stone, size 2" in said

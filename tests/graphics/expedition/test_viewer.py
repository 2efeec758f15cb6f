"""Watching an Expedition's replay, taking it over, and rewinding."""

from functools import partial

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.clock import Clock
from stormgate.match.recording import Recording
from stormgate.modes.expedition.commands import PlayCard
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.replay.mirror import mirror
from stormgate.screens.replays.deeds import key_of
from stormgate.screens.replays.look import replay_look
from stormgate.screens.replays.projector import Projector
from stormgate.storage.replays import playback_of
from tests.expedition import scenario
from tests.graphics.expedition.reels import SEED, two_rounds
from tests.graphics.legibility import overflows
from tests.graphics.reels import arrive, go_to, shelve
from tests.graphics.sights import CANVASES
from tests.replays.expeditions import rambled


@pytest.fixture
def watcher(begin):
    player = begin()
    shelve(player, "friend", replay=two_rounds())
    player.choose("title replays")
    assert player.sees(f"Expedition · Storm · Seed {SEED}")
    player.choose("watch friend")
    return player


def waves(player):
    return player.app.screen.projector.timeline.stretches


def test_after_any_seek_the_match_on_screen_plays_on_as_it_was_recorded():
    recording = rambled(moves=120)
    playback = playback_of(recording.library, recording.replay())
    shown = playback.restore(0)
    held = shown.run.state, shown.run.world
    projector = Projector(playback, shown, Clock(), replay_look(Library()), partial(mirror, shown))
    for share in (0.8, 0, 0.5, 0.55):
        projector.seek(tick := round(share * playback.last_tick))
        while projector.seeking:
            projector.update(0)
        for _ in range(10):
            projector.update(1 / 30)
        assert (shown.hash(), projector.fault) == (playback.seek(tick + 10).hash(), None)
    assert [id(shown.run.state), id(shown.run.world)] == list(map(id, held))


def test_every_command_has_words_of_its_own():
    text = Text(Library())
    keys = [f"expedition.shell.deed.{key_of(kind)}" for kind in EXPEDITION.commands]
    assert [key for key in keys if key not in text] == []


def test_it_shows_what_was_offered_and_done_and_changes_nothing(watcher):
    player, text = watcher, watcher.app.services.text
    progress, log = player.saves.export_text(), player.app.screen.projector.playback.log
    first = scenario.fresh(SEED).run.state.choices[0].options[log[0][1].option]
    assert player.sees(f"Picks: {describe.name(text, 'card', first.card)}")
    assert player.sees("The opening draft")
    assert not player.has("option 0")

    tick, play = next((tick, command) for tick, command in log if isinstance(command, PlayCard))
    go_to(player, tick - 1)
    player.skip(1)
    before = player.match.hash()
    player.play(play.card, play.at)
    assert player.match.hash() == before
    player.key("space")
    player.wait_until(lambda: player.match.tick > tick, 1)
    assert player.sees(f"Plays {describe.name(text, 'card', player.state.deck.cards[play.card].kind)}")
    player.choose("leave replay")
    assert (player.has("watch friend"), player.saves.export_text()) == (True, progress)


def test_a_choice_that_was_left_open_makes_way_for_the_sign_of_the_end(begin):
    player, match = begin(), scenario.fresh()
    recording = Recording(scenario.LIBRARY, EXPEDITION, match)
    player.app.shell.replays.show(playback_of(scenario.LIBRARY, recording.replay()))
    player.frames(2)
    assert (player.sees("End of the replay"), player.sees("The opening draft")) == (True, False)


def test_the_mouse_and_the_keys_scrub_and_it_fits_in_both_languages(watcher):
    player = watcher
    deck, timeline = player.app.screen.deck, player.app.screen.projector.timeline
    player.key("p")
    player.click((timeline.x_of(deck.timeline, waves(player)[1].start + 150), deck.timeline.centre[1]))
    assert arrive(player) == pytest.approx(waves(player)[1].start + 150, abs=timeline.last / 1000)
    assert (player.state.phase, player.match.wave) == (Phase.MONSTER, 2)
    towers = len(player.run.land.towers)
    visited = []
    for key in ("page_up", "page_up", "arrow_right", "home"):
        player.key(key)
        visited.append(arrive(player))
    assert visited == [waves(player)[1].start, waves(player)[0].start, waves(player)[0].start + 150, 0]
    assert towers > len(player.run.land.towers) == 0

    faults = {}
    for canvas, language in (("100%", "de"), ("200%", "de"), ("200%", "en")):
        player.set_canvas(*CANVASES[canvas], language)
        for tick in (0, timeline.last):
            go_to(player, tick)
            player.frames(1)
            faults[canvas, language, tick] = overflows(player)
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_seek_frames_the_road_unless_the_viewer_has_chosen_a_view(watcher):
    player, session = watcher, watcher.session
    session.look_at(player.at(-6, 6))
    go_to(player, waves(player)[1].start + 60)
    player.settle()
    assert all(map(session.in_view, player.run.land.road))
    session.camera.pan(0, 300, at_once=True)
    view = session.camera.view
    go_to(player, waves(player)[0].start + 60)
    player.settle()
    assert session.camera.view == view


def test_a_strangers_replay_is_taken_over_as_practice_and_can_be_rewound(watcher, begin):
    player = watcher
    go_to(player, tick := waves(player)[1].start + 60)
    player.choose("take over")
    assert player.sees("It unlocks nothing")
    player.choose("yes")
    assert (player.match.practice, player.match.tick, player.state.phase) == (True, tick, Phase.MONSTER)
    assert (player.on_disk().profile, player.on_disk().runs) == ({}, {})

    player = begin()
    player.choose("title continue")
    player.key("escape")
    player.choose("pause rewind")
    assert player.sees("Round 2")
    player.choose("confirm rewind")
    assert (player.state.phase, player.state.round, player.match.rewinds) == (Phase.PLAYER, 2, 1)
    assert player.sees("Back at round 2")
    assert player.match.practice

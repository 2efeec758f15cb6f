"""Watching a replay, by mouse, keys and pad."""

import msgspec
import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.clock import Clock
from stormgate.match.commands import Rewind, TakeOver
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.recording import Recording
from stormgate.modes.defense.commands import PlaceHammer, SellConduit, Zap
from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.defense.replay.deeds import place_of
from stormgate.screens.defense.replay.inspection import facts_of
from stormgate.screens.defense.replay.mirror import mirror
from stormgate.screens.defense.replay.screen import ReplayScreen
from stormgate.screens.replays.deck import moment
from stormgate.screens.replays.deeds import key_of
from stormgate.screens.replays.look import replay_look
from stormgate.screens.replays.projector import Projector
from stormgate.screens.replays.timeline import Stretch, Timeline, timeline_of
from stormgate.storage.replays import playback_of
from stormgate.storage.settings import SettingsFile
from tests.audio.card import Card
from tests.defense.scenario import UNLOCKED, Scene
from tests.graphics.gamepad import Gamepad
from tests.graphics.listener import Listener
from tests.graphics.reels import CALLED, JUNCTION, arrive, go_to, lost_run


@pytest.fixture
def watch(sit_down):
    def watch(replay=None, **options):
        player = sit_down(launch=(None, None), **options)
        player.app.shell.replays.show(playback_of(player.app.services.library, replay or lost_run()))
        player.frames(1)
        return player

    return watch


def on_timeline(player, tick):
    deck = player.app.screen.deck
    return deck.projector.timeline.x_of(deck.timeline, tick), deck.timeline.centre[1]


@pytest.mark.parametrize(
    ("setup", "bot"), [(Setup("defense", 2), "expert"), (Setup("defense", 0, trial="landslide"), "solution")]
)
def test_after_any_seek_the_match_on_screen_plays_on_as_it_was_recorded(setup, bot):
    library, hashes = Library(), {}
    played = DEFENSE.start(library, setup, EventBus())
    recording = Recording(library, DEFENSE, played)
    targets = (1700, 0, 950, 960, 30)
    while played.tick < 1800:
        play_tick(played, DEFENSE.bots[bot])
    playback = playback_of(library, recording.replay())
    straight = playback.restore(0)
    while not playback.at_end(straight):
        playback.advance(straight)
        if straight.tick - 60 in targets:
            hashes[straight.tick] = straight.hash()
    shown = playback.restore(0)
    held = shown.battle.state, shown.battle.world, shown.battle.orbs
    projector = Projector(
        playback, shown, Clock(), replay_look(library), lambda source: mirror(shown, source)
    )
    for tick in targets:
        projector.seek(tick)
        while projector.seeking:
            projector.update(0)
        for _ in range(60):
            projector.update(1 / 30)
        assert (shown.tick, shown.hash(), projector.fault) == (tick + 60, hashes[tick + 60], None)
    now = shown.battle.state, shown.battle.world, shown.battle.orbs
    assert list(map(id, now)) == list(map(id, held))


def test_a_moment_looks_the_same_after_a_seek_as_on_a_screen_made_for_it(watch):
    library = Library()
    played = DEFENSE.start(library, Setup("defense", 0, trial="four-winds"), EventBus())
    recording = Recording(library, DEFENSE, played)
    while played.wave < 2:
        play_tick(played, DEFENSE.bots["solution"])
    player = watch(recording.replay())
    player.settings.change(reduced_motion=True)
    playback, app = player.app.screen.projector.playback, player.app
    tick = timeline_of(playback).stretches[0].start + 150

    def settled():
        player.session.clock.paused = True
        for seconds in (0, 15, 0):
            app.services.stage.advance(seconds)
            player.frames(2)
        return [caption.text for caption in app.services.interface.captions], player.picture()

    go_to(player, playback.last_tick)
    _, later = settled()
    go_to(player, tick)
    words, sought = settled()
    app.shell.show(lambda services: ReplayScreen(services, playback, playback.seek(tick), print, print))
    fresh_words, fresh = settled()
    assert words == fresh_words
    assert (abs(sought - fresh) > 50).sum() == 0 < (abs(later - fresh) > 50).sum()


def test_every_command_has_words_of_its_own():
    text = Text(Library())
    assert [
        kind for kind in (*DEFENSE.commands, Rewind, TakeOver) if f"deed.{key_of(kind)}" not in text
    ] == []


def test_a_sale_and_a_zap_are_ringed_where_their_subjects_stood():
    scene = Scene()
    conduit = scene.place(JUNCTION)
    enemy = scene.stage().spawn("spawn", at=200)
    assert place_of(scene.match, SellConduit(conduit)) == scene.board.junctions[JUNCTION].point
    assert place_of(scene.match, Zap(enemy)) == tuple(axis[0] for axis in scene.world.enemy_points())


def test_the_timeline_knows_each_moment_and_the_leaks_of_each_wave():
    waves = Stretch(1, False, 100, 400), Stretch(1, True, 500, 900)
    timeline = Timeline(0, 1000, waves, (150, 400, 500, 700, 900), ())
    assert [timeline.stretch_at(tick) for tick in (0, 400, 401, 1000)] == [
        waves[0],
        waves[0],
        waves[1],
        waves[1],
    ]
    assert [timeline.leaks_in(wave) for wave in waves] == [2, 3]


@pytest.mark.parametrize(("fighting", "said"), [(True, "Wave 1"), (False, "Before wave 2")])
def test_a_replay_that_lacks_its_start_names_the_right_wave(fighting, said):
    library = Library()
    whole = playback_of(library, lost_run())
    first = timeline_of(whole).stretches[0]
    match = whole.seek(first.start + 30 if fighting else first.end + 30)
    late = playback_of(library, Recording(library, DEFENSE, match).replay())
    assert moment(Text(library), timeline_of(late), match.tick) == said


def test_the_mouse_scrubs_and_nothing_is_heard_baked_or_left_behind(watch, desk, monkeypatch):
    card = Card().fill(desk.app.services.sound)
    try:
        player = watch()
        stage, timeline = player.app.services.stage, player.app.screen.projector.timeline
        second = timeline.stretches[1]
        assert [each.wave for each in timeline.stretches[:2]] == [1, 2]
        assert timeline.leaks_in(second)
        player.move(on_timeline(player, second.start + 300))
        assert player.sees(f"Wave 2 · {timeline.leaks_in(second)} leak")

        def holdings():
            listeners = sum(
                len(player.match.bus._messenger.whoAccepts(name))
                for name in player.match.bus._messenger.getEvents()
            )
            return stage.root.count_num_descendants(), listeners, len(player.app.services.interface.slots)

        before, bakes, seen = holdings(), [], set()
        monkeypatch.setattr(stage.ground, "bake", lambda: bakes.append(player.match.tick))
        player.press(on_timeline(player, second.start))
        card.take()
        for tick in (second.end, 200, second.start + 500, 900):
            # The hand may stray from the track.
            player.move((on_timeline(player, tick)[0], 300))
            assert arrive(player) == pytest.approx(tick, abs=timeline.last / 1000)
            seen.add(player.match.tick)
        player.frames(5)
        assert player.match.tick in seen, "time stands still while the timeline is held"
        assert (card.take(), bakes, holdings()) == ([], [], before)
        player.release(on_timeline(player, 900))
        player.frames(5)
        assert player.match.tick > max(tick for tick in seen if tick < 1000)
    finally:
        desk.app.services.sound.plug_in(None)


def test_the_keys_pause_step_and_play_again_from_the_end(watch):
    player = watch()
    timeline = player.app.screen.projector.timeline
    assert player.sees("Space Pause")
    player.key("space")
    assert player.sees("Space Play")
    starts = [stretch.start for stretch in timeline.stretches]
    visited = []
    for key in ("home", "page_down", "page_down", "arrow_right", "page_up", "page_up", "arrow_left"):
        player.key(key)
        visited.append(arrive(player))
    assert visited == [
        0,
        starts[0],
        starts[1],
        starts[1] + 150,
        starts[1],
        starts[0],
        max(starts[0] - 150, 0),
    ]
    go_to(player, timeline.last - 5)
    assert not player.sees("End of the replay")
    player.key("+")
    player.key("enter")
    player.frames(5)
    assert player.sees("End of the replay")
    assert player.sees("The Gate fell")
    assert not player.has("new run")
    assert (player.session.clock.paused, player.session.clock.speed) == (True, 2)
    player.key("space")
    assert arrive(player) < 10
    assert not player.session.clock.paused


def test_a_pad_scrubs_inspects_a_conduit_and_takes_over(watch):
    player = watch()
    focus, starts = player.app.services.interface.focus, player.app.screen.projector.timeline.stretches
    with Gamepad(player) as pad:
        pad.tap("back", "rshoulder", "rshoulder", "dpad_right")
        assert arrive(player) == starts[1].start + 150
        pad.tap("dpad_up", "face_a")
        assert player.session.selected.junction == JUNCTION
        assert player.sees("(level 0)")
        pad.tap("face_b", "dpad_down", "dpad_down")
        assert player.session.selected is None
        for _ in range(3):
            if focus.name != "take over":
                pad.tap("dpad_right")
        pad.tap("face_a")
        player.frames(1)
        pad.tap("face_a")
        player.frames(1)
    assert (player.match.practice, player.match.tick) == (True, starts[1].start + 150)


def test_watching_shows_what_was_done_and_changes_nothing(watch):
    player = watch(settings=SettingsFile(None))
    settings, progress = player.settings.values, player.saves.export_text()
    assert player.sees("Builds a Conduit")
    assert not player.sees("Calls the wave")
    for junction, inspected in ((JUNCTION, True), (JUNCTION + 1, False)):
        player.click(player.on_screen(player.match.battle.board.junctions[junction].point))
        assert player.has("inspected") == inspected
    assert player.session.aim is None, "an empty junction has nothing to offer"
    player.choose("purify")
    assert player.sees("This is a replay")
    player.wait_until(lambda: player.match.tick > CALLED)
    assert player.sees("Calls the wave")
    go_to(player, player.app.screen.projector.timeline.stretches[0].end - 10)
    player.key("space")
    player.wait(1)
    assert not player.session.clock.paused
    assert not player.has("hint")
    assert not player.has("popup")
    assert not player.session.dialog
    player.app.shell.save()
    assert len(player.match.log) == 2
    assert (player.settings.values, player.saves.export_text()) == (settings, progress)


def test_a_hammer_is_inspected_in_the_words_of_the_panel(sit_down):
    player = sit_down(**UNLOCKED)
    player.scene.fund(energy=100).do(PlaceHammer(JUNCTION))
    player.click(player.junction(JUNCTION))
    rows = facts_of(player.session, player.session.selected).rows[:3]
    assert all(player.sees(name) and player.sees(value.partition(" (")[0]) for name, value in rows)
    assert rows[2] == ("Pound", "3 s (level 0)")


def test_a_replay_that_parts_from_its_record_stops_and_says_why(watch):
    replay = lost_run()
    player = watch(msgspec.structs.replace(replay, about=msgspec.structs.replace(replay.about, hash="0")))
    go_to(player, replay.about.tick - 3)
    player.key("space")
    player.frames(5)
    assert player.sees("The replay stops here")
    assert player.sees("it has been edited")
    player.key("enter")
    player.key("home")
    assert arrive(player) == 0


def test_speech_tells_where_a_seek_has_led_and_what_is_done(watch, monkeypatch):
    player = watch()
    # So that it is put back afterwards.
    monkeypatch.setattr(player.app.narrator, "hire", None)
    listener = Listener(player)
    player.settings.change(speech=True)
    assert "Seed 7" in listener.hears(0.5)
    player.key("page_down")
    arrive(player)
    assert "Wave 1" in listener.hears()
    player.key("end")
    arrive(player)
    assert "End of the replay" in listener.hears(5)

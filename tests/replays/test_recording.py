"""What a replay holds, how it is played, and how it goes on when a saved run does."""

import shutil

import pytest

from stormgate.bench.seek import measure_seek
from stormgate.match.bus import EventBus
from stormgate.match.playback import Seek
from stormgate.match.replay import SNAPSHOT_TICKS, BadReplay
from stormgate.match.rewind import rewind_points
from stormgate.match.saved import BadSave
from stormgate.modes.defense.commands import CallWave, SellConduit
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import replay_format, saves
from stormgate.storage.replays import playback_of
from tests.replays.brisk import Desk, brisk, sample
from tests.storage.make_fixtures import FIXTURES
from tests.storage.progress import LIBRARY, resealed

RICHER = {"currencies": {"energy": {"wave_bonus": 99}}}


def names(desk):
    return sorted(path.stem for path in desk.saves.replays.folder.iterdir())


def test_the_timeline_is_marked():
    marks = [(mark.kind, mark.wave) for mark in replay_format.decode(sample()).marks]
    assert marks[:8] == [
        *(("wave", 1), ("leak", 1), ("leak", 1), ("wave", 2)),
        *(("rewind", 2), ("wave", 3), ("overflow", 3), ("wave", 4)),
    ]
    assert [kind for kind, _ in marks[-2:]] == ["leak", "end"]


def test_a_snapshot_is_taken_as_each_break_begins_and_no_tick_is_far_from_one():
    desk = Desk().start().run(SNAPSHOT_TICKS + 5).build()
    breaks = [desk.fight().match.tick for _ in range(2)]
    assert [each.tick for each in desk.verify().snapshots] == [0, SNAPSHOT_TICKS, *breaks]
    assert [point.tick for point in rewind_points(desk.recording)] == [0, breaks[0]]


def test_a_seek_comes_to_the_same_match_as_playing_does():
    playback = playback_of(brisk(), replay_format.decode(sample()))
    match, hashes = playback.restore(0), []
    while not playback.at_end(match):
        hashes.append((match.hash(), len(match.log)))
        playback.advance(match)
    hashes.append((match.hash(), len(match.log)))
    assert (match.outcome, playback.advance(match), len(hashes)) == ("lost", [], playback.last_tick + 1)
    edges = [each.tick + step for each in playback.replay.snapshots[1:] for step in (-1, 0, 1)]
    for tick in (0, *edges, playback.last_tick):
        sought = playback.seek(tick)
        assert (sought.hash(), len(sought.log)) == hashes[tick]
    assert (playback.seek(-5).tick, playback.seek(10**9).tick) == (0, playback.last_tick)


def test_a_seek_can_be_done_a_tick_at_a_time():
    playback = playback_of(brisk(), replay_format.decode(sample()))
    seek = Seek(playback, playback.replay.snapshots[1].tick + 3)
    assert [seek.work(0) for _ in range(4)] == [False, False, True, True]
    assert seek.match.hash() == playback.seek(seek.tick).hash()


def test_the_benchmark_seeks_in_a_replay_of_the_length_asked_for():
    measurement = measure_seek(LIBRARY, 450)
    extras = dict(measurement.extras)
    assert extras["minutes"] == 0.25
    assert 0 < measurement.ms <= extras["worst_ms"]


def test_a_continued_run_goes_on_in_the_same_file_and_can_rewind_to_before_it_was_quit(tmp_path):
    desk = Desk(tmp_path).start().build().fight().do(CallWave()).run(2)
    name = desk.match.replay
    desk.quit_and_continue().fight(2).quit_and_continue()
    assert (names(desk), desk.points()) == ([name], [1, 2, 3])
    assert desk.rewind(1).build().fight().verify().is_whole


def test_a_replay_that_fell_behind_its_save_is_caught_up(tmp_path):
    desk = Desk(tmp_path).start().build().fight().keep()
    stale = desk.path.read_bytes()
    desk.fight(2).keep().path.write_bytes(stale)
    desk.reopen().keep()
    assert (names(desk), desk.points(), desk.verify().is_whole) == ([desk.match.replay], [1, 2, 3], True)


@pytest.mark.parametrize("ticks", [0, 32], ids=["from a break", "from a wave"])
def test_a_replay_that_fell_far_behind_lends_no_wave_another_waves_break_or_leaks(
    tmp_path, monkeypatch, ticks
):
    monkeypatch.setattr(saves, "_PATIENCE", 2)
    desk = Desk(tmp_path).start().build().fight().run(ticks).keep()
    stale = desk.path.read_bytes()
    desk.fight().do(SellConduit(min(desk.state.conduits))).do(CallWave()).run(2).keep().path.write_bytes(
        stale
    )
    points = rewind_points(desk.reopen().fight(2).recording)
    assert [(point.wave, point.snapshot.wave) for point in points] == [(1, 0), *[(2, 1)][:ticks], (3, 3)]
    assert [point.leaks for point in points[:-1]] == [0, 0][: len(points) - 1]
    desk.verify()


@pytest.mark.parametrize("mishap", [b"", b"\x1f\x8bnonsense", None])
def test_a_short_run_whose_replay_is_lost_gets_it_back_and_a_damaged_file_stays(tmp_path, mishap):
    desk = Desk(tmp_path).start().build().fight(2).keep()
    lost = desk.path
    lost.unlink() if mishap is None else lost.write_bytes(mishap)
    desk.reopen().keep()
    assert (desk.points(), desk.verify().is_whole) == ([1, 2], True)
    assert (lost.read_bytes() if lost.exists() else None) == mishap


@pytest.mark.parametrize(("ticks", "points"), [(0, [2, 3]), (32, [3])], ids=["in a break", "in a wave"])
def test_an_imported_run_is_recorded_from_where_it_stands(tmp_path, monkeypatch, ticks, points):
    monkeypatch.setattr(saves, "_PATIENCE", 2)
    away = Desk().start().build().fight().run(ticks).keep()
    desk = Desk(tmp_path)
    desk.saves.import_text(away.saves.export_text(), desk.library)
    desk.show(desk.saves.resume(desk.library, DEFENSE, EventBus())).fight(2)
    replay, paid = desk.verify(), desk.resonance
    assert (replay.is_whole, replay.about.first_tick, desk.points()) == (False, away.match.tick, points)
    assert desk.rewind(points[0]).fight(len(points)).resonance == paid


def test_importing_an_earlier_save_leaves_the_later_replay_whole(tmp_path):
    desk = Desk(tmp_path).start().build().fight(2).keep()
    export, path = desk.saves.export_text(), desk.path
    desk.fight(2).keep()
    later = path.read_bytes()
    desk.saves.import_text(export, desk.library)
    desk.reopen().fight().keep()
    assert (path.read_bytes(), len(names(desk)), desk.points()) == (later, 2, [1, 2, 3])
    assert desk.verify().is_whole


def test_other_packs_begin_a_new_replay_and_earlier_waves_can_still_be_rewound_to(tmp_path):
    desk = Desk(tmp_path).start().build().fight(2).keep()
    old, tick = desk.path, desk.match.tick
    desk.reopen(brisk(**RICHER)).fight().quit_and_continue()
    replay, paid = desk.verify(), desk.resonance
    assert (replay.about.first_tick, desk.points(), len(names(desk))) == (tick, [1, 2, 3], 2)
    assert desk.saves.replays.open(brisk(), old).last_tick == tick
    with pytest.raises(BadReplay, match=r"other content in defense/currencies\.yaml"):
        desk.saves.replays.open(desk.library, old)
    assert desk.rewind(2).fight(2).resonance == paid
    assert 0 < desk.verify().about.first_tick < tick


def test_a_first_wave_from_other_packs_is_not_taken_for_an_edit(tmp_path):
    desk = Desk(tmp_path).start().fight().keep()
    desk.reopen(brisk(currencies={"energy": {"start": 401}}))
    for _ in range(2):
        assert not desk.rewind(1).fight().verify().is_whole
        assert desk.quit_and_continue().points() == [1]


def test_a_wave_that_needs_an_absent_pack_is_refused_and_the_run_goes_on():
    elements = {"elements": {"ice": {"price": 0}}}
    icy = brisk(
        arsenal=elements, progression={"unlocks": {"ice": {}}}, waves={"timing": {"break_seconds": 9}}
    )
    desk = Desk(library=icy).start().build().fight()
    desk.state.holdings.elements.append("ice")
    desk.fight().state.holdings.elements.clear()
    desk.fight().quit_and_continue(brisk())
    with pytest.raises(BadSave, match="'ice'"):
        desk.rewind(3)
    assert (desk.saves.run("defense").wave, desk.rewind(2).match.wave) == (3, 1)


def test_a_save_of_format_1_rewinds_to_the_waves_played_since(tmp_path):
    shutil.copy(FIXTURES / "format-1.json", tmp_path / "save.json")
    desk = Desk(tmp_path, LIBRARY)
    desk.show(desk.saves.resume(LIBRARY, DEFENSE, EventBus()))
    assert (desk.points(), desk.recording.replay().is_whole) == ([], False)
    desk.state.arrivals.clear()
    paid = desk.fight().do(CallWave()).run(5).quit_and_continue().profile
    assert desk.rewind(21).profile == paid
    assert (desk.match.wave, desk.match.battle.fighting) == (20, False)


def test_a_saves_name_for_its_replay_cannot_lead_out_of_the_folder(tmp_path):
    desk = Desk(home := tmp_path / "home").start().fight().keep()
    desk.saves.close()
    save = home / "save.json"
    save.write_bytes(
        resealed(save.read_bytes(), lambda body: body["runs"]["defense"].update(replay="../../x"))
    )
    assert desk.reopen().keep().path.parent == home / "replays"
    assert [path.name for path in tmp_path.iterdir()] == ["home"]

"""Which replays the folder keeps, and what it does when it cannot."""

import gzip

import pytest

from stormgate.storage import replay_format
from stormgate.storage.replays import ReplaysSpec
from tests.replays.brisk import Desk, brisk, edited, sample
from tests.storage.progress import told


@pytest.fixture
def desk(tmp_path):
    library = brisk(currencies={"energy": {"start": 401}})
    library.adopt("replays", ReplaysSpec, ReplaysSpec(latest=2))
    desk = Desk(tmp_path, library)
    yield desk
    desk.saves.close()


def played(desk, trial=None):
    return desk.start(trial=trial).keep().fight().keep().path


def listed(desk):
    return {entry.path: entry for entry in desk.saves.replays.entries(desk.library)}


def test_the_latest_are_kept_with_those_that_are_marked_or_dropped_in(desk):
    marked = played(desk)
    desk.saves.replays.set_kept(marked, True)
    desk.fight().keep()
    (dropped := marked.with_name("2020-01-01-0000-defense-aaaaaa.replay")).write_bytes(sample())
    latest = [played(desk) for _ in range(4)]
    entries = listed(desk)
    assert entries.keys() == {marked, dropped, *latest[-2:]} == set(marked.parent.iterdir())
    assert [path for path, entry in entries.items() if not entry.kept] == latest[:-3:-1]
    assert [path for path, entry in entries.items() if entry.in_progress] == latest[-1:]
    desk.saves.replays.set_kept(marked, False)
    played(desk), played(desk)
    assert (marked.exists(), dropped.exists()) == (False, True)


def test_trials_push_out_no_run_and_a_match_without_a_wave_pushes_out_nothing(desk):
    runs, trials = [played(desk) for _ in range(2)], [played(desk, "quick") for _ in range(3)]
    unplayed = [desk.start().keep().path for _ in range(3)]
    assert listed(desk).keys() == {*runs, *trials[1:], unplayed[-1]}


def test_the_replay_of_a_run_in_progress_is_neither_pruned_nor_deleted(desk):
    finished, running = played(desk), played(desk)
    for name in "abc":
        (copy := running.with_stem(name)).write_bytes(finished.read_bytes())
        desk.saves.replays.set_kept(copy, False)
    played(desk, "quick")
    desk.saves.replays.delete(running)
    desk.saves.replays.delete(running.with_stem("c"))
    assert [path.stem for path, entry in listed(desk).items() if entry.kept] == []
    assert {running, running.with_stem("b"), desk.path} == listed(desk).keys()


def test_nothing_is_pruned_when_the_list_of_recent_ones_is_lost(desk):
    old = [played(desk) for _ in range(2)]
    (desk.folder / "recent-replays.json").write_text('["../save.json", ')
    for _ in range(3):
        played(desk)
    assert all(path.exists() for path in old)


def test_the_list_says_what_is_wrong_with_a_file_and_passes_over_what_is_no_replay(desk):
    folder = played(desk).parent
    files = {
        "other content.replay": sample(),
        "older.REPLAY": edited(sample(), lambda replay: replay["about"].update(rules=0)),
        "renamed.gz": desk.path.read_bytes(),
        "unpacked": gzip.decompress(desk.path.read_bytes()),
        "empty.replay": b"",
        "cut.replay": desk.path.read_bytes()[:-20],
        "notes.txt": b"my best runs",
        ".hidden.replay": sample(),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (folder / "folder.replay").mkdir()
    assert {path.name: entry.fault and entry.fault.fault for path, entry in listed(desk).items()} == {
        desk.path.name: None,
        "other content.replay": "other_content",
        "older.REPLAY": "other_version",
        "renamed.gz": None,
        "unpacked": None,
        "empty.replay": "empty",
        "cut.replay": "cut",
    }


def test_listing_unpacks_only_the_beginning_of_a_file(desk, monkeypatch):
    path = played(desk)
    monkeypatch.setattr(replay_format, "decode", None)
    assert listed(desk)[path].about.wave == 1


def test_a_folder_that_cannot_be_written_is_told_once_and_loses_nothing(desk):
    (desk.folder / "replays").write_text("in the way")
    first = desk.start().fight().keep().fight().keep().path
    assert told(desk.saves) == ["replay_unwritable"]
    assert desk.saves.replays.open(desk.library, first).replay.about.wave == 2
    assert desk.rewind(2).keep().saves.run("defense").wave == 1
    (desk.folder / "replays").unlink()
    played(desk, "quick")
    assert replay_format.read(first).about.rewinds == 1


def test_a_reset_leaves_the_replays_as_finished_ones(desk):
    path = played(desk)
    desk.saves.wipe()
    assert not listed(desk)[path].in_progress
    assert desk.saves.run_of(desk.saves.replays.open(desk.library, path)) is None


def test_a_second_copy_of_the_game_writes_a_replay_of_its_own(desk):
    path = played(desk)
    data, second = path.read_bytes(), Desk(desk.folder, desk.library)
    second.match = desk.match
    second.reopen().fight().keep().saves.close()
    assert (path.read_bytes(), second.path.exists(), second.points()) == (data, True, [1, 2])

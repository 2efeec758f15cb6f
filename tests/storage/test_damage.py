"""A bad save file is named, is kept, and never costs the good copy."""

import json
import shutil

import pytest

from stormgate.match.saved import BadSave, Fault
from stormgate.storage import backups, save_format
from tests.storage.progress import SPOILERS, contents, held, match_at, sitting, told

OLD, NEW = match_at(10, resonance=1), match_at(20, resonance=2)


@pytest.fixture
def file(tmp_path):
    sitting(tmp_path, OLD)
    return tmp_path / "save.json"


def test_a_first_start_has_nothing_to_tell_and_a_second_has_the_progress(tmp_path):
    folder = tmp_path / "Zoë" / "new"
    assert (held(sitting(folder)), told(sitting(folder, OLD, NEW))) == ((None, None), [])
    saves = sitting(folder)
    assert (held(saves), told(saves), saves.elsewhere) == ((2, 20), [], None)


@pytest.mark.parametrize(("spoil", "fault"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_file_is_set_aside_and_the_backup_takes_its_place(file, spoil, fault):
    bad = spoil(file.read_bytes())
    file.write_bytes(bad)
    saves = sitting(file.parent)
    assert (held(saves), told(saves)) == ((1, 10), [fault, "recovered"])
    assert saves.problems[0].file.read_bytes() == bad
    again = sitting(file.parent)
    assert (held(again), told(again)) == ((1, 10), [])


def test_a_file_cut_anywhere_is_called_cut(file):
    good = file.read_bytes().strip()
    for length in [*range(1, 400), *range(400, len(good), 37), len(good) - 1]:
        with pytest.raises(BadSave) as refusal:
            save_format.decode(good[:length])
        assert refusal.value.fault is Fault.CUT, good[:length]


def test_the_good_backup_and_the_damaged_file_outlive_later_autosaves(file):
    file.write_bytes(b"")
    (backup,) = (file.parent / "backups").iterdir()
    before = backup.read_bytes()
    saves = sitting(file.parent, *[NEW] * 3 * backups.KEPT)
    assert (saves.problems[1].file, backup.read_bytes()) == (backup, before)
    assert saves.problems[0].file.exists()


def test_failed_loads_wear_away_no_backup(file):
    before = contents(file.parent / "backups")
    for _ in range(backups.KEPT + 1):
        file.write_bytes(b"{")
        assert held(sitting(file.parent)) == (1, 10)
    assert contents(file.parent / "backups") == before
    assert len(list(file.parent.glob("save.json.damaged-*"))) == backups.KEPT + 1


def test_only_the_oldest_good_backups_are_dropped(file):
    unreadable = file.parent / "backups/save.1.json"
    unreadable.write_text('{"format": "stormgate-save", "version": 99}')
    for _ in range(backups.KEPT + 2):
        sitting(file.parent, NEW)
    assert {path.name for path in unreadable.parent.iterdir()} == {
        f"save.{number}.json" for number in (1, *range(4, backups.KEPT + 4))
    }


def test_a_bad_backup_is_passed_over_for_an_older_one(file):
    sitting(file.parent, NEW)
    for path in (file, file.parent / "backups/save.2.json"):
        path.write_bytes(bytes(100))
    saves = sitting(file.parent)
    assert (held(saves), saves.problems[1].file.name) == ((1, 10), "save.1.json")


def test_with_no_backup_the_player_is_told_and_the_file_is_still_kept(file):
    shutil.rmtree(file.parent / "backups")
    file.write_bytes(cut := file.read_bytes()[:99])
    saves = sitting(file.parent, NEW)
    assert told(saves) == ["cut", "no_backup"]
    assert saves.problems[0].file.read_bytes() == cut


def test_a_missing_file_comes_back_from_its_backup(file):
    file.unlink()
    saves = sitting(file.parent)
    assert (held(saves), told(saves), file.exists()) == ((1, 10), ["missing"], True)


def test_a_folder_in_the_files_place_is_moved_whole(file):
    file.unlink()
    (file / "precious").mkdir(parents=True)
    saves = sitting(file.parent)
    assert (held(saves), told(saves)) == ((1, 10), ["unreadable", "recovered"])
    assert (saves.problems[0].file / "precious").exists()


def test_a_newer_games_file_stays_in_place_and_progress_goes_on_beside_it(file):
    file.write_text('{"format": "stormgate-save", "version": 99, "anything": []}')
    before = contents(file.parent)
    saves = sitting(file.parent)
    assert (held(saves), told(saves)) == ((1, 10), ["newer", "elsewhere", "recovered"])
    assert "format 99" in saves.problems[0].cause
    assert saves.elsewhere == saves.problems[1].file != file
    sitting(file.parent, NEW)
    assert held(sitting(file.parent)) == (2, 20)
    assert contents(file.parent).items() >= before.items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_an_editor_laid_it_out(file, encoding):
    stored = dict(reversed(json.loads(file.read_bytes()).items()))
    file.write_text(json.dumps(stored, indent=2), encoding=encoding, newline="\r\n")
    saves = sitting(file.parent)
    assert (held(saves), told(saves)) == ((1, 10), [])


def test_each_migration_from_the_files_version_on_is_applied_in_order(file, monkeypatch):
    def double(save):
        save["profile"]["defense"]["resonance"] *= 2

    def add_one(save):
        save["profile"]["defense"]["resonance"] += 1

    monkeypatch.setattr(save_format, "MIGRATIONS", (*save_format.MIGRATIONS, double, add_one))
    monkeypatch.setattr(save_format, "VERSION", save_format.VERSION + 2)
    migrated = save_format.decode(file.read_bytes())
    assert migrated.profile["defense"]["resonance"] == 3
    assert save_format.decode(save_format.encode(migrated)) == migrated

"""Two copies of the game, or another program, never cost each other a save."""

import errno
import os
import subprocess
import sys

import filelock

from stormgate.storage.saves import SaveFile
from tests.storage.progress import LIBRARY, contents, held, match_at, sitting, told

OLD, FIRST, SECOND = (match_at(10 * number, resonance=number) for number in (1, 2, 3))

HOLD = """
import pathlib, sys
from stormgate.storage.saves import SaveFile
saves = SaveFile(pathlib.Path(sys.argv[1]))
print(len(saves.problems), flush=True)
input()
"""


def test_a_second_copy_plays_on_from_the_save_into_a_file_of_its_own(tmp_path):
    sitting(tmp_path, OLD)
    first, second = SaveFile(tmp_path), SaveFile(tmp_path)
    assert (told(first), told(second), held(second)) == ([], ["second_copy"], (1, 10))
    first.keep(FIRST)
    first.close()
    before = contents(tmp_path)
    second.wipe()
    second.keep(SECOND)
    second.close()
    assert contents(tmp_path).items() >= before.items()
    assert held(sitting(tmp_path)) == (2, 20)

    assert second.elsewhere == second.problems[0].file
    second.elsewhere.replace(tmp_path / "save.json")
    assert held(sitting(tmp_path)) == (3, 30)


def test_each_further_copy_has_its_own_file_and_its_text_can_be_imported(tmp_path):
    first = SaveFile(tmp_path)
    spares = [sitting(tmp_path, match).elsewhere for match in (FIRST, SECOND)]
    for spare, progress in zip(spares, [(2, 20), (3, 30)], strict=True):
        first.import_text(spare.read_text(), LIBRARY)
        assert held(first) == progress
    first.close()


def test_the_lock_holds_between_processes_and_dies_with_its_owner(tmp_path):
    command = [sys.executable, "-c", HOLD, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        try:
            assert other.stdout.readline() == "0\n"
            assert told(sitting(tmp_path)) == ["second_copy"]
        finally:
            other.kill()
    assert told(sitting(tmp_path, OLD)) == []


def test_where_nothing_can_be_locked_a_save_that_another_wrote_is_left_alone(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    slow = SaveFile(tmp_path)
    assert told(sitting(tmp_path, FIRST)) == []
    slow.keep(SECOND)
    slow.close()
    assert (told(slow), held(sitting(tmp_path))) == (["changed"], (2, 20))
    assert slow.elsewhere.exists()


def test_a_file_damaged_during_play_is_kept_and_saving_goes_on(tmp_path):
    saves = SaveFile(tmp_path)
    (tmp_path / "save.json").write_text("a shopping list")
    saves.keep(FIRST)
    saves.close()
    assert (told(saves), saves.problems[0].file.read_text()) == (["foreign"], "a shopping list")
    assert held(sitting(tmp_path)) == (2, 20)


def test_the_next_start_names_a_spare_that_is_newer_than_the_save(tmp_path):
    first = SaveFile(tmp_path)
    first.keep(FIRST)
    first.flush()
    spare = sitting(tmp_path, SECOND).elsewhere
    first.close()
    os.utime(tmp_path / "save.json", (0, 0))
    later = sitting(tmp_path, OLD)
    assert (told(later), later.problems[0].file) == (["spare_is_newer"], spare)
    assert told(sitting(tmp_path)) == []

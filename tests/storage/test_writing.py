"""A save that is stopped or refused at any step of writing loses nothing."""

import errno
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.defense.commands import Prestige
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import save_format
from stormgate.storage.saves import SaveFile
from tests.storage.progress import LIBRARY, SPOILERS, contents, held, match_at, sitting, told

OLD, NEW = match_at(10, resonance=1), match_at(20, resonance=2)
STEPS = ("mkdir", "open", "fdopen", "fsync", "replace", "rename", "unlink")
FULL, READ_ONLY = (errno.ENOSPC, "No space left on device"), (errno.EROFS, "Read-only file system")


@contextmanager
def before_each_step(act):
    """Calls `act` before everything that changes the disk, but not for what `act` itself does."""
    acting = []

    def watched(real):
        def step(*arguments, **options):
            if not acting:
                acting.append(True)
                try:
                    act()
                finally:
                    acting.clear()
            return real(*arguments, **options)

        return step

    with pytest.MonkeyPatch.context() as patch:
        for name in STEPS:
            patch.setattr(os, name, watched(getattr(os, name)))
        yield


def failing_from(step, error):
    steps = count()

    def act():
        if next(steps) >= step:
            raise OSError(*error)

    return before_each_step(act)


def ready_to_prestige():
    match = DEFENSE.start(LIBRARY, Setup("defense", 7, {"resonance": 5}), EventBus())
    match.battle.state.unlocked.append("prestige")
    match.step()
    return match


def prestige(match):
    assert match.submit(Prestige(next(iter(match.battle.spec.arsenal.elements)))).allowed
    return match


def finish_the_run(folder):
    """Prestiges if the run is still there to prestige. Returns the profile."""
    saves = SaveFile(folder)
    if match := saves.resume(LIBRARY, DEFENSE, EventBus()):
        saves.keep(prestige(match))
    saves.close()
    assert saves.run("defense") is None
    return saves.grants("defense")


def test_a_power_cut_at_any_step_that_spoils_any_file_pays_a_prestige_once(tmp_path):
    home, match, cuts = tmp_path / "home", ready_to_prestige(), []
    sitting(home, match)
    saves = SaveFile(home)

    def cut_the_power():
        state = {path.relative_to(home): data for path, data in contents(home).items()}
        if state not in cuts:
            cuts.append(state)

    with before_each_step(cut_the_power):
        saves.keep(prestige(match))
        saves.close()
    assert len(cuts) >= 5
    paid_once = match.grants()
    assert (paid_once["prestiges"], paid_once["resonance"] > 5) == (1, True)

    for files in cuts:
        harms = [{name: SPOILERS[how][0](files[name])} for name in files for how in ("cut", "zeroed")]
        for harm in ({}, *harms):
            shutil.rmtree(home)
            (home / "backups").mkdir(parents=True)
            for name, data in (files | harm).items():
                (home / name).write_bytes(data)
            assert finish_the_run(home) == paid_once
            assert not list(home.glob(".*"))


def test_keeping_an_ended_match_again_pays_nothing_more():
    match = prestige(ready_to_prestige())
    assert (
        held(sitting(None, match, match)) == held(sitting(None, match)) == (match.grants()["resonance"], None)
    )


@pytest.mark.parametrize("error", [FULL, READ_ONLY], ids=["full", "read-only"])
def test_a_failure_at_any_step_is_told_once_costs_nothing_and_is_recovered_from(tmp_path, error):
    reports = set()
    for step in range(20):
        home = tmp_path / str(step)
        sitting(home, OLD)
        saves = SaveFile(home)
        with failing_from(step, error):
            for _ in range(2):
                saves.keep(NEW)
                saves.flush()
        assert held(saves) == (2, 20)
        on_disk = save_format.decode((home / "save.json").read_bytes())
        assert (on_disk.profile["defense"]["resonance"], on_disk.runs["defense"].tick) in [(1, 10), (2, 20)]
        # Past the first write's last step, it is the second that fails.
        assert told(saves) in (["unwritable"], ["backup_unwritable", "unwritable"])
        assert {problem.cause for problem in saves.problems} == {error[1]}
        reports.update(told(saves))
        saves.close()
        assert (held(sitting(home)), saves.elsewhere) == ((2, 20), None)
    assert reports == {"unwritable", "backup_unwritable"}


def test_trouble_that_comes_back_is_told_again(tmp_path):
    saves = SaveFile(tmp_path)
    for _ in range(2):
        with failing_from(0, FULL):
            saves.keep(NEW)
            saves.flush()
        saves.flush()
        assert told(saves) == ["unwritable"]
        saves.acknowledge_problem()
    saves.close()


def test_a_read_only_folder_is_played_from_and_progress_can_be_exported(tmp_path):
    sitting(tmp_path, OLD)
    before = contents(tmp_path)
    with failing_from(0, READ_ONLY):
        assert held(sitting(tmp_path)) == (1, 10)
        saves = sitting(tmp_path, NEW)
    assert (told(saves), contents(tmp_path)) == (["unwritable"], before)
    rescued = SaveFile(None)
    rescued.import_text(saves.export_text(), LIBRARY)
    assert held(rescued) == (2, 20)


def test_a_damaged_file_that_cannot_be_set_aside_is_never_overwritten(tmp_path):
    sitting(tmp_path, OLD)
    (tmp_path / "save.json").write_bytes(b"{")
    with failing_from(0, READ_ONLY):
        saves = SaveFile(tmp_path)
    assert (held(saves), told(saves)) == ((1, 10), ["cut", "elsewhere", "recovered"])
    saves.keep(NEW)
    saves.close()
    assert ((tmp_path / "save.json").read_bytes(), saves.elsewhere.exists()) == (b"{", True)


def test_a_wiped_save_is_not_overwritten_until_its_copy_is_safe(tmp_path):
    sitting(tmp_path, OLD)
    saves, before = SaveFile(tmp_path), contents(tmp_path)
    with failing_from(0, FULL):
        saves.wipe()
    assert (held(saves), told(saves), contents(tmp_path)) == ((None, None), ["unwritable"], before)
    saves.close()
    assert (tmp_path / "save.json.wiped-1").read_bytes() == before[tmp_path / "save.json"]


def test_a_save_too_big_to_read_back_is_not_written(tmp_path, monkeypatch):
    sitting(tmp_path, OLD)
    monkeypatch.setattr(save_format, "MAX_BYTES", (tmp_path / "save.json").stat().st_size + 10)
    assert told(sitting(tmp_path, match_at(600))) == ["unwritable"]
    assert held(sitting(tmp_path)) == (1, 10)


def test_keeping_never_waits_for_the_disk_and_the_latest_wins(tmp_path, monkeypatch):
    saves, match = SaveFile(tmp_path), ready_to_prestige()
    free, written, encode = threading.Event(), [], save_format.encode

    def slow(save):
        assert free.wait(10)
        written.append(save.runs["defense"].tick)
        return encode(save)

    monkeypatch.setattr(save_format, "encode", slow)
    for _ in range(20):
        match.step()
        saves.keep(match)
    kept = match.hash()
    match.step()
    free.set()
    saves.close()
    assert (len(written) <= 2, told(saves)) == (True, [])
    assert sitting(tmp_path).resume(LIBRARY, DEFENSE, EventBus()).hash() == kept


def test_what_was_kept_is_written_even_if_the_game_ends_without_closing_it(tmp_path):
    script = (
        "import pathlib, sys; from tests.storage.progress import SaveFile, match_at;"
        "SaveFile(pathlib.Path(sys.argv[1])).keep(match_at(10, 1)); raise SystemExit"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=Path(__file__).parents[2], check=True)
    assert held(sitting(tmp_path)) == (1, 10)


@pytest.mark.parametrize(("refusals", "problems"), [(3, []), (10**6, ["saves.unwritable"])])
def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_waited_for(
    tmp_path, monkeypatch, refusals, problems
):
    attempts, replace = count(), os.replace

    def held_open(source, target):
        if next(attempts) < refusals:
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = 5
            raise error
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_open)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    saves = SaveFile(tmp_path)
    saves.keep(NEW)
    saves.close()
    assert [problem.key for problem in saves.problems] == problems
    assert (tmp_path / "save.json").exists() == (not problems)
    assert not list(tmp_path.glob("*.part"))

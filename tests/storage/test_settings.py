"""The settings file is remembered, and nothing that is wrong with it is lost or fatal."""

import errno
import json
import os

import pytest

from stormgate.storage.files import home
from stormgate.storage.settings import Settings, SettingsFile

VERSION_1 = '{"version": 1, "how_to_play_seen": true, "hints_seen": ["build", "break-1"], "flashes": false}'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.json"


def test_stormgate_home_replaces_the_users_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("STORMGATE_HOME", str(tmp_path))
    assert home() == tmp_path


def test_changes_outlast_the_process_in_a_folder_made_on_demand(tmp_path):
    file = tmp_path / "Zoë" / "new" / "settings.json"
    settings = SettingsFile(file)
    settings.change(flashes=False)
    settings.remember_hint("zap")
    settings.remember_hint("zap")
    assert SettingsFile(file).values == Settings(flashes=False, hints_seen=("zap",))
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_however_an_editor_saved_it(file, encoding):
    file.write_text(VERSION_1, encoding=encoding)
    settings = SettingsFile(file)
    assert settings.values == Settings(1, True, ("build", "break-1"), False)
    assert settings.problems == []


@pytest.mark.parametrize(
    "content",
    [
        b"",
        VERSION_1[:30].encode(),
        b"\0" * 64,
        b"\xff\xfa",
        b"[1]",
        b'{"flashes": 3}',
        b"[" * 100_000,
        b" " * 2_000_000,
    ],
    ids=["empty", "cut", "zeroed", "binary", "list", "wrong type", "deep", "huge"],
)
def test_a_damaged_file_is_kept_and_reported(file, content):
    for attempt in (1, 2):
        file.write_bytes(content)
        settings = SettingsFile(file)
        settings.change(how_to_play_seen=True)
        (problem,) = settings.problems
        assert (problem.key, problem.file.name) == ("settings.damaged", f"settings.json.damaged-{attempt}")
        assert problem.file.read_bytes() == content
    assert SettingsFile(file).values.how_to_play_seen


def test_a_newer_versions_file_is_never_overwritten(file):
    newer = json.dumps({"version": 99, "flashes": "sometimes"})
    file.write_text(newer)
    settings = SettingsFile(file)
    settings.change(how_to_play_seen=True)
    assert [(problem.key, problem.cause) for problem in settings.problems] == [("settings.newer", "99")]
    assert file.read_text() == newer


def test_a_full_disk_keeps_the_old_file_and_is_reported_once(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file.write_text(VERSION_1)
    settings = SettingsFile(file)
    monkeypatch.setattr(os, "fsync", full)
    settings.remember_hint("zap")
    settings.remember_hint("link")
    assert [(problem.key, problem.cause) for problem in settings.problems] == [
        ("settings.unwritable", "No space left on device")
    ]
    assert "link" in settings.values.hints_seen
    assert (file.read_text(), list(file.parent.iterdir())) == (VERSION_1, [file])

"""Export and import work with a clipboard, without one, and with one that never answers."""

import tempfile
import threading

import pyperclip
import pytest

from stormgate.storage import clipboard
from stormgate.storage.clipboard import copy_out, paste_in
from stormgate.storage.problems import SaveError
from tests.storage.progress import TEXT


@pytest.fixture(params=["absent", "deaf", "stuck"])
def no_clipboard(request, monkeypatch):
    over = threading.Event()

    def answer(*_):
        if request.param == "absent":
            raise pyperclip.PyperclipException
        if request.param == "stuck":
            over.wait()
        return ""

    monkeypatch.setattr(pyperclip, "copy", answer)
    monkeypatch.setattr(pyperclip, "paste", answer)
    monkeypatch.setattr(clipboard, "PATIENCE", 0.02)
    yield
    over.set()


def test_with_a_clipboard_no_file_is_written(tmp_path, monkeypatch):
    board = []
    monkeypatch.setattr(pyperclip, "copy", board.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: board[-1])
    assert (copy_out("save", tmp_path), paste_in(tmp_path)) == (None, "save")
    assert not any(tmp_path.iterdir())


def test_a_file_stands_in_for_the_clipboard(tmp_path, no_clipboard):
    file = copy_out("save", tmp_path)
    assert (file, paste_in(tmp_path)) == (tmp_path / "clipboard.txt", "save")
    file.write_text("from Notepad", encoding="utf-16")
    assert paste_in(tmp_path) == "from Notepad"


def test_with_neither_the_refusal_names_the_file(tmp_path, no_clipboard):
    with pytest.raises(SaveError) as refusal:
        paste_in(tmp_path)
    assert str(tmp_path / "clipboard.txt") in TEXT(refusal.value.key, cause=refusal.value.cause)


def test_an_export_gets_out_of_a_folder_that_cannot_be_written(tmp_path, no_clipboard, monkeypatch):
    (blocked := tmp_path / "a file").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert copy_out("save", blocked).read_text() == "save"
    monkeypatch.setattr(tempfile, "tempdir", str(blocked))
    assert not copy_out("save", blocked).exists()

"""With stand-ins for the programs that show a box."""

import os
import sys
import time

import pytest

from stormgate.desktop import message_box

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are shell scripts")

NASTY = '--help <b>$(id)</b> & "x" C:\\new\nzweite Zeile: Größe'


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Each stand-in notes its arguments and its input in a file of its name."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "stand-in")
    monkeypatch.delenv("STORMGATE_NO_DESKTOP")

    def install(name, then="exit 0"):
        noted = tmp_path / f"{name}.noted"
        note = f"{{ printf '%s\\0' \"$@\"; /bin/cat; }} > '{noted}.part'; /bin/mv '{noted}.part' '{noted}'"
        (tmp_path / name).write_text(f"#!/bin/sh\n{note}\n{then}\n")
        (tmp_path / name).chmod(0o755)
        return noted

    return install


def test_the_text_reaches_each_program_as_text(install):
    zenity = install("zenity", "echo 'cannot open display' >&2; exit 1")
    kdialog, xmessage = install("kdialog", "exit 134"), install("xmessage")
    message_box.hold_up("Title", NASTY)
    assert {"--no-markup", f"--text={NASTY}"} <= set(zenity.read_text().split("\0"))
    assert "--help &lt;b&gt;$(id)&lt;/b&gt; &amp; &quot;x&quot; C:&#92;new<br>zweite" in kdialog.read_text()
    assert xmessage.read_bytes().split(b"\0")[-1] == NASTY.encode("latin-1")


def test_on_macos_the_text_is_no_part_of_the_script(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    ([*script, title, text], _), *others = message_box.programs("Title", NASTY)
    assert (title, text, others) == ("Title", NASTY, [])
    assert "Zeile" not in "".join(script)


def test_a_box_that_is_closed_is_not_followed_by_another(install):
    _, xmessage = install("zenity", "exit 1"), install("xmessage")
    message_box.hold_up("Title", "text")
    assert not xmessage.exists()


def test_nobody_waits_for_the_click(install, tmp_path, monkeypatch):
    os.mkfifo(click := tmp_path / "click")
    noted = install("zenity", f"read _ < '{click}'")
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        monkeypatch.setattr(sys, "stderr", nowhere)
        assert message_box.show_if_unread("Title", "a \0 b \udcfc\n" + "line\n" * 500)
    deadline = time.monotonic() + 60
    while not noted.exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    click.write_text("\n")
    assert f"--text=a ? b ?\n{'line' + chr(10)}" in noted.read_text()
    assert noted.read_text().count("line") == 23


@pytest.mark.parametrize("opener", [os.pipe, getattr(os, "openpty", None)])
def test_there_is_no_box_for_a_program_or_a_terminal(install, monkeypatch, opener):
    install("zenity")
    far, near = opener()
    with os.fdopen(far), os.fdopen(near, "w") as stream:
        monkeypatch.setattr(sys, "stderr", stream)
        assert not message_box.show_if_unread("Title", "text")

"""The speech thread and its voices, against stand-ins for Prism and for the commands."""

import importlib.util
import os
import shutil
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pytest

from stormgate.desktop.speech import Speaker
from stormgate.desktop.speech_voices import NoVoiceError, open_voice
from stormgate.desktop.wishes import NO_DESKTOP

ENGLISH, GERMAN = ("en-US", "en"), ("de-AT", "de-DE", "de")
needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in commands are shell scripts")

WITH_THE_REAL_PRISM = """
import locale, prism
from panda3d.core import WindowProperties
from stormgate.desktop.speech_voices import prism_context

context = prism_context(prism)
print(locale.localeconv()["decimal_point"], WindowProperties(size=(2048, 1)))
print(locale.setlocale(locale.LC_NUMERIC, ""))
"""


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.005)
    raise AssertionError("it never happened")


class Backend:
    """As Prism's."""

    name, voice, tags = "Stand-in", 1, ("af", "en-GB", "en-US", "de-CH", "de")

    def __init__(self):
        self.said, self.threads, self.broken = [], set(), False
        self.voices_count, self.get_voice_language = len(self.tags), self.tags.__getitem__
        able = dict.fromkeys(("supports_output", "supports_set_voice", "supports_get_voice"), True)
        self.features = SimpleNamespace(supports_is_speaking=False, **able)

    def output(self, words, interrupt):
        if self.broken:
            raise RuntimeError("it has gone")
        self.threads.add(threading.current_thread())
        self.said.append((words, self.tags[self.voice], interrupt))

    def stop(self):
        self.said.append("stop")


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """One with no commands. Its Prism gives the first of these backends that is left."""
    backends = []

    def create(name=None):
        if not backends or name not in (None, backends[0].name):
            raise ValueError("no backend")
        return backends.pop(0)

    context = SimpleNamespace(create=create, create_best=create)
    prism = SimpleNamespace(Context=lambda: context, BackendId=SimpleNamespace(ORCA="Orca"))
    monkeypatch.delenv(NO_DESKTOP)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "prism", prism)
    return backends


def say(speaker, words, languages=ENGLISH, interrupt=False):
    speaker.say(words, languages, interrupt)
    until(lambda: speaker.failure or not speaker.speaking)


def command(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}", encoding="utf-8")
    (folder / name).chmod(0o755)


def test_it_speaks_off_the_frame_and_changes_voice_only_for_another_language(machine):
    machine.append(backend := Backend())
    speaker = Speaker()
    say(speaker, "One", interrupt=True)
    say(speaker, "Zwei", GERMAN, interrupt=True)
    say(speaker, "Three")
    speaker.close()
    until(lambda: "stop" in backend.said)
    assert backend.said == [("One", "en-GB", True), ("Zwei", "de", True), ("Three", "en-US", False), "stop"]
    assert threading.current_thread() not in backend.threads


@pytest.mark.skipif(not importlib.util.find_spec("prism"), reason="needs the extra `speech`")
def test_prism_leaves_the_way_in_which_the_engine_writes_numbers_alone(tmp_path):
    making = ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "de_DE"]
    if not shutil.which("localedef") or subprocess.run(making, capture_output=True).returncode:
        pytest.skip("needs the sources of glibc's locales")
    german = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": "de_DE"}
    said = subprocess.check_output([sys.executable, "-c", WITH_THE_REAL_PRISM], env=german, text=True)
    assert said.split() == [".", "size=(2048,", "1)", "de_DE"]


def test_a_packs_words_stay_words(machine):
    machine.append(backend := Backend())
    say(Speaker(), '<break time="9s"/>[[slnc 9000]]\x01100S\0 \ud800Größe')
    assert backend.said[0][0] == 'break time="9s"/ slnc 9000 100S Größe'


def test_another_voice_takes_over_from_one_that_has_gone_until_none_is_left(machine):
    first, second = Backend(), Backend()
    machine += [first, second]
    first.broken, speaker = True, Speaker()
    say(speaker, "One")
    assert second.said == [("One", "en-GB", False)]
    second.broken = True
    say(speaker, "Two")
    assert speaker.failure == "Prism: no backend"


@needs_shell
@pytest.mark.parametrize("program", ["spd-say", "espeak-ng", "say"])
def test_without_prism_a_command_gets_the_words_as_one_argument(machine, monkeypatch, tmp_path, program):
    monkeypatch.setitem(sys.modules, "prism", None)
    command(tmp_path, program, f"printf '%s\\n' \"$@\" > '{tmp_path}/heard'")
    speaker = Speaker()
    say(speaker, "--help; $(echo Größe)", GERMAN)
    arguments = (tmp_path / "heard").read_text(encoding="utf-8").splitlines()
    assert (speaker.name, speaker.failure) == (program, None)
    assert arguments[-2:] == ["--", "--help; $(echo Größe)"]
    assert ("de" in arguments) == (program != "say")


@needs_shell
def test_orca_comes_before_spd_say_and_that_before_prisms_other_voices(machine, tmp_path):
    machine += [Backend(), Backend()]
    machine[0].name = "Orca"
    command(tmp_path, "spd-say", "exit 0")
    assert [open_voice().name, open_voice().name] == ["Orca", "spd-say"]


@needs_shell
def test_a_command_that_fails_is_named(machine, tmp_path):
    command(tmp_path, "spd-say", "exit 1")
    with pytest.raises(NoVoiceError, match=r"Prism: no backend; spd-say: .*status 1"):
        open_voice()
    command(tmp_path, "espeak-ng", "exit 3")
    speaker = Speaker()
    say(speaker, "One")
    assert speaker.failure == "espeak-ng ended with status 3"

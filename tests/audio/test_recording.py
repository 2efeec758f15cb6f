"""What comes out of the real OpenAL, and what happens when it has no card."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tests.audio.tape import Tape, find, loudness, peak
from tests.project.installed import ROOT


def python(*words, **environment):
    done = subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture(scope="module")
def heard(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tape")
    stretches = json.loads(python("-m", "tests.audio.take", str(folder)))
    return {name: Tape(folder).cut(*stretch) for name, stretch in stretches.items()}


def test_an_event_sounds_once_it_has_happened_and_not_before(heard):
    assert peak(heard["before"]) < -100
    fits = {name: find("fight/overload.ogg", sides, seconds=0.4)[1] for name, sides in heard.items()}
    assert fits["overload"] > 0.8 > 0.5 > fits["left"]


def test_a_conduit_on_the_left_is_heard_on_the_left(heard):
    left, right = np.std(heard["left"], axis=1)
    assert left > 1.3 * right > 0


def test_the_overflow_at_ten_times_is_full_but_does_not_clip_or_roar(heard):
    assert peak(heard["overflow"]) < 0
    assert -27 < loudness(heard["overflow"]) < -14


EDITS = """
import sys, time
from pathlib import Path
from stormgate.audio.device import open_device
from stormgate.audio.mixer import Ambience
from stormgate.audio.sound import Sound
from stormgate.content.library import Library
from tests.audio.card import sound_pack, write_tone

pack = sound_pack(Path(sys.argv[1]).resolve())
file = write_tone(pack / "data/sounds/building/place.wav", seconds=1)
device, sound = open_device(), Sound(Library([pack]))
sound.plug_in(device)
for edit in (
    lambda: None,
    lambda: write_tone(file, seconds=2),
    lambda: file.write_bytes(b"half saved"),
    lambda: write_tone(file, seconds=3),
):
    edit()
    sound.reload()
    # The first batch has every cue.
    while not sound.wants("place"):
        sound.update(0, {}, Ambience({}))
        time.sleep(0.01)
    print(round(device.voice(file).length()), len(sound.faults))
"""


def test_a_saved_file_is_decoded_again_unless_it_is_broken(tmp_path):
    said = python("-c", EDITS, str(tmp_path), ALSOFT_DRIVERS="null")
    assert said.splitlines() == ["1 0", "2 0", "2 1", "3 0"]


NO_CARD = """
from stormgate.audio.device import open_device
from stormgate.audio.sound import Sound
from stormgate.content.library import Library

library = Library()
sound = Sound(library)
sound.plug_in(open_device())
sound.play("zap")
sound.update(1, {}, None)
print(sound.has_device, sound.faults, library.opened)
"""


def test_with_no_card_nothing_is_read_and_nothing_is_said(tmp_path):
    (tmp_path / "empty.conf").touch()
    said = python("-c", NO_CARD, ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=str(tmp_path / "empty.conf"))
    assert said.strip() == "False () []"

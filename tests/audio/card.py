"""Stands in for the sound card, and notes what it is asked to play."""

import math
import wave
from functools import cache
from typing import NamedTuple

import numpy as np
import yaml
from panda3d.core import MovieAudio

from stormgate.audio.files import engine_name
from stormgate.audio.mixer import Ambience

FULL = {"music": 1.0, "effects": 1.0, "interface": 1.0, "weather": 1.0}


class Played(NamedTuple):
    name: str  # of the file, less its take and suffix
    path: object
    volume: float
    semitones: float
    pan: float
    at: float


@cache
def _length(path):
    return MovieAudio.get(engine_name(path)).open().length()


class Voice:
    def __init__(self, card, path):
        self.card, self.path, self.name = card, path, path.stem.rstrip("_123")
        self.volume, self.rate, self.pan = 1.0, 1.0, 0.0
        self.loops = self.playing = False

    def length(self):
        return _length(self.path)

    def set_volume(self, volume):
        self.volume = volume

    def set_play_rate(self, rate):
        self.rate = rate

    def set_loop(self, loops):
        self.loops = loops

    def set_3d_attributes(self, x, *_):
        self.pan = x

    def play(self):
        self.playing = True
        played = Played(self.name, self.path, self.volume, 12 * math.log2(self.rate), self.pan, self.card.now)
        (self.card.begun if self.loops else self.card.played).append(played)

    def stop(self):
        self.playing = False


class Card:
    """`played` has the cues, and `begun` the loops."""

    def __init__(self):
        self.busy, self.undecoded, self.now = False, set(), 0.0
        self.loaded, self.voices, self.played, self.begun = [], [], [], []

    def holds(self, path):
        return path in self.loaded

    def keep_only(self, paths, broken):
        assert not self.busy
        assert not any(voice.playing for voice in self.voices)
        self.loaded = [path for path in self.loaded if path in paths]

    def forget(self, paths):
        assert not self.busy
        assert not any(voice.playing for voice in self.voices if voice.path in paths)
        self.loaded = [path for path in self.loaded if path not in paths]

    def load(self, paths):
        assert not self.busy
        self.loaded += set(paths).difference(self.loaded)

    def voice(self, path):
        assert path in self.loaded
        assert not self.busy
        self.voices.append(Voice(self, path))
        return self.voices[-1]

    def update(self):
        assert not self.busy

    def fill(self, sound, *pieces):
        """Plugs itself in if need be, and lets every cue load, and those pieces."""
        if not sound.has_device:
            sound.plug_in(self)
        for _ in range(20):
            sound.update(0, FULL, Ambience(dict.fromkeys(pieces, 0)))
        assert sound.ready
        return self

    def take(self):
        """The names of the cues played since the last call."""
        names = [each.name for each in self.played]
        self.played.clear()
        return names

    @property
    def sounding(self):
        return [voice for voice in self.voices if voice.playing and voice.volume and not voice.loops]

    @property
    def loops(self):
        """The volume of each that can be heard."""
        return {each.name: each.volume for each in self.voices if each.playing and each.volume and each.loops}


def sound_pack(folder, **files):
    """Each keyword names a YAML file of `data/sounds/`, and holds its text or its values."""
    sounds = folder / "data" / "sounds"
    sounds.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        text = content if isinstance(content, str) else yaml.safe_dump(content)
        (sounds / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder


def write_tone(file, seconds=0.2, channels=1, hertz=1000):
    file.parent.mkdir(parents=True, exist_ok=True)
    tone = 16_000 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * 22_050)) / 22_050)
    with wave.open(str(file), "wb") as out:
        out.setparams((channels, 2, 22_050, 0, "NONE", ""))
        out.writeframes(tone.astype("<i2").repeat(channels).tobytes())
    return file

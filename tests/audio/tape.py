"""Has OpenAL write its output to a file in place of a sound card, and measures what it wrote."""

import numpy as np
from panda3d.core import Datagram, MovieAudio

from stormgate.audio.files import engine_name
from stormgate.content.library import Library

RATE = 48_000
_FRAME_BYTES = 8


class Tape:
    """It holds floats and the limiter is off, so a peak past full scale shows as one."""

    def __init__(self, folder):
        self.file = folder / "mix.wav"
        self._config = folder / "alsoft.conf"

    def environment(self):
        self._config.write_text(
            f"[general]\nsample-type=float32\nchannels=stereo\nfrequency={RATE}\noutput-limiter=false\n"
            f"[wave]\nfile={self.file}\n",
            encoding="utf-8",
        )
        return {"ALSOFT_CONF": str(self._config), "ALSOFT_DRIVERS": "wave"}

    @property
    def seconds(self):
        """Written so far."""
        return self.file.stat().st_size / _FRAME_BYTES / RATE

    def cut(self, start=0.0, end=None):
        """A row for each side."""
        raw = self.file.read_bytes()
        data = raw[raw.index(b"data") + 8 :]
        sides = np.frombuffer(data, "<f4", len(data) // _FRAME_BYTES * 2).reshape(-1, 2).T
        return sides[:, round(start * RATE) : end and round(end * RATE)].astype(float)


def decoded(name, seconds=None):
    """One of the game's files, a row for each channel, and its rate."""
    cursor, samples = MovieAudio.get(engine_name(Library().find(f"data/sounds/{name}"))).open(), Datagram()
    cursor.read_samples(round((seconds or cursor.length()) * cursor.audio_rate()), samples)
    whole = np.frombuffer(bytes(samples), "<i2").reshape(-1, cursor.audio_channels()).T
    return whole / 2**15, cursor.audio_rate()


def find(name, sides, seconds=None):
    """Where in a recording that file best fits, in seconds, and how well, from 0 to 1."""
    channels, rate = decoded(name, seconds)
    mono, mix = channels.mean(axis=0), sides.mean(axis=0)
    wanted = np.interp(np.arange(0, len(mono), rate / RATE), np.arange(len(mono)), mono)
    size = 2 ** int(np.ceil(np.log2(len(mix) + len(wanted))))
    fit = np.fft.irfft(np.fft.rfft(mix, size) * np.fft.rfft(wanted, size).conj())[: len(mix)]
    at = int(fit.argmax())
    return at / RATE, fit[at] / (np.linalg.norm(wanted) * np.linalg.norm(mix[at : at + len(wanted)]) + 1e-12)


def peak(sides):
    """In decibels; 0 is full scale."""
    return 20 * np.log10(np.abs(sides).max() + 1e-12)


def loudness(sides):
    """In LUFS, with no gate. The weighting is the two filters of ITU-R BS.1770, for 48 kHz."""
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(sides.shape[1]))
    shelf = np.polyval([1.19839281, -2.69169619, 1.53512486], delay)
    shelf /= np.polyval([0.73248077, -1.69065929, 1], delay)
    high_pass = np.polyval([1, -2, 1], delay) / np.polyval([0.99007225, -1.99004745, 1], delay)
    weighted = np.fft.irfft(np.fft.rfft(sides) * shelf * high_pass, sides.shape[1])
    return -0.691 + 10 * np.log10(np.mean(weighted**2, axis=1).sum() + 1e-20)

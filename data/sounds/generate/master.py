"""Brings every file to one loudness, so that the volumes in the table mean the same for each."""

import io
from pathlib import Path

import numpy as np
import soundfile

from .synth import RATE, Signal, at_level, clock, filtered, held, rms

# Vorbis overshoots a little.
_CEILING = 0.8
_SHOT_LEVEL, _LOOP_LEVEL = 0.2, 0.11
_WINDOW = RATE // 10
_INAUDIBLE = 10 ** (-52 / 20)
_LEAD_IN = 64
# In hertz, and the share of a one-shot's energy that may lie below it.
_DEEP, _MOST_DEEP = 140, 0.25


def _as_heard(sound: Signal) -> Signal:
    """The ear, and a small speaker, make little of deep bass."""
    return filtered(sound, 130, RATE)


def _lightened(sound: Signal) -> Signal:
    """Deep bass takes the headroom, and a laptop plays none of it. Its excess is traded for harmonics."""
    deep = filtered(sound, 0, _DEEP)
    share = (rms(deep) / rms(sound)) ** 2
    if share <= _MOST_DEEP:
        return sound
    kept = max(_MOST_DEEP / share, 0.45)
    peak = np.abs(deep).max()
    growl = filtered(np.abs(deep) + 0.5 * peak * np.tanh(5 * deep / peak), 1.6 * _DEEP, 900)
    return sound + (1 - kept) * (at_level(growl, 0.45 * rms(deep)) - deep)


def one_shot(sound: Signal) -> Signal:
    """Level by its loudest tenth of a second, with no offset, and cut where its tail has died."""
    sound = filtered(np.pad(np.atleast_2d(sound), ((0, 0), (_LEAD_IN, _WINDOW))), 28, RATE)
    sound = _lightened(sound)
    energy = np.cumsum(np.mean(_as_heard(sound) ** 2, axis=0))
    loudest = np.sqrt((energy[_WINDOW:] - energy[:-_WINDOW]).max() / _WINDOW)
    sound *= min(_SHOT_LEVEL / loudest, _CEILING / np.abs(sound).max())
    sound = sound[:, :-_WINDOW]
    end = int(np.flatnonzero(np.abs(sound).max(axis=0) > _INAUDIBLE)[-1])
    return sound[:, :end] * held(clock(end / RATE), _LEAD_IN / RATE, 0.2 * end / RATE)


def loop(sound: Signal) -> Signal:
    """Its few highest peaks are rounded off."""
    sound = filtered(np.atleast_2d(sound), 28, RATE)
    sound = at_level(sound, _LOOP_LEVEL * (rms(sound) / rms(_as_heard(sound))) ** 0.5)
    return np.asarray(_CEILING * np.tanh(sound / _CEILING))


def write(file: Path, sound: Signal, compression: float) -> bool:
    """Returns whether it changed. Each encoding has a new serial number, so the samples are compared."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, len(sound), "VORBIS", format="OGG", compression_level=compression
    ) as out:
        # libsndfile's encoder puts a whole write on the stack.
        for start in range(0, sound.shape[1], RATE):
            out.write(sound[:, start : start + RATE].T)
    encoded.seek(0)
    if file.exists() and np.array_equal(soundfile.read(file)[0], soundfile.read(encoded)[0]):
        return False
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(encoded.getvalue())
    return True

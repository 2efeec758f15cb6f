"""Brings every file to one loudness, so that the volumes in the table mean the same for each."""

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


def _as_heard(sound: Signal) -> Signal:
    """The ear, and a small speaker, make little of deep bass."""
    return filtered(sound, 130, RATE)


def one_shot(sound: Signal) -> Signal:
    """Level by its loudest tenth of a second, with no offset, and cut where its tail has died."""
    sound = filtered(np.pad(np.atleast_2d(sound), ((0, 0), (_LEAD_IN, _WINDOW))), 28, RATE)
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


def write(file: Path, sound: Signal, compression: float) -> None:
    file.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(file, "w", RATE, len(sound), "VORBIS", compression_level=compression) as out:
        # libsndfile's encoder puts a whole write on the stack.
        for start in range(0, sound.shape[1], RATE):
            out.write(sound[:, start : start + RATE].T)

"""Oscillators, noise, envelopes and filters. A signal is mono, or has a row for each channel."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Random = np.random.Generator
Curve = float | Signal

RATE = 32_000
_TABLE = 4096
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def midi(name: str) -> int:
    """From a name such as `Bb3` or `C#5`."""
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + ("#" in name) - ("b" in name)


def hertz(note: str | float) -> float:
    return float(440 * 2 ** (((midi(note) if isinstance(note, str) else note) - 69) / 12))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def struck(time: Signal, decay: float, attack: float = 0.002) -> Signal:
    """Rises quickly, falls by 1/e every `decay` seconds, and ends on zero."""
    return np.exp(-time / decay) * held(time, attack, time[-1] / 4)


def held(time: Signal, attack: float, release: float) -> Signal:
    ramp = np.minimum(time / attack, 1) * np.minimum((time[-1] - time) / release, 1)
    return ramp * ramp * (3 - 2 * ramp)


def glide(time: Signal, start: float, end: float, seconds: float) -> Signal:
    """A pitch that settles on `end`."""
    return np.asarray(end * (start / end) ** np.exp(-time / seconds))


def cycles(time: Signal, frequency: Curve) -> Signal:
    return np.cumsum(np.broadcast_to(frequency, time.shape)) / RATE


def sine(time: Signal, frequency: Curve) -> Signal:
    return np.sin(2 * np.pi * cycles(time, frequency))


def wave(phase: Signal, harmonics: Signal) -> Signal:
    """Plays a table of those harmonics' strengths. `phase` is in cycles."""
    table = np.fft.irfft(np.concatenate([[0], -1j * harmonics]), _TABLE) * _TABLE / 2
    place = phase % 1 * _TABLE
    index = place.astype(np.int64)
    return np.asarray(table[index] + (np.roll(table, -1) - table)[index] * (place - index))


def saw(pitch: float, cutoff: float) -> Signal:
    """The harmonics of a filtered sawtooth. It stops short of where they would alias."""
    number = np.arange(1, min(int(0.45 * RATE / pitch), 200) + 1)
    return np.asarray(1 / number / np.sqrt(1 + (number * pitch / cutoff) ** 4))


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Keeps that band. It treats the signal as a loop, so shape a one-shot afterwards."""
    frequency = np.maximum(np.fft.rfftfreq(signal.shape[-1], 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4))
    return np.fft.irfft(np.fft.rfft(signal) * gain, signal.shape[-1])


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def at_level(signal: Signal, level: float) -> Signal:
    return signal * (level / rms(signal))


def noise(random: Random, time: Signal, low: float, high: float) -> Signal:
    return at_level(filtered(random.standard_normal(len(time)), low, high), 0.5)


def band(random: Random, time: Signal, centre: Curve, width: float) -> Signal:
    """Noise around a centre that may move."""
    turn = 2 * np.pi * cycles(time, centre)
    return noise(random, time, 0, width) * np.cos(turn) + noise(random, time, 0, width) * np.sin(turn)


def driven(signal: Signal, amount: float) -> Signal:
    """Saturation gives a low sound harmonics that a small speaker can play."""
    return np.asarray(np.tanh(signal * amount) / np.tanh(amount))


def layers(*parts: Signal | tuple[float, Signal]) -> Signal:
    """Adds mono signals. A pair starts that many seconds in."""
    placed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def run(signals: Sequence[Signal], gap: float) -> Signal:
    """One after another."""
    return layers(*((index * gap, signal) for index, signal in enumerate(signals)))

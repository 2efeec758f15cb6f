"""Reverb and echo."""

import numpy as np

from .synth import RATE, Random, Signal, clock, held, noise

# Each band of the tail, and its share of the decay time: air swallows the treble first.
_BANDS = ((140, 500, 1.0, 0.8), (500, 2200, 0.85, 1.0), (2200, 7000, 0.45, 0.8))
_PRE_DELAY = 0.018


def _response(random: Random, seconds: float) -> Signal:
    time = clock(seconds)
    tail = np.zeros(len(time))
    for low, high, share, level in _BANDS:
        tail += level * noise(random, time, low, high) * 10 ** (-3 * time / (seconds * share))
    tail = np.concatenate([np.zeros(round(_PRE_DELAY * RATE)), tail * held(time, 0.02, 0.05)])
    return np.asarray(tail / np.sqrt(np.sum(tail**2)))


def looped_hall(random: Random, loop: Signal, seconds: float, wet: float) -> Signal:
    """The tail of the end rings over the start, so the seam cannot be heard."""
    length = loop.shape[-1]
    responses = np.array([_response(random, seconds) for _ in loop])
    return loop + wet * np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(responses, length), length)


def looped_echo(loop: Signal, seconds: float, feedback: float) -> Signal:
    """Each repeat crosses to the other side."""
    total, repeat = loop.copy(), loop
    for _ in range(3):
        repeat = feedback * np.roll(repeat[::-1], round(seconds * RATE), axis=-1)
        total += repeat
    return total


def room(random: Random, sound: Signal, seconds: float, wet: float, channels: int = 1) -> Signal:
    """For a one-shot. Only a mono one can be placed left or right in the game."""
    needed = len(sound) + (seconds + _PRE_DELAY) * RATE
    padded = np.zeros((channels, 2 ** int(np.ceil(np.log2(needed)))))
    padded[:, : len(sound)] = sound
    return looped_hall(random, padded, seconds, wet)


def hall(random: Random, sound: Signal, seconds: float = 2.4, wet: float = 0.5) -> Signal:
    """For an announcement, which fills both sides."""
    return room(random, sound, seconds, wet, channels=2)

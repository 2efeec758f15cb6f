"""The pitched instruments, which the music and the effects share."""

import numpy as np

from .synth import RATE, Random, Signal, band, clock, cycles, driven, held, hertz, noise, saw, struck, wave

Note = str | float

# Ratio to the fundamental, strength, and share of the decay time.
_Partials = tuple[tuple[float, float, float], ...]
_GLASS: _Partials = ((1, 1, 1), (1.003, 0.35, 0.8), (2, 0.3, 0.6), (3.01, 0.16, 0.3), (5.4, 0.1, 0.1))
_BRONZE: _Partials = (
    *((0.5, 0.5, 1.2), (1, 1, 1), (1.005, 0.5, 1), (1.19, 0.5, 0.7), (1.5, 0.35, 0.6)),
    *((2, 0.7, 0.5), (2.66, 0.35, 0.3), (3.01, 0.3, 0.25), (4.17, 0.25, 0.15), (5.43, 0.15, 0.08)),
)
_WOOD: _Partials = ((1, 1, 1), (3.98, 0.35, 0.3), (9.1, 0.12, 0.12))
# A slab of slate, which rings as a free bar does.
_SLATE: _Partials = ((1, 1, 1), (2.01, 0.2, 0.5), (2.756, 0.4, 0.3), (5.404, 0.2, 0.12), (8.93, 0.1, 0.06))
_STRING: _Partials = tuple(
    (n * (1 + n * n / 2e4), abs(np.sin(n * 0.9)) / n**1.3, n**-0.8) for n in range(1, 13)
)
# The vowel "ah": centre, width and strength.
_FORMANTS = ((350, 200, 0.5), (720, 130, 1.0), (1120, 140, 0.6), (2750, 260, 0.22))


def _ring(note: Note, decay: float, partials: _Partials) -> Signal:
    time, pitch = clock(4.5 * decay), hertz(note)
    total = np.zeros(len(time))
    for ratio, strength, share in partials:
        if pitch * ratio < 0.45 * RATE:
            total += strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / (decay * share))
    return total * held(time, 0.0015, decay)


def glass(note: Note, decay: float = 0.3) -> Signal:
    return _ring(note, decay, _GLASS)


def bronze(note: Note, decay: float = 0.8) -> Signal:
    return 0.5 * _ring(note, decay, _BRONZE)


def wood(note: Note, decay: float = 0.04) -> Signal:
    return _ring(note, decay, _WOOD)


def slate(note: Note, decay: float = 0.15) -> Signal:
    return _ring(note, decay, _SLATE)


def harp(note: Note, decay: float = 0.6) -> Signal:
    return _ring(note, decay, _STRING)


def _player(random: Random, time: Signal, pitch: float, detune: float, vibrato: float) -> Signal:
    """The phase of one player, who is a little out of tune and leans into the vibrato."""
    wobble = np.sin(2 * np.pi * (random.uniform(4.6, 5.8) * time + random.random())) * np.minimum(
        time / 0.6, 1
    )
    return cycles(time, pitch * (1 + detune + vibrato * wobble)) + random.random()


def strings(random: Random, note: Note, seconds: float, cutoff: float = 1500) -> Signal:
    time, pitch = clock(seconds + 1.1), hertz(note)
    players = [
        wave(_player(random, time, pitch, off, 0.002), saw(pitch, cutoff)) for off in (-0.004, 0, 0.0033)
    ]
    return np.asarray(np.average(players, axis=0, weights=(0.6, 1, 0.6)) * held(time, 0.8, 1.3))


def spiccato(random: Random, note: Note, force: float) -> Signal:
    time, pitch = clock(0.3), hertz(note)
    tone = saw(pitch, 1400 + 2400 * force)
    players = np.mean(
        [wave(_player(random, time, pitch, off, 0), tone) for off in (-0.005, 0, 0.005)], axis=0
    )
    bow = 0.1 * noise(random, time, 1500, 5000) * struck(time, 0.02)
    return np.asarray(force * (players * struck(time, 0.075, 0.012) + bow))


def horn(random: Random, note: Note, seconds: float, force: float = 1.0) -> Signal:
    """Brass brightens as it swells, and scoops up to its pitch."""
    time, pitch = clock(seconds + 0.2), hertz(note)
    loudness = held(time, 0.06, 0.25) * (0.8 + 0.2 * np.sin(np.pi * time / time[-1]))
    blare = force * loudness**3 * (1 - np.exp(-time / 0.07))
    total = np.zeros(len(time))
    for off, share in ((-0.003, 0.25), (0.0, 0.5), (0.0025, 0.25)):
        phase = _player(random, time, pitch, off, 0.002) + 0.0008 * pitch * np.exp(-time / 0.04)
        dark, bright = wave(phase, saw(pitch, 1.6 * pitch)), wave(phase, saw(pitch, 2300))
        total += share * (dark + blare * (1.3 * bright - dark))
    return total * loudness


def choir(random: Random, note: Note, seconds: float, attack: float = 0.45) -> Signal:
    time, pitch = clock(seconds + 0.7), hertz(note)
    overtones = pitch * np.arange(1, int(5000 / pitch))
    vowel = np.sum([gain / (1 + ((overtones - at) / width) ** 2) for at, width, gain in _FORMANTS], axis=0)
    singers = [
        wave(_player(random, time, pitch, off, 0.007), vowel) for off in (-0.006, -0.002, 0.002, 0.006)
    ]
    return np.asarray(
        (np.mean(singers, axis=0) + 0.025 * noise(random, time, 700, 3200)) * held(time, attack, 0.9)
    )


def flute(random: Random, note: Note, seconds: float) -> Signal:
    time, pitch = clock(seconds + 0.12), hertz(note)
    tone = wave(_player(random, time, pitch, 0, 0.005), np.array([1, 0.28, 0.16, 0.04, 0.02]))
    breath = band(random, time, 2 * pitch, 500) * (0.035 + 0.2 * np.exp(-time / 0.05))
    return np.asarray((tone + breath) * held(time, 0.07, 0.2) * (1 - 0.3 * time / time[-1]))


def bass(note: Note, seconds: float) -> Signal:
    time, pitch = clock(seconds), hertz(note)
    phase, bite = cycles(time, pitch), np.exp(-time / 0.07)
    tone = wave(phase, saw(pitch, 260)) * (1 - bite) + wave(phase, saw(pitch, 1300)) * bite
    return driven(0.7 * tone * struck(time, 0.35, 0.005), 1.5)

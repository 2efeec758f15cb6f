"""Drums, and the unpitched matter that effects are built from."""

import numpy as np

from .synth import (
    RATE,
    Random,
    Signal,
    band,
    clock,
    cycles,
    driven,
    filtered,
    glide,
    held,
    hertz,
    layers,
    noise,
    saw,
    sine,
    struck,
    wave,
)


def burst(random: Random, low: float, high: float, decay: float, attack: float = 0.001) -> Signal:
    time = clock(attack + 5 * decay)
    return noise(random, time, low, high) * struck(time, decay, attack)


def thud(start: float, end: float, decay: float) -> Signal:
    time = clock(5 * decay)
    return driven(sine(time, glide(time, start, end, decay / 3)) * struck(time, decay), 2)


def taiko(random: Random, pitch: float, decay: float = 0.22) -> Signal:
    """A skin's modes, which sag as the blow relaxes, and the slap of the stick."""
    time = clock(5 * decay)
    sag = glide(time, pitch * 1.6, pitch, 0.022)
    modes = [
        sine(time, sag * ratio) * struck(time, decay / ratio**1.6) / ratio for ratio in (1, 1.59, 2.14, 2.92)
    ]
    return driven(0.6 * layers(*modes, 0.8 * burst(random, 200, 1800, 0.022)), 1.6)


def knock(random: Random, note: str, decay: float = 0.02) -> Signal:
    """Stone on stone: a click, and a few dull modes that are never quite the same."""
    time = clock(5 * decay)
    ratios = (1, *(np.array([1.7, 2.6, 4.1, 6.3]) * random.uniform(0.93, 1.07, 4)).tolist())
    modes = [
        sine(time, hertz(note) * ratio) * struck(time, decay / ratio**0.6, 0.0006) / ratio**0.5
        for ratio in ratios
    ]
    return layers(0.5 * layers(*modes), 0.8 * burst(random, 1200, 7500, 0.004))


def snare(random: Random) -> Signal:
    return layers(0.5 * thud(260, 185, 0.035), 0.7 * burst(random, 1200, 7000, 0.06))


def shaker(random: Random) -> Signal:
    return burst(random, 5000, 11000, 0.022, attack=0.012)


def cymbal(random: Random, decay: float) -> Signal:
    time = clock(4 * decay)
    metal = np.sum([band(random, time, pitch, 25) for pitch in random.uniform(2500, 9000, 14)], axis=0)
    return np.asarray((0.12 * metal + 0.6 * noise(random, time, 3500, 10000)) * struck(time, decay))


def whoosh(random: Random, start: float, end: float, seconds: float, peak: float = 0.4) -> Signal:
    """Moving air, loudest at `peak` of its length."""
    time = clock(seconds)
    centre = start * (end / start) ** (time / seconds)
    air = band(random, time, centre, min(start, end) / 2) + 0.4 * band(
        random, time, 2.1 * centre, max(start, end) / 3
    )
    return air * held(time, peak * seconds, (1 - peak) * seconds)


def grains(random: Random, seconds: float, a_second: float, low: float, high: float) -> Signal:
    """Steady crackle: many small ticks and a few large ones."""
    count = round(seconds * RATE)
    ticks = (random.random(count) < a_second / RATE) * random.uniform(-1, 1, count) ** 3
    sound = filtered(ticks, low, high)
    return np.asarray(sound / max(np.abs(sound).max(), 1e-9))


def crackle(
    random: Random, decay: float, low: float = 1500, high: float = 9000, a_second: float = 700
) -> Signal:
    return grains(random, 4 * decay, a_second, low, high) * struck(clock(4 * decay), decay)


def rubble(random: Random, decay: float) -> Signal:
    return layers(crackle(random, decay, 150, 900, 160), 0.5 * crackle(random, decay * 0.8, 800, 3500, 120))


def arc(random: Random, note: str, decay: float, bend: float = 1.0) -> Signal:
    """Electricity: a sputtering buzz on a pitch, which starts `bend` times as high."""
    time, pitch = clock(4.5 * decay), hertz(note)
    jitter = 1 + 0.05 * noise(random, time, 0, 220)
    buzz = wave(
        cycles(time, glide(time, pitch * bend, pitch, decay / 3) * jitter), saw(pitch * max(bend, 1), 6000)
    )
    sputter = np.clip(0.6 + noise(random, time, 0, 70), 0.05, 1.2)
    sizzle = noise(random, time, 2500, 9000) * np.abs(buzz)
    return layers((0.5 * buzz + 0.5 * sizzle) * sputter * struck(time, decay), 0.6 * crackle(random, decay))


def chirp(start: float, end: float, decay: float, ratio: float = 2.0, depth: float = 1.5) -> Signal:
    """A gliding FM tone whose edge wears off."""
    time = clock(5 * decay)
    turn = 2 * np.pi * cycles(time, glide(time, start, end, decay / 2.5))
    return np.sin(turn + depth * np.exp(-time / (0.7 * decay)) * np.sin(ratio * turn)) * struck(time, decay)


def blast(random: Random, decay: float) -> Signal:
    """A crack, a blow, and a roar that darkens."""
    roar = layers(
        0.7 * burst(random, 1500, 9000, decay / 10),
        0.8 * burst(random, 300, 2200, decay / 2.5),
        0.9 * burst(random, 45, 420, decay, attack=0.01),
        0.9 * thud(150, hertz("D2") if decay < 0.2 else hertz("A1"), decay * 0.6),
    )
    return driven(0.6 * roar, 1.8)


def grinding(random: Random, start: float, end: float, seconds: float) -> Signal:
    time = clock(seconds)
    rock = band(random, time, glide(time, start, end, seconds / 2), 120) * (
        1 + 1.5 * noise(random, time, 0, 45)
    )
    return rock * held(time, 0.6 * seconds, 0.2 * seconds)


def bubbles(random: Random, count: int, seconds: float, low: float, high: float) -> Signal:
    """Each rises in pitch as it nears the surface."""
    moments, pitches = random.uniform(0, seconds, count).tolist(), random.uniform(low, high, count).tolist()
    return layers(
        *(
            (moment, random.uniform(0.4, 1) * chirp(0.55 * pitch, pitch, 14 / pitch, depth=0))
            for moment, pitch in zip(moments, pitches, strict=True)
        )
    )

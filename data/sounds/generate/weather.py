"""Rain, wind and thunder."""

import numpy as np

from .noises import burst, chirp, crackle, grains
from .space import hall
from .synth import RATE, Random, Signal, at_level, clock, driven, layers, noise


def _drips(random: Random, length: int, count: int) -> Signal:
    """Drops into puddles. Each traps a bubble, whose pitch rises."""
    total = np.zeros(length + RATE)
    for start, pitch in zip(
        random.integers(length, size=count), random.uniform(700, 2100, count), strict=True
    ):
        drip = chirp(0.75 * pitch, pitch, 12 / pitch, depth=0) * random.uniform(0.25, 1) ** 2
        total[start : start + len(drip)] += drip
    total[:RATE] += total[length:]
    return total[:length]


def rain(random: Random) -> Signal:
    """A soft wash, patter and drips, in gusts. It plays for hours, so it has little hiss."""
    seconds = 18
    time = clock(seconds)
    gusts = 1 + 0.36 * noise(random, time, 0.05, 0.25)
    sides = [
        gusts * (0.42 * noise(random, time, 350, 1500) + 0.3 * noise(random, time, 110, 500))
        + gusts * at_level(grains(random, seconds, 700, 1200, 5500), 0.12)
        + at_level(grains(random, seconds, 45, 500, 2000), 0.085)
        + at_level(_drips(random, len(time), 6 * seconds), 0.05)
        for _ in range(2)
    ]
    return np.array(sides)


def wind(random: Random) -> Signal:
    """Gusts that cross from left to right, and howl on the notes of the key as they peak."""
    time = clock(20)
    swell = np.exp(1.1 * noise(random, time, 0.06, 0.22))
    sides = []
    for gust in (swell, np.roll(swell, RATE // 2)):
        total = 0.25 * noise(random, time, 70, 300) * gust**0.5 + 0.12 * noise(random, time, 300, 1100) * gust
        for pitch in (220, 294, 349, 440, 587, 880):
            howl = gust ** (1 + pitch / 1000) * np.exp(1.2 * noise(random, time, 0.05, 0.25))
            tone = noise(random, time, 0, 7) * np.sin(2 * np.pi * pitch * time)
            total += at_level(tone * howl, 20 / pitch)
        sides.append(total)
    return np.array(sides)


def thunder(random: Random) -> Signal:
    """The air tears, then peals come back from further and further off, each duller than the last."""
    delays = np.cumsum(random.uniform(0.3, 0.85, 5))
    peals = [
        (
            delay,
            random.uniform(0.7, 1.3)
            * np.exp(-delay / 2.2)
            * burst(random, 45, 650 / (1 + delay), 0.16 + 0.09 * delay, 0.03 + 0.04 * delay),
        )
        for delay in delays.tolist()
    ]
    tear = layers(1.4 * crackle(random, 0.13, 300, 4000, 900), 0.5 * burst(random, 300, 3000, 0.05, 0.004))
    rumble = 0.3 * burst(random, 40, 170, 1.1, 0.5)
    sound = layers(tear, (0.04, 1.1 * burst(random, 50, 600, 0.17, 0.02)), rumble, *peals)
    roll = np.exp(0.8 * noise(random, np.zeros(len(sound)), 3, 12))
    return hall(random, driven(0.4 * sound * roll, 1.5), 2.0, 0.35)


LOOPS = {"weather/rain": rain, "weather/wind": wind}
SHOTS = {f"weather/thunder_{take}": thunder for take in (1, 2, 3)}

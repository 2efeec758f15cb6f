"""Rain, wind and thunder."""

import numpy as np

from .noises import burst, crackle, grains
from .space import hall
from .synth import Random, Signal, at_level, clock, driven, layers, noise


def rain(random: Random) -> Signal:
    """Hiss, patter and near drops, in gusts. Every part is filtered as a loop."""
    seconds = 18
    time = clock(seconds)
    gusts = 1 + 0.22 * noise(random, time, 0.05, 0.25)
    sides = [
        gusts * (0.5 * noise(random, time, 500, 3800) + 0.3 * noise(random, time, 120, 700))
        + gusts * at_level(grains(random, seconds, 900, 1500, 7000), 0.17)
        + at_level(grains(random, seconds, 40, 700, 2600), 0.07)
        for _ in range(2)
    ]
    return np.array(sides)


def wind(random: Random) -> Signal:
    """It howls on the notes of the key, each in its own time."""
    time = clock(20)
    total = 0.6 * noise(random, time, 50, 260) * (1 + 0.5 * noise(random, time, 0.05, 0.3))
    for pitch in (220, 294, 349, 440, 587, 880):
        gust = np.exp(1.3 * noise(random, time, 0.05, 0.25))
        total += at_level(noise(random, time, 0, 9) * np.sin(2 * np.pi * pitch * time) * gust, 40 / pitch)
        total += at_level(noise(random, time, pitch, 1.5 * pitch) * gust, 30 / pitch)
    return total


def thunder(random: Random) -> Signal:
    """The air tears, then peals come back from further and further off, each duller than the last."""
    delays = np.sort(random.uniform(0.1, 2.6, 9))
    peals = [
        (
            delay,
            random.uniform(0.4, 1)
            * np.exp(-delay / 1.5)
            * burst(random, 40, 900 / (1 + 1.6 * delay), 0.45, 0.06),
        )
        for delay in delays.tolist()
    ]
    tear = layers(0.9 * crackle(random, 0.16, 400, 5000, 1500), 0.5 * burst(random, 300, 3500, 0.07, 0.004))
    sound = layers(tear, (0.04, burst(random, 50, 700, 0.3, 0.02)), *peals)
    roll = 1 + 0.6 * noise(random, np.zeros(len(sound)), 3, 14)
    return hall(random, driven(0.5 * sound * roll, 1.5), 2.2, 0.6)[:1]


LOOPS = {"weather/rain": rain, "weather/wind": wind}
SHOTS = {f"weather/thunder_{take}": thunder for take in (1, 2, 3)}

"""The units that combat counts in."""

TICK_RATE = 30

# Progress along a route is a whole number of steps, so that sorting enemies has no platform-dependent ties.
STEPS_PER_PIXEL = 1024

# What lingers acts once in this many ticks. Acting on each would cost six times as much, and look the same.
PULSE = 6


def ticks(seconds: float) -> int:
    return int(seconds * TICK_RATE + 0.5)


def steps(pixels: float) -> int:
    return int(pixels * STEPS_PER_PIXEL + 0.5)

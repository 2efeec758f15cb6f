"""Measures flashes in a film: an array of frames, `FRAME` real seconds apart."""

import numpy as np

from tests.graphics.player import FRAME, luminance

STEP = 0.1  # of relative luminance
AREA = 0.2  # of the screen
_SECOND = round(1 / FRAME)
# Rises this close together are seen as one flash.
_TOGETHER = round(0.2 / FRAME)
# As in WCAG 2: a colour is saturated red when red is this share of it, and this is a flash's worth of it.
_RED_SHARE, _RED_STEP = 0.8, 20 / 320


def rises(levels, step):
    """For each frame and pixel, how many frames ago it climbed `step` out of a trough, however slowly.

    Once it has fallen by as much again, or if it never rose, that is infinite.
    """
    ages, age, extreme = np.empty_like(levels), np.full_like(levels[0], np.inf), levels[0]
    for frame, level in enumerate(levels):
        up = age < np.inf
        turned = np.where(up, extreme - level, level - extreme) >= step
        ages[frame] = age = np.where(turned, np.where(up, np.inf, 0), age + 1)
        extreme = np.where(
            turned, level, np.where(up, np.maximum(extreme, level), np.minimum(extreme, level))
        )
    return ages


def _seconds(frames, rate=_SECOND):
    return (frames[start : start + rate] for start in range(max(len(frames) - rate + 1, 1)))


def widest(ages):
    """The largest share of the screen that is newly bright at one moment."""
    return (ages < _TOGETHER).mean(axis=(1, 2)).max()


def most_in_a_second(ages):
    """Flashes of a fifth of the screen, wherever each falls and however many effects make it up."""
    moments, last = np.zeros(len(ages), int), -_TOGETHER
    for frame, age in enumerate(ages):
        if (age < min(frame - last, _TOGETHER)).mean() >= AREA:
            moments[frame], last = 1, frame
    return max(second.sum() for second in _seconds(moments))


def flickering(ages, rate=_SECOND):
    """The largest share of the screen whose pixels each flash more than three times in one second."""
    return max(((second == 0).sum(axis=0) > 3).mean() for second in _seconds(ages, rate))


def light_rises(film, step=STEP):
    return rises(np.array([luminance(frame) for frame in film], np.float32), step)


def red_rises(film):
    """Into saturated red."""
    linear = luminance(np.arange(256).repeat(3).reshape(-1, 3)).astype(np.float32)[film]
    red, others = linear[..., 0], linear[..., 1] + linear[..., 2]
    return rises(np.where(red >= _RED_SHARE * (red + others), red - others, 0), _RED_STEP)


def assert_within_the_limit(film, share):
    """A film at 60 frames a second flickers over more, so this one has only that share of the area."""
    found = light_rises(film)
    assert most_in_a_second(found) <= 3
    assert 0 < flickering(found) < share * AREA, flickering(found)
    assert widest(red_rises(film)) < AREA

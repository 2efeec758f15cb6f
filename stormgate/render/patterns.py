"""Textures that tile, worked out once. A software renderer reads one far faster than it computes noise."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture

Field = NDArray[np.floating]

_SIDE = 512
# The way to the moon, in texels.
_MOON = -1, 1
# Cloud is balls upon balls: how many across, their least and greatest radii, and how deep they are set.
_HEAPS = (8, (24, 52), 0.1), (20, (11, 22), 0.5), (40, (5, 10), 0.52)


@cache
def pattern_maps() -> dict[str, Texture]:
    """By the names that `shaders/hex/patterns.glsl` knows them by."""
    random = np.random.default_rng(7)
    broad, other, medium, fine = (_noise(random, *band) for band in ((5, 40), (7, 50), (18, 110), (70, 200)))
    warp = broad * 3 + medium * 0.7, other * 3 + medium.T * 0.7
    return {
        "grain_map": tiling("grain", [0.5 + 0.17 * each for each in (broad, other, medium, fine)]),
        "stone_map": tiling("stone", _stone(random, warp, broad, medium, fine)),
        "billow_map": tiling("billow", _billows(random, other, medium, fine)),
    }


def tiling(name: str, channels: list[Field]) -> Texture:
    """Red, green, blue and alpha, each from 0 to 1."""
    red, green, blue, alpha = ((np.clip(each, 0, 1) * 255 + 0.5).astype(np.uint8) for each in channels)
    texture = Texture(name)
    texture.setup_2d_texture(red.shape[1], red.shape[0], Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(np.dstack([blue, green, red, alpha]).tobytes())
    texture.set_minfilter(SamplerState.FT_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    return texture


def _stone(
    random: np.random.Generator, warp: tuple[Field, Field], broad: Field, medium: Field, fine: Field
) -> list[Field]:
    """Lit slabs, lit rubble, the slabs' joints, and lit earth."""
    near, next_near, luck = (_warped(each, warp) for each in _cells(random, 16))
    whole = _blurred(np.clip((next_near - near) * 11, 0, 1), 0.55)
    slabs = whole * (1.3 + luck * 1.3) + broad * 0.8 + medium * 0.22 + fine * 0.1
    lit_slabs = (0.2 + 0.8 * whole) * (0.38 + 0.26 * luck) * (1 + 0.8 * _facing(slabs))
    near, next_near, luck = (_warped(each, warp) for each in _cells(random, 64))
    lumps = np.sqrt(np.clip((next_near - near) * 2.2, 0, 1))
    lit_rubble = (0.35 + 0.65 * lumps) * (0.42 + 0.3 * luck) * (1 + 0.7 * _facing(lumps * (0.6 + luck)))
    earth = 0.5 + 0.5 * _facing(broad * 0.8 + medium * 0.25 + fine * 0.2 + lumps * (luck > 0.93) * 2)
    return [lit_slabs, _blurred(lit_rubble, 0.5), whole, earth]


def _billows(random: np.random.Generator, broad: Field, medium: Field, fine: Field) -> list[Field]:
    """Cloud from above: its height, its light, and two soft noises."""
    height = np.full((_SIDE, _SIDE), -6, np.float32)
    for across, radii, sunk in _HEAPS:
        height = _heaped(random, height, across, radii, sunk)
    ragged = medium * 1.0 + fine * 0.4
    height = _blurred(_warped(height, (ragged, ragged.T)), 1.0)
    level = (height - height.mean()) / height.std()
    soft, softer = _blurred(height, 3), _blurred(height, 9)
    light = 0.06 * _facing(height * 0.8) + 0.14 * _facing(soft) + 0.2 * _facing(softer * 1.2)
    light += 0.5 + 0.12 * level + 0.07 * np.tanh((height - soft) / 2)
    return [0.5 + 0.19 * level, light, 0.5 + 0.2 * _blurred(broad, 6), 0.5 + 0.17 * medium]


def _heaped(
    random: np.random.Generator, under: Field, across: int, radii: tuple[int, int], sunk: float
) -> Field:
    """With a ball set on it in each square of a grid, and sunk by that share of its radius."""
    most = radii[1]
    height = np.full((_SIDE + 2 * most,) * 2, -99, np.float32)
    spots = (np.indices((across, across)).reshape(2, -1) + random.random((2, across**2))) * _SIDE / across
    for row, column, radius in zip(*spots.astype(int), random.integers(*radii, across**2), strict=True):
        top, left = row + most - radius, column + most - radius
        patch = height[top : top + 2 * radius + 1, left : left + 2 * radius + 1]
        np.maximum(patch, _dome(int(radius)) + under[row, column] - sunk * radius, out=patch)
    # What overhangs an edge comes in at the other.
    for side in (height, height.T):
        side[most : 2 * most] = np.maximum(side[most : 2 * most], side[-most:])
        side[-2 * most : -most] = np.maximum(side[-2 * most : -most], side[:most])
    return np.maximum(under, height[most:-most, most:-most])


@cache
def _dome(radius: int) -> Field:
    span = np.arange(-radius, radius + 1, dtype=np.float32)
    squared = radius**2 - span[:, None] ** 2 - span**2
    return np.where(squared > 0, np.sqrt(np.abs(squared)) * 0.9, -99)


def _frequencies() -> Field:
    waves: Field = np.hypot(np.fft.fftfreq(_SIDE, 1 / _SIDE)[:, None], np.fft.rfftfreq(_SIDE, 1 / _SIDE))
    return waves


def _noise(random: np.random.Generator, lowest: float, highest: float) -> Field:
    """With a mean of 0 and a deviation of 1, and mostly between so many waves across."""
    waves = _frequencies()
    strength = waves / (waves**2 + lowest**2) ** 1.3 * np.exp(-((waves / highest) ** 2))
    noise: Field = np.fft.irfft2(strength * np.exp(2j * np.pi * random.random(waves.shape)))
    noise /= noise.std()
    return noise.astype(np.float32)


def _blurred(field: Field, texels: float) -> Field:
    kernel = np.exp(-2 * (np.pi * texels * _frequencies() / _SIDE) ** 2).astype(np.float32)
    return np.fft.irfft2(np.fft.rfft2(field) * kernel)


def _cells(random: np.random.Generator, count: int) -> tuple[Field, Field, Field]:
    """The distances to the nearest two of some scattered points, and a number for the nearest."""
    points = random.random((3, count, 1, count, 1), np.float32)
    within = np.arange(_SIDE // count, dtype=np.float32) * count / _SIDE
    near = np.full((count, len(within)) * 2, 9, np.float32)
    next_near, luck = near.copy(), near.copy()
    for up, across in product((-1, 0, 1), repeat=2):
        x, y, number = np.roll(points, (-up, -across), (1, 3))
        squared = (x * 0.8 + 0.1 + across - within) ** 2 + (y * 0.8 + 0.1 + up - within[:, None, None]) ** 2
        luck = np.where(squared < near, number, luck)
        near, next_near = np.minimum(near, squared), np.minimum(next_near, np.maximum(near, squared))
    shape = _SIDE, _SIDE
    return np.sqrt(near).reshape(shape), np.sqrt(next_near).reshape(shape), luck.reshape(shape)


def _warped(field: Field, by: tuple[Field, Field]) -> Field:
    rows, columns = np.indices(field.shape)
    across, up = (np.rint(each).astype(int) for each in by)
    warped: Field = field[(rows + up) % _SIDE, (columns + across) % _SIDE]
    return warped


def _towards_moon(field: Field, texels: int) -> Field:
    return np.roll(field, (-_MOON[1] * texels, -_MOON[0] * texels), (0, 1))


def _facing(height: Field) -> Field:
    """From -1, turned away from the moon, to 1."""
    return np.tanh((_towards_moon(height, -1) - _towards_moon(height, 1)) / 2)

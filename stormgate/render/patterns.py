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


@cache
def pattern_maps() -> dict[str, Texture]:
    """By the names that `shaders/hex/patterns.glsl` knows them by."""
    random = np.random.default_rng(7)
    broad, other, medium, fine = (_noise(random, *band) for band in ((5, 40), (7, 50), (18, 110), (70, 200)))
    warp = broad * 4 + medium * 1.1, other * 4 + medium.T * 1.1
    return {
        "grain_map": tiling("grain", [0.5 + 0.17 * each for each in (broad, other, medium, fine)]),
        "stone_map": tiling("stone", _stone(random, warp, broad, medium, fine)),
        "billow_map": tiling("billow", _billows(random, warp, other, medium)),
    }


def tiling(name: str, channels: list[Field]) -> Texture:
    """Red, green, blue and alpha, each from 0 to 1."""
    red, green, blue, alpha = ((np.clip(each, 0, 1) * 255 + 0.5).astype(np.uint8) for each in channels)
    texture = Texture(name)
    texture.setup_2d_texture(*red.shape[::-1], Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(np.dstack([blue, green, red, alpha]).tobytes())
    texture.set_minfilter(SamplerState.FT_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    return texture


def _stone(
    random: np.random.Generator, warp: tuple[Field, Field], broad: Field, medium: Field, fine: Field
) -> list[Field]:
    """Lit slabs, lit rubble, the slabs' joints, and lit earth."""
    near, next_near, luck = (_warped(each, warp) for each in _cells(random, 16))
    whole = _blurred(np.clip((next_near - near) * 9, 0, 1), 0.7)
    slabs = whole * (1.3 + luck * 1.3) + broad * 1.5 + medium * 0.3 + fine * 0.06
    lit_slabs = (0.3 + 0.7 * whole) * (0.42 + 0.2 * luck) * (1 + 0.8 * _facing(slabs))
    near, next_near, luck = (_warped(each, warp) for each in _cells(random, 64))
    lumps = np.sqrt(np.clip((next_near - near) * 2.2, 0, 1))
    lit_rubble = (0.35 + 0.65 * lumps) * (0.42 + 0.3 * luck) * (1 + 0.7 * _facing(lumps * (0.6 + luck)))
    earth = 0.5 + 0.5 * _facing(broad * 1.6 + medium * 0.4 + fine * 0.1 + lumps * (luck > 0.95) * 1.4)
    return [lit_slabs, _blurred(lit_rubble, 0.5), whole, earth]


def _billows(
    random: np.random.Generator, warp: tuple[Field, Field], broad: Field, medium: Field
) -> list[Field]:
    """Cloud from above: its height, its light, and two soft noises."""
    heaps = [1 - _cells(random, count)[0] ** 2 for count in (8, 16, 32, 64)]
    height = heaps[0] * 22 + heaps[1] * 11 + heaps[2] * 4.6 + heaps[3] * 1.5 + broad * 2.4
    height = _blurred(_warped(height, (warp[0] * 0.6, warp[1] * 0.6)), 0.9)
    # What lies lower than a line from the moon is in shadow.
    over = np.max([_towards_moon(height, far) - far * 0.42 for far in (3, 6, 10, 15, 22)], axis=0) - height
    shadow = _blurred(np.clip(over / 3.0, 0, 1), 2.0)
    hollow = np.tanh((height - _blurred(height, 9)) / 3.5)
    level = (height - height.mean()) / height.std()
    light = (0.46 + 0.27 * _facing(height * 0.9) + 0.13 * hollow + 0.06 * level) * (1 - 0.36 * shadow)
    return [0.5 + 0.19 * level, light, 0.5 + 0.2 * _blurred(broad, 6), 0.5 + 0.17 * medium]


def _frequencies() -> Field:
    return np.hypot(np.fft.fftfreq(_SIDE, 1 / _SIDE)[:, None], np.fft.rfftfreq(_SIDE, 1 / _SIDE))


def _noise(random: np.random.Generator, lowest: float, highest: float) -> Field:
    """With a mean of 0 and a deviation of 1, and mostly between so many waves across."""
    waves = _frequencies()
    strength = waves / (waves**2 + lowest**2) ** 1.3 * np.exp(-((waves / highest) ** 2))
    noise: Field = np.fft.irfft2(strength * np.exp(2j * np.pi * random.random(waves.shape)))
    return (noise / noise.std()).astype(np.float32)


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
    return field[(rows + np.rint(by[1]).astype(int)) % _SIDE, (columns + np.rint(by[0]).astype(int)) % _SIDE]


def _towards_moon(field: Field, texels: int) -> Field:
    return np.roll(field, (-_MOON[1] * texels, -_MOON[0] * texels), (0, 1))


def _facing(height: Field) -> Field:
    """From -1, turned away from the moon, to 1."""
    return np.tanh((_towards_moon(height, -1) - _towards_moon(height, 1)) / 2)

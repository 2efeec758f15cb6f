"""Draws the icons of `data/look/icons.yaml` into one distance-field texture."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture

from stormgate.content.library import Library
from stormgate.content.spec import Positive, Spec
from stormgate.render.pipeline import smooth_texture

_CELL = 48  # texels
_ACROSS = 16  # cells
_GRID = 24  # the units that icons are drawn in

Depth = NDArray[np.float64]
Path = tuple[float, ...]  # x, y, x, y...
Circle = tuple[float, float, float]


class IconSpec(Spec, frozen=True):
    fills: tuple[Path, ...] = ()
    strokes: tuple[Path, ...] = ()
    discs: tuple[Circle, ...] = ()
    rings: tuple[Circle, ...] = ()
    holes: tuple[Circle, ...] = ()
    weight: Positive = 2.2

    def __post_init__(self) -> None:
        if any(len(path) % 2 or len(path) < 4 for path in self.fills + self.strokes):
            raise ValueError("a path needs two or more pairs of x and y")


class Icons:
    """Each is drawn when it is first asked for, so that a mode never pays for those of another."""

    def __init__(self, library: Library) -> None:
        self._specs = library.spec("look/icons", dict[str, IconSpec])
        self._places: dict[str, tuple[float, float, float, float]] = {}
        rows = -(-len(self._specs) // _ACROSS)
        self._texels = np.zeros((rows * _CELL, _ACROSS * _CELL), np.uint8)
        self.texture = smooth_texture("icons")
        self.texture.setup_2d_texture(_ACROSS * _CELL, rows * _CELL, Texture.T_unsigned_byte, Texture.F_red)
        self.texture.set_ram_image(self._texels.tobytes())

    def __contains__(self, name: str) -> bool:
        return name in self._specs

    def uv(self, name: str) -> tuple[float, float, float, float]:
        """An unknown name, such as an enemy that a pack adds, gets the question mark."""
        return self._places.get(name) or self._draw(name if name in self._specs else "help")

    def _draw(self, name: str) -> tuple[float, float, float, float]:
        if name not in self._places:
            top, left = (_CELL * each for each in divmod(list(self._specs).index(name), _ACROSS))
            texels = np.clip(0.5 + _depth(self._specs[name]) / (_GRID / 2), 0, 1) * 255 + 0.5
            self._texels[top : top + _CELL, left : left + _CELL] = texels
            self.texture.set_ram_image(self._texels.tobytes())
            height, width = self._texels.shape
            self._places[name] = left / width, top / height, (left + _CELL) / width, (top + _CELL) / height
        return self._places[name]


def _depth(spec: IconSpec) -> Depth:
    """How far inside the icon each texel is. Points are complex numbers."""
    axis = (np.arange(_CELL) + 0.5) * _GRID / _CELL
    texels = axis[None, :] + 1j * axis[:, None]
    shapes = [np.full(texels.shape, -float(_GRID))]
    shapes += [_polygon(texels, _points(path)) for path in spec.fills]
    shapes += [spec.weight / 2 - _distance(texels, _points(path)) for path in spec.strokes]
    shapes += [radius - abs(texels - complex(x, y)) for x, y, radius in spec.discs]
    shapes += [spec.weight / 2 - abs(abs(texels - complex(x, y)) - radius) for x, y, radius in spec.rings]
    holes = [abs(texels - complex(x, y)) - radius for x, y, radius in spec.holes]
    depth: Depth = np.min([np.max(shapes, axis=0), *holes], axis=0)
    return depth


def _points(path: Path) -> list[complex]:
    return [complex(x, y) for x, y in zip(path[::2], path[1::2], strict=True)]


def _distance(texels: NDArray[np.complex128], points: list[complex]) -> Depth:
    gaps = [
        abs(texels - start - (end - start) * np.clip(((texels - start) / (end - start or 1)).real, 0, 1))
        for start, end in pairwise(points)
    ]
    nearest: Depth = np.min(gaps, axis=0)
    return nearest


def _polygon(texels: NDArray[np.complex128], points: list[complex]) -> Depth:
    outline = [*points, points[0]]
    winding = sum(np.angle((end - texels) * np.conj(start - texels)) for start, end in pairwise(outline))
    return np.where(np.abs(winding) > np.pi, 1.0, -1.0) * _distance(texels, outline)

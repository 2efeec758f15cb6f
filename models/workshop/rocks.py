"""Convex blocks, and how they are chipped, bevelled and broken. A block is the planes that bound it."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from workshop.meshes import Mesh, Model, merged

Vector = NDArray[np.float64]

_FAR, _TOUCHING = 20.0, 1e-6
# Faces that meet more gently than this need no bevel.
_SHARP = 0.9


class Plane(NamedTuple):
    """What lies beyond it is cut away, and the cut is of its material."""

    normal: Vector
    offset: float
    material: str


Block = list[Plane]


def hull(points: ArrayLike, material: str) -> Block:
    """The least block that holds those points."""
    corners = np.asarray(points, np.float64)
    planes: dict[tuple[float, ...], Plane] = {}
    for a, b, c in combinations(corners, 3):
        across = np.cross(b - a, c - a)
        if (length := np.linalg.norm(across)) > _TOUCHING:
            for normal in (across / length, -across / length):
                if ((corners - a) @ normal).max() < _TOUCHING:
                    planes[tuple(normal.round(4) + 0.0)] = Plane(normal, float(a @ normal), material)
    return list(planes.values())


def prism(outline: Sequence[tuple[float, float]], depth: float, material: str, y: float = 0.0) -> Block:
    """An outline in x and z, that deep to the front and to the back."""
    return hull([(x, y + side * depth, z) for x, z in outline for side in (-1, 1)], material)


def chipped(block: Block, luck: random.Random, depth: float) -> Block:
    """With each corner knocked off, by up to that depth."""
    corners = _corners(block)
    chips = []
    for corner in corners:
        meeting = [plane for plane in block if abs(corner @ plane.normal - plane.offset) < 1e-4]
        normal = _unit(np.sum([plane.normal * luck.uniform(0.4, 1) for plane in meeting], axis=0))
        reach = float((corners @ normal).max())
        chips.append(Plane(normal, reach - depth * luck.uniform(0.45, 1), meeting[0].material))
    return block + chips


def hewn(block: Block, luck: random.Random, depth: float) -> Block:
    """With shallow flakes struck off all round its front, so that it is no flat slab."""
    corners, start = _corners(block), luck.uniform(0, math.tau)
    flakes = []
    for turn in range(3):
        angle = start + turn * math.tau / 3
        normal = _unit(np.array([0.45 * math.cos(angle), -1, 0.45 * math.sin(angle)]))
        flakes.append(Plane(normal, float((corners @ normal).max()) - depth, block[0].material))
    return block + flakes


def bevelled(block: Block, width: float, material: str) -> Block:
    """Its sharp edges are worn flat, and catch the light."""
    bevels = []
    for (one, outline), (other, _) in combinations(_faces(block), 2):
        shared = outline[np.abs(outline @ other.normal - other.offset) < 1e-5]
        if len(shared) > 1 and one.normal @ other.normal < _SHARP:
            normal = _unit(one.normal + other.normal)
            depth = width * float(np.linalg.norm(one.normal - other.normal)) / 4
            bevels.append(Plane(normal, float(shared[0] @ normal) - depth, material))
    return block + bevels


def broken(block: Block, hearts: ArrayLike, gap: float, material: str) -> list[Block]:
    """The piece about each of those points, with cracks that wide between them."""
    points = np.asarray(hearts, np.float64)
    pieces = []
    for index, own in enumerate(points):
        cuts = []
        for other in np.delete(points, index, axis=0):
            normal = _unit(other - own)
            cuts.append(Plane(normal, float((own + other) @ normal - gap) / 2, material))
        pieces.append(block + cuts)
    return pieces


def shrunk(block: Block, by: float, material: str) -> Block:
    return [Plane(plane.normal, plane.offset - by, material) for plane in block]


def shifted(block: Block, by: ArrayLike) -> Block:
    return [plane._replace(offset=plane.offset + float(np.dot(plane.normal, by))) for plane in block]


def carved(*blocks: Block) -> Model:
    """Each face is a mesh of its own, so that none is shaded round into the next."""
    return merged(
        *({plane.material: [_fan(outline)]} for block in blocks for plane, outline in _faces(block))
    )


def _fan(outline: Vector) -> Mesh:
    return np.array([(outline[0], *outline[index : index + 2]) for index in range(1, len(outline) - 1)])


def _corners(block: Block) -> Vector:
    return np.unique(np.vstack([outline for _, outline in _faces(block)]).round(6) + 0.0, axis=0)


def _faces(block: Block) -> Iterator[tuple[Plane, Vector]]:
    """Anticlockwise from outside. A plane that misses the block has none."""
    for plane in block:
        across = _unit(np.cross(np.eye(3)[np.abs(plane.normal).argmin()], plane.normal))
        up = np.cross(plane.normal, across)
        outline = plane.normal * plane.offset + _FAR * np.array([across, up, -across, -up])
        for other in block:
            if other is not plane and len(outline):
                outline = _clipped(outline, other)
        outline = outline[np.linalg.norm(outline - np.roll(outline, 1, axis=0), axis=1) > 1e-4]
        if len(outline) > 2:
            yield plane, outline


def _clipped(outline: Vector, plane: Plane) -> Vector:
    beyond = outline @ plane.normal - plane.offset
    if beyond.max() <= _TOUCHING:
        return outline
    kept = []
    for index, point in enumerate(outline):
        before, here = beyond[index - 1], beyond[index]
        if before * here < 0:
            kept.append(point + (outline[index - 1] - point) * here / (here - before))
        if here <= 0:
            kept.append(point)
    return np.reshape(kept, (-1, 3))


def _unit(vector: Vector) -> Vector:
    return vector / np.linalg.norm(vector)

"""Meshes as arrays of triangles, and the few ways in which the models make and move them.

z is up and -y is the front. Angles are turns.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Mesh = NDArray[np.float64]  # triangle, corner, axis
# Each material's meshes.
Model = dict[str, list[Mesh]]

X, Y, Z = range(3)


def skin(rings: ArrayLike) -> Mesh:
    """Joins each row of points to the next. Rows that run anticlockwise and rise face outwards."""
    grid = np.asarray(rings, np.float64)
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    mesh = np.concatenate([np.stack(corners, axis=2).reshape(-1, 3, 3) for corners in ((a, b, c), (a, c, d))])
    return np.compress(np.linalg.norm(face_normals(mesh), axis=1) > 1e-9, mesh, axis=0)


def face_normals(mesh: Mesh) -> Mesh:
    """Each as long as twice its triangle's area."""
    return np.cross(mesh[:, 1] - mesh[:, 0], mesh[:, 2] - mesh[:, 0])


def lathe(profile: Sequence[tuple[float, float]], sides: int, start: float = 0, span: float = 1) -> Mesh:
    """Sweeps (radius, height) points, listed from the bottom or the outside, about z."""
    angles = (start + np.linspace(0, span, sides + 1)) * math.tau
    return skin([[(r * math.cos(angle), r * math.sin(angle), z) for angle in angles] for r, z in profile])


def ball(radii: ArrayLike, sides: int = 12) -> Mesh:
    profile = [(math.sin(angle), -math.cos(angle)) for angle in np.linspace(0, math.pi, sides // 2 + 1)]
    return lathe(profile, sides) * np.asarray(radii, np.float64)


def horn(path: ArrayLike, radii: Sequence[float], sides: int = 8) -> Mesh:
    """A closed tube through those points."""
    points = np.asarray(path, np.float64)
    ways = np.gradient(points, axis=0)
    ways /= np.linalg.norm(ways, axis=1, keepdims=True)
    across = np.cross(np.eye(3)[np.abs(ways).max(axis=0).argmin()], ways)
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    angles = np.linspace(0, math.tau, sides + 1)[:, None]
    rings = [
        point + radius * (np.cos(angles) * one + np.sin(angles) * np.cross(way, one))
        for point, radius, way, one in zip(points, radii, ways, across, strict=True)
    ]
    return skin([rings[0] * 0 + points[0], *rings, rings[0] * 0 + points[-1]])


def plate(
    outline: Sequence[Sequence[float]], thickness: float, flat: float = 0.75, boss: float = 0.0
) -> Mesh:
    """A bevelled slab that faces the front. Its outline is (x, z), anticlockwise about the origin.

    `flat` is the share of it within the bevel, and `boss` how far its middle stands out.
    """
    x, z = np.asarray([*outline, outline[0]], np.float64).T
    steps = (0, thickness), (flat, thickness), (1, 0), (flat, -thickness), (0, -thickness - boss)
    return skin([np.stack([x * share, np.full_like(x, y), z * share], axis=1) for share, y in steps])


def moved(mesh: Mesh, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
    return mesh + np.array([x, y, z], np.float64)


def turned(mesh: Mesh, turn: float, axis: int = Z) -> Mesh:
    one, other = (axis + 1) % 3, (axis + 2) % 3
    cos, sin, result = math.cos(turn * math.tau), math.sin(turn * math.tau), mesh.copy()
    result[..., one] = mesh[..., one] * cos - mesh[..., other] * sin
    result[..., other] = mesh[..., one] * sin + mesh[..., other] * cos
    return result


def both_sides(*meshes: Mesh) -> list[Mesh]:
    """Each with its mirror image."""
    return [*meshes, *(mesh[:, ::-1] * (-1, 1, 1) for mesh in meshes)]


def around(mesh: Mesh, count: int, start: float = 0) -> list[Mesh]:
    return [turned(mesh, start + index / count) for index in range(count)]


def merged(*models: Model) -> Model:
    names = dict.fromkeys(name for model in models for name in model)
    return {name: [mesh for model in models for mesh in model.get(name, [])] for name in names}

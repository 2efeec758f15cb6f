"""Plain shapes, each standing on the origin, and ways to put models together."""

import math
import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from workshop.meshes import Mesh, Model, X, Y, horn, lathe, merged, moved, skin, turned

Place = tuple[float, float, float]


def of(material: str, *meshes: Mesh) -> Model:
    return {material: list(meshes)}


def put(
    model: Model,
    x: float = 0,
    y: float = 0,
    z: float = 0,
    *,
    turn: float = 0,
    tilt: float = 0,
    nod: float = 0,
    scale: ArrayLike = 1.0,
) -> Model:
    """Scaled, tilted to the right, nodded to the front, turned and moved, in that order."""
    factor = np.asarray(scale, np.float64)
    return {
        name: [
            moved(turned(turned(turned(mesh * factor, tilt, Y), nod, X), turn), x, y, z) for mesh in meshes
        ]
        for name, meshes in model.items()
    }


def ringed(
    model: Model, count: int, radius: float = 0, z: float = 0, start: float = 0, tilt: float = 0
) -> Model:
    """Copies about z, each tilted outwards."""
    one = put(model, radius, 0, z, tilt=tilt)
    return merged(*(put(one, turn=start + index / count) for index in range(count)))


def paired(model: Model) -> Model:
    """With its mirror image."""
    return merged(model, {name: [mesh[:, ::-1] * (-1, 1, 1) for mesh in all] for name, all in model.items()})


def round_(material: str, *profile: tuple[float, float], sides: int = 12, start: float = 0) -> Model:
    """Turned from (radius, height) points, and closed at the top."""
    return of(material, lathe([*profile, (0, profile[-1][1])], sides, start))


def box(material: str, width: float, depth: float, height: float, taper: float = 1.0) -> Model:
    half = math.sqrt(0.5)
    mesh = lathe([(0, 0), (half, 0), (half * taper, 1), (0, 1)], 4, 1 / 8)
    return of(material, mesh * (width, depth, height))


def beam(material: str, start: Place, end: Place, radius: float = 0.05, sides: int = 4) -> Model:
    return of(material, horn([start, end], (radius, radius), sides))


def curve(points: Sequence[Place], steps: int) -> Mesh:
    """Along the Bézier curve that those points pull."""
    shares, hull = np.linspace(0, 1, steps)[:, None, None], np.asarray(points, np.float64)[None]
    while hull.shape[1] > 1:
        hull = hull[:, :-1] * (1 - shares) + hull[:, 1:] * shares
    return hull[:, 0]


def limb(material: str, points: Sequence[Place], radius: float, tip: float = 0.0, sides: int = 5) -> Model:
    steps = 2 * len(points) - 1
    return of(material, horn(curve(points, steps), np.linspace(radius, tip, steps).tolist(), sides))


def coil(
    material: str, radii: Sequence[float], height: float, turns: float, girths: Sequence[float]
) -> Model:
    """A tube that winds upwards. `radii` and `girths` are spread evenly along it."""
    shares = np.linspace(0, 1, round(9 * abs(turns)) + 3)
    reach, girth = (np.interp(shares, np.linspace(0, 1, len(each)), each) for each in (radii, girths))
    angles = shares * turns * math.tau
    path = np.stack([reach * np.cos(angles), reach * np.sin(angles), shares * height], axis=1)
    return of(material, horn(path, girth.tolist(), 5))


def hoop(material: str, radius: float, girth: float, sides: int = 14, span: float = 1) -> Model:
    """It lies flat."""
    profile = [(radius, -girth), (radius + girth, 0), (radius, girth), (radius - girth, 0), (radius, -girth)]
    return of(material, lathe(profile, sides, 0, span))


def facing(model: Model) -> Model:
    """What lay flat, stood up to face the front."""
    return put(model, nod=0.25)


def orb(material: str, radius: float, sides: int = 10) -> Model:
    """About the origin."""
    angles = np.linspace(0, math.pi, sides // 2 + 2)
    return of(
        material, lathe([(radius * math.sin(each), -radius * math.cos(each)) for each in angles], sides)
    )


def rock(material: str, radius: float, seed: int = 0, sides: int = 6) -> Model:
    """About the origin. Each facet is a mesh of its own, so that none is shaded round."""
    luck, rings = random.Random(seed), []
    for row, (share, z) in enumerate(((0, -0.85), (0.72, -0.65), (1, -0.05), (0.74, 0.6), (0, 0.86))):
        angles = [(index - row / 2 + luck.uniform(-0.2, 0.2)) / sides * math.tau for index in range(sides)]
        ring = []
        for angle in angles:
            reach, lift = share * luck.uniform(0.85, 1.12), luck.uniform(-0.13, 0.13) * share
            ring.append((reach * math.cos(angle), reach * math.sin(angle), z + lift))
        rings.append([*ring, ring[0]])
    return faceted(of(material, skin(rings) * radius))


def faceted(model: Model) -> Model:
    return {name: [face[None] for mesh in meshes for face in mesh] for name, meshes in model.items()}


def crystal(material: str, radius: float, height: float, sides: int = 5) -> Model:
    profile = (radius * 0.6, 0), (radius, height * 0.66), (0, height)
    return faceted(of(material, lathe(profile, sides, 0.07)))


def gem(material: str, radius: float, height: float) -> Model:
    """About the origin."""
    return faceted(of(material, lathe([(0, -height), (radius, 0), (0, height)], 4, 0.06)))


def spike(material: str, radius: float, height: float, sides: int = 4) -> Model:
    return of(material, lathe([(radius, 0), (0, height)], sides))


def extruded(material: str, outline: Sequence[tuple[float, float]], depth: float) -> Model:
    """An anticlockwise outline in x and z, all of which can be seen from its middle. It faces the front."""
    x, z = np.asarray([*outline, outline[0]], np.float64).T
    middle = np.array([x[:-1].mean(), 0, z[:-1].mean()])
    edge = np.stack([x, x * 0, z], axis=1) - middle
    steps = (0, 1), (1, 1), (1, -1), (0, -1)
    return of(material, skin([middle + edge * share + (0, side * depth / 2, 0) for share, side in steps]))


def blade(material: str, length: float, width: float, droop: float = 0.25) -> Model:
    """A leaf or a petal, which grows along x."""
    stations = (0, 0, 0), (0.35, 0.9, 0.8), (0.68, 0.8, 1), (1, 0, 0.55)
    rings = [
        [
            (along * length, side * wide * width, rise * droop * length + abs(side) * wide * width * 0.4)
            for side in (-1, 0, 1)
        ]
        for along, wide, rise in stations
    ]
    top = skin(rings)
    return faceted(of(material, top, top[:, ::-1]))

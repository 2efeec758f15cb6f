"""The Awakened Hammer Stones: dark rock, broken, with fire behind it.

Outlines are x and z, seen from the front. Each is then fitted to a creature's room.
"""

import random
from collections.abc import Sequence

import numpy as np

from workshop.meshes import Model, merged, moved
from workshop.rocks import Block, bevelled, broken, carved, chipped, hewn, hull, prism, shifted, shrunk

Outline = Sequence[tuple[float, float]]

_CRACK, _CRUST, _WEAR, _HEWN = 0.105, 0.05, 0.07, 0.05

# In a creature's size: how far it reaches to either side, and where its feet are.
_REACH, _FEET = 0.78, -0.52


def _fitted(*parts: Model) -> Model:
    model = merged(*parts)
    corners = np.vstack([mesh for meshes in model.values() for mesh in meshes]).reshape(-1, 3)
    scale = _REACH / max(np.abs(corners[:, 0]).max(), 1.0)
    drop = _FEET - corners[:, 2].min() * scale
    return {name: [moved(mesh * scale, z=drop) for mesh in meshes] for name, meshes in model.items()}


def _mirrored(outline: Outline) -> Outline:
    return [(-x, z) for x, z in outline]


def _whole(half: Outline) -> Outline:
    return [*half, *_mirrored(half)]


def _rock(block: Block, luck: random.Random, hearts: Outline = (), chips: float = 0.1) -> Model:
    """It cracks between its `hearts`, and the pieces sit a little askew."""
    block = bevelled(chipped(block, luck, chips), _WEAR, "worn_basalt")
    if not hearts:
        return carved(block)
    points = [(x, luck.uniform(-0.22, 0.22), z) for x, z in hearts]
    pieces = [
        shifted(hewn(piece, luck, _HEWN), (0, luck.uniform(-0.015, 0.005), luck.uniform(-0.012, 0.012)))
        for piece in broken(block, points, _CRACK, "scorched")
    ]
    return carved(*pieces, shrunk(block, _CRUST, "magma"))


def _spire(foot: tuple[float, float], tip: tuple[float, float], width: float, y: float = 0.0) -> Block:
    (x, z), (tip_x, tip_z) = foot, tip
    waist_x, waist_z = x + (tip_x - x) * 0.55, z + (tip_z - z) * 0.55
    points = [(tip_x, y, tip_z)]
    for across, up, reach in ((x, z, width), (waist_x, waist_z, width * 0.72)):
        points += [
            (across + a * reach, y + b * reach, up) for a, b in ((1, 0.3), (-0.3, 1), (-1, -0.3), (0.3, -1))
        ]
    return bevelled(hull(points, "basalt"), _WEAR, "worn_basalt")


def _face(luck: random.Random, front: float, z: float, scale: float, x: float = 0.0) -> Model:
    """Two slanted eyes in a black hollow, under a scowl."""

    def placed(outline: Outline) -> Outline:
        return [(x + across * scale, z + up * scale) for across, up in outline]

    eye = [(0.1, -0.09), (0.36, -0.06), (0.46, 0.13), (0.1, 0.0)]
    brow = [(0.0, 0.05), (0.6, 0.27), (0.56, 0.43), (0.0, 0.24)]
    hollow = prism(placed(_whole([(0.44, -0.17), (0.56, 0.25)])), 0.03, "dark_stone", -front)
    eyes = [prism(placed(each), 0.03, "glare", -front - 0.03) for each in (eye, _mirrored(eye))]
    brows = [prism(placed(each), 0.09, "basalt", -front) for each in (brow, _mirrored(brow))]
    return merged(carved(hollow, *eyes), *(_rock(each, luck, chips=0.03) for each in brows))


def _maw(front: float, z: float, half_width: float, teeth: int) -> Model:
    fire = prism(_whole([(half_width, z - 0.13), (half_width * 0.85, z + 0.13)]), 0.03, "glare", -front)
    step = 2 * half_width / teeth
    fangs = []
    for tooth in range(teeth):
        x, way = (tooth + 0.5) * step - half_width, 1 if tooth % 2 else -1
        outline = [(x - step * 0.62, z + way * 0.17), (x + step * 0.62, z + way * 0.17), (x, z - way * 0.07)]
        fangs.append(prism(outline, 0.04, "basalt", -front - 0.03))
    return carved(fire, *fangs)


def stone() -> Model:
    """A maul that stands on its head."""
    luck = random.Random(3)
    head = prism(_whole([(0.72, -0.7), (0.72, 0.3)]), 0.42, "basalt")
    cheek = [(0.6, -0.6), (0.82, -0.72), (1.04, -0.68), (1.04, 0.32), (0.82, 0.38), (0.6, 0.24)]
    haft = prism(_whole([(0.2, 0.2), (0.17, 0.92)]), 0.18, "basalt")
    pommel = prism(_whole([(0.22, 0.84), (0.33, 1.0), (0.2, 1.2)]), 0.26, "basalt")
    return _fitted(
        _rock(head, luck, [(-0.55, -0.55), (-0.1, -0.1), (0.6, -0.75), (-0.5, 0.35), (0.6, 0.2)]),
        _rock(prism(cheek, 0.5, "basalt"), luck, [(0.8, -0.5), (0.95, 0.1)]),
        _rock(prism(_mirrored(cheek), 0.5, "basalt"), luck, [(-0.9, -0.4), (-0.75, 0.25)]),
        _rock(haft, luck, [(-0.1, 0.45), (0.1, 0.75)], 0.03),
        _rock(pommel, luck, chips=0.05),
        _face(luck, 0.44, -0.22, 1.12),
    )


def stone_tall() -> Model:
    """A pile of a stone, with one eye and a split crown."""
    luck = random.Random(5)
    foot = prism(_whole([(0.86, -0.7), (0.9, -0.45), (0.6, -0.22)]), 0.56, "basalt")
    shaft = prism([(-0.48, -0.3), (0.48, -0.3), (0.72, 0.8), (-0.68, 1.25)], 0.4, "basalt")
    hollow = prism([(-0.46, 0.42), (0, 0.1), (0.46, 0.42), (0, 0.7)], 0.03, "dark_stone", -0.42)
    eye = prism([(-0.3, 0.42), (0, 0.21), (0.3, 0.42), (0, 0.56)], 0.03, "glare", -0.45)
    pupil = prism([(-0.06, 0.4), (0, 0.22), (0.06, 0.4), (0, 0.56)], 0.02, "dark_stone", -0.48)
    brow = [(0, 0.54), (0.56, 0.52), (0.58, 0.72), (0, 0.72)]
    return _fitted(
        _rock(foot, luck, [(-0.6, -0.4), (0.0, -0.6), (0.55, -0.35)]),
        _rock(shaft, luck, [(-0.3, -0.1), (0.35, 0.05), (-0.4, 0.9), (0.3, 0.8), (-0.1, 0.45)], 0.14),
        carved(hollow, eye, pupil, _spire((0.4, 0.7), (0.66, 1.36), 0.24)),
        *(_rock(prism(each, 0.09, "basalt", -0.42), luck, chips=0.04) for each in (brow, _mirrored(brow))),
    )


def stone_1() -> Model:
    """An anvil, with a horn to either side."""
    luck = random.Random(8)
    foot = prism(_whole([(1.0, -0.86), (1.0, -0.56), (0.55, -0.25)]), 0.56, "basalt")
    waist = prism(_whole([(0.52, -0.4), (0.6, 0.1)]), 0.34, "basalt")
    head = prism(_whole([(0.6, -0.06), (0.84, 0.3), (0.84, 0.78)]), 0.46, "basalt")
    horns = [
        hull(
            [(side * 1.36, 0, 1.3), *((side * 0.74, y, z) for y in (-0.36, 0.36) for z in (0.14, 0.74))]
            + [(side * 1.3, y, 0.56) for y in (-0.18, 0.18)],
            "basalt",
        )
        for side in (-1, 1)
    ]
    return _fitted(
        _rock(foot, luck, [(-0.55, -0.4), (0.0, -0.6), (0.6, -0.45)]),
        _rock(waist, luck, [(-0.2, -0.3), (0.25, -0.05)], 0.04),
        _rock(head, luck, [(-0.6, 0.2), (-0.35, 0.75), (0.1, 0.2), (0.3, 0.8), (0.7, 0.3)]),
        *(
            _rock(horn, luck, [(x, 0.3), (x * 1.5, 0.7)], 0.04)
            for horn, x in zip(horns, (-0.8, 0.8), strict=True)
        ),
        _face(luck, 0.48, 0.3, 0.9),
    )


def _fists(luck: random.Random, inner: float, outer: float, top: float) -> Model:
    fist = [(inner, -0.7), (outer, -0.7), (outer + 0.05, top - 0.2), (outer - 0.12, top), (inner + 0.05, top)]
    middle = (inner + outer) / 2
    hearts = [(middle - 0.15, -0.5), (middle + 0.17, -0.45), (middle, top)]
    return merged(
        _rock(prism(fist, 0.36, "basalt", -0.2), luck, hearts),
        _rock(prism(_mirrored(fist), 0.36, "basalt", -0.2), luck, _mirrored(hearts)),
    )


def stone_2() -> Model:
    """A hunched brute that leans on its fists."""
    luck = random.Random(11)
    trunk = prism(_whole([(0.42, -0.7), (0.72, 0.3), (0.62, 0.78), (0.25, 0.98)]), 0.42, "basalt")
    shoulder = [(0.58, 0.14), (1.14, 0.1), (1.26, 0.5), (1.0, 0.9), (0.55, 0.8)]
    arm = [(0.8, -0.2), (1.08, -0.2), (1.08, 0.25), (0.8, 0.25)]
    return _fitted(
        _rock(trunk, luck, [(-0.3, -0.5), (0.3, -0.35), (-0.45, 0.2), (0.4, 0.3), (-0.2, 0.9), (0.35, 0.95)]),
        _rock(prism(shoulder, 0.36, "basalt"), luck, [(0.7, 0.3), (1.15, 0.4), (0.85, 0.85)]),
        _rock(prism(_mirrored(shoulder), 0.36, "basalt"), luck, [(-0.7, 0.6), (-1.1, 0.2), (-1.1, 0.8)]),
        carved(*(prism(each, 0.14, "magma") for each in (arm, _mirrored(arm)))),
        _fists(luck, 0.62, 1.3, -0.06),
        _face(luck, 0.44, 0.36, 0.85),
        _maw(0.44, -0.06, 0.3, 3),
    )


def stone_3() -> Model:
    """A mountain, crowned with spires."""
    luck = random.Random(14)
    trunk = prism(_whole([(0.62, -0.7), (0.84, 0.2), (0.7, 0.85)]), 0.46, "basalt")
    shoulder = [(0.7, 0.1), (1.3, 0.12), (1.38, 0.45), (1.1, 0.76), (0.66, 0.7)]
    arm = [(0.9, -0.2), (1.2, -0.2), (1.2, 0.25), (0.9, 0.25)]
    hearts = [
        (-0.5, -0.55),
        (0.1, -0.6),
        (0.6, -0.3),
        (-0.6, 0.15),
        (0.05, 0.3),
        (0.65, 0.5),
        (-0.4, 0.85),
        (0.25, 0.95),
    ]
    crown = [
        _spire((side * x, z), (side * tip_x, tip_z), width, y)
        for x, z, tip_x, tip_z, width, y in (
            (0.5, 0.75, 0.68, 1.5, 0.22, -0.1),
            (1.05, 0.55, 1.42, 1.22, 0.22, 0.0),
            (0.26, 0.75, 0.3, 1.2, 0.13, -0.32),
        )
        for side in (-1, 1)
    ]
    return _fitted(
        _rock(trunk, luck, hearts),
        _rock(prism(shoulder, 0.38, "basalt"), luck, [(0.8, 0.3), (1.25, 0.3), (0.95, 0.75)]),
        _rock(prism(_mirrored(shoulder), 0.38, "basalt"), luck, [(-0.8, 0.6), (-1.15, 0.2), (-1.25, 0.7)]),
        carved(*crown, *(prism(each, 0.15, "magma") for each in (arm, _mirrored(arm)))),
        _rock(_spire((0, 0.75), (0, 1.85), 0.32, 0.05), luck, [(-0.1, 0.9), (0.1, 1.25), (-0.08, 1.6)], 0.0),
        _fists(luck, 0.76, 1.46, -0.04),
        _face(luck, 0.48, 0.36, 1.0),
        _maw(0.48, -0.22, 0.5, 5),
    )

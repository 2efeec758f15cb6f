"""Walls, roofs and the things that lie about, from which towers, buildings and sites are made."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from workshop.meshes import Model, lathe, merged
from workshop.works.palette import worn
from workshop.works.shapes import (
    beam,
    box,
    coil,
    crystal,
    extruded,
    facing,
    hoop,
    limb,
    of,
    orb,
    paired,
    put,
    ringed,
    rock,
    round_,
    spike,
)

GREY = "masonry", "masonry", "pale_masonry", "dark_masonry"
SANDY = "sandstone", "sandstone", "pale_sandstone", "dark_sandstone"
SOOTY = "basalt", "red_brick", "red_brick"


def drum(
    stones: Sequence[str], foot: float, top: float, height: float, courses: int, sides: int = 9
) -> Model:
    """A round wall of that many courses of blocks."""
    luck, blocks = random.Random(courses + sides), []
    for course in range(courses):
        low, high = course / courses, (course + 1) / courses
        for side in range(sides):
            out = luck.uniform(0, 0.025)
            lower, upper = (foot + (top - foot) * share + out for share in (low, high))
            profile = (lower, low * height + 0.018), (upper, high * height)
            blocks.append(
                of(luck.choice(stones), lathe(profile, 1, (side + course / 2) / sides, 0.95 / sides))
            )
    return merged(round_(stones[-1], (foot * 0.9, 0), (top * 0.9, height), sides=sides), *blocks)


def wall(
    stones: Sequence[str], width: float, depth: float, height: float, courses: int, taper: float = 1.0
) -> Model:
    """A square pile of that many courses, each split in two."""
    luck, blocks = random.Random(courses), []
    for course in range(courses):
        share, split = 1 + (taper - 1) * course / max(courses - 1, 1), (0.36, 0.62)[course % 2]
        for start, end in ((0, split), (split, 1)):
            block = box(
                luck.choice(stones[:-1]),
                (end - start) * width * share - 0.03,
                depth * share,
                height / courses - 0.028,
            )
            blocks.append(
                put(block, ((start + end) / 2 - 0.5) * width * share, 0, height * course / courses + 0.028)
            )
    return merged(box(stones[-1], width - 0.07, depth - 0.05, height - 0.02, taper), *blocks)


def battlements(material: str, radius: float, count: int) -> Model:
    floor = round_(
        material, (radius - 0.16, -0.16), (radius + 0.04, 0), (radius + 0.04, 0.1), sides=2 * count
    )
    merlons = ringed(box(material, 0.13, radius * 3.4 / count, 0.18), count, radius - 0.03, 0.1, 0.5 / count)
    return merged(floor, merlons, round_("timber", (radius - 0.1, 0.11), sides=count))


def window(
    width: float = 0.2, height: float = 0.26, light: str = "lamplight", frame: str = "timber"
) -> Model:
    """Or a door. It faces the front."""

    def arch(material: str, half: float, low: float, high: float, depth: float) -> Model:
        shoulder = high - half * 0.7
        outline = (
            (-half, low),
            (half, low),
            (half, shoulder),
            (half / 2, high),
            (-half / 2, high),
            (-half, shoulder),
        )
        return extruded(material, outline, depth)

    return merged(
        arch(frame, width / 2 + 0.04, -0.03, height + 0.04, 0.06), arch(light, width / 2, 0, height, 0.09)
    )


def roof(material: str, width: float, depth: float, height: float, rows: int = 3) -> Model:
    """Its ridge runs from front to back."""
    slope, pitch = math.hypot(width / 2, height), math.atan2(height, width / 2) / math.tau
    tiles = []
    for row in range(rows):
        share, joints = (row + 0.5) / rows, ((0, 0.25, 0.5, 0.75, 1), (0, 0.14, 0.38, 0.62, 0.86, 1))[row % 2]
        for place, (start, end) in enumerate(pairwise(joints)):
            shade = worn(material) if (place + 2 * row) % 3 == 0 else material
            tile = box(shade, slope / rows * 1.2, (end - start) * depth - 0.02, 0.06)
            along = ((start + end) / 2 - 0.5) * depth
            tiles.append(put(tile, width / 2 * share, along, height * (1 - share), tilt=pitch - 0.035))
    ridge = beam("timber", (0, -depth / 2 - 0.04, height + 0.06), (0, depth / 2 + 0.04, height + 0.06), 0.07)
    return merged(paired(merged(*tiles)), ridge)


def house(
    width: float, depth: float, height: float, tiles: str, walls: str = "plaster", peak: float = 0.6
) -> Model:
    """Its gable faces the front, with a door, and its right side has two windows."""
    half = width / 2
    outline = (-half, 0), (half, 0), (half, height), (0, height + peak), (-half, height)
    posts = [put(box("timber", 0.1, 0.1, height), half, side * depth / 2) for side in (-1, 1)]
    sides = [put(window(0.18, 0.24), half, y * depth, height * 0.3, turn=0.25) for y in (-0.2, 0.2)]
    return merged(
        extruded(walls, outline, depth),
        box("dark_masonry", width + 0.08, depth + 0.08, 0.12),
        paired(merged(*posts)),
        put(box("timber", width + 0.06, depth + 0.06, 0.07), z=height - 0.07),
        put(window(0.26, height * 0.66), 0, -depth / 2, 0.05),
        put(window(0.13, 0.16), 0, -depth / 2, height + 0.1),
        *sides,
        put(roof(tiles, width + 0.24, depth + 0.18, peak + 0.12), z=height - 0.1),
    )


def spire(material: str, radius: float, height: float, sides: int = 8, rows: int = 3) -> Model:
    """A pointed roof in overlapping courses, each dark under the one above."""
    courses = []
    for row in range(rows):
        low, high = row / rows, min((row + 1.35) / rows, 1)
        eaves, top = (radius * (1 - low) + 0.03, height * low), (radius * (1 - high) * 0.8, height * high)
        middle = (eaves[0] * 0.46 + top[0] * 0.48, (eaves[1] + top[1]) / 2 - 0.04 * height)
        upper = material if row == rows - 1 else worn(material)
        courses += [
            of(shade, lathe(part, sides, 0.5 / sides))
            for shade, part in ((material, (eaves, middle)), (upper, (middle, top)))
        ]
    return merged(*courses)


def striped(colors: Sequence[str], *profile: tuple[float, float], stripes: int = 10) -> Model:
    return merged(
        *(of(colors[n % len(colors)], lathe(profile, 1, n / stripes, 1 / stripes)) for n in range(stripes))
    )


def flag(cloth: str, height: float, length: float = 0.5) -> Model:
    pennant = extruded(cloth, [(0, height - 0.32), (length, height - 0.2), (0, height - 0.02)], 0.03)
    return merged(
        beam("timber", (0, 0, 0), (0, 0, height), 0.035), pennant, put(orb("gold", 0.055, 4), z=height)
    )


def fire(radius: float, height: float) -> Model:
    def tongue(material: str, girth: float, tall: float) -> Model:
        outline = (0.5, 0), (0.95, 0.14), (0.95, 0.3), (0.6, 0.54), (0.26, 0.78), (0, 1)
        mesh = lathe([(girth * across, tall * up) for across, up in outline], 6)
        mesh[..., 0] += 0.5 * girth * mesh[..., 2] / tall * np.sin(mesh[..., 2] / tall * 7.5)
        return of(material, mesh)

    return merged(
        tongue("flame", radius, height),
        put(tongue("ember", radius * 0.52, height * 0.72), -radius * 0.55, tilt=-0.04, turn=0.02),
        put(tongue("ember", radius * 0.5, height * 0.58), radius * 0.6, tilt=0.035),
        put(tongue("flame_heart", radius * 0.6, height * 0.6), y=-radius * 0.62),
    )


def icicles(radius: float, height: float, count: int = 5, start: float = 0.05) -> Model:
    """A great crystal among lesser ones."""
    lesser = ringed(crystal("ice", radius * 0.55, height * 0.55), count, radius * 0.6, 0, start, 0.085)
    return merged(crystal("frost_light", radius, height), lesser)


def briar(radii: Sequence[float], height: float, turns: float, girth: float, material: str = "leaf") -> Model:
    """A winding stem with thorns."""
    thorns = []
    for share in (0.16, 0.3, 0.44, 0.58, 0.72, 0.86):
        place = share * (len(radii) - 1)
        reach = radii[int(place)] + (radii[int(place) + 1] - radii[int(place)]) * (place % 1)
        thorn = put(spike("bone", girth * 0.5, girth * 2.7), reach, 0, share * height, tilt=0.19)
        thorns.append(put(thorn, turn=share * turns))
    return merged(coil(material, radii, height, turns, (girth, girth * 0.85, girth * 0.35)), *thorns)


def pine(height: float, material: str = "needles") -> Model:
    boughs = put(spire(material, height * 0.36, height * 0.84, 7, 4), z=height * 0.16)
    return merged(round_("bark", (height * 0.07, 0), (height * 0.05, height * 0.3), sides=5), boughs)


def reeds(height: float) -> Model:
    head = put(round_("timber", (0.03, 0), (0.055, 0.05), (0.045, 0.22), sides=4), z=height * 0.7)
    return ringed(merged(spike("young_leaf", 0.04, height * 1.15, 3), head), 3, 0.07, tilt=0.025)


def log(length: float, radius: float) -> Model:
    """It lies from front to back."""
    ends = round_("sawn", (radius * 0.8, length / 2), (radius * 0.8, length / 2 + 0.012), sides=7)
    return facing(merged(round_("bark", (radius, -length / 2), (radius, length / 2), sides=7), ends))


def barrel(radius: float = 0.16) -> Model:
    staves = round_("planks", (0.8, 0), (1, 1.1), (0.8, 2.2), sides=8)
    bands = (round_("iron", (0.97, z), (0.97, z + 0.18), sides=8) for z in (0.45, 1.55))
    return put(merged(staves, *bands), scale=radius)


def crate(side: float = 0.3) -> Model:
    bands = box("timber", 1.05, 1.05, 0.16), box("timber", 0.16, 1.05, 1.03)
    return put(merged(box("planks", 1, 1, 1), *bands), scale=side)


def wheel(radius: float, rim: str = "planks", spokes: int = 6) -> Model:
    """About the origin, facing the front."""
    spoke = beam(rim, (0, 0, 0), (radius, 0, 0), radius * 0.09)
    hub = round_("iron", (radius * 0.24, -0.05), (radius * 0.2, radius * 0.2), sides=6)
    return facing(merged(hoop(rim, radius, radius * 0.16, 12), ringed(spoke, spokes), hub))


def lantern(height: float, light: str = "lamplight") -> Model:
    post = limb("timber", [(0, 0, 0), (-0.03, 0, height * 1.35), (0.26, 0, height)], 0.045, 0.03, 4)
    lamp = merged(box(light, 0.13, 0.13, 0.17, 1.25), put(spike("iron", 0.14, 0.1), z=0.17))
    return merged(post, put(lamp, 0.26, 0, height - 0.28))


def rubble(material: str, radius: float, count: int, size: float, seed: int = 0) -> Model:
    """Stones in a rough ring."""
    luck = random.Random(seed)
    stones = (
        put(rock(material, size * luck.uniform(0.7, 1.15), seed + n, 4), radius, 0, size * 0.4)
        for n in range(count)
    )
    return merged(*(put(stone, turn=(n + luck.uniform(-0.2, 0.2)) / count) for n, stone in enumerate(stones)))


def patch(material: str, radius: float) -> Model:
    """Trodden ground."""
    return round_(material, (radius, 0), (radius - 0.08, 0.04), sides=11)

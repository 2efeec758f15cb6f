"""A hex of each terrain and of the Ley Line. Only cards and lists show these."""

import math

from workshop.meshes import Model, merged, skin
from workshop.works.fittings import lantern, pine, reeds, rubble, spire
from workshop.works.shapes import (
    Place,
    beam,
    box,
    crystal,
    extruded,
    faceted,
    gem,
    limb,
    of,
    orb,
    put,
    ringed,
    rock,
    round_,
    spike,
)


def _slab(top: str) -> Model:
    earth = round_("bark", (1.1, -0.5), (1.2, -0.3), (1.2, -0.1), sides=6, start=1 / 12)
    return merged(earth, round_(top, (1.23, -0.12), (1.23, -0.04), (1.17, 0), sides=6, start=1 / 12))


def _band(material: str, points: list[Place], half_width: float, height: float) -> Model:
    """A strip that lies on the slab."""
    return put(limb(material, points, half_width, half_width, 8), scale=(1, 1, height / half_width))


def forest() -> Model:
    trees = (
        (-0.55, 0.35, 1.35),
        (0.15, 0.55, 1.75),
        (0.7, 0.1, 1.25),
        (-0.1, -0.3, 1.3),
        (-0.72, -0.35, 0.85),
        (0.5, -0.55, 0.8),
    )
    return merged(
        _slab("moss"),
        *(
            put(pine(high, ("needles", "leaf")[n % 2]), x, y, turn=n / 5)
            for n, (x, y, high) in enumerate(trees)
        ),
    )


def _peak(radius: float, height: float) -> Model:
    """Its ridges stand out by turns, and the snow runs down between them."""
    rings = [
        [
            (
                radius * share * (1 + rough * (-1) ** side) * math.cos(side * math.tau / 10) + drift,
                radius * share * (1 + rough * (-1) ** side) * math.sin(side * math.tau / 10),
                height * (up + slip * (-1) ** side),
            )
            for side in range(11)
        ]
        for share, rough, up, slip, drift in (
            (1, 0.1, 0, 0, 0),
            (0.68, 0.2, 0.34, 0, -0.04),
            (0.36, 0.1, 0.64, 0.07, 0.04),
            (0, 0, 1, 0, 0),
        )
    ]
    return faceted(merged(of("masonry", skin(rings[:3])), of("snow", skin(rings[2:]))))


def mountain() -> Model:
    peaks = (0, 0.2, 0.9, 1.7, 0.04), (-0.52, -0.25, 0.55, 0.9, 0.1), (0.55, -0.15, 0.52, 1.1, 0.0)
    return merged(
        _slab("moss"),
        *(put(_peak(radius, high), x, y, turn=turn) for x, y, radius, high, turn in peaks),
        put(rubble("pale_masonry", 0.2, 3, 0.13), 0.05, -0.78),
    )


def plain() -> Model:
    ear = merged(spike("wheat", 0.07, 0.55, 3), put(gem("wheat", 0.085, 0.22), z=0.5))
    sheaf = ringed(ear, 4, 0.08, tilt=0.03)
    rows = (put(sheaf, x + y * 0.25, y, turn=x) for y in (0.55, 0.1, -0.35) for x in (-0.7, -0.3, 0.1))
    stack = merged(spire("thatch", 0.38, 0.85, 9), beam("timber", (0, 0, 0.7), (0, 0, 1.05), 0.035))
    flowers = (
        put(orb(petal, 0.07, 4), x, y, 0.07)
        for petal, x, y in (("snow", 0.3, -0.75), ("petal", 0.55, -0.55), ("snow", -0.2, -0.85))
    )
    return merged(_slab("grass"), *rows, put(stack, 0.72, 0.05), *flowers)


def river() -> Model:
    course: list[Place] = [(-0.52, 0.78, 0), (1.1, 0.3, 0), (-1.1, -0.2, 0), (0.5, -0.8, 0)]
    glints = (
        put(box("frost_light", 0.26, 0.04, 0.02), x, y, 0.06)
        for x, y in ((-0.1, 0.55), (0.1, 0.15), (-0.12, -0.25), (0.15, -0.58))
    )
    return merged(
        _slab("grass"),
        _band("pale_sandstone", course, 0.48, 0.03),
        _band("water", course, 0.38, 0.07),
        *glints,
        put(pine(1.1, "leaf"), 0.72, 0.35),
        put(reeds(0.65), -0.72, -0.3),
        put(rubble("pale_masonry", 0.15, 3, 0.16), -0.75, 0.25),
        put(rock("pale_masonry", 0.18, 2), 0.7, -0.3, 0.1),
    )


def swamp() -> Model:
    pools = (
        put(round_("bog", (size, 0), (size, 0.02), sides=9), x, y)
        for x, y, size in ((0.2, -0.35, 0.58), (-0.45, 0.1, 0.45))
    )
    tips = (-0.55, 0, 1.2), (0.45, 0, 1.0), (0.1, 0, 1.55)
    tree = merged(
        *(
            limb("bark", [(0, 0, 0), (0.15, 0, 0.8), (x, y, z * 0.7), (x, y, z)], 0.16, 0.02)
            for x, y, z in tips
        )
    )
    beards = (put(spike("moss", 0.1, 0.45), x * 0.8, -0.03, z * 0.8, nod=0.5) for x, _, z in tips[:2])
    wisps = (
        put(orb("sap_light", 0.07, 6), *at)
        for at in ((0.1, -0.4, 0.08), (0.42, -0.25, 0.3), (-0.5, 0.0, 0.1))
    )
    return merged(
        _slab("mire"),
        *pools,
        put(merged(tree, *beards), 0.3, 0.45),
        put(reeds(0.8), -0.65, -0.4),
        put(reeds(0.6), 0.82, -0.1),
        *wisps,
    )


def _line(points: list[Place]) -> Model:
    return merged(
        _band("pale_masonry", points, 0.3, 0.04),
        _band("hollow", points, 0.17, 0.06),
        _band("ley_light", points, 0.1, 0.09),
    )


def path() -> Model:
    line = _line([(-0.52, -0.86, 0), (-0.1, -0.1, 0), (0.1, 0.1, 0), (1.04, 0, 0)])
    stone = merged(crystal("masonry", 0.17, 0.8, 4), put(gem("ley_light", 0.1, 0.16), z=1.0))
    return merged(
        _slab("moss"),
        line,
        put(stone, -0.45, 0.3),
        put(stone, 0.45, -0.58, scale=0.7),
        put(lantern(0.9), 0.3, 0.6),
    )


def crossroad() -> Model:
    arm = extruded("sawn", [(-0.1, -0.12), (0.55, -0.12), (0.72, 0), (0.55, 0.12), (-0.1, 0.12)], 0.06)
    post = merged(
        beam("planks", (0, 0, 0), (0, 0, 1.4), 0.07),
        put(arm, 0, -0.08, 1.2, tilt=-0.02),
        put(arm, 0, -0.08, 0.85, turn=0.5),
    )
    ends = (-0.9, 0.5, 0), (0.9, 0.5, 0), (0, -1.02, 0)
    return merged(
        _slab("moss"),
        *(_line([(0, -0.1, 0), end]) for end in ends),
        put(gem("ley_light", 0.2, 0.16), 0, -0.1, 0.08),
        put(post, 0, 0.55),
    )


def tile() -> Model:
    """For a terrain or a path that has no look of its own."""
    return merged(
        _slab("grass"),
        put(rock("masonry", 0.45, 1), -0.3, 0.1, 0.25),
        put(pine(1.1), 0.45, 0.2),
        rubble("masonry", 0.8, 4, 0.12),
    )


MODELS = forest, mountain, plain, river, swamp, path, crossroad, tile

"""The towers of two elements. Each has something of both."""

from workshop.meshes import Model, merged
from workshop.works.elements import font, roots, rune
from workshop.works.fittings import SANDY, SOOTY, briar, drum, fire, icicles, reeds, rubble, wall, window
from workshop.works.shapes import (
    beam,
    blade,
    box,
    crystal,
    faceted,
    facing,
    gem,
    hoop,
    limb,
    orb,
    paired,
    put,
    ringed,
    rock,
    round_,
)


def steam() -> Model:
    """A boiler of water over a furnace."""
    pipe = limb("copper", [(0.4, 0, 1.2), (0.9, 0, 1.1), (0.82, 0, 2.0)], 0.11, 0.1, 6)
    mouth = put(round_("steel", (0.1, 0), (0.2, 0.18), (0.13, 0.18), (0.1, 0.1), sides=8), 0.82, 0, 1.95)
    port = facing(merged(hoop("gold", 0.27, 0.06), round_("frost_light", (0.27, 0.0), (0.15, 0.07))))
    return merged(
        drum(SOOTY, 0.66, 0.52, 0.7, 3, 8),
        put(window(0.36, 0.4, "flame_heart", "iron"), 0, -0.62, 0.08, nod=-0.03),
        put(orb("copper", 0.62, 14), z=1.25),
        put(hoop("steel", 0.42, 0.055), z=1.72),
        put(port, 0, -0.55, 1.42, nod=-0.05),
        paired(merged(pipe, mouth, put(fire(0.17, 0.62), 0.62, -0.3, 0.2))),
        put(icicles(0.21, 0.95, 4, 0.09), z=1.78),
    )


def marsh() -> Model:
    """A dripping toadstool in a pool."""
    cap = round_("teal_tile", (0.3, 0.02), (0.92, -0.06), (0.86, 0.18), (0.58, 0.48), (0.22, 0.62))
    spot = put(orb("sap_light", 0.13, 6), scale=(1, 1, 0.4))
    spots = merged(ringed(spot, 6, 0.73, 0.33, 0.02, 0.13), ringed(spot, 3, 0.34, 0.58, 0.75, 0.06))
    drips = ringed(gem("frost_light", 0.075, 0.22), 7, 0.86, -0.26, 0.03)
    return merged(
        font(0.74, 0.42),
        put(round_("bone", (0.28, 0), (0.17, 0.5), (0.2, 1.4), sides=8), z=0.4),
        put(briar((0.36, 0.24, 0.26), 1.2, 1.2, 0.09), z=0.4),
        put(merged(cap, spots, drips), z=1.85, tilt=0.015),
        put(reeds(0.85), -0.58, -0.12, 0.4),
        put(icicles(0.15, 0.7, 3), 0.52, -0.22, 0.4),
    )


def erosion() -> Model:
    """A stone gate, through which water falls."""
    fall = (
        put(box(water, 0.17, 0.1, 1.55), x, -0.16 + abs(x) / 2, 0.2)
        for water, x in (("water", -0.17), ("frost_light", 0), ("water", 0.17))
    )
    gate = merged(
        paired(put(wall(SANDY, 0.42, 0.55, 1.6, 5, 0.78), 0.52)),
        put(box("pale_sandstone", 1.45, 0.6, 0.3, 1.12), z=1.6),
        put(rune(0.13), 0, -0.32, 1.75),
        *fall,
        put(round_("water", (0.55, 0), (0.5, 0.18), sides=8), y=-0.2),
        put(rubble("snow", 0.24, 5, 0.12), 0, -0.25, 0.16),
        put(icicles(0.22, 0.9, 4, 0.02), z=1.88),
        paired(put(crystal("ice", 0.1, 0.42), 0.58, 0, 1.88, tilt=0.05)),
    )
    return put(gate, turn=-0.03)


def ash() -> Model:
    """A tree that burns and lives."""
    tips = (-0.78, 0, 1.45), (0.75, 0.05, 1.65), (-0.08, 0.1, 2.0)
    boughs = (
        limb("ashen", [(0, 0, 0.6), (x * 0.1, y, 1.15), (x * 1.1, y, z - 0.5), (x, y, z)], 0.2, 0.08)
        for x, y, z in tips
    )
    crown = merged(ringed(put(blade("young_leaf", 0.4, 0.13), tilt=-0.03), 5), fire(0.23, 0.82))
    return merged(
        roots(0.85, 0.19, 5, "ashen"),
        round_("ashen", (0.38, 0), (0.24, 0.5), (0.22, 1.0), sides=6),
        *boughs,
        *(put(crown, *tip) for tip in tips),
        briar((0.55, 0.32, 0.3), 1.15, 1.3, 0.1),
        put(gem("flame", 0.14, 0.3), 0, -0.24, 0.62),
    )


def magma() -> Model:
    """A volcano among Earth's blocks."""
    slopes = (0.88, 0), (0.66, 0.55), (0.44, 1.05), (0.5, 1.3), (0.38, 1.3), (0.36, 1.2)
    flows = (
        limb(
            "flame",
            [(0.42, 0, 1.34), (0.36, 0.22, 0.9), (0.8, -0.25, 0.55), (reach, 0.05, low)],
            0.12,
            0.04,
            4,
        )
        for reach, low in ((0.66, 0.62), (0.92, 0.05), (0.74, 0.4))
    )
    pillar = merged(wall(SANDY, 0.42, 0.46, 1.0, 3, 0.75), put(rune(0.14), 0, -0.22, 0.55))
    bomb = merged(rock("basalt", 0.24, 3), orb("flame", 0.2, 6))
    return merged(
        faceted(round_("basalt", *slopes, sides=8)),
        *(put(flow, turn=turn) for flow, turn in zip(flows, (0.62, 0.76, 0.9), strict=True)),
        paired(put(pillar, 0.68, -0.12, tilt=0.045)),
        round_("flame_heart", (0.38, 1.27), sides=8),
        put(fire(0.3, 0.85), z=1.25),
        put(bomb, -0.52, 0, 2.05),
        put(bomb, 0.5, 0, 2.3, scale=0.75, turn=0.3),
    )


def quake() -> Model:
    """A split stone, which only briars hold together."""
    half = merged(wall(SANDY, 0.5, 0.7, 1.5, 4, 0.8), put(box("moss", 0.46, 0.62, 0.1, 0.85), z=1.5))
    sprig = ringed(put(blade("young_leaf", 0.45, 0.15), tilt=-0.08), 4)
    return merged(
        roots(0.95, 0.15, 6),
        put(half, -0.3, tilt=-0.045, scale=(1, 1, 1.3)),
        put(half, 0.3, tilt=0.05),
        put(gem("sap_light", 0.26, 0.8), 0, -0.05, 1.15),
        put(briar((0.68, 0.66, 0.8), 1.25, 1.5, 0.11), z=0.1, scale=(1.05, 0.72, 1)),
        put(sprig, -0.86, 0, 2.0),
        put(sprig, 0.8, 0, 1.52, scale=0.8),
        put(rune(0.15), -0.72, -0.3, 1.55),
        put(rock("pale_sandstone", 0.17, 3, 4), 0.15, 0, 2.25),
        put(rock("sandstone", 0.11, 5, 4), -0.15, 0, 2.55),
        beam("leaf", (-0.6, 0, 1.65), (0.6, 0, 1.35), 0.06),
    )


MODELS = steam, marsh, erosion, ash, magma, quake

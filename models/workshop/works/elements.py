"""Each element's three towers: Water's crystals, Fire's horned braziers, Nature's briars, Earth's blocks."""

from workshop.meshes import Model, merged
from workshop.works.fittings import SANDY, SOOTY, briar, drum, fire, icicles, wall, window
from workshop.works.shapes import (
    beam,
    blade,
    box,
    coil,
    crystal,
    extruded,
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
    spike,
)


def font(radius: float, height: float) -> Model:
    """A marble stem with a bowl of water."""
    stem = (
        (radius, 0),
        (radius, 0.12),
        (radius * 0.6, 0.24),
        (radius * 0.5, height - 0.26),
        (radius, height - 0.07),
    )
    return merged(
        round_("marble", *stem, (radius, height), sides=6),
        put(round_("blue_marble", (radius * 0.68, 0), (radius * 0.64, 0.1), sides=6), z=height * 0.42),
        round_("water", (radius * 0.82, height + 0.01), sides=6),
    )


def frost() -> Model:
    return merged(font(0.56, 0.75), put(icicles(0.29, 1.45, 4, 0.09), z=0.72))


def ice() -> Model:
    wing = merged(
        put(crystal("ice", 0.2, 1.5), 0.42, 0.1, 0.1, tilt=0.055),
        put(crystal("ice", 0.15, 0.85), 0.52, -0.2, 0.05, tilt=0.085),
        put(crystal("snow", 0.1, 0.5), 0.3, -0.52, 0.05, tilt=0.05, nod=0.05),
    )
    halo = put(hoop("snow", 0.6, 0.05, 6), z=2.0)
    return merged(font(0.6, 1.05), paired(wing), put(icicles(0.35, 1.85, 6), z=1.0), halo)


def maelstrom() -> Model:
    funnel = round_("water", (0.14, 0), (0.22, 0.5), (0.42, 1.1), (0.82, 1.6), (0.7, 1.62), (0.1, 1.3))
    spray = coil("frost_light", (0.2, 0.28, 0.48, 0.92), 1.65, 2.2, (0.04, 0.08, 0.09, 0.02))
    foam = put(coil("snow", (0.2, 0.28, 0.48, 0.92), 1.65, 2.2, (0.03, 0.06, 0.07, 0.02)), turn=0.5)
    wing = merged(
        put(crystal("ice", 0.21, 1.9), 0.55, 0.1, 0.05, tilt=0.05),
        put(crystal("ice", 0.17, 1.1), 0.55, -0.25, 0.05, tilt=0.075),
        put(crystal("snow", 0.12, 0.6), 0.32, -0.56, 0.05, tilt=0.05, nod=0.05),
    )
    crown = merged(put(icicles(0.26, 1.25, 5), z=2.3))
    return merged(font(0.66, 0.9), paired(wing), put(merged(funnel, spray, foam), z=0.88), crown)


def _brazier(radius: float) -> Model:
    bowl = round_("iron", (radius * 0.45, -0.3), (radius * 0.9, -0.14), (radius, 0.04), sides=10)
    return merged(
        bowl, put(hoop("gold", radius, 0.045, 10), z=0.04), round_("flame", (radius * 0.9, 0.05), sides=10)
    )


def _horns(reach: float, height: float, girth: float, material: str = "basalt") -> Model:
    return paired(
        limb(material, [(0.25, 0, 0), (reach * 1.45, 0, height * 0.2), (reach * 0.8, 0, height)], girth)
    )


def _furnace(foot: float, height: float, courses: int) -> Model:
    mouth = put(window(foot * 0.45, foot * 0.6, "flame_heart", "iron"), 0, -foot * 0.96, 0.1, nod=-0.025)
    return merged(drum(SOOTY, foot, foot * 0.62, height, courses, 8), mouth)


def flame() -> Model:
    top = merged(_brazier(0.5), fire(0.32, 1.05), put(_horns(0.66, 0.8, 0.12, "gold"), z=-0.25))
    return merged(_furnace(0.55, 0.85, 4), put(top, z=1.05))


def inferno() -> Model:
    top = merged(_brazier(0.6), fire(0.44, 1.5), put(_horns(0.9, 1.35, 0.17, "gold"), z=-0.3))
    torch = merged(
        round_("basalt", (0.2, 0), (0.13, 0.4), (0.22, 0.55), sides=6), put(fire(0.16, 0.55), z=0.52)
    )
    return merged(_furnace(0.62, 1.15, 5), put(top, z=1.35), paired(put(torch, 0.68, -0.3)))


def sunfire() -> Model:
    horns = merged(
        put(_horns(1.08, 1.9, 0.2, "gold"), z=-0.35), put(_horns(0.85, 0.7, 0.14, "gold"), z=-0.95)
    )
    sun = merged(put(orb("flame_heart", 0.46, 14), z=1.2), fire(0.34, 0.7))
    torch = merged(
        round_("basalt", (0.22, 0), (0.14, 0.5), (0.24, 0.68), sides=6), put(fire(0.18, 0.62), z=0.65)
    )
    top = merged(_brazier(0.58), sun, horns)
    return merged(_furnace(0.7, 1.35, 6), put(top, z=1.55), paired(put(torch, 0.72, -0.35)))


def sun_rays() -> Model:
    """It turns behind the Sunfire's sun."""
    long, short = (put(spike("flame", 0.16, length), tilt=0.25) for length in (0.52, 0.3))
    return facing(
        merged(ringed(long, 6, 0.42), ringed(short, 6, 0.42, start=1 / 12), hoop("flame", 0.46, 0.08))
    )


def roots(reach: float, girth: float, count: int = 5, material: str = "bark") -> Model:
    root = limb(
        material, [(0.08, 0, girth * 3), (reach * 0.4, 0.05, girth * 0.4), (reach, -0.1, 0.03)], girth, 0.04
    )
    return ringed(root, count, start=0.06)


def _bloom(size: float, petals: int) -> Model:
    sepals = ringed(put(blade("young_leaf", 1.25, 0.3), tilt=-0.02), petals, start=0.5 / petals)
    corolla = ringed(put(blade("petal", 1.05, 0.34), tilt=-0.085), petals)
    return put(merged(sepals, corolla, put(orb("sap_light", 0.36, 8), z=0.36)), scale=size, nod=0.05)


def thorn() -> Model:
    stems = ringed(briar((0.4, 0.17, 0.3, 0.1), 1.55, 0.85, 0.14), 2)
    bud = merged(
        put(gem("sap_light", 0.24, 0.42), z=0.32), ringed(put(blade("petal", 0.6, 0.17), tilt=-0.12), 4, 0.06)
    )
    return merged(
        roots(0.72, 0.14),
        ringed(blade("young_leaf", 0.75, 0.2, 0.45), 4, 0.1, 0.1, 0.15),
        stems,
        put(bud, z=1.5),
    )


def overgrowth() -> Model:
    stems = ringed(briar((0.5, 0.22, 0.36, 0.12), 1.95, 0.8, 0.16), 3)
    tendril = limb("leaf", [(0.2, 0, 0.3), (1.1, 0, 0.3), (1.2, 0, 1.5), (0.7, 0, 1.25)], 0.12, 0.03)
    arms = paired(merged(tendril, put(gem("sap_light", 0.11, 0.17), 0.72, 0, 1.15)))
    skirt = ringed(blade("young_leaf", 0.9, 0.24, 0.45), 6, 0.1, 0.1)
    return merged(roots(0.85, 0.16), skirt, stems, arms, put(_bloom(0.72, 6), z=2.0))


def worldtree() -> Model:
    trunk = round_("bark", (0.5, 0), (0.33, 0.5), (0.28, 1.4), (0.42, 2.1), sides=7)
    boughs = ringed(limb("bark", [(0.1, 0, 1.3), (0.45, 0, 1.6), (0.9, 0, 2.2)], 0.17, 0.08), 4, start=0.03)
    clumps = (
        ("needles", -0.75, 0.3, 2.35, 0.55),
        ("needles", 0.78, 0.3, 2.3, 0.55),
        ("leaf", 0, 0.3, 2.95, 0.7),
        ("leaf", -0.85, -0.1, 2.25, 0.45),
        ("leaf", 0.82, -0.1, 2.3, 0.47),
        ("young_leaf", -0.4, -0.2, 2.75, 0.52),
        ("leaf", 0.4, -0.25, 2.65, 0.5),
        ("young_leaf", 0.05, 0, 3.25, 0.42),
    )
    crown = (
        put(rock(leaf, size, n), x, y, z, scale=(1.1, 1, 0.85))
        for n, (leaf, x, y, z, size) in enumerate(clumps)
    )
    fruit = (-0.95, -0.5, 1.95), (-0.5, -0.7, 2.6), (0.5, -0.72, 2.45), (1.05, -0.45, 2.0), (0.1, -0.45, 3.25)
    return merged(
        roots(1.0, 0.24, 6),
        trunk,
        boughs,
        briar((0.5, 0.36, 0.36), 1.6, 1.1, 0.09),
        *crown,
        *(put(gem("sap_light", 0.12, 0.18), *at) for at in fruit),
        put(window(0.22, 0.45, "sap_light"), 0, -0.37, 0.55),
        *(put(_bloom(0.24, 5), *at) for at in ((-0.1, -0.62, 2.85), (0.8, -0.4, 2.7), (-0.9, -0.35, 2.6))),
    )


def rune(size: float) -> Model:
    """Earth's mark. It faces the front."""
    return extruded("amber_light", [(0, -size), (size * 0.7, 0), (0, size), (-size * 0.7, 0)], 0.08)


def boulder() -> Model:
    prong = merged(put(box("pale_sandstone", 0.2, 0.36, 0.62, 0.6), 0.42, 0, 0.86, tilt=0.06))
    pile = merged(
        wall(SANDY, 0.98, 0.9, 0.78, 3, 0.78),
        put(box("pale_sandstone", 1.0, 0.9, 0.14), z=0.78),
        put(rune(0.2), 0, -0.43, 0.42),
        paired(prong),
        put(box("amber_light", 0.4, 0.4, 0.03), z=0.92),
    )
    return put(pile, turn=-0.05)


def great_stone() -> Model:
    """It hangs over each of Earth's towers."""
    seams = (
        put(hoop("amber_light", 0.445, 0.035, 6), tilt=tilt, turn=turn)
        for tilt, turn in ((0.08, 0.1), (-0.2, 0.05))
    )
    return merged(rock("sandstone", 0.5, 4, 7), *seams)


def fortress() -> Model:
    teeth = ringed(box("pale_sandstone", 0.12, 0.12, 0.13), 4, 0.2, 1.12, 1 / 8)
    turret = merged(
        wall(SANDY, 0.36, 0.36, 1.0, 3), put(box("pale_sandstone", 0.42, 0.42, 0.12), z=1.0), teeth
    )
    keep = merged(
        wall(SANDY, 1.0, 1.0, 0.7, 2),
        put(wall(SANDY, 0.74, 0.7, 0.85, 3, 0.9), z=0.7),
        put(box("pale_sandstone", 0.92, 0.84, 0.14), z=1.52),
        paired(put(box("pale_sandstone", 0.2, 0.4, 0.62, 0.6), 0.42, 0, 1.6, tilt=0.075)),
        put(box("amber_light", 0.4, 0.4, 0.03), z=1.66),
        paired(merged(*(put(turret, 0.6, y) for y in (-0.48, 0.48)))),
        put(window(0.3, 0.45, "amber_light", "dark_sandstone"), 0, -0.51, 0.03),
        put(rune(0.2), 0, -0.35, 1.15),
    )
    return put(keep, turn=-0.05)


def colossus() -> Model:
    """A giant, who holds the stone over his head."""
    limbs = merged(
        put(box("dark_sandstone", 0.52, 0.68, 0.24, 0.85), 0.42, -0.08),
        put(wall(SANDY, 0.46, 0.46, 0.75, 2, 0.85), 0.42, 0, 0.2, tilt=-0.02),
        put(rock("pale_sandstone", 0.35, 2, 5), 0.74, 0, 1.9),
        beam("sandstone", (0.78, 0, 1.9), (1.06, 0, 2.35), 0.22),
        beam("sandstone", (1.08, 0, 2.3), (0.8, 0, 2.95), 0.24),
        put(hoop("amber_light", 0.22, 0.05, 4), 0.92, 0, 2.68, tilt=-0.065),
        put(rock("pale_sandstone", 0.27, 5, 5), 0.72, 0, 3.08),
        put(box("amber_light", 0.12, 0.05, 0.11), 0.11, -0.39, 2.16),
    )
    return merged(
        paired(limbs),
        put(box("dark_sandstone", 0.95, 0.58, 0.26), z=0.85),
        put(wall(SANDY, 0.8, 0.5, 0.92, 3, 1.5), z=1.08),
        put(rune(0.26), 0, -0.37, 1.58),
        put(box("pale_sandstone", 0.52, 0.5, 0.48, 0.88), 0, -0.14, 1.96),
        put(box("hollow", 0.42, 0.05, 0.24), 0, -0.365, 2.08),
    )


MODELS = (
    frost,
    ice,
    maelstrom,
    flame,
    inferno,
    sunfire,
    sun_rays,
    thorn,
    overgrowth,
    worldtree,
    boulder,
    great_stone,
    fortress,
    colossus,
)

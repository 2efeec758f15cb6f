"""The standard towers, and the plinths on which every tower stands."""

from workshop.meshes import Model, merged
from workshop.works.fittings import GREY, battlements, drum, flag, spire, window
from workshop.works.shapes import (
    beam,
    box,
    extruded,
    gem,
    hoop,
    limb,
    orb,
    paired,
    put,
    ringed,
    round_,
    spike,
)


def _step(material: str, radius: float, low: float, high: float) -> Model:
    return round_(
        material, (radius, low), (radius, high - 0.04), (radius - 0.05, high), sides=6, start=1 / 12
    )


def plinth_1() -> Model:
    return _step("dark_masonry", 0.92, 0, 0.16)


def plinth_2() -> Model:
    stud = merged(box("copper", 0.17, 0.17, 0.3), put(spike("copper", 0.12, 0.12), z=0.3, turn=1 / 8))
    steps = (
        _step("dark_masonry", 1.04, 0, 0.14),
        _step("copper", 0.96, 0.14, 0.23),
        _step("dark_masonry", 0.86, 0.2, 0.28),
    )
    return merged(*steps, ringed(stud, 6, 0.96, start=1 / 12))


def _pylons(metal: str, light: str, radius: float, height: float) -> Model:
    pylon = merged(box(metal, 0.22, 0.22, height, 0.65), put(gem(light, 0.1, 0.17), z=height + 0.12))
    return paired(merged(*(put(put(pylon, radius), turn=turn) for turn in (-1 / 12, 1 / 12))))


def plinth_3() -> Model:
    steps = (
        _step("masonry", 1.12, 0, 0.16),
        _step("steel", 1.02, 0.16, 0.33),
        _step("dark_masonry", 0.92, 0.3, 0.4),
    )
    return merged(*steps, _pylons("steel", "frost_light", 1.06, 0.58))


def plinth_4() -> Model:
    steps = _step("gold", 1.2, 0, 0.16), _step("holy_light", 1.06, 0.16, 0.28), _step("gold", 1.1, 0.28, 0.43)
    return merged(*steps, _step("dark_masonry", 0.96, 0.4, 0.5), _pylons("gold", "holy_light", 1.14, 0.9))


def _ballista() -> Model:
    """It aims along y."""
    arm = limb("sawn", [(0, 0.42, 0), (0.6, 0.44, 0), (0.86, -0.02, 0)], 0.1, 0.045)
    string = beam("canvas", (0.86, -0.02, 0), (0, -0.42, 0.05), 0.024)
    head = put(spike("steel", 0.16, 0.4), 0, 0.66, 0.11, nod=-0.25)
    shaft = beam("red_cloth", (0, -0.45, 0.11), (0, 0.7, 0.11), 0.05)
    return merged(paired(merged(arm, string)), put(box("planks", 0.2, 1.1, 0.14), z=-0.08), shaft, head)


def arrow() -> Model:
    banner = extruded("blue_cloth", [(-0.15, -0.5), (0, -0.62), (0.15, -0.5), (0.15, 0), (-0.15, 0)], 0.04)
    return merged(
        drum(GREY, 0.58, 0.46, 1.15, 5),
        put(battlements("pale_masonry", 0.6, 7), z=1.2),
        put(put(window(0.2, 0.34), 0, -0.55, 0.04), turn=0.07),
        put(put(banner, 0, -0.57, 1.08), turn=-0.09),
        put(box("timber", 0.2, 0.2, 0.5), z=1.3),
        put(_ballista(), z=1.86, nod=0.08, turn=0.1),
    )


def bombard() -> Model:
    tube = round_("iron", (0.15, -0.46), (0.38, -0.3), (0.42, 0), (0.33, 0.72), (0.42, 0.78), (0.42, 0.92))
    bands = (put(hoop("gold", radius, 0.05), z=z) for radius, z in ((0.41, 0.05), (0.35, 0.5), (0.38, 0.92)))
    muzzle = round_("hollow", (0.31, 0.925)), round_("flame", (0.15, 0.93))
    cheek = extruded("planks", [(-0.45, 0), (0.45, 0), (0.16, 0.55), (-0.16, 0.55)], 0.12)
    shot = orb("iron", 0.15, 8)
    return merged(
        drum(GREY, 0.76, 0.68, 0.45, 2, 10),
        put(battlements("pale_masonry", 0.74, 8), z=0.46),
        put(merged(*(put(cheek, 0, y, 0.55) for y in (-0.44, 0.44))), turn=0.06),
        put(merged(tube, *bands, *muzzle), 0.08, 0, 1.05, tilt=-0.125, turn=0.06),
        *(put(shot, x, y, z) for x, y, z in ((0.38, -0.72, 0.14), (0.66, -0.58, 0.14), (0.52, -0.66, 0.37))),
    )


def scout() -> Model:
    leg = beam("planks", (0.62, 0, 0), (0.36, 0, 1.4), 0.075)
    braces = beam("timber", (0.6, 0, 0.12), (0, 0.47, 0.8)), beam("timber", (0, 0.6, 0.12), (0.47, 0, 0.8))
    rail = (
        beam("planks", (0.48, 0, 0.8), (0, 0.48, 0.8)),
        beam("timber", (0.42, 0, 1.4), (0.4, 0, 2.2), 0.045),
    )
    frame = merged(
        ringed(merged(leg, *braces, *rail), 4, start=1 / 8),
        put(box("planks", 0.72, 0.72, 0.26, 1.18), z=1.3),
        put(spire("teal_tile", 0.62, 0.6, 4, 2), z=2.2),
    )
    return merged(
        put(frame, turn=-0.06),
        put(orb("holy_light", 0.23), 0, -0.1, 1.78),
        put(flag("red_cloth", 0.55), z=2.7),
    )


def tower() -> Model:
    """For one that has no look of its own."""
    return merged(
        drum(GREY, 0.56, 0.44, 1.2, 5),
        put(spire("purple_cloth", 0.62, 0.9), z=1.2),
        put(window(0.18, 0.3, "arcane_light"), 0, -0.5, 0.45),
        put(gem("arcane_light", 0.14, 0.22), z=2.25),
    )


MODELS = plinth_1, plinth_2, plinth_3, plinth_4, arrow, bombard, scout, tower

"""The buildings, and the parts of them that turn."""

from workshop.meshes import Model, merged
from workshop.works.fittings import (
    GREY,
    barrel,
    battlements,
    crate,
    drum,
    fire,
    flag,
    house,
    lantern,
    log,
    patch,
    reeds,
    roof,
    rubble,
    spire,
    wall,
    wheel,
    window,
)
from workshop.works.palette import worn
from workshop.works.shapes import (
    beam,
    box,
    extruded,
    facing,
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

# So that the front and the right side both show.
ASKEW = -0.085


def woodcutter() -> Model:
    pile = ((-0.26, 0.13), (0, 0.13), (0.26, 0.13), (-0.13, 0.36), (0.13, 0.36), (0, 0.59))
    return merged(
        patch("soil", 1.05),
        put(house(0.95, 1.0, 0.68, "moss", "planks", 0.55), -0.28, 0.3, turn=ASKEW),
        put(wall(GREY, 0.22, 0.22, 0.6, 2), -0.05, 0.5, 0.95),
        put(merged(*(put(log(0.7, 0.14), x, 0, z) for x, z in pile)), 0.7, -0.2, turn=-0.05),
        put(box("planks", 0.8, 0.3, 0.2), -0.2, -0.72),
        put(log(0.75, 0.12), -0.62, -0.7, 0.3, turn=0.25),
    )


def saw() -> Model:
    tooth = put(spike("steel", 0.075, 0.17, 3), tilt=0.25, turn=0.07)
    disc = round_("steel", (0.3, 0), (0.12, 0.04)), round_("red_cloth", (0.09, 0.04), (0.08, 0.07), sides=4)
    return facing(merged(*disc, ringed(tooth, 10, 0.26)))


def quarry() -> Model:
    block = box("pale_masonry", 0.38, 0.34, 0.28)
    stack = (-0.2, 0, 0), (0.22, 0, 0), (0, -0.02, 0.3), (-0.05, -0.4, 0)
    crane = merged(
        beam("planks", (0, 0, 0), (0, 0, 1.75), 0.09),
        beam("planks", (0.3, 0, 1.25), (-1.15, 0, 1.95), 0.075),
        beam("timber", (0, 0, 0.7), (-0.6, 0, 1.68)),
        beam("timber", (0.45, -0.1, 0), (0, 0, 1.1)),
        beam("canvas", (-1.08, 0, 1.9), (-1.08, 0, 1.3), 0.025),
        put(block, -1.08, 0, 1.05, turn=0.1),
    )
    return merged(
        patch("masonry", 1.05),
        put(wall(GREY, 1.2, 0.6, 0.7, 2, 0.7), -0.25, 0.55, turn=0.04),
        put(rock("masonry", 0.36, 3), -0.75, 0.15, 0.22),
        put(merged(*(put(block, *at) for at in stack)), -0.3, -0.35, turn=ASKEW),
        put(crane, 0.5, -0.05),
        put(lantern(0.7), 0.55, -0.7),
    )


def treadwheel() -> Model:
    return merged(wheel(0.36), facing(ringed(box("sawn", 0.14, 0.07, 0.08), 8, 0.42)))


def _fish(length: float) -> Model:
    body = extruded(
        "steel", [(-0.5, 0), (-0.25, -0.2), (0.1, -0.17), (0.35, 0), (0.1, 0.17), (-0.25, 0.2)], 0.1
    )
    tail = extruded("ice", [(0.25, 0), (0.58, -0.22), (0.58, 0.22)], 0.06)
    return put(merged(body, tail, put(orb("hollow", 0.045, 4), -0.3, -0.06, 0.05)), scale=length)


def _jetty(width: float, depth: float, height: float) -> Model:
    boards = (
        put(box("planks", width, depth / 5 - 0.025, 0.07), 0, (n - 2) * depth / 5, height - 0.07)
        for n in range(5)
    )
    piles = (
        put(round_("timber", (0.07, 0), (0.07, height + 0.12), sides=5), width / 2, y * depth / 2)
        for y in (-1, 1)
    )
    return merged(*boards, paired(merged(*piles)))


def fishery() -> Model:
    rack = merged(
        paired(beam("timber", (0.36, 0, 0), (0.36, 0, 0.85))),
        beam("timber", (-0.44, 0, 0.8), (0.44, 0, 0.8), 0.04),
        *(put(_fish(0.42), x, -0.04, 0.52, tilt=-0.25) for x in (-0.2, 0, 0.2)),
    )
    hut = merged(_jetty(1.15, 1.15, 0.35), put(house(0.8, 0.8, 0.6, "blue_tile", peak=0.5), 0, 0.1, 0.35))
    return merged(
        put(hut, -0.3, 0.15, turn=ASKEW),
        put(_fish(0.95), -0.25, 0.2, 1.95),
        beam("iron", (-0.28, 0.2, 1.4), (-0.28, 0.2, 1.9), 0.035),
        put(rack, 0.68, -0.45, turn=0.05),
        put(barrel(), 0.0, -0.8),
    )


def harbor() -> Model:
    bands = (
        round_(paint, (0.36 - n * 0.035, n * 0.36), (0.325 - n * 0.035, n * 0.36 + 0.36))
        for n, paint in enumerate(("plaster", "red_tile") * 2)
    )
    light = merged(
        *bands,
        put(round_("iron", (0.2, -0.06), (0.33, 0), (0.33, 0.06)), z=1.44),
        put(round_("lamplight", (0.19, 0), (0.19, 0.34), sides=6), z=1.5),
        put(spire("red_tile", 0.26, 0.32, 8, 1), z=1.84),
    )
    hull = extruded("planks", [(-0.42, 0), (0.4, 0), (0.62, 0.3), (-0.72, 0.34)], 0.4)
    boat = merged(
        hull,
        put(box("timber", 1.0, 0.28, 0.02), z=0.325),
        beam("timber", (0, 0, 0.3), (0, 0, 1.6), 0.04),
        extruded("canvas", [(0.05, 0.48), (0.6, 0.48), (0.05, 1.55)], 0.03),
        extruded("canvas", [(-0.66, 0.44), (-0.07, 0.5), (-0.07, 1.35)], 0.03),
    )
    return merged(
        put(_jetty(1.45, 0.8, 0.22), 0.1, 0.35),
        put(light, 0.55, 0.4, 0.2),
        put(crate(), -0.4, 0.45, 0.22, turn=0.1),
        put(boat, -0.32, -0.55, turn=-0.03),
        put(barrel(0.13), 0.75, -0.05, 0.22),
    )


def herb_hut() -> Model:
    hat = merged(
        spire("thatch", 0.8, 0.95, 9), limb("thatch", [(0, 0, 0.7), (0, 0, 1.25), (0.4, 0, 1.3)], 0.17)
    )
    pot = merged(round_("iron", (0.15, 0.05), (0.3, 0.22), (0.25, 0.42)), round_("sap_light", (0.21, 0.43)))
    cap = merged(
        round_("bone", (0.05, 0), (0.05, 0.2), sides=5),
        round_("red_cloth", (0.18, 0.18), (0.1, 0.3), sides=7),
    )
    hut = merged(
        round_("plaster", (0.6, 0), (0.55, 0.8), sides=9),
        put(hat, z=0.78),
        *(
            put(put(window(0.22, high, "sap_light"), 0, -0.56, low), turn=turn)
            for turn, low, high in ((-0.06, 0.03, 0.46), (0.1, 0.26, 0.22))
        ),
    )
    herbs = (
        put(rock("young_leaf", 0.15, n, 4), x, y, 0.12)
        for n, (x, y) in enumerate(((-0.7, -0.45), (-0.42, -0.68)))
    )
    return merged(
        patch("moss", 1.0),
        put(hut, -0.15, 0.2),
        put(pot, 0.6, -0.5),
        put(cap, 0.05, -0.78),
        put(reeds(0.8), 0.78, 0.25),
        *herbs,
    )


def coin(radius: float) -> Model:
    """About the origin, facing the front."""
    face = (
        round_("gold", (1, -0.1), (1, 0.1)),
        put(hoop("holy_light", 0.8, 0.1), z=0.08),
        box("holy_light", 0.22, 0.8, 0.16),
    )
    return put(facing(merged(*face)), scale=radius)


def toll_house() -> Model:
    booth = merged(
        wall(GREY, 0.78, 0.78, 0.7, 3),
        put(box("plaster", 0.88, 0.88, 0.55), z=0.7),
        put(box("timber", 0.93, 0.93, 0.08), z=0.68),
        put(spire("red_tile", 0.76, 0.7, 4), z=1.25),
        put(window(0.26, 0.42), 0, -0.4, 0.05),
        *(put(put(window(0.3, 0.22), 0, -0.44, 0.84), turn=turn) for turn in (0, 0.25)),
    )
    pole = (
        beam(paint, (n * 0.24, 0, 0), (n * 0.24 + 0.24, 0, 0), 0.075, 6)
        for n, paint in enumerate(("red_cloth", "snow") * 3)
    )
    return merged(
        patch("sandstone", 1.0),
        put(booth, -0.42, 0.2, turn=ASKEW),
        put(coin(0.27), -0.42, 0.2, 2.2),
        put(box("timber", 0.18, 0.18, 0.55), 0.0, -0.55),
        put(merged(*pole), -0.22, -0.66, 0.36, tilt=-0.075),
        put(box("timber", 0.12, 0.12, 0.45), 0.9, -0.45),
    )


def forge() -> Model:
    anvil = merged(
        box("iron", 0.3, 0.2, 0.26, 0.55),
        put(box("steel", 0.42, 0.22, 0.13), z=0.26),
        put(spike("steel", 0.09, 0.26), 0.2, 0, 0.33, tilt=0.25),
    )
    smithy = merged(
        wall(GREY, 1.1, 0.95, 0.8, 3),
        put(extruded("timber", [(-0.55, 0), (0.55, 0), (0, 0.42)], 0.9), z=0.8),
        put(roof("slate", 1.35, 1.08, 0.5), z=0.76),
        put(window(0.55, 0.55, "flame", "iron"), 0, -0.48, 0.04),
        put(fire(0.16, 0.45), 0, -0.55, 0.04),
        put(window(0.2, 0.24, "flame"), 0.55, 0, 0.3, turn=0.25),
    )
    stack = merged(
        drum(("red_brick", "red_brick", "basalt"), 0.38, 0.22, 1.95, 7, 6),
        put(hoop("iron", 0.24, 0.06, 6), z=1.95),
    )
    return merged(
        patch("dark_masonry", 1.05),
        put(smithy, 0.1, 0.15, turn=ASKEW),
        put(merged(stack, round_("flame", (0.19, 1.97), sides=6)), -0.62, 0.35),
        put(anvil, 0.45, -0.75, scale=1.1),
    )


def gear() -> Model:
    return merged(wheel(0.27, "gold", 4), facing(ringed(box("gold", 0.14, 0.11, 0.06), 8, 0.34)))


def _stall(cloth: str, wares: str) -> Model:
    stripe = (
        put(
            merged(box(paint, 0.18, 0.66, 0.04), put(box(paint, 0.18, 0.03, 0.13), 0, -0.33, -0.1)),
            (n - 2) * 0.18,
        )
        for n, paint in enumerate((cloth, "canvas", cloth, "canvas", cloth))
    )
    return merged(
        put(box("planks", 0.76, 0.36, 0.3), y=-0.15),
        paired(beam("planks", (0.38, -0.2, 0), (0.38, -0.2, 0.86), 0.045)),
        put(box(worn(cloth), 0.8, 0.04, 1.0), y=0.2),
        put(merged(*stripe), 0, 0.08, 0.98, nod=0.06),
        *(put(rock(wares, 0.11, n, 4), (n - 1) * 0.23, -0.22, 0.38) for n in range(3)),
    )


def marketplace() -> Model:
    return merged(
        patch("pale_sandstone", 1.12),
        put(_stall("blue_cloth", "young_leaf"), 0.02, 0.5, 0.2, scale=1.1),
        put(box("masonry", 1.0, 0.7, 0.2), 0.02, 0.5),
        put(_stall("red_cloth", "lamplight"), -0.66, -0.3, turn=0.07, scale=0.88),
        put(_stall("thatch", "petal"), 0.68, -0.3, turn=-0.07, scale=0.88),
        put(flag("red_cloth", 1.95), 0.55, 0.7),
        put(barrel(0.13), 0.0, -0.8),
    )


def book(width: float) -> Model:
    """It lies open."""
    lines = (put(box("timber", 0.3, 0.05, 0.01), 0, y, 0.13) for y in (-0.17, 0, 0.17))
    half = merged(box("red_cloth", 0.6, 0.8, 0.05), put(box("page", 0.47, 0.64, 0.08), z=0.05), *lines)
    return put(paired(put(put(half, 0.3), tilt=-0.075)), scale=width, nod=0.07)


def library() -> Model:
    column = round_("marble", (0.1, 0), (0.07, 0.08), (0.065, 0.68), (0.1, 0.75), sides=6)
    dome = round_("blue_tile", (0.52, 0), (0.5, 0.2), (0.36, 0.44), (0.1, 0.58))
    hall = merged(
        box("pale_masonry", 1.65, 1.45, 0.1),
        put(box("marble", 1.5, 1.28, 0.1), z=0.1),
        put(box("plaster", 1.3, 0.85, 0.78), 0, 0.15, 0.2),
        *(put(column, x, -0.52, 0.2) for x in (-0.6, -0.22, 0.22, 0.6)),
        put(box("marble", 1.48, 1.25, 0.11), z=0.95),
        put(extruded("marble", [(-0.7, 0), (0.7, 0), (0, 0.3)], 0.2), 0, -0.52, 1.06),
        *(put(window(0.2, 0.48), x, -0.28, 0.24) for x in (-0.42, 0, 0.42)),
        *(put(window(0.16, 0.36), 0.65, y, 0.38, turn=0.25) for y in (-0.05, 0.35)),
        put(
            merged(round_("marble", (0.54, -0.28), (0.54, 0)), hoop("gold", 0.54, 0.04), dome), 0, 0.15, 1.34
        ),
    )
    return put(hall, turn=-0.05)


def open_book() -> Model:
    return book(0.85)


def trading_post() -> Model:
    pan = merged(
        round_("gold", (0.08, 0), (0.24, 0.1), sides=8),
        paired(beam("gold", (0.2, 0, 0.1), (0, 0, 0.55), 0.022)),
    )
    scales = merged(
        round_("gold", (0.2, 0), (0.06, 0.14), (0.05, 1.45), sides=6),
        beam("gold", (-0.45, 0, 1.28), (0.45, 0, 1.44), 0.05),
        put(pan, -0.45, 0, 0.73),
        put(pan, 0.45, 0, 0.89),
        put(orb("holy_light", 0.1, 6), z=1.52),
    )
    return merged(
        patch("soil", 1.05),
        put(house(0.85, 1.15, 0.62, "teal_tile", "planks", 0.36), -0.38, 0.25, turn=ASKEW),
        put(scales, 0.52, -0.3, scale=1.05),
        put(crate(0.34), -0.2, -0.7, turn=0.05),
        put(crate(0.24), -0.18, -0.68, 0.34, turn=0.15),
        put(barrel(), -0.75, -0.55),
        put(rubble("canvas", 0.12, 2, 0.17), 0.3, -0.8),
    )


def building() -> Model:
    """For one that has no look of its own."""
    turret = merged(drum(GREY, 0.3, 0.28, 0.9, 3, 6), put(battlements("pale_masonry", 0.32, 5), z=0.95))
    return merged(
        patch("soil", 1.0),
        put(house(1.0, 1.1, 0.72, "purple_cloth"), -0.1, turn=ASKEW),
        put(turret, 0.7, 0.1),
    )


MODELS = (
    woodcutter,
    saw,
    quarry,
    treadwheel,
    fishery,
    harbor,
    herb_hut,
    toll_house,
    forge,
    gear,
    marketplace,
    library,
    open_book,
    trading_post,
    building,
)

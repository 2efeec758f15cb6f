"""The points of interest, and each element's source, untapped and mined."""

from workshop.meshes import Model, merged
from workshop.works.buildings import ASKEW, book, coin
from workshop.works.elements import roots, rune
from workshop.works.fittings import (
    barrel,
    briar,
    crate,
    drum,
    fire,
    flag,
    lantern,
    log,
    patch,
    rubble,
    spire,
    striped,
    wheel,
    window,
)
from workshop.works.shapes import (
    beam,
    blade,
    box,
    crystal,
    extruded,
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
    spike,
)

_MOSSY = "masonry", "moss", "pale_masonry", "masonry", "dark_masonry"


def hidden_cache() -> Model:
    vault = [(-0.32, 0), (0.32, 0), (0.24, 0.2), (0, 0.28), (-0.24, 0.2)]
    straps = (put(extruded("gold", vault, 0.1), y=y, scale=1.07) for y in (-0.32, 0.32))
    lid = put(put(merged(extruded("planks", vault, 1.0), *straps), turn=0.25), y=-0.32)
    chest = merged(
        box("planks", 1.0, 0.64, 0.5),
        paired(put(box("gold", 0.1, 0.68, 0.52), 0.32)),
        put(box("gold", 0.16, 0.06, 0.2), 0, -0.33, 0.26),
        put(rock("amber_light", 0.42, 1), z=0.52, scale=(1.1, 0.66, 0.5)),
        put(lid, 0, 0.32, 0.5, nod=-0.22),
    )
    spilt = (put(coin(0.13), x, y, 0.1, nod=-0.15) for x, y in ((-0.5, -0.62), (0.2, -0.7), (0.5, -0.5)))
    return merged(
        patch("soil", 0.9), put(chest, turn=-0.05), *spilt, put(rock("leaf", 0.28, 2), -0.72, 0.25, 0.2)
    )


def event_field() -> Model:
    stone = merged(
        faceted(round_("masonry", (0.17, 0), (0.15, 0.45), (0.07, 0.6), sides=5)),
        put(gem("arcane_light", 0.06, 0.1), z=0.68),
    )
    ring = put(hoop("arcane_light", 0.5, 0.04), z=0.05)
    return merged(patch("worn_purple_cloth", 0.95), ring, ringed(stone, 6, 0.82))


def riddle() -> Model:
    """A question mark."""
    hook = limb(
        "arcane_light",
        [(-0.3, 0, 0.75), (-0.3, 0, 1.35), (0.95, 0, 1.15), (-0.08, 0, 0.62), (0, 0, 0.32)],
        0.11,
        0.1,
        6,
    )
    return merged(hook, orb("arcane_light", 0.13, 6))


def merchant() -> Model:
    hood = put(
        striped(("purple_cloth", "canvas"), (0.5, -0.62), (0.5, 0.62), stripes=12),
        z=0.98,
        tilt=0.25,
        scale=(1.15, 0.85, 1),
    )
    rib = put(facing(round_("lamplight", (0.4, 0), sides=10)), 0.6, 0, 1.0, turn=0.25)
    wagon = merged(
        put(box("planks", 1.3, 0.9, 0.42), z=0.35),
        hood,
        rib,
        *(put(wheel(0.3, "sawn"), x, -0.5, 0.33) for x in (-0.4, 0.4)),
        *(beam("timber", (0.6, y, 0.45), (1.15, y, 0.08)) for y in (-0.25, 0.25)),
    )
    return merged(
        put(wagon, -0.1, 0.1, turn=-0.07),
        put(coin(0.25), -0.1, 0.1, 1.95),
        put(crate(0.28), 0.55, -0.7, turn=0.1),
        put(lantern(1.0), -1.0, -0.4),
    )


def monster_spawner() -> Model:
    """A maw in the ground, with claws about it and an eye above."""

    def claw(height: float) -> Model:
        spine = [(0.6, 0, 0.0), (1.45, 0, height * 0.5), (0.5, 0, height)]
        edge = put(limb("blight", spine, 0.075), -0.07, -0.08 - height * 0.03)
        return merged(limb("obsidian", spine, 0.1 + height * 0.085), edge)

    claws = (put(claw(high), turn=turn) for turn, high in ((0.0, 2.1), (0.16, 1.7), (-0.13, 0.95)))
    vein = limb("blight", [(0.7, 0, 0.2), (0.95, 0.15, 0.1), (1.2, -0.1, 0.03)], 0.05, 0.01, 3)
    return merged(
        faceted(round_("obsidian", (1.05, 0), (0.72, 0.34), (0.58, 0.3), sides=9)),
        round_("blight", (0.6, 0.31), sides=9),
        round_("hollow", (0.4, 0.32), sides=9),
        ringed(spike("bone", 0.1, 0.42), 9, 0.66, 0.28, 0.03, -0.08),
        paired(merged(*claws)),
        ringed(vein, 7),
    )


def evil_eye() -> Model:
    lid = limb("obsidian", [(-0.52, -0.1, 0.02), (0, -0.42, 0.42), (0.52, -0.1, 0.02)], 0.07, 0.07)
    return merged(
        put(orb("blight", 0.3), scale=(1.5, 1, 0.9)),
        put(gem("hollow", 0.08, 0.27), 0, -0.3, 0.18, nod=-0.08),
        lid,
    )


def ancient_watchtower() -> Model:
    shards = (
        put(put(box("masonry", 0.14, 0.26, high, 0.8), 0.42, 0, 1.85), turn=n / 8)
        for n, high in enumerate((0.15, 0.4, 0.7, 0.55, 0.3))
    )
    return merged(
        patch("moss", 0.95),
        drum(_MOSSY, 0.56, 0.4, 1.75, 7, 8),
        round_("pale_masonry", (0.38, 1.65), (0.54, 1.8), (0.54, 1.88), sides=8),
        *shards,
        put(gem("frost_light", 0.17, 0.28), z=2.2),
        put(window(0.24, 0.42, "hollow", "pale_masonry"), 0, -0.54, 0.03),
        put(window(0.1, 0.26, "frost_light", "dark_masonry"), 0.05, -0.45, 1.0),
        rubble("masonry", 0.75, 5, 0.17, 3),
        briar((0.6, 0.52, 0.46), 1.3, 0.9, 0.06),
    )


def holy_spring() -> Model:
    jet = limb("frost_light", [(0, 0, 1.1), (0.4, 0, 1.65), (0.62, 0, 0.25)], 0.04, 0.06, 4)
    feathers = (put(blade("snow", length, 0.13, 0.1), nod=0.25, turn=0) for length in (0.95, 0.8, 0.6))
    wing = merged(
        *(put(feather, 0.12, 0.1, 1.35, tilt=-0.12 + 0.07 * n) for n, feather in enumerate(feathers))
    )
    return merged(
        round_("marble", (0.98, 0), (0.92, 0.3), (0.78, 0.3), (0.78, 0.2), sides=8, start=1 / 16),
        round_("ice", (0.78, 0.22), sides=8, start=1 / 16),
        round_("marble", (0.24, 0.2), (0.11, 0.6), (0.4, 0.85), (0.1, 0.87), (0.09, 1.45), sides=8),
        ringed(jet, 4, start=1 / 8),
        paired(wing),
        put(orb("holy_light", 0.17), z=1.6),
        put(hoop("holy_light", 0.28, 0.04), z=2.02),
    )


def _cart(ore: str) -> Model:
    wheels = paired(put(facing(round_("iron", (0.1, 0), (0.09, 0.05), sides=8)), 0.16, -0.17, 0.1))
    return merged(
        put(box("steel", 0.44, 0.28, 0.26, 1.25), z=0.1), wheels, put(rubble(ore, 0.11, 3, 0.13), z=0.35)
    )


def abandoned_mine() -> Model:
    portal = merged(
        box("hollow", 0.7, 0.5, 0.85),
        paired(beam("planks", (0.42, -0.28, 0), (0.36, -0.28, 0.9), 0.09)),
        beam("planks", (-0.56, -0.3, 0.94), (0.56, -0.3, 0.88), 0.1),
        beam("sawn", (-0.42, -0.36, 0.3), (0.42, -0.36, 0.62), 0.055),
        paired(beam("steel", (0.16, -0.2, 0.04), (0.16, -0.85, 0.04), 0.03)),
        *(put(box("timber", 0.5, 0.08, 0.04), y=y) for y in (-0.4, -0.58, 0.0 - 0.76)),
    )
    hill = (
        put(rock("masonry", size, n), x, y, size * 0.6)
        for n, (x, y, size) in enumerate(((0, 0.45, 0.85), (-0.68, 0.15, 0.46), (0.68, 0.25, 0.5)))
    )
    nuggets = (
        put(gem("amber_light", 0.08, 0.12), *at)
        for at in ((-0.35, 0, 1.1), (0.45, 0.05, 1.0), (-0.8, -0.22, 0.45))
    )
    return merged(*hill, put(portal, -0.08, -0.2), put(_cart("gold"), 0.68, -0.55, turn=-0.05), *nuggets)


def training_ground() -> Model:
    rings = (
        round_(paint, (0.5 - n * 0.12, 0), (0.5 - n * 0.12, 0.06 + n * 0.01))
        for n, paint in enumerate(("red_cloth", "canvas", "red_cloth", "holy_light"))
    )
    target = merged(
        put(facing(merged(*rings)), 0, -0.08, 0.95, nod=-0.04),
        paired(beam("planks", (0.4, 0, 0), (0.1, 0.1, 1.0), 0.06)),
    )
    dummy = merged(
        beam("timber", (0, 0, 0), (0, 0, 1.0)),
        beam("planks", (-0.4, 0, 0.8), (0.4, 0, 0.8)),
        put(round_("thatch", (0.14, 0), (0.22, 0.42), (0.1, 0.5), sides=7), z=0.42),
        put(orb("steel", 0.16, 8), z=1.1),
        put(facing(round_("blue_cloth", (0.2, 0), (0.05, 0.07), sides=8)), -0.36, -0.08, 0.68),
        beam("steel", (0.4, 0, 0.7), (0.48, 0, 1.35), 0.04),
    )
    fence = merged(box("planks", 0.08, 0.08, 0.42), put(box("planks", 0.04, 0.5, 0.07), z=0.26))
    fences = (put(put(fence, 0.98), turn=n / 12) for n in range(7))
    return merged(
        patch("sandstone", 1.05),
        *fences,
        put(target, -0.38, 0.1),
        put(dummy, 0.52, -0.35),
        put(flag("blue_cloth", 1.8), 0.35, 0.7),
    )


def ancient_monolith() -> Model:
    runes = (
        put(extruded("ley_light", [(0, -0.14), (0.1, 0), (0, 0.14), (-0.1, 0)], 0.05), 0, -0.27 + z * 0.04, z)
        for z in (0.6, 1.05, 1.5, 1.95)
    )
    obelisk = merged(
        box("dark_masonry", 1.05, 0.95, 0.18),
        box("slate", 0.7, 0.54, 2.3, 0.62),
        put(spike("ley_light", 0.28, 0.42), z=2.3, turn=1 / 8),
        *runes,
    )
    shard = gem("masonry", 0.14, 0.34)
    return merged(
        patch("moss", 0.95),
        put(obelisk, turn=-0.05),
        paired(merged(put(shard, 0.68, 0, 0.85, tilt=0.03), put(shard, 0.58, 0, 1.65, scale=0.7))),
        rubble("masonry", 0.8, 6, 0.12, 8),
    )


def scholars_retreat() -> Model:
    glass = merged(
        round_("gold", (0.07, -0.2), (0.1, 0.4), (0.14, 0.42), (0.16, 0.85), sides=8),
        round_("frost_light", (0.12, 0.86), sides=8),
    )
    pagoda = merged(
        box("pale_masonry", 1.15, 1.15, 0.14),
        box("plaster", 0.85, 0.85, 0.75),
        ringed(box("red_tile", 0.1, 0.1, 0.75), 4, 0.6, start=1 / 8),
        put(spire("teal_tile", 0.92, 0.5, 4, 1), z=0.75),
        put(box("plaster", 0.55, 0.55, 0.55), z=0.9),
        put(spire("teal_tile", 0.66, 0.6, 4, 2), z=1.45),
        *(
            put(
                merged(put(window(0.28, 0.4), 0, -0.43, 0.15), put(window(0.2, 0.18), 0, -0.28, 1.12)),
                turn=turn,
            )
            for turn in (0, 0.25)
        ),
        put(orb("gold", 0.08, 6), z=2.1),
    )
    tripod = ringed(beam("timber", (0.2, 0, 0), (0, 0, 0.6), 0.035), 3)
    return merged(
        patch("moss", 1.05),
        put(pagoda, -0.22, 0.2, turn=ASKEW),
        put(merged(tripod, put(glass, z=0.65, tilt=0.12)), 0.62, -0.4),
        put(book(0.45), -0.35, -0.75, 0.15),
    )


def _tent(cloth: str) -> Model:
    flap = put(extruded("lamplight", [(-0.15, 0), (0.15, 0), (0, 0.42)], 0.04), y=-0.49, nod=-0.055)
    cone = striped((cloth, "canvas"), (0.5, 0), (0.36, 0.4), (0.05, 0.95), stripes=8)
    return merged(cone, flap, ringed(beam("timber", (0.1, 0, 0.8), (-0.12, 0, 1.2), 0.03), 3))


def refugee_camp() -> Model:
    hearth = merged(rubble("masonry", 0.24, 6, 0.08), fire(0.17, 0.55))
    return merged(
        patch("soil", 1.08),
        put(_tent("thatch"), 0.0, 0.55, scale=1.2, turn=-0.04),
        put(_tent("teal_tile"), -0.66, -0.1, turn=0.09, scale=0.88),
        put(_tent("red_tile"), 0.68, -0.05, turn=-0.1, scale=0.88),
        put(hearth, 0, -0.6, 0.04),
        put(log(0.45, 0.08), 0.5, -0.75, 0.1, turn=0.35),
    )


def site() -> Model:
    """For one that has no look of its own."""
    cairn = (
        put(rock("masonry", size, n), z=z, scale=(1, 1, 0.6))
        for n, (size, z) in enumerate(((0.6, 0.25), (0.45, 0.65), (0.3, 0.98)))
    )
    return merged(
        patch("moss", 0.9), *cairn, put(flag("purple_cloth", 1.1, 0.7), z=1.0), put(barrel(), 0.7, -0.4)
    )


def _well(stone: str, pool: str, seed: int) -> Model:
    return merged(rubble(stone, 0.78, 8, 0.22, seed), round_(pool, (0.76, 0), (0.72, 0.1), sides=10))


def source_water() -> Model:
    drop = round_("frost_light", (0.0, 0), (0.3, 0.1), (0.42, 0.38), (0.3, 0.72), (0.1, 1.05), (0, 1.3))
    splash = ringed(crystal("ice", 0.13, 0.75), 6, 0.36, 0.05, 0, 0.09)
    return merged(_well("marble", "water", 1), splash, put(drop, z=0.5))


def source_fire() -> Model:
    fangs = ringed(crystal("basalt", 0.17, 0.8, 4), 4, 0.55, 0, 0.1, 0.06)
    return merged(_well("basalt", "flame", 2), fangs, put(fire(0.42, 1.7), z=0.1))


def source_nature() -> Model:
    leaves = paired(put(put(blade("sap_light", 0.85, 0.27), nod=0.13), tilt=-0.1, z=1.0))
    sprout = merged(
        limb("young_leaf", [(0, 0, 0), (0.2, 0, 0.5), (0, 0, 1.05)], 0.14, 0.08),
        leaves,
        put(gem("petal", 0.16, 0.3), z=1.4),
    )
    return merged(
        _well("moss", "grass", 3), roots(0.7, 0.11), ringed(blade("leaf", 0.7, 0.2, 0.5), 5, 0.1, 0.1), sprout
    )


def source_earth() -> Model:
    cube = put(box("amber_light", 1, 1, 1), z=-0.5)
    cubes = ((0, 0, 1.05, 0.62), (-0.45, -0.2, 0.5, 0.34), (0.48, -0.15, 0.48, 0.3))
    ore = (put(cube, x, y, z, scale=size, tilt=0.1, nod=0.08, turn=0.1 + x) for x, y, z, size in cubes)
    return merged(
        _well("sandstone", "dark_sandstone", 4),
        put(rock("sandstone", 0.55, 6), z=0.3),
        *ore,
        put(rune(0.13), 0, -0.56, 0.35),
    )


def _mine(source: Model, cloth: str, ore: str) -> Model:
    """A headframe over what is left of it."""
    side = merged(
        beam("planks", (0.8, -0.15, 0), (0.3, 0.05, 1.6), 0.085),
        beam("timber", (0.6, 0.6, 0), (0.3, 0.1, 1.6), 0.07),
    )
    frame = merged(
        paired(side),
        put(box("planks", 0.95, 0.4, 0.12), 0, 0.05, 1.52),
        beam("timber", (-0.5, 0.2, 1.05), (0.5, 0.2, 1.05), 0.06),
        put(flag(cloth, 0.85), 0.42, 0.1, 1.55),
    )
    return merged(
        patch("soil", 1.05), put(source, scale=0.75, z=0.03), frame, put(_cart(ore), -0.55, -0.72, turn=0.04)
    )


def mine_water() -> Model:
    return _mine(source_water(), "blue_cloth", "frost_light")


def mine_fire() -> Model:
    return _mine(source_fire(), "red_cloth", "flame")


def mine_nature() -> Model:
    return _mine(source_nature(), "young_leaf", "sap_light")


def mine_earth() -> Model:
    return _mine(source_earth(), "thatch", "amber_light")


MODELS = (
    hidden_cache,
    event_field,
    riddle,
    merchant,
    monster_spawner,
    evil_eye,
    ancient_watchtower,
    holy_spring,
    abandoned_mine,
    training_ground,
    ancient_monolith,
    scholars_retreat,
    refugee_camp,
    site,
    source_water,
    source_fire,
    source_nature,
    source_earth,
    mine_water,
    mine_fire,
    mine_nature,
    mine_earth,
)

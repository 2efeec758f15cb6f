"""The Conduits' stonework. The origin is the middle of the core, and the unit is the plinth's radius."""

from workshop.meshes import Model, Y, around, horn, lathe, merged, moved, turned
from workshop.rocks import bevelled, carved, hull, prism

# The step whose front carries the upgrade gauges of shaders/entities/conduit.glsl.
_STEP = -0.72
_TOP = -0.48
_FRONT = 0.75


def _plinth(sides: int, start: float) -> Model:
    """A round step, and on it a dais whose lit edge has the element's own number of sides."""
    step = [(1.0, -0.98), (1.0, _STEP - 0.07), (0.92, _STEP), (0.0, _STEP)]
    return {
        "stone": [lathe(step[:2], 24), lathe(step[2:], 24)],
        "pale_stone": [lathe(step[1:3], 24), lathe([(0.76, _STEP), (0.7, _TOP)], sides, start)],
        "light": [lathe([(0.7, _TOP), (0.6, _TOP)], sides, start)],
        "dark_stone": [lathe([(0.6, _TOP), (0.0, _TOP - 0.05)], sides, start)],
    }


def conduit() -> Model:
    claw = horn([(0.56, 0, -0.6), (0.84, 0, -0.25), (0.86, 0, 0.2), (0.66, 0, 0.6)], (0.15, 0.13, 0.09, 0), 4)
    return merged(_plinth(6, 0), {"gold": around(claw, 3, 0.25)})


def conduit_fire() -> Model:
    bowl = lathe([(0.2, _TOP), (0.5, -0.42), (0.66, -0.2), (0.58, -0.2), (0.5, -0.28)], 12)
    tine = horn([(0.5, 0, -0.45), (0.82, 0, -0.2), (0.9, 0, 0.15), (0.8, 0, 0.5)], (0.15, 0.13, 0.08, 0), 4)
    coals = lathe([(0.5, -0.28), (0.0, -0.2)], 12)
    return merged(_plinth(3, _FRONT), {"iron": [bowl], "gold": around(tine, 2), "embers": [coals]})


def conduit_air() -> Model:
    path = [(0.55, -0.25, -0.65), (0.84, 0, -0.3), (0.86, 0.25, 0.15), (0.6, 0.4, 0.7)]
    return merged(_plinth(20, 0), {"steel": around(horn(path, (0.12, 0.13, 0.09, 0), 4), 3, 0.91)})


def conduit_earth() -> Model:
    menhir = lathe([(0.3, 0), (0.27, 0.5), (0.15, 0.72), (0.0, 0.76)], 5)
    stones = [
        turned(moved(turned(menhir * (1, 1, height), 0.03, Y), 0.62, 0, _STEP), turn)
        for turn, height in ((0.1, 1.3), (0.4, 1.15), (0.58, 0.7), (0.92, 0.8))
    ]
    return merged(_plinth(4, 1 / 8), {"rock": stones})


def conduit_void() -> Model:
    thorn = horn([(0.5, 0, -0.7), (0.78, 0, -0.3), (1.0, 0, 0.45)], (0.14, 0.19, 0), 3)
    return merged(_plinth(5, _FRONT), {"obsidian": around(thorn, 5, 0.25)})


def conduit_hammer() -> Model:
    """An anvil between two stops. The head is a model of its own, since it moves."""
    anvil = lathe([(0.56, _TOP - 0.02), (0.5, _TOP + 0.08), (0.0, _TOP + 0.08)], 8, 1 / 16)
    stud = moved(lathe([(0.12, 0), (0.1, 0.2), (0.0, 0.3)], 4), 0.8, 0, _STEP)
    return merged(_plinth(8, 1 / 16), {"iron": [anvil], "gold": around(stud, 4, 1 / 8)})


def hammer() -> Model:
    """The unmerged Stone, tamed: the same maul, cut true from red jasper and bound in gold."""

    def block(inner: float, outer: float, girths: tuple[float, float], material: str) -> Model:
        """Square across, with that half width at each of its ends along x."""
        ends = zip((inner, outer), girths, strict=True)
        box = hull(
            [(x, y * girth, z * girth) for x, girth in ends for y in (-1, 1) for z in (-1, 1)], material
        )
        return carved(bevelled(box, 0.1, "cut_jasper" if material == "jasper" else material))

    rune = prism([(0, -0.17), (0.15, 0), (0, 0.17), (-0.15, 0)], 0.03, "glare", -0.25)
    collar = lathe([(0.21, 0.24), (0.13, 0.42), (0.0, 0.42)], 8)
    pommel = lathe([(0.11, 1.04), (0.21, 1.16), (0.13, 1.3), (0.0, 1.34)], 8)
    return merged(
        block(-0.36, 0.36, (0.25, 0.25), "jasper"),
        *(block(side * 0.44, side * 0.86, (0.33, 0.35), "jasper") for side in (-1, 1)),
        *(block(side * 0.3, side * 0.46, (0.29, 0.29), "burning_gold") for side in (-1, 1)),
        {"jasper": [lathe([(0.125, 0.25), (0.11, 1.1)], 8)], "burning_gold": [collar, pommel]},
        carved(rune),
    )

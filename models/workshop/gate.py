"""The Storm Gate and the Resonance Crystal. shaders/world/gate.frag lights the Gate's mouth and runes."""

from workshop.meshes import Mesh, Model, X, around, ball, lathe, moved, plate, turned


def _point(inner: float, waist: float, tip: float, half_width: float, height: float) -> Mesh:
    """A ridged point that lies along x."""
    outline = [(tip - waist, 0), (0, half_width), (inner - waist, 0), (0, -half_width)]
    return moved(turned(plate(outline, 0.01, 0.98, half_width), -0.25, X), waist, 0, height)


def gate() -> Model:
    block = lathe([(1.3, 0.0), (1.26, 0.07), (1.12, 0.09), (1.07, 0.04)], 3, 0.003, 1 / 16 - 0.006)
    buttress = moved(lathe([(0.26, 0), (0.21, 0.12), (0.0, 0.12)], 6), 1.25)
    well = [(1.32, -0.01), (1.05, 0.02), (1.0, 0.14), (0.77, 0.14), (0.69, 0.0), (0.0, 0.0)]
    outer = lathe([(1.07, 0.1), (1.055, 0.16), (1.03, 0.175), (1.005, 0.16), (0.995, 0.13)], 64)
    inner = lathe([(0.78, 0.13), (0.765, 0.18), (0.735, 0.2), (0.705, 0.18), (0.69, 0.1)], 64)
    return {
        "stone": around(block, 16),
        "pale_stone": around(buttress, 4),
        "dark_stone": [lathe(well, 64)],
        "burning_gold": [
            outer,
            inner,
            *around(_point(1.02, 1.25, 1.74, 0.15, 0.14), 4),
            *around(_point(1.04, 1.17, 1.45, 0.08, 0.11), 4, 1 / 8),
        ],
        "light": [
            *around(moved(ball(0.055), 1.25, 0, 0.3), 4),
            *around(moved(ball(0.03, 8), 1.19, 0, 0.1), 8, 1 / 16),
        ],
    }


def crystal() -> Model:
    """Every other facet burns, so that it glitters as it turns."""
    profile = [(0.0, -1.15), (0.42, -0.42), (0.54, 0.3), (0.0, 1.1)]
    facets = [
        (band + side, lathe(profile[band : band + 2], 1, side / 6, 1 / 6))
        for band in range(3)
        for side in range(6)
    ]
    splinter = moved(lathe([(0.0, -0.3), (0.11, 0.0), (0.0, 0.3)], 4), 0.86, 0, -0.15)
    return {
        "crystal": [mesh for number, mesh in facets if number % 2],
        "burning_crystal": [mesh for number, mesh in facets if not number % 2] + around(splinter, 3),
    }

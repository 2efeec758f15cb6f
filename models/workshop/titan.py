"""The Corruption Titan: a horned knight with a sword and a shield.

shaders/model.vert walks it. The origin is at the hips: what hangs below them is legs, what lies beyond
0.32 to either side is arms, and what is more than 0.14 behind is left alone.
"""

import numpy as np

from workshop.meshes import Mesh, Model, Y, ball, both_sides, horn, lathe, merged, moved, plate, skin, turned

_KITE = [(0, -0.5), (0.22, -0.12), (0.25, 0.24), (0, 0.33), (-0.25, 0.24), (-0.22, -0.12)]


def _diamond(across: float, up: float, thickness: float = 0.015) -> Mesh:
    return plate([(0, -up), (across, 0), (0, up), (-across, 0)], thickness)


def _legs() -> Model:
    thigh = horn([(0.13, 0, -0.05), (0.16, -0.01, -0.22), (0.17, -0.02, -0.4)], (0.1, 0.11, 0.085))
    greave = horn([(0.17, -0.02, -0.4), (0.18, -0.01, -0.52), (0.18, 0, -0.72)], (0.08, 0.105, 0.085))
    boot = moved(ball((0.115, 0.17, 0.08), 10), 0.185, -0.08, -0.75)
    knee = moved(_diamond(0.09, 0.115, 0.04), 0.17, -0.11, -0.39)
    return {"armour": both_sides(thigh, greave), "steel": both_sides(boot, knee)}


def _body() -> Model:
    oval = (1, 0.72, 1)
    chest = lathe([(0.17, 0.03), (0.21, 0.14), (0.3, 0.32), (0.3, 0.44), (0.2, 0.56), (0.0, 0.58)], 12) * oval
    skirt = lathe([(0.28, -0.11), (0.2, 0.03)], 12) * oval
    belt = lathe([(0.2, 0.0), (0.225, 0.04), (0.2, 0.085)], 12) * oval
    tabard = moved(
        plate([(0, -0.26), (0.07, -0.16), (0.08, 0.14), (-0.08, 0.14), (-0.07, -0.16)], 0.01), 0, -0.21, -0.14
    )
    seam = horn([(0.0, -0.225, 0.3), (0.12, -0.215, 0.37), (0.2, -0.17, 0.45)], (0.02, 0.018, 0.008), 4)
    heart = moved(_diamond(0.06, 0.1, 0.03), 0, -0.215, 0.29)
    return {"armour": [chest, skirt], "steel": [belt], "cloth": [tabard], "light": [heart, *both_sides(seam)]}


def _cape() -> Model:
    across = np.linspace(-1, 1, 13)
    folds = np.arange(13) % 2
    rows = [
        np.stack([across * width, back + 0.04 * folds, height + tatter * folds], axis=1)
        for width, back, height, tatter in (
            (0.44, 0.3, -0.6, 0.14),
            (0.36, 0.24, 0.0, 0),
            (0.26, 0.16, 0.52, 0),
        )
    ]
    return {"cloth": [skin(rows), skin(rows[::-1])]}


def _head() -> Model:
    helm = lathe([(0.13, 0.52), (0.165, 0.58), (0.165, 0.76), (0.12, 0.86), (0.0, 0.91)], 12)
    face = moved(
        plate([(0, -0.15), (0.125, -0.07), (0.135, 0.09), (-0.135, 0.09), (-0.125, -0.07)], 0.02),
        0,
        -0.15,
        0.67,
    )
    eye = horn([(0.0, -0.19, 0.685), (0.06, -0.185, 0.7), (0.115, -0.17, 0.725)], (0.02, 0.027, 0.016), 4)
    slit = horn([(0, -0.19, 0.69), (0, -0.185, 0.57)], (0.022, 0.012), 4)
    path = [(0.12, 0, 0.77), (0.26, -0.02, 0.82), (0.33, -0.04, 0.95), (0.26, -0.05, 1.13)]
    return {
        "steel": [moved(helm, y=-0.01)],
        "dark_stone": [face],
        "light": [slit, *both_sides(eye)],
        "bone": both_sides(horn(path, (0.065, 0.06, 0.042, 0)) * (0.8, 1, 1)),
    }


def _arms() -> Model:
    dome = lathe([(0.2, 0.0), (0.185, 0.08), (0.12, 0.155), (0.0, 0.18)], 12)
    trim = lathe([(0.19, -0.04), (0.22, -0.015), (0.195, 0.025)], 12)
    thorn = horn([(0, 0, 0.12), (0.02, 0, 0.36)], (0.06, 0), 6)
    dome, trim, thorn = (moved(turned(part, 0.08, Y), 0.41, 0, 0.41) for part in (dome, trim, thorn))
    arm = horn([(0.43, 0, 0.4), (0.5, 0.0, 0.16), (0.54, -0.17, 0.03)], (0.095, 0.09, 0.085))
    fist = moved(ball(0.09, 8), 0.55, -0.22, 0.02)
    return {"armour": both_sides(dome, arm), "steel": both_sides(trim, thorn, fist)}


def _sword() -> Model:
    blade = plate([(0.075, -0.45), (0.095, 0.3), (0, 0.52), (-0.095, 0.3), (-0.075, -0.45)], 0.025, 0.5)
    rune = moved(_diamond(0.026, 0.38), y=-0.025)
    guard = horn(
        [(-0.2, 0, -0.4), (-0.1, 0, -0.47), (0.1, 0, -0.47), (0.2, 0, -0.4)], (0.01, 0.04, 0.04, 0.01)
    )
    grip = horn([(0, 0, -0.47), (0, 0, -0.7), (0, 0, -0.76)], (0.03, 0.03, 0.05))
    parts = {"steel": [blade], "light": [rune], "bone": [guard, grip]}
    return {
        name: [moved(turned(moved(mesh, z=0.6), -0.045, Y), -0.56, -0.24, 0.02) for mesh in meshes]
        for name, meshes in parts.items()
    }


def _shield() -> Model:
    parts = {
        "steel": [plate(_KITE, 0.02, 0.9)],
        "armour": [moved(plate(np.multiply(_KITE, 0.84).tolist(), 0.01, 0.98, 0.05), y=-0.02)],
        "light": [moved(_diamond(0.055, 0.19), y=-0.08, z=-0.02)],
    }
    return {
        name: [moved(turned(mesh, -0.03), 0.59, -0.33, 0.0) for mesh in meshes]
        for name, meshes in parts.items()
    }


def titan() -> Model:
    return merged(_legs(), _body(), _cape(), _head(), _arms(), _sword(), _shield())

"""Writes the built-in .glb models beside this file: `python models/generate.py`.

Shapes are made with z up and the Gate's or base's radius as the unit, then saved with glTF's y up.
"""

import json
import math
import struct
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

Vertex = tuple[float, float, float]
Triangle = tuple[Vertex, Vertex, Vertex]

# Base colour, metalness, roughness, emission. The game tints whatever is emissive.
MATERIALS = {
    "stone": ((0.075, 0.08, 0.125), 0.0, 0.8, 0.0),
    "dark_stone": ((0.012, 0.012, 0.024), 0.0, 0.6, 0.0),
    "gold": ((0.85, 0.45, 0.05), 0.45, 0.4, 0.0),
    "burning_gold": ((0.85, 0.45, 0.05), 0.45, 0.4, 0.3),
    "light": ((0.02, 0.02, 0.02), 0.0, 0.5, 1.0),
    "enamel": ((0.06, 0.06, 0.08), 0.3, 0.4, 0.16),
    "crystal": ((0.62, 0.3, 1.0), 0.1, 0.28, 0.12),
}


def at(radius: float, turn: float, height: float) -> Vertex:
    return radius * math.cos(turn * math.tau), radius * math.sin(turn * math.tau), height


def lathe(
    profile: Sequence[tuple[float, float]], sides: int, start: float = 0, end: float = 1
) -> list[Triangle]:
    """Sweeps (radius, height) points, listed from the outside in, through part of a turn."""
    triangles = []
    for turn, following in pairwise(np.linspace(start, end, sides + 1).tolist()):
        for (outer, low), (inner, high) in pairwise(profile):
            a, b = at(outer, turn, low), at(outer, following, low)
            c, d = at(inner, following, high), at(inner, turn, high)
            triangles += [(a, b, c)] * (outer > 0) + [(a, c, d)] * (inner > 0)
    return triangles


def spike(
    turn: float, inner: float, waist: float, tip: float, half_width: float, height: float
) -> list[Triangle]:
    """A four-sided point that lies along a radius."""
    spread = math.atan2(half_width, waist) / math.tau
    floor = height * 0.55
    outline = [at(tip, turn, floor), at(waist, turn + spread, floor), at(inner, turn, floor)]
    outline += [at(waist, turn - spread, floor), outline[0]]
    return [(one, other, at(waist, turn, height)) for one, other in pairwise(outline)]


def conduit() -> dict[str, list[Triangle]]:
    claws = [triangle for i in range(3) for triangle in spike(1 / 12 + i / 3, 0.42, 0.76, 1.14, 0.13, 0.62)]
    return {
        "stone": lathe([(1.0, 0.0), (0.84, 0.24), (0.68, 0.28)], 6),
        "light": lathe([(0.68, 0.28), (0.63, 0.28)], 6),
        "dark_stone": lathe([(0.63, 0.28), (0.45, 0.1), (0.0, 0.1)], 6),
        "gold": claws,
    }


def plinth(radius: float, sides: int, turn: float) -> dict[str, list[Triangle]]:
    """A lit line follows its edge, so that its outline tells the element apart without colour."""

    def band(*profile: tuple[float, float]) -> list[Triangle]:
        return lathe([(share * radius, height) for share, height in profile], sides, turn, turn + 1)

    return {
        "stone": band((1.0, 0.0), (0.86, 0.24)) + band((0.77, 0.24), (0.6, 0.28)),
        "light": band((0.86, 0.24), (0.77, 0.24)),
        "dark_stone": band((0.6, 0.28), (0.4, 0.1), (0.0, 0.1)),
    }


def conduit_fire() -> dict[str, list[Triangle]]:
    horns = [triangle for i in range(3) for triangle in spike(1 / 4 + i / 3, 0.5, 0.68, 1.0, 0.16, 0.5)]
    return plinth(1.42, 3, 3 / 4) | {"enamel": horns}


def conduit_air() -> dict[str, list[Triangle]]:
    vanes: list[Triangle] = []
    for i in range(5):
        root, heel, tip = at(0.7, i / 5, 0.1), at(0.7, i / 5 + 0.15, 0.1), at(1.28, i / 5 + 0.19, 0.1)
        ridge = at(1.0, i / 5 + 0.07, 0.3)
        vanes += [(root, ridge, heel), (ridge, tip, heel)]
    return plinth(0.86, 24, 0) | {"enamel": vanes}


def conduit_earth() -> dict[str, list[Triangle]]:
    stones = [triangle for i in range(4) for triangle in spike(1 / 8 + i / 4, 0.72, 1.0, 1.28, 0.28, 0.62)]
    return plinth(1.22, 4, 1 / 8) | {"enamel": stones}


def conduit_void() -> dict[str, list[Triangle]]:
    points = [
        triangle for i in range(8) for triangle in spike(i / 8, 0.5, 0.68, 1.05 + i % 2 * 0.35, 0.2, 0.22)
    ]
    base = plinth(0.74, 8, 1 / 16)
    return {"dark_stone": base["dark_stone"] + base["light"], "stone": base["stone"], "enamel": points}


def gate() -> dict[str, list[Triangle]]:
    blocks = [(1.27, 0.0), (1.21, 0.09), (1.1, 0.11), (1.06, 0.05)]
    stone = [triangle for i in range(12) for triangle in lathe(blocks, 3, (i + 0.04) / 12, (i + 0.96) / 12)]
    gold = lathe([(1.05, 0.12), (1.025, 0.16), (1.0, 0.14)], 64) + lathe(
        [(0.77, 0.14), (0.73, 0.19), (0.69, 0.12)], 64
    )
    for i in range(4):
        gold += spike(i / 4, 1.02, 1.19, 1.72, 0.14, 0.36) + spike(
            i / 4 + 1 / 8, 1.04, 1.16, 1.42, 0.075, 0.26
        )
    return {
        "stone": stone,
        "dark_stone": lathe(
            [(1.28, -0.01), (1.05, 0.02), (1.0, 0.14), (0.77, 0.14), (0.69, 0.0), (0.0, 0.0)], 64
        ),
        "burning_gold": gold,
    }


def crystal() -> dict[str, list[Triangle]]:
    return {"crystal": lathe([(0.0, -1.0), (0.44, -0.3), (0.52, 0.3), (0.0, 1.0)], 6)}


def glb(parts: dict[str, list[Triangle]]) -> bytes:
    """One flat-shaded mesh, with a primitive for each material."""
    data = b""
    views: list[dict[str, Any]] = []
    accessors: list[dict[str, Any]] = []
    primitives: list[dict[str, Any]] = []
    materials: list[dict[str, Any]] = []
    for name, triangles in parts.items():
        corners = np.array(triangles)[:, :, [0, 2, 1]] * (1, 1, -1)
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        attributes = {}
        for attribute, values in (
            ("POSITION", corners.reshape(-1, 3)),
            ("NORMAL", normals.repeat(3, axis=0)),
        ):
            floats = values.round(6).astype("<f4")
            attributes[attribute] = len(accessors)
            bounds = {"min": floats.min(axis=0).tolist(), "max": floats.max(axis=0).tolist()}
            accessors.append(
                {"bufferView": len(views), "componentType": 5126, "count": len(floats), "type": "VEC3"}
                | bounds
            )
            views.append({"buffer": 0, "byteOffset": len(data), "byteLength": floats.nbytes})
            data += floats.tobytes()
        color, metallic, roughness, emission = MATERIALS[name]
        surface = {"baseColorFactor": [*color, 1], "metallicFactor": metallic, "roughnessFactor": roughness}
        primitives.append({"attributes": attributes, "material": len(materials)})
        materials.append({"name": name, "pbrMetallicRoughness": surface, "emissiveFactor": [emission] * 3})
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": primitives}],
        "materials": materials,
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


if __name__ == "__main__":
    for model in (conduit, conduit_fire, conduit_air, conduit_earth, conduit_void, gate, crystal):
        Path(__file__).with_name(f"{model.__name__}.glb").write_bytes(glb(model()))

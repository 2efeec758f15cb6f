"""Saves a model as binary glTF, with a primitive for each material."""

import json
import struct
from typing import Any

import numpy as np

from workshop.meshes import Mesh, Model, face_normals

_Rgb = tuple[float, float, float]

# Base colour, metalness, roughness, and emission as a grey or a colour.
Palette = dict[str, tuple[_Rgb, float, float, float | _Rgb]]

# The game tints whatever is emissive.
MATERIALS: Palette = {
    "stone": ((0.05, 0.053, 0.082), 0.0, 0.9, 0.0),
    "pale_stone": ((0.15, 0.16, 0.23), 0.0, 0.7, 0.0),
    "dark_stone": ((0.008, 0.008, 0.016), 0.0, 1.0, 0.0),
    "rock": ((0.24, 0.2, 0.13), 0.0, 0.9, 0.0),
    "obsidian": ((0.13, 0.08, 0.24), 0.6, 0.3, 0.04),
    "iron": ((0.075, 0.06, 0.06), 0.6, 0.45, 0.0),
    "armour": ((0.12, 0.12, 0.165), 0.7, 0.36, 0.0),
    "steel": ((0.4, 0.41, 0.5), 0.7, 0.34, 0.0),
    "bone": ((0.55, 0.46, 0.36), 0.0, 0.5, 0.0),
    "cloth": ((0.3, 0.006, 0.02), 0.0, 0.9, 0.0),
    "gold": ((0.85, 0.45, 0.06), 0.7, 0.36, 0.0),
    "burning_gold": ((0.85, 0.45, 0.06), 0.7, 0.36, 0.1),
    "light": ((0.02, 0.02, 0.02), 0.0, 0.5, 1.0),
    "embers": ((0.03, 0.01, 0.005), 0.0, 1.0, 0.14),
    "basalt": ((0.042, 0.028, 0.028), 0.0, 0.85, 0.0),
    "worn_basalt": ((0.46, 0.36, 0.33), 0.0, 0.8, 0.0),
    "scorched": ((0.02, 0.006, 0.006), 0.0, 1.0, (0.5, 0.02, 0.04)),
    "magma": ((0.02, 0.004, 0.002), 0.0, 1.0, (0.72, 0.19, 0.02)),
    "glare": ((0.3, 0.2, 0.05), 0.0, 1.0, 1.0),
    "jasper": ((0.36, 0.014, 0.02), 0.15, 0.4, (0.24, 0.012, 0.05)),
    "cut_jasper": ((0.5, 0.1, 0.08), 0.15, 0.35, (0.7, 0.26, 0.4)),
    "crystal": ((0.3, 0.08, 0.7), 0.6, 0.25, 0.05),
    "burning_crystal": ((0.75, 0.55, 1.0), 0.6, 0.25, 0.42),
}
# Faces that meet at less than 40 degrees are shaded as one curve.
_CREASE = 0.766
_FLOAT, _SHORT = 5126, 5123


def _normals(mesh: Mesh) -> Mesh:
    faces = face_normals(mesh).repeat(3, axis=0)
    faces /= np.linalg.norm(faces, axis=1, keepdims=True)
    places = np.unique(mesh.reshape(-1, 3).round(5) + 0.0, axis=0, return_inverse=True)[1].ravel()
    normals: Mesh = ((places[:, None] == places) & (faces @ faces.T > _CREASE)) @ faces
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return normals


def glb(model: Model, palette: Palette = MATERIALS) -> bytes:
    data = bytearray()
    views: list[dict[str, Any]] = []
    accessors: list[dict[str, Any]] = []

    def accessor(values: Any, **description: Any) -> int:
        accessors.append({"bufferView": len(views), "count": len(values), **description})
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": values.nbytes})
        data.extend(values.tobytes() + bytes(-values.nbytes % 4))
        return len(accessors) - 1

    def vectors(values: Mesh) -> int:
        floats = (values[:, [0, 2, 1]] * (1, 1, -1)).astype("<f4")  # glTF has y up
        bounds = {"min": floats.min(axis=0).tolist(), "max": floats.max(axis=0).tolist()}
        return accessor(floats, componentType=_FLOAT, type="VEC3", **bounds)

    primitives: list[dict[str, Any]] = []
    materials: list[dict[str, Any]] = []
    for name, meshes in model.items():
        corners = np.vstack([np.hstack([mesh.reshape(-1, 3), _normals(mesh)]) for mesh in meshes])
        vertices, order = np.unique(corners.round(4) + 0.0, axis=0, return_inverse=True)
        attributes = {"POSITION": vectors(vertices[:, :3]), "NORMAL": vectors(vertices[:, 3:])}
        indices = accessor(order.ravel().astype("<u2"), componentType=_SHORT, type="SCALAR")
        color, metallic, roughness, emission = palette[name]
        surface = {"baseColorFactor": [*color, 1], "metallicFactor": metallic, "roughnessFactor": roughness}
        primitives.append({"attributes": attributes, "indices": indices, "material": len(materials)})
        emitted = emission if isinstance(emission, tuple) else (emission,) * 3
        materials.append({"name": name, "pbrMetallicRoughness": surface, "emissiveFactor": emitted})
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

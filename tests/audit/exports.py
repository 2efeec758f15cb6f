"""A textured model laid out as exporters do it: indexed, interleaved, and under a parent node."""

import json
import struct
from base64 import b64encode

import numpy as np

from tests.graphics.artwork import plain_png

# Position, normal and texture coordinate, of a square that leans halfway between up and front.
_CORNERS = [
    (x, 0.7 * y, -0.7 * y, 0, 0.707, 0.707, (1 + x) / 2, (1 - y) / 2)
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
]
DATA = np.array(_CORNERS, "<f4").tobytes() + np.array([0, 1, 2, 0, 2, 3], "<u2").tobytes()
GREEN = plain_png(0, 255, 0, 255)


def document(buffer=None, image=None):
    """With no names, its data and its picture are embedded."""
    attributes = [(0, "VEC3"), (12, "VEC3"), (24, "VEC2")]
    primitive = {"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3, "material": 0}
    buffer = buffer or f"data:application/octet-stream;base64,{b64encode(DATA).decode()}"
    return {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"name": "Scene", "nodes": [0]}],
        "nodes": [{"children": [1], "scale": [2, 2, 2]}, {"mesh": 0, "scale": [0.5, 0.5, 0.5]}],
        "meshes": [{"primitives": [primitive]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}}],
        "samplers": [{"magFilter": 9729, "minFilter": 9987}],
        "textures": [{"source": 0, "sampler": 0}],
        "images": [{"uri": image or f"data:image/png;base64,{b64encode(GREEN).decode()}"}],
        "accessors": [
            *(
                {"bufferView": 0, "byteOffset": start, "componentType": 5126, "count": 4, "type": kind}
                for start, kind in attributes
            ),
            {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": 128, "byteStride": 32, "target": 34962},
            {"buffer": 0, "byteOffset": 128, "byteLength": 12, "target": 34963},
        ],
        "buffers": [{"uri": buffer, "byteLength": len(DATA)}],
    }


def binary(picture=GREEN):
    model, data = document(), DATA + picture + bytes(-len(picture) % 4)
    model["bufferViews"].append({"buffer": 0, "byteOffset": len(DATA), "byteLength": len(picture)})
    model |= {"images": [{"bufferView": 2, "mimeType": "image/png"}], "buffers": [{"byteLength": len(data)}]}
    text = json.dumps(model).encode()
    text += b" " * (-len(text) % 4)
    header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(data), len(text), b"JSON")
    return header + text + struct.pack("<I4s", len(data), b"BIN") + data


# By form: the files of a pack, the model first.
FORMS = {
    "glb": {"models/own.glb": binary()},
    "embedded": {"models/own.gltf": json.dumps(document())},
    "separate": {
        "models/own.gltf": json.dumps(document("own.bin", "textures/green%20paint.png")),
        "models/own.bin": DATA,
        "models/textures/green paint.png": GREEN,
    },
}

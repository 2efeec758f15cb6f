"""Writes the files that an artist would: a PNG, and a model painted with one."""

import json
import struct
import zlib

import numpy as np


def write(root, name, content):
    file = root / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def png(texels):
    """From rows of RGBA, top first."""
    texels = np.asarray(texels, np.uint8)

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", texels.shape[1], texels.shape[0], 8, 6, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in texels))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def plain_png(*rgba):
    return png(np.full((8, 8, 4), rgba))


def painted_slab(picture, uri=None):
    """A .glb of one square that leans halfway between up and front, so that it shows at any lean."""
    arrays = {
        "POSITION": [(-1, -0.7, 0.7), (1, -0.7, 0.7), (1, 0.7, -0.7), (-1, 0.7, -0.7)],
        "NORMAL": [(0, 0.707, 0.707)] * 4,
        "TEXCOORD_0": [(0, 1), (1, 1), (1, 0), (0, 0)],
    }
    parts = [np.array(values, "<f4")[[0, 1, 2, 0, 2, 3]] for values in arrays.values()]
    blobs = [part.tobytes() for part in parts] + [picture + b"\0" * (-len(picture) % 4)]
    starts = np.cumsum([0, *map(len, blobs)]).tolist()
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": dict(zip(arrays, range(3), strict=True)), "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}}],
        "textures": [{"source": 0}],
        "images": [{"uri": uri} if uri else {"bufferView": 3, "mimeType": "image/png"}],
        "accessors": [
            {"bufferView": view, "componentType": 5126, "count": 6, "type": f"VEC{part.shape[1]}"}
            for view, part in enumerate(parts)
        ],
        "bufferViews": [
            {"buffer": 0, "byteOffset": start, "byteLength": len(blob)}
            for start, blob in zip(starts, blobs, strict=False)
        ],
        "buffers": [{"byteLength": starts[-1]}],
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", starts[-1], b"BIN")
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body) + starts[-1]) + body + b"".join(blobs)

"""What must hold of a glTF file. The loader takes it on trust, and can take the process down."""

from base64 import b64decode
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImageHeader, StringStream

from stormgate.content.errors import refuse
from stormgate.content.gltf_file import EMBEDDED_BUFFERS, examining, take_apart
from stormgate.content.safety import read_bytes
from stormgate.render.engine_log import engine_log

MAX_TEXTURE_SIDE = 4096
MAX_TEXTURES = 16
# The loader goes over each in Python, and a model may be drawn hundreds of times a frame.
MAX_TRIANGLES = 100_000
MAX_NODES = 2000

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
_COMPRESSIONS = ("draco", "meshopt", "basisu", "webp")
_TRIANGLES, _STRIP, _FAN = 4, 5, 6
# With their widths. The loader would take packed whole numbers at their face value.
_FLOAT_ATTRIBUTES = {"POSITION": 3, "NORMAL": 3, "TANGENT": 4, "TEXCOORD_0": 2}
_FURTHEST = 1e6
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"


def require_sound_model(file: Path) -> None:
    with examining(file):
        _Model(file).examine()


class _Model:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._triangles = 0
        self._document, binary = take_apart(file, read_bytes(file))
        listed = self._document.get("buffers", ())
        self._buffers = [self._buffer(each) for each in listed] if binary is None else [binary]

    def examine(self) -> None:
        document = self._document
        for extension in document.get("extensionsRequired", ()):
            if any(word in extension for word in _COMPRESSIONS):
                refuse(self._file, f"it needs {extension}; export it without compression")
        for kind, most in (("textures", MAX_TEXTURES), ("images", MAX_TEXTURES), ("nodes", MAX_NODES)):
            if len(document.get(kind, ())) > most:
                refuse(self._file, f"it has {len(document[kind]):,} {kind}, past the limit of {most:,}")
        self._examine_nodes()
        for index, mesh in enumerate(document.get("meshes", ())):
            uses = sum(node.get("mesh") == index for node in document.get("nodes", ()))
            for primitive in mesh["primitives"]:
                self._triangles += max(uses, 1) * self._examine_primitive(primitive)
                if self._triangles > MAX_TRIANGLES:
                    refuse(self._file, f"it has more than the limit of {MAX_TRIANGLES:,} triangles")
        for image in document.get("images", ()):
            self._examine_image(image)

    def _examine_nodes(self) -> None:
        """A few that share their children would unfold into millions, and a loop would never end."""
        nodes, scenes = self._document.get("nodes", ()), self._document.get("scenes", ())
        children = [child for node in nodes for child in node.get("children", ())]
        if len(set(children)) < len(children) or not set(children) <= set(range(len(nodes))):
            self._damaged("a node has two parents, or a child that is not there")
        roots = set(range(len(nodes))) - set(children)
        reached = list(roots)
        for index in reached:
            reached += nodes[index].get("children", ())
        if len(reached) < len(nodes):
            self._damaged("a node is its own ancestor")
        if sum(len(scene["nodes"]) for scene in scenes) > MAX_NODES:
            refuse(self._file, f"its scenes have more than the limit of {MAX_NODES:,} nodes")
        for scene in scenes:
            if len(roots.intersection(scene["nodes"])) < len(scene["nodes"]):
                self._damaged("a scene lists a node twice, or one that is no root")
        for node in nodes:
            numbers = [*node.get("matrix", ()), *node.get("translation", ()), *node.get("rotation", ())]
            if not all(abs(number) <= _FURTHEST for number in (*numbers, *node.get("scale", ()))):
                self._damaged("a node's position or scale is out of range")

    def _examine_primitive(self, primitive: dict[str, Any]) -> int:
        """Returns what it costs, in triangles."""
        if (mode := primitive.get("mode", _TRIANGLES)) not in (_TRIANGLES, _STRIP, _FAN):
            refuse(self._file, "it has loose edges or points; export only faces")
        for name, accessor in primitive["attributes"].items():
            if name in _FLOAT_ATTRIBUTES:
                self._examine_attribute(name, self._values(accessor))
        points = self._values(primitive["attributes"]["POSITION"])
        for attributes in (primitive["attributes"], *primitive.get("targets", ())):
            if any(len(self._values(accessor)) != len(points) for accessor in attributes.values()):
                self._damaged("a mesh's attributes differ in length")
        corners = len(points)
        if "indices" in primitive:
            indices = self._values(primitive["indices"])
            corners = len(indices)
            if indices.dtype.kind != "u" or indices.size != corners or indices.max() >= len(points):
                self._damaged("a face names a point that the mesh lacks")
        elif self._document["accessors"][primitive["attributes"]["POSITION"]].get("byteOffset"):
            # The loader takes the offset in bytes for one in points.
            refuse(self._file, "a mesh has no indices; export it with them")
        if corners < 3 or (mode == _TRIANGLES and corners % 3):
            self._damaged("a triangle lacks a corner")
        return max(corners // 3 if mode == _TRIANGLES else corners, len(points) // 3)

    def _examine_attribute(self, name: str, values: NDArray[Any]) -> None:
        if values.dtype.kind != "f":
            refuse(self._file, f"its {name} is quantized; export it without compression")
        if values.shape[1] != _FLOAT_ATTRIBUTES[name] or not (np.abs(values) <= _FURTHEST).all():
            self._damaged(f"a {name} is not {_FLOAT_ATTRIBUTES[name]} numbers within range")

    def _examine_image(self, image: dict[str, Any]) -> None:
        if "uri" not in image:
            data = bytes(self._view(image["bufferView"]))
        elif image["uri"].startswith("data:"):
            data = b64decode(image["uri"].partition(",")[2])
        else:
            data = read_bytes(self._file.parent / unquote(image["uri"]))
        header = PNMImageHeader()
        with engine_log():
            legible = data.startswith((_PNG, _JPEG)) and header.read_header(StringStream(data))
        if not legible or (data.startswith(_PNG) and b"IEND" not in data):
            self._damaged("a texture is not a whole PNG or JPEG picture")
        if max(width := header.get_x_size(), height := header.get_y_size()) > MAX_TEXTURE_SIDE:
            limit = f"the limit of {MAX_TEXTURE_SIDE} pixels a side"
            refuse(self._file, f"a texture of {width}x{height} is past {limit}")

    def _values(self, index: int) -> NDArray[Any]:
        accessor = self._document["accessors"][index]
        if "bufferView" not in accessor or "sparse" in accessor:
            refuse(self._file, "it has a sparse accessor; export it without shape keys")
        kind, width = np.dtype(_COMPONENTS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        data, size = self._view(accessor["bufferView"]), kind.itemsize * width
        stride = self._document["bufferViews"][accessor["bufferView"]].get("byteStride", size)
        count, start = accessor["count"], accessor.get("byteOffset", 0)
        if count < 1 or start < 0 or stride < size or start + (count - 1) * stride + size > len(data):
            self._damaged("a mesh reaches past the end of its data")
        return np.ndarray((count, width), kind, data, start, (stride, kind.itemsize))

    def _view(self, index: int) -> memoryview:
        view = self._document["bufferViews"][index]
        buffer, start = self._buffers[view["buffer"]], view.get("byteOffset", 0)
        if not 0 <= start <= start + view["byteLength"] <= len(buffer):
            self._damaged("its data is cut short")
        return memoryview(buffer)[start : start + view["byteLength"]]

    def _buffer(self, buffer: dict[str, Any]) -> bytes:
        if buffer["uri"].startswith(EMBEDDED_BUFFERS):
            return b64decode(buffer["uri"].partition(",")[2])
        return read_bytes(self._file.parent / buffer["uri"])[: buffer["byteLength"]]

    def _damaged(self, cause: str) -> NoReturn:
        refuse(self._file, f"the glTF model is damaged: {cause}; export it again")

"""What must hold of a glTF file. The loader takes it on trust, and takes the process down when it does not."""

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

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
_COMPRESSIONS = ("draco", "meshopt", "basisu", "webp")
_TRIANGLES = 4
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"


def require_sound_model(file: Path) -> None:
    with examining(file):
        _Model(file).examine()


class _Model:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._document, binary = take_apart(file, read_bytes(file))
        listed = self._document.get("buffers", ())
        self._buffers = [self._buffer(each) for each in listed] if binary is None else [binary]

    def examine(self) -> None:
        document = self._document
        for extension in document.get("extensionsRequired", ()):
            if any(word in extension for word in _COMPRESSIONS):
                refuse(self._file, f"it needs {extension}; export it without compression")
        for mesh in document.get("meshes", ()):
            for primitive in mesh["primitives"]:
                self._examine_primitive(primitive)
        for image in document.get("images", ()):
            self._examine_image(image)
        # A few nodes that share their children would unfold into millions.
        children = [child for node in document.get("nodes", ()) for child in node.get("children", ())]
        if len(set(children)) < len(children) or min(children, default=0) < 0:
            self._damaged("a node has two parents")

    def _examine_primitive(self, primitive: dict[str, Any]) -> None:
        points = self._values(primitive["attributes"]["POSITION"])
        if points.shape[1] != 3 or not np.isfinite(points).all():
            self._damaged("a point is not three numbers")
        for attributes in (primitive["attributes"], *primitive.get("targets", ())):
            if any(len(self._values(accessor)) != len(points) for accessor in attributes.values()):
                self._damaged("a mesh's attributes differ in length")
        corners = len(points)
        if "indices" in primitive:
            indices = self._values(primitive["indices"])
            corners = len(indices)
            if indices.dtype.kind != "u" or indices.size != corners or indices.max() >= len(points):
                self._damaged("a face names a point that the mesh lacks")
        if primitive.get("mode", _TRIANGLES) == _TRIANGLES and corners % 3:
            self._damaged("a triangle lacks a corner")

    def _examine_image(self, image: dict[str, Any]) -> None:
        if "uri" not in image:
            data = self._view(image["bufferView"])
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
        if "bufferView" not in accessor:
            refuse(self._file, "it has a sparse accessor; export it without shape keys")
        kind, width = np.dtype(_COMPONENTS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        data, size = self._view(accessor["bufferView"]), kind.itemsize * width
        stride = self._document["bufferViews"][accessor["bufferView"]].get("byteStride", size)
        count, start = accessor["count"], accessor.get("byteOffset", 0)
        if count < 1 or start < 0 or stride < size or start + (count - 1) * stride + size > len(data):
            self._damaged("a mesh reaches past the end of its data")
        return np.ndarray((count, width), kind, data, start, (stride, kind.itemsize))

    def _view(self, index: int) -> bytes:
        view = self._document["bufferViews"][index]
        buffer, start = self._buffers[view["buffer"]], view.get("byteOffset", 0)
        if not 0 <= start <= start + view["byteLength"] <= len(buffer):
            self._damaged("its data is cut short")
        return buffer[start : start + view["byteLength"]]

    def _buffer(self, buffer: dict[str, Any]) -> bytes:
        if buffer["uri"].startswith(EMBEDDED_BUFFERS):
            return b64decode(buffer["uri"].partition(",")[2])
        return read_bytes(self._file.parent / buffer["uri"])[: buffer["byteLength"]]

    def _damaged(self, cause: str) -> NoReturn:
        refuse(self._file, f"the glTF model is damaged: {cause}; export it again")

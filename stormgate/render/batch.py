"""Many quads in one draw call."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Protocol

import numpy as np
from panda3d.core import (
    ColorBlendAttrib,
    Geom,
    GeomEnums,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    Shader,
)

from stormgate.render.instances import ATTRIBUTES, BIRTH, CLOCK_SECONDS, LIFE, NOTHING, WIDTH, Rows

# Colours are premultiplied: alpha 0 adds light, alpha 1 covers, and one shader can do both.
PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_TRIANGLES = (0, 1, 2, 2, 1, 3)
_SECONDS_BETWEEN_CLEARINGS = 0.25
_LEAST_SLACK = 3
# It has no size, and died before the clock began.
_DEAD_ROW = np.array([{BIRTH: -2, LIFE: 1}.get(column, 0) for column in range(WIDTH)], np.float32).tobytes()


@cache
def _vertex_format() -> GeomVertexFormat:
    per_instance = GeomVertexArrayFormat()
    for name in ATTRIBUTES:
        per_instance.add_column(name, 4, GeomEnums.NT_float32, GeomEnums.C_other)
    per_instance.set_divisor(1)
    vertex_format = GeomVertexFormat()
    vertex_format.add_array(GeomVertexArrayFormat("vertex", 3, GeomEnums.NT_float32, GeomEnums.C_point))
    vertex_format.add_array(per_instance)
    return GeomVertexFormat.register_format(vertex_format)


# A scene has hundreds of batches. Panda3D shares what copies have in common until one of them writes to it.
@lru_cache(maxsize=64)
def _quads(count: int) -> Geom:
    """Each vertex is a corner's x and y, and the number of its quad."""
    vertices = np.empty((count, 4, 3), np.float32)
    vertices[:, :, :2] = _CORNERS
    vertices[:, :, 2] = np.arange(count)[:, None]
    data = GeomVertexData("quads", _vertex_format(), GeomEnums.UH_dynamic)
    data.set_num_rows(4 * count)
    data.modify_array_handle(0).set_data(vertices.tobytes())
    triangles = GeomTriangles(GeomEnums.UH_static)
    triangles.set_index_type(GeomEnums.NT_uint32)
    indices = np.add.outer(4 * np.arange(count), _TRIANGLES).astype(np.uint32)
    triangles.modify_vertices().modify_handle().set_data(indices.tobytes())
    geom = Geom(data)
    geom.add_primitive(triangles)
    geom.set_bounds(OmniBoundingVolume())
    return geom


def never_cull(path: NodePath) -> None:
    """The vertex shader decides where instances are, so the mesh's own bounds mean nothing."""
    path.node().set_bounds(OmniBoundingVolume())
    path.node().set_final(True)


def draw_instances(path: NodePath, count: int) -> None:
    # An instance count of 0 would draw one.
    if count:
        path.set_instance_count(count)
        path.show()
    else:
        path.hide()


class Body(Protocol):
    """Draws instance rows, whether as quads or as a model."""

    @property
    def path(self) -> NodePath: ...

    @property
    def rows(self) -> Rows: ...

    def show(self, rows: Rows) -> None: ...


class Batch:
    """Draws its rows in order. An instance is one quad, or for a bolt or a burst of sparks, several."""

    def __init__(self, parent: NodePath, shader: Shader, quads: int = 1) -> None:
        self._geom_node = GeomNode("batch")
        self._geom_node.add_geom(_quads(quads).make_copy())
        # Kept, because going through the node would have every bound above it worked out again.
        self._data = self._geom_node.modify_geom(0).modify_vertex_data()
        self.path = parent.attach_new_node(self._geom_node)
        never_cull(self.path)
        self.path.set_shader(shader)
        self.path.set_attrib(PREMULTIPLIED)
        self.path.set_two_sided(True)
        self.path.set_depth_test(False)
        self.path.set_depth_write(False)
        self.path.hide()
        self.rows = NOTHING
        self._sent = b""
        self._places = 0

    def show(self, rows: Rows) -> None:
        if count := len(rows):
            self._send(rows, count)
        if bool(count) != bool(len(self.rows)):
            (self.path.show if count else self.path.hide)()
        self.rows = rows

    def _send(self, rows: Rows, count: int) -> None:
        """Each new instance count makes a render state and a buffer, so a few dead rows take up the slack."""
        slack = count // 8 + _LEAST_SLACK
        if not count <= self._places <= count + 2 * slack:
            # Many are filled only once.
            self._places = count + slack * bool(self._places)
            self.path.set_instance_count(self._places)
        data = rows.tobytes() + _DEAD_ROW * (self._places - count)
        # A third of a fight's batches are as they were, and comparing costs far less than sending.
        if data != self._sent:
            self._data.modify_array_handle(1).copy_data_from(data)
            self._sent = data


class Pool:
    """Short-lived instances. The shader animates each from its birth, so a row is written only once.

    It also hides the dead, so they need clearing out only now and then.
    """

    def __init__(self, batch: Body, capacity: Callable[[], int]) -> None:
        self.batch = batch
        self.due = math.inf  # when `update` next has work
        self._capacity = capacity
        self._newborn: list[Rows] = []
        self._last_death = self._clears_at = 0.0

    def add(self, rows: Rows, now: float, seconds: float) -> None:
        rows[:, BIRTH] = now % CLOCK_SECONDS
        rows[:, LIFE] = seconds
        self.adopt(rows, now + seconds)

    def adopt(self, rows: Rows, last_death: float) -> None:
        """Rows that already have their birth and life."""
        self._newborn.append(rows)
        self._last_death, self.due = max(self._last_death, last_death), -math.inf

    def update(self, now: float) -> None:
        rows = np.concatenate([self.batch.rows, *self._newborn])
        self._newborn.clear()
        if now >= self._last_death:
            rows = NOTHING
        elif now >= self._clears_at or len(rows) > self._capacity():
            time = now % CLOCK_SECONDS
            self._clears_at = now + min(_SECONDS_BETWEEN_CLEARINGS, CLOCK_SECONDS - time)
            # Those born before the clock went round.
            rows[rows[:, BIRTH] > time + 1, BIRTH] -= CLOCK_SECONDS
            rows = rows.compress(rows[:, BIRTH] + rows[:, LIFE] > time, axis=0)
            # Over budget, the oldest go first: they have mostly faded.
            rows = rows[max(len(rows) - self._capacity(), 0) :]
        self.due = min(self._clears_at, self._last_death) if len(rows) else math.inf
        self.batch.show(rows)

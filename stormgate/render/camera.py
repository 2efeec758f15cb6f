"""The top-down orthographic camera."""

from typing import NamedTuple

from panda3d.core import Camera, NodePath, OrthographicLens

# simplepbr assumes a perspective view vector; from far away it is all but parallel.
HEIGHT = 4000.0


class View(NamedTuple):
    """The part of the field's plane that the window shows."""

    left: float
    bottom: float
    width: float
    height: float


class FieldCamera:
    def __init__(self, camera: "NodePath[Camera]") -> None:
        self.lens = OrthographicLens()
        self.lens.set_near_far(HEIGHT - 400, HEIGHT + 400)
        self._camera = camera
        self.view = View(-1.0, -1.0, 2.0, 2.0)
        camera.node().set_lens(self.lens)
        camera.set_pos_hpr(0, 0, HEIGHT, 0, -90, 0)

    def show(self, view: View) -> None:
        self.view = view
        self.lens.set_film_size(view.width, view.height)
        self.lens.set_film_offset(view.left + view.width / 2, view.bottom + view.height / 2)

    def nudge(self, x: float, y: float) -> None:
        """Shakes the picture without moving what a click lands on."""
        self._camera.set_pos(x, y, HEIGHT)

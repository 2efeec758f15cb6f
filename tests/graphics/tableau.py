"""A scene as the gallery sets it, at the scale of the game, with no land drawn under it."""

import math
from functools import cache

import numpy as np

from stormgate.render.camera import View
from stormgate.render.capture import pixels
from stormgate.screens.gallery.defense.boards import MIDDLE
from stormgate.screens.gallery.defense.curator import Curator
from tests.graphics.player import FRAME, SIZE

# A pixel of the window is one of the field. The Gate is out of sight, as is most of the window.
_LEFT, _TOP, _WIDTH, _HEIGHT = MIDDLE - 300, 240, 560, 360
# What moves by itself: the land, the stains on it, and the Conduits' tethers.
_SCENERY = {f"world/{name}.frag" for name in ("ground", "ley_line", "fissure", "rift", "gate")}
_SCENERY |= {"effects/stain.frag", "effects/bolt.frag"}

_curator = cache(Curator)


class Tableau:
    """`set_scene(cast)` runs before the first frame. Time passes only in `wait`. Close it."""

    def __init__(self, desk, set_scene, sites=()):
        def script(cast):
            set_scene(cast)
            yield 0

        self._desk, self.services = desk, desk.app.services
        self.stage = stage = self.services.stage
        desk.app.shell.clear()
        desk.wind_clock()
        stage.set_quality("low")
        stage.frame(View(_LEFT, _TOP - SIZE[1], *SIZE), (1 - _HEIGHT / SIZE[1], 1))
        exhibit = _curator(self.services.library, self.services.text).exhibit(
            "conduits/all", script, 60, "", sites=sites
        )
        self.cast = exhibit.open(self.services)
        self.world = self.cast.world
        scenery = {int(one.this) for (_, name), one in stage.shaders.loaded.items() if name in _SCENERY}
        for path in self.cast.field.scene.root.children:
            if (shader := path.get_shader()) and int(shader.this) in scenery:
                path.stash()
        # It is not drawn, so it need not be baked.
        stage.ground.stale = False
        desk.app.render2d.hide()

    def close(self):
        self.cast.close()
        self._desk.app.render2d.show()
        self._desk.tidy()

    def wait(self, seconds):
        steps = math.ceil(seconds / (3 * FRAME))
        for _ in range(steps):
            self.stage.advance(seconds / steps)
            self.cast.advance(seconds / steps)

    def picture(self):
        self.cast.advance(0)
        self.stage.ground.stale = False
        # Twice, so that the lamps' light does not lag.
        for _ in range(2):
            self.stage.finish_frame()
        self._desk.app.graphicsEngine.render_frame()
        return pixels(self._desk.app.win)[:_HEIGHT, :_WIDTH].astype(int)


def box(picture, x, half_width, low, high):
    """Its pixels, given in field pixels."""
    left, top = round(x - half_width - _LEFT), round(_TOP - high)
    return picture[top : top + round(high - low), left : left + round(2 * half_width)]


def points(mask):
    """The field's x and y of each pixel of a mask of the whole picture."""
    rows, columns = mask.nonzero()
    return _LEFT + columns + 0.5, _TOP - rows - 0.5


def changed(one, other, by=12):
    return np.abs(one - other).max(axis=-1) > by


def one_tableau(desk):
    """As a fixture, it makes the test's one tableau, and closes it."""
    made = []
    yield lambda *scene: made.append(Tableau(desk, *scene)) or made[0]
    made[0].close()

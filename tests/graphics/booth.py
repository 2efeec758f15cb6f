"""A screen with nothing on it but the fight, on black, so that every lit pixel is the fight's."""

import numpy as np

from stormgate.render.capture import pixels
from stormgate.render.scene import Scene
from tests.graphics.player import FRAME


class _Void(Scene):
    def _lay_ground(self, whole_view):
        return self.lights("nothing.frag"), self.batch("background", "nothing.frag")


class BaseBooth:
    """A mode gives `session_type`, `view_type` and `first_view`."""

    def __init__(self, desk, match, calm=False):
        self.app, self.match = desk.app, match
        self.app.shell.clear()
        desk.wind_clock()
        services = self.app.services
        self.stage, self.session = services.stage, self.session_type(services, match)
        self.stage.calm = calm
        self.scene = _Void(self.stage, 1)
        self.scene.root.children[0].hide()
        self.view = self.view_type(self.scene, self.session)
        self.show(self.first_view)

    def show(self, view):
        self.stage.frame(view)

    def wait(self, seconds=FRAME, fight=True):
        for _ in range(round(seconds / FRAME)):
            if fight:
                self.match.step()
            self.stage.advance(FRAME)
            self.draw()

    def draw(self, jumped=False):
        self.match.bus.drain()
        self.view.draw(FRAME, jumped)
        self.scene.update()

    def hush(self):
        """Until every effect and number is over. The fight stands still."""
        self.draw()
        self.stage.advance(20)
        self.draw()

    def picture(self):
        self.draw()
        self.stage.finish_frame()
        self.stage.camera.nudge(0, 0)
        self.app.graphicsEngine.render_frame()
        return pixels(self.app.win).astype(np.int16)

    def about(self, picture, x, y=10, reach=24):
        """The square of the picture about a point of the field."""
        view = self.stage.camera.view
        scale = picture.shape[1] / view.width
        across, down = round((x - view.left) * scale), round((view.bottom + view.height - y) * scale)
        reach = round(reach * scale)
        return picture[down - reach : down + reach, across - reach : across + reach]

    def drawn(self):
        """The fragment shaders that have anything to draw."""
        names = {shader.this: pair[1] for pair, shader in self.stage.shaders.loaded.items()}
        batches = self.scene.root.find_all_matches("**/batch")
        return {names[node.get_shader().this] for node in batches if not node.is_hidden()}

    def close(self):
        self.stage.calm = False
        self.scene.close()


def lit(picture, level=70):
    return picture.max(axis=-1) > level


def unlike(one, other):
    """The share of two shapes' area in which they differ."""
    return (one ^ other).sum() / max((one | other).sum(), 1)

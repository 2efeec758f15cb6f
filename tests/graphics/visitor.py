"""An artist in the gallery, offscreen, and a record of what the stage really draws."""

from stormgate.screens.gallery.screen import GalleryScreen
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from tests.graphics.player import Player, patch


class Visitor(Player):
    def __init__(self, desk, first=None):
        self.app, self._mouse = app, _ = desk.app, desk.mouse
        app.shell.use_files(SettingsFile(None), SaveFile(None))
        self.screen = app.shell.show(lambda services: GalleryScreen(services, app.shell.quit, first))
        if app.reloader:
            self.screen.follow(app.reloader)
        self.visit, self.playback = self.screen.visit, self.screen.visit.playback
        self.frames(1)

    @property
    def name(self):
        return self.visit.exhibit.name

    def window_picture(self):
        """Of the exhibit alone."""
        x, y, width, height = map(round, self.visit.layout.window.inset(3))
        return self.picture()[y : y + height, x : x + width]

    def around(self, point, radius):
        """The pixels about a point of the field."""
        return patch(self.picture(), self.on_screen(point), radius)


def shaders_drawn(stage):
    """The files of each program that has something to draw, on the field or in the ground."""
    pairs = {int(shader.this): pair for pair, shader in stage.shaders.loaded.items()}
    roots = stage.root, *stage.ground.roots, *stage.portraits.roots
    paths = (path for root in roots for path in root.find_all_matches("**;-h"))
    return {
        name
        for path in paths
        if not path.is_hidden() and (shader := path.get_shader())
        for name in pairs.get(int(shader.this), ())
    }

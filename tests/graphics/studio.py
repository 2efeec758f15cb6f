"""An artist at work: an empty pack laid over the running game, whose files a test then writes."""

from stormgate.screens.reloading import Reloader
from tests.graphics.artwork import write
from tests.graphics.player import FRAME

_reloaders = {}


class Studio:
    def __init__(self, desk, folder):
        self.app, self.pack = desk.app, folder / "pack"
        (self.pack / "data").mkdir(parents=True)
        self._forgive(True)
        if desk not in _reloaders:
            _reloaders[desk] = Reloader(self.app.shell)
        self.app.reloader = _reloaders[desk]
        self.app.services.library.use([self.pack])

    def save(self, files):
        """Then waits for less than the second that is promised."""
        for name, content in files.items():
            write(self.pack, name, content)
        self.wait()

    def wait(self):
        self.app.skip_frames(round(0.8 / FRAME))

    def close(self):
        self.app.services.library.use([])
        self.wait()
        assert not self.app.reloader.faults(), self.app.reloader.faults()
        self.app.reloader = None
        self._forgive(False)

    def _forgive(self, on):
        stage = self.app.services.stage
        stage.shaders.forgiving = stage.artwork.forgiving = on

"""Starts the game as the command line does, again and again on the same files."""

from stormgate.storage import save_format
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from tests.graphics.expedition.player import VETERAN, Explorer
from tests.graphics.player import FRAME, Player


class Sitting(Explorer):
    def __init__(self, desk, folder, mode=None, seed=None):
        settings = SettingsFile(folder / "settings.json", VETERAN)
        Player.__init__(self, desk, settings=settings, saves=SaveFile(folder), launch=(mode, seed))

    def choose(self, *names):
        """A frame's time is long here, since most of it would go on waiting between clicks."""
        for name in names:
            self.skip(0.5)
            self.click(self.control(name))

    def skip(self, seconds):
        self.app.fix_frame_time(0.25)
        try:
            self.frames(round(seconds * 4))
        finally:
            self.app.fix_frame_time(FRAME)

    def show(self, match):
        """As a run that has just been continued."""
        self.app.shell.show_prepared(match)
        self.frames(1)

    def on_disk(self):
        """What a power cut would leave."""
        self.saves.flush()
        return save_format.decode((self.saves.folder / "save.json").read_bytes())

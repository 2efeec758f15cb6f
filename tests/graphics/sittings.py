"""Starts the game as the command line does, again and again on the same files."""

from stormgate.match.bus import EventBus
from stormgate.storage import save_format
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from tests.graphics.player import FRAME, Player, TurnPlayer


class Sitting(TurnPlayer):
    """Mixed into a mode's player."""

    def __init__(self, desk, folder, mode=None, seed=None):
        settings = SettingsFile(folder / "settings.json", self.veteran)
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

    def saved_hash(self, mode=None):
        mode = mode or self.mode
        return mode.resume(self.app.services.library, self.on_disk().runs[mode.name], EventBus()).hash()


def starts(player, desk, folder):
    """For a fixture: gives a function that starts the game. Again, and it is a new start."""
    kind, opened = type("Sitting", (Sitting, player), {}), []

    def begin(mode=None, seed=None):
        for each in opened:
            each.saves.close()
        opened.append(kind(desk, folder, mode, seed))
        return opened[-1]

    yield begin
    opened[-1].saves.close()
    desk.tidy()

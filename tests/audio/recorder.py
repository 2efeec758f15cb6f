"""The real game and the real OpenAL, in real time, onto a tape. It needs a process of its own."""

import os
import time

from stormgate.app import StormGateApp
from stormgate.audio.device import open_device
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.render.display import Display
from stormgate.storage.settings import SettingsFile, Volumes
from tests.audio.tape import Tape
from tests.graphics.player import VETERAN

FULL = Volumes(100, 100, 100, 100, 100)
_FRAME = 1 / 60


class Recorder:
    """Frames are run and not drawn, so that a software renderer does not set their pace."""

    def __init__(self, folder, packs=()):
        self.tape = Tape(folder)
        os.environ.update(self.tape.environment())
        device = open_device()
        library = Library(packs)
        self.settings = SettingsFile(None, VETERAN)
        self.settings.change(volumes=FULL)
        self.app = StormGateApp(library, Text(library), self.settings, Display((640, 360), "low", True))
        sound = self.app.services.sound
        sound.plug_in(device)
        assert device, "OpenAL could not open its wave writer"
        self.roll(60, until=lambda: sound.ready)

    def roll(self, seconds, until=lambda: False):
        """Returns where on the tape that stretch begins and ends. A slow first frame only lengthens it."""
        start = self.tape.seconds
        self.app.skip_frames(1)
        end = self.tape.seconds + seconds
        while self.tape.seconds < end and not until():
            began = time.monotonic()
            self.app.skip_frames(1)
            time.sleep(max(began + _FRAME - time.monotonic(), 0))
        return start, self.tape.seconds

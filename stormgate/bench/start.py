"""The game as it starts for a player. Apart from `inside.py`, whose imports would count towards the time."""

import json
import tempfile
import time
from pathlib import Path

from stormgate.app import StormGateApp
from stormgate.audio.device import open_device
from stormgate.bench.memory import resident_mb
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.render.display import Display
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile


def as_played(library: Library, settings: SettingsFile, display: Display, folder: str) -> StormGateApp:
    """Offscreen, but with the sound playing and the files watched, as they are for a player."""
    app = StormGateApp(library, Text(library), settings, display, SaveFile(Path(folder)), live=True)
    app.services.sound.plug_in(open_device())
    return app


def await_sounds(app: StormGateApp) -> None:
    """They are decoded on a thread, which takes a core for the first seconds."""
    sound = app.services.sound
    while sound.has_device and not (sound.ready or sound.faults):
        app.sounding.update(0.0)
        time.sleep(0.01)


def start(library: Library) -> None:
    """As a first start does it. Prints a line at the title's first frame, and then the most memory held."""
    with tempfile.TemporaryDirectory() as folder:
        settings = SettingsFile(Path(folder) / "settings.json")
        app = as_played(library, settings, Display(quality=None, offscreen=True), folder)
        app.shell.launch(None, None)
        app.task_mgr.step()
        app.win.get_screenshot()
        print(flush=True)
        await_sounds(app)
        print(json.dumps(resident_mb(peak=True)), flush=True)
        app.services.saves.close()

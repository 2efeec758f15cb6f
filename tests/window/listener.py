"""A bare window with the game's `Input`. A line of JSON on its standard input calls one of its methods."""

import json
import os
import struct
import subprocess
import sys
import time
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

from stormgate.ui.input import Input, Press, Repeat

# It marks the end of a batch of keys.
_LAST_KEY, _LAST_KEYCODE = "f12", 96


class Listener:
    def __init__(self):
        settings = "win-size 64 64\nwin-origin 0 0\naudio-library-name null\nnotify-level fatal"
        load_prc_file_data("", settings)
        self.base = ShowBase()
        self.input = Input(self.base)
        self._pad = Path(os.environ.get("VIRTUAL_INPUT", "")) / "event0"
        self.focus(True)

    def focus(self, wanted):
        """Without, the keyboard goes to the root window."""
        root = self._run("xdotool", "search", "--maxdepth", "0", "--name", "")
        self._run(
            "xdotool", "windowfocus", self.base.win.get_window_handle().get_int_handle() if wanted else root
        )
        return self._until(lambda _: self.base.win.get_properties().foreground == wanted)

    def layout(self, *options):
        self._run("setxkbmap", "-variant", "", *options)
        return self.keys()

    def keys(self, *keycodes):
        self._run("xdotool", "key", *keycodes, _LAST_KEYCODE)
        return self._until(lambda heard: _LAST_KEY in heard)[:-1]

    def hold(self, keycode):
        """Until it has repeated."""
        self._run("xdotool", "keydown", keycode)
        heard = self._until(lambda heard: len(heard) > 1)
        self._run("xdotool", "keyup", keycode)
        self.keys()
        return heard[:2]

    def labels(self, *keys):
        return [self.input.keyboard.label(key) for key in keys]

    def plug(self, wanted):
        os.mkfifo(self._pad) if wanted else self._pad.unlink()
        self._until(lambda _: self.input.pads.connected == wanted)
        return self.input.pad_lost()

    def pad(self, *events):
        """Each is the kind, code and value of Linux's `input_event`."""
        with self._pad.open("wb") as pipe:
            pipe.write(b"".join(struct.pack("llHHi", 0, 0, *event) for event in (*events, (0, 0, 0))))
        return self._frame()

    def _until(self, done):
        heard, deadline = [], time.monotonic() + 30
        while not done(heard := heard + self._frame()):
            assert time.monotonic() < deadline, heard
            time.sleep(0.002)
        return heard

    def _frame(self):
        self.base.task_mgr.step()
        self.input.gather()
        events = [event for event in self.input.events() if isinstance(event, Press | Repeat)]
        return [event.button if isinstance(event, Press) else f"{event.button} again" for event in events]

    def _run(self, *command):
        return subprocess.run(
            list(map(str, command)), check=True, capture_output=True, text=True
        ).stdout.strip()


if __name__ == "__main__":
    listener = Listener()
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(listener, name)(*arguments)), flush=True)

"""A private X display with a game on it, driven by xdotool and seen through Xvfb's frame buffer."""

import os
import shutil
import struct
import subprocess
import time
from contextlib import ExitStack

import numpy as np

PATIENCE = 60  # seconds; only a failing test waits that long


class Desktop(ExitStack):
    def __init__(self, folder, size=(1280, 720)):
        super().__init__()
        for tool, package in (("Xvfb", "xvfb"), ("xdotool", "xdotool")):
            assert shutil.which(tool), f"the real-window tests need {tool}: sudo apt-get install {package}"
        self._folder, self._size = folder, size

    def start(self, command, environment):
        """Returns once the game has drawn its first frame."""
        reader, writer = os.pipe()
        screen = f"{self._size[0]}x{self._size[1]}x24"
        server = ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-fbdir", self._folder]
        self._run(server, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as announced:
            self._environment = environment | {"DISPLAY": f":{announced.readline().strip()}"}
        self.log = self._folder / "game.log"
        with self.log.open("w") as log:
            self.game = self._run(command, env=self._environment, cwd=self._folder, stdout=log, stderr=log)
        self.wait_until(lambda: self.picture().max() > 200, "the first frame")

    def _run(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, **options))
        self.callback(process.terminate)
        return process

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self._environment, check=True, capture_output=True, text=True
        ).stdout

    def picture(self):
        """The screen, from the XWD file that Xvfb draws into."""
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", dump)
        start, (width, height) = header[0] + 12 * header[19], header[4:6]
        return np.frombuffer(dump, np.uint8, width * height * 4, start).reshape(height, width, 4)[..., 2::-1]

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.game.poll() is None, f"the game ended:\n{self.log.read_text()}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.02)

    def settle(self):
        """Waits for frames, not seconds, so that a slow machine changes nothing. The rain marks them."""
        for _ in range(3):
            before = self.picture()[300:360]
            self.wait_until(lambda before=before: (self.picture()[300:360] != before).any(), "a frame")

    def move(self, point):
        self.xdotool("mousemove", round(point[0]), round(point[1]))
        self.settle()

    def click(self, point, button=1):
        self.xdotool("mousemove", round(point[0]), round(point[1]), "click", button)
        self.settle()

    def drag(self, start, end):
        for point, action in ((start, "mousedown"), (end, "mouseup")):
            self.move(point)
            self.xdotool(action, 1)
            self.settle()

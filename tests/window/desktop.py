"""A private X display with a game on it, driven by xdotool and seen through Xvfb's frame buffer."""

import ctypes
import os
import shutil
import struct
import subprocess
import time
from contextlib import ExitStack

import numpy as np

PATIENCE = 60  # seconds; only a failing test waits that long
_CLIENT_MESSAGE = 33


class _ClientMessage(ctypes.Structure):
    """Xlib's, padded to the size of an XEvent."""

    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_ulong * 24),
    )


class Desktop(ExitStack):
    def __init__(self, folder, size=(1280, 720)):
        super().__init__()
        for tool, package in (("Xvfb", "xvfb"), ("xdotool", "xdotool")):
            assert shutil.which(tool), f"the real-window tests need {tool}: sudo apt-get install {package}"
        self._folder, self._size = folder, size
        self._display = None

    def start(self, command, environment):
        """Returns once the game has drawn its first frame. Call it again after the game has ended."""
        self._display = self._display or self._start_server()
        self._environment = environment | {"DISPLAY": self._display}
        self.log = self._folder / "game.log"
        with self.log.open("w") as log:
            self.game = self._run(command, env=self._environment, cwd=self._folder, stdout=log, stderr=log)
        self.wait_until(lambda: self.picture().max() > 200, "the first frame")

    def _start_server(self):
        reader, writer = os.pipe()
        screen = f"{self._size[0]}x{self._size[1]}x24"
        server = [
            "Xvfb",
            "-displayfd",
            str(writer),
            "-screen",
            "0",
            screen,
            "-fbdir",
            self._folder,
            "-noreset",
        ]
        self._run(server, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as announced:
            return f":{announced.readline().strip()}"

    def _run(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, **options))
        self.callback(process.terminate)
        return process

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self._environment, check=True, capture_output=True, text=True
        ).stdout

    @property
    def window(self):
        return self.xdotool("search", "--name", "Storm Gate Defenders").split()[0]

    def close_window(self):
        """As a window manager does for the close button. Without one, xdotool can only destroy a window."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype, x11.XInternAtom.restype = ctypes.c_void_p, ctypes.c_ulong
        display = ctypes.c_void_p(x11.XOpenDisplay(self._display.encode()))
        assert display
        protocols, delete = (
            x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        message = _ClientMessage(_CLIENT_MESSAGE, 0, 1, display, int(self.window), protocols, 32, (delete,))
        x11.XSendEvent(display, ctypes.c_ulong(message.window), 0, ctypes.c_long(0), ctypes.byref(message))
        x11.XCloseDisplay(display)

    def exit_status(self):
        """Waits for the game to end, which it must do without a word."""
        status = self.game.wait(PATIENCE)
        said = [line for line in self.log.read_text().splitlines() if not line.startswith("Xlib:")]
        assert not said, said
        deadline = time.monotonic() + PATIENCE
        while self.picture().max() > 200 and time.monotonic() < deadline:
            time.sleep(0.02)
        return status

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
            before = self.picture()[200:400]
            self.wait_until(lambda before=before: (self.picture()[200:400] != before).any(), "a frame")

    def keys(self, *names):
        for name in names:
            self.xdotool("key", name)
            self.settle()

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

"""A private X display with a game on it, driven by xdotool and seen through Xvfb's frame buffer."""

import ctypes
import os
import shutil
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager
from unittest import mock

import numpy as np

from stormgate.desktop.xlib import Connection

PATIENCE = 60  # seconds; only a failing test waits that long
_CLIENT_MESSAGE = 33
# The mouse pointer alone is bright in fewer places than this.
_POINTER = 300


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
    def __init__(self, folder, size=(1280, 720), managed=False):
        """When `managed`, it has a window manager, and so frames, focus, fullscreen and minimising."""
        super().__init__()
        needed = {"Xvfb": "xvfb", "xdotool": "xdotool"} | ({"openbox": "openbox"} if managed else {})
        for tool, package in needed.items():
            assert shutil.which(tool), f"the real-window tests need {tool}: sudo apt-get install {package}"
        self._folder, self._size, self._managed = folder, size, managed
        self._display = None

    def start(self, command, environment):
        """Returns once the game has drawn its first frame. Call it again after the game has ended."""
        self.launch(command, environment)
        self.wait_until(lambda: (self._drawn() > 200).sum() > _POINTER, "the first frame")

    def launch(self, command, environment):
        if not self._display:
            self._display = self._start_server()
            self._connect()
        self._environment = environment | {"DISPLAY": self._display}
        self.log = self._folder / "game.log"
        with self.log.open("w") as log:
            self.game = self._run(command, env=self._environment, cwd=self._folder, stdout=log, stderr=log)

    def _drawn(self):
        """Without the frame that a window manager adds."""
        picture = self.picture()
        if not self._managed:
            return picture
        if not self.numbers(self._root, "_NET_CLIENT_LIST"):
            return picture[:1, :1] * 0
        left, top, width, height = self.area
        return picture[top : top + height, left : left + width]

    def _connect(self):
        with mock.patch.dict(os.environ, DISPLAY=self._display):
            self.server = Connection()
        self.callback(self.server.close)
        self._root, self.numbers = self.server.root, self.server.numbers
        if self._managed:
            ready = self._folder / "manager-ready"
            environment = os.environ | {"DISPLAY": self._display, "HOME": str(self._folder)}
            quiet = subprocess.DEVNULL
            manager = ["openbox", "--sm-disable", "--startup", f"touch {ready.name}"]
            self._run(manager, env=environment, cwd=self._folder, stdout=quiet, stderr=quiet)
            deadline = time.monotonic() + PATIENCE
            while not ready.exists():
                assert time.monotonic() < deadline, "gave up waiting for openbox"
                time.sleep(0.02)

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

    @property
    def area(self):
        """The inside of a managed window: left, top, width, height."""
        window = self.numbers(self._root, "_NET_CLIENT_LIST")[0]
        shown = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
        # xdotool counts the frame twice.
        left, _, top, _ = self.numbers(window, "_NET_FRAME_EXTENTS") or (0, 0, 0, 0)
        return int(shown["X"]) - left, int(shown["Y"]) - top, int(shown["WIDTH"]), int(shown["HEIGHT"])

    def _xlib(self):
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        x11.XInternAtom.restype = x11.XCreateSimpleWindow.restype = ctypes.c_ulong
        display = ctypes.c_void_p(x11.XOpenDisplay(self._display.encode()))
        assert display
        return x11, display

    @contextmanager
    def other_window(self):
        """A window manager gives it the focus, and gives that back afterwards."""
        (x11, display), black = self._xlib(), ctypes.c_ulong(0)
        window = x11.XCreateSimpleWindow(display, ctypes.c_ulong(self._root), 0, 0, 8, 8, 0, black, black)
        x11.XMapWindow(display, ctypes.c_ulong(window))
        x11.XFlush(display)
        try:
            self.xdotool("windowactivate", "--sync", window)
            yield
        finally:
            x11.XCloseDisplay(display)

    def close_window(self):
        """As a window manager does for the close button. Without one, xdotool can only destroy a window."""
        x11, display = self._xlib()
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
        while (self.picture() > 200).sum() > _POINTER and time.monotonic() < deadline:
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

    def drag(self, start, end, button=1):
        for point, action in ((start, "mousedown"), (end, "mouseup")):
            self.move(point)
            self.xdotool(action, button)
            self.settle()

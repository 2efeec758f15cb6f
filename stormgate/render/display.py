"""Configures Panda3D for a window or an offscreen buffer, and explains it when there is neither."""

import locale
import os
import sys
from contextlib import suppress
from dataclasses import dataclass

from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    WindowProperties,
    load_prc_file_data,
    unload_prc_file,
)

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.render.no_graphics import NoGraphics, no_window, old_driver
from stormgate.render.specs import Quality

_OPENGL = (3, 3)
_LEAST_GLSL = (_OPENGL[0], 10 * _OPENGL[1])
# Desktops find the icon and the name of a window in the desktop entry that is called this.
_WINDOW_CLASS = "stormgate"


@dataclass(frozen=True)
class Display:
    # None suits a window to the screen, or to how the player left it.
    size: tuple[int, int] | None = (1280, 720)
    # None leaves the choice to the game.
    quality: Quality | None = "high"
    offscreen: bool = False


def configure(display: Display, title: str) -> None:
    # Only Linux has the pipe that needs no desktop. Elsewhere the ordinary one makes buffers.
    headless = display.offscreen and sys.platform == "linux"
    settings = {
        "load-display": "p3headlessgl" if headless else "pandagl",
        "window-type": "offscreen" if display.offscreen else "onscreen",
        "win-size": "{} {}".format(*display.size or (1280, 720)),
        "x-wm-class": _WINDOW_CLASS,
        "x-wm-class-name": _WINDOW_CLASS,
        # Windows: every pixel is drawn, and a window keeps its look on a monitor of another density.
        # Panda3D 1.10 has no such switch for macOS, which enlarges the picture on a Retina screen.
        "dpi-aware": sys.platform == "win32",
        "dpi-window-resize": True,
        "window-title": " ".join(title.split()),
        # The core profile. Some drivers give exactly what is asked for, and simplepbr takes 4 1 for GLSL 120.
        "gl-version": "{} {}".format(*_OPENGL),
        "textures-power-2": "none",
        "sync-video": not display.offscreen,
        "audio-library-name": "null",
        # The share of render states that each frame looks through for garbage. Nearly all are in use.
        "garbage-collect-states-rate": 0.125,
        "model-cache-dir": "",
        "print-pipe-types": False,
        "notify-level-device": "fatal",
        # A task's error reaches whoever runs the tasks.
        "notify-level-task": "fatal",
        # It warns of a missing desktop on the way to finding a device that needs none.
        "notify-level-egldisplay": "error",
        # It warns of each change of the keyboard's layout.
        "notify-level-x11display": "error",
        "default-directnotify-level": "error",
    }
    load_prc_file_data("stormgate", "\n".join(f"{name} {value}" for name, value in settings.items()))


def require_desktop(display: Display, text: Text) -> None:
    """With no DISPLAY, Panda3D would try the machine's first one, which may be somebody else's."""
    if sys.platform == "linux" and not (display.offscreen or os.environ.get("DISPLAY")):
        raise no_graphics(display, text)


def leave_locale() -> None:
    """Under X11 the pipe takes up the user's. In a Turkish one, Panda3D's capital of i is not even UTF-8."""
    if sys.platform == "linux":
        for name in ("C", "C.UTF-8"):
            with suppress(locale.Error):
                locale.setlocale(locale.LC_ALL, name)


def require_shaders(window: GraphicsOutput, text: Text | None = None) -> None:
    gsg = window.get_gsg()
    opengl = gsg.get_driver_version_major(), gsg.get_driver_version_minor()
    glsl = gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()
    if opengl < _OPENGL or glsl < _LEAST_GLSL:
        raise old_driver(text or Text(Library()), f"{gsg.get_driver_renderer()} {gsg.get_driver_version()}")


def any_context(pipe: GraphicsPipe) -> GraphicsOutput | None:
    """Of whatever version there is. A driver that is too old for a window gives its name no other way."""
    page, engine = load_prc_file_data("any version", "gl-version"), GraphicsEngine.get_global_ptr()
    wanted = FrameBufferProperties(), WindowProperties(size=(16, 16))
    buffer = engine.make_output(pipe, "probe", 0, *wanted, GraphicsPipe.BF_refuse_window)
    unload_prc_file(page)
    return buffer if buffer and buffer.get_gsg().get_driver_renderer() else None


def no_graphics(display: Display, text: Text | None = None) -> NoGraphics:
    return no_window(text or Text(Library()), display.offscreen)


def describe_driver(window: GraphicsOutput) -> str:
    gsg = window.get_gsg()
    shaders = f"GLSL {gsg.get_driver_shader_version_major()}.{gsg.get_driver_shader_version_minor()}"
    return f"{gsg.get_driver_renderer()}, by {gsg.get_driver_vendor()}, {gsg.get_driver_version()}, {shaders}"

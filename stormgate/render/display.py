"""Configures Panda3D for a window or an offscreen buffer, and explains it when there is neither."""

import ctypes.util
import os
import sys
from dataclasses import dataclass

from panda3d.core import GraphicsOutput, load_prc_file_data

from stormgate.content.errors import UserError
from stormgate.render.specs import Quality

_OPENGL = (3, 3)
_LEAST_GLSL = (_OPENGL[0], 10 * _OPENGL[1])
_PACKAGES = "libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri"


@dataclass(frozen=True)
class Display:
    size: tuple[int, int] = (1280, 720)
    # None leaves the choice to the game.
    quality: Quality | None = "high"
    offscreen: bool = False


def configure(display: Display, title: str) -> None:
    # Only Linux has the pipe that needs no desktop. Elsewhere the ordinary one makes buffers.
    headless = display.offscreen and sys.platform == "linux"
    settings = {
        "load-display": "p3headlessgl" if headless else "pandagl",
        "window-type": "offscreen" if display.offscreen else "onscreen",
        "win-size": f"{display.size[0]} {display.size[1]}",
        "window-title": " ".join(title.split()),
        # The core profile. Some drivers give exactly what is asked for, and simplepbr takes 4 1 for GLSL 120.
        "gl-version": "{} {}".format(*_OPENGL),
        "textures-power-2": "none",
        "sync-video": not display.offscreen,
        "audio-library-name": "null",
        "model-cache-dir": "",
        "print-pipe-types": False,
        "notify-level-device": "fatal",
        # It warns of a missing desktop on the way to finding a device that needs none.
        "notify-level-egldisplay": "error",
        "default-directnotify-level": "error",
    }
    load_prc_file_data("stormgate", "\n".join(f"{name} {value}" for name, value in settings.items()))


def require_shaders(window: GraphicsOutput) -> None:
    gsg = window.get_gsg()
    if (gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()) < _LEAST_GLSL:
        driver = f"{gsg.get_driver_renderer()} {gsg.get_driver_version()}".strip()
        raise UserError(
            f"the game needs OpenGL 3.3, and the driver ({driver or 'software'}) is older. {_advice()}"
        )


def no_graphics(display: Display) -> UserError:
    if sys.platform == "linux" and not display.offscreen and not os.environ.get("DISPLAY"):
        return UserError(
            "cannot open a window: DISPLAY is not set. Start it from a desktop, or under xvfb-run"
        )
    wanted = "an offscreen buffer" if display.offscreen else "a window"
    return UserError(f"cannot open {wanted} with OpenGL 3.3. {_advice()}")


def _advice() -> str:
    if sys.platform != "linux":
        return "Update the graphics driver."
    missing = [f"lib{name}" for name in ("GL", "EGL") if not ctypes.util.find_library(name)]
    cause = f"{' and '.join(missing)} could not be found. " if missing else ""
    return f"{cause}On Debian or Ubuntu: sudo apt-get install {_PACKAGES}"

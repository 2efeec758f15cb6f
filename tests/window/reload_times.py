"""Times each way of saving, from the last byte written to the change on the screen of a real window.

python -m tests.window.reload_times gallery low
python -m tests.window.reload_times game high
"""

import os
import random
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from stormgate.content.library import Library, built_in_root
from tests.graphics.artwork import painted_slab, plain_png, write
from tests.window.desktop import Desktop

LOOK, VORTEX, LIBRARY = "data/look/defense.yaml", "shaders/world/gate.frag", "shaders/lib/fragment.glsl"
RED, GREEN, BLUE = (1, 0, 0), (0, 1, 0), (0, 0, 1)
# The command, and the row and column of the Gate in its window.
SCREENS = {"gallery": (["gallery"], (346, 597)), "game": (["--mode", "defense", "--seed", "1"], (281, 640))}


def shader(color):
    """No two are alike, so that the driver's cache cannot help."""
    includes = '#include "lib/fragment.glsl"\n#include "tint.glsl"'
    return f"#version 330\n{includes}\nvoid main() {{ emit(TINT(vec3{color}) * {_half()}, 1.0); }}\n"


def _half():
    return random.uniform(0.45, 0.55)


def picture(color):
    return plain_png(*np.multiply(color, 220), 255)


def saves(pack):
    """Each makes a save, and then gives its name and the colour that the Gate should turn."""
    vortex = pack / VORTEX
    write(pack, "shaders/tint.glsl", "#define TINT(light) light")
    write(pack, VORTEX, shader(GREEN))
    yield "a new shader", GREEN
    write(pack, VORTEX, shader(RED))
    yield "in place", RED
    write(pack, "shaders/draft", shader(BLUE)).replace(vortex)
    yield "renamed over", BLUE
    for name, clear, color in (
        ("truncated", lambda: vortex.write_text(""), GREEN),
        ("deleted", vortex.unlink, RED),
    ):
        clear()
        time.sleep(0.1)
        write(pack, VORTEX, shader(color))
        yield f"{name} first", color
    write(pack, "shaders/tint.glsl", "#define TINT(light) light.grb")
    yield "an include", GREEN
    write(pack, "models/own.png", picture(RED))
    write(pack, LOOK, "gate: {vortex: {texture: own.png}}")
    yield "a look and its new picture", RED
    write(pack, "models/own.png", picture(BLUE))
    yield "a picture", BLUE
    write(pack, "models/own.glb", painted_slab(picture(GREEN)))
    write(pack, LOOK, "gate: {vortex: {model: own.glb}}")
    yield "a look and its new model", GREEN
    write(pack, "models/own.glb", (model := painted_slab(picture(BLUE)))[:500])
    time.sleep(1.5)
    write(pack, "models/own.glb", model)
    yield "a model in two halves", BLUE
    write(pack, LOOK, "gate: {vortex: {size: 90}}")
    yield "a look", GREEN
    head = "void emit(vec3 light, float cover) {"
    usual = Library().find(LIBRARY).read_text(encoding="utf-8")
    write(pack, LIBRARY, usual.replace(head, f"{head} light = light.grb * 2.0 * {_half()};"))
    yield "the library of every shader", RED


def main(screen, quality):
    words, gate = SCREENS[screen]
    with tempfile.TemporaryDirectory() as name, Desktop(folder := Path(name)) as desktop:

        def gate_is(color):
            pixel = desktop.picture()[gate].astype(int)
            return pixel @ color > 1.5 * (pixel * np.subtract(1, color)).max()

        (folder / "pack" / "data").mkdir(parents=True)
        write(folder, "home/settings.json", '{"how_to_play_seen": true}')
        environment = {"STORMGATE_HOME": str(folder / "home"), "PYTHONPATH": str(built_in_root())}
        command = [sys.executable, "-m", "stormgate", *words, "--pack", "pack", "--quality", quality]
        desktop.start(command, os.environ | environment)
        desktop.settle()
        for what, color in saves(folder / "pack"):
            saved = time.monotonic()
            assert not gate_is(color), what
            desktop.wait_until(lambda color=color: gate_is(color), what)
            print(f"{time.monotonic() - saved:.2f} s  {what}", flush=True)
            # So that the next save falls anywhere in the watcher's sweep.
            time.sleep(random.uniform(0.4, 0.8))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Real keyboard layouts under X, and Panda3D's own gamepad driver on a virtual pad."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from stormgate.content.library import Library
from stormgate.screens.defense.controls import ControlsSpec

pytestmark = pytest.mark.window

HERE = Path(__file__).parent
# X's codes for the main block of a keyboard, without the keys that type nothing.
KEYCODES = [*range(10, 22), *range(24, 36), *range(38, 50), *range(51, 62)]
SHIFT, CAPS_LOCK, NUM_LOCK, ALT_GR = 50, 66, 77, 108
# From linux/input-event-codes.h.
KEY, AXIS = 1, 3
BTN_A, BTN_TR, BTN_START, ABS_Y, ABS_RX, ABS_RZ, ABS_HAT0X = 0x130, 0x137, 0x13B, 1, 3, 5, 0x10


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    for tool, package in (
        ("cc", "gcc libc6-dev"),
        ("setxkbmap", "x11-xkb-utils"),
        ("xvfb-run", "xvfb xauth"),
    ):
        assert shutil.which(tool), f"these tests need {tool}: sudo apt-get install {package}"
    folder = tmp_path_factory.mktemp("devices")
    shim = folder / "virtual_pad.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", shim, HERE / "virtual_pad.c", "-ldl"], check=True)
    listener = ["env", f"LD_PRELOAD={shim}", sys.executable, "-m", "tests.window.listener"]
    with subprocess.Popen(
        ["xvfb-run", "-a", "-s", "-screen 0 320x240x24 -noreset", *listener],
        cwd=HERE.parents[1],
        env=os.environ | {"VIRTUAL_INPUT": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def call(*words):
            print(json.dumps(words), file=process.stdin, flush=True)
            # Some versions of xvfb-run pass the engine's remarks on as output.
            said = []
            for line in process.stdout:
                if line.startswith(("[", "true", "false")):
                    return json.loads(line)
                said.append(line)
            raise AssertionError("".join(said))

        yield call


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        (["us"], "1 Q Z M -"),
        (["fr"], "1 Q Z M )"),
        (["de"], "1 Q Z M -"),
        (["us", "-variant", "dvorak"], "1 Q Z M -"),
        (["ru"], "1 Q/Й Z/Я M/Ь -"),  # noqa: RUF001
        (["gr"], "1 Q Z/Ζ M/Μ -"),  # noqa: RUF001
        (["il"], "1 Q Z M -"),
    ],
)
def test_every_usual_key_can_be_pressed_and_shows_its_own_label(window, layout, labels):
    window("layout", "-layout", *layout)
    heard = window("keys", "--delay", 0, *KEYCODES)
    assert len(heard) == len(set(heard))
    # Some signs are only ever typed with Shift.
    shifted = [key for code in (19, 21) for key in window("keys", f"{SHIFT}+{code}")]
    bound = Library().spec("defense/controls", ControlsSpec).keys.by_action().values()
    assert {key for keys in bound for key in keys if len(key) == 1} - {*heard, *shifted} == set()
    assert window("labels", *"1qzm-") == labels.split()


def test_letters_go_by_their_labels_and_digits_by_their_places(window):
    window("layout", "-layout", "fr")
    assert window("keys", 24, 25, 47, 10, 11) == ["a", "z", "m", "1", "2"]


def test_dead_keys_caps_lock_and_alt_gr_cost_no_key(window):
    window("layout", "-layout", "fr")
    circumflex, e = 34, 26
    assert window("keys", circumflex, e) == ["e"]
    assert window("keys", CAPS_LOCK, e, CAPS_LOCK) == ["caps_lock", "e", "caps_lock"]
    assert window("keys", f"{ALT_GR}+{e}") == ["e"]


@pytest.mark.parametrize("layout", ["de", "fr", "ru"])
def test_the_numpad_keeps_its_signs_digits_and_arrows(window, layout):
    window("layout", "-layout", layout)
    minus, plus, two, enter = 82, 86, 88, 104
    assert window("keys", minus, plus, two, enter) == ["-", "+", "arrow_down", "enter"]
    assert window("keys", NUM_LOCK, two, NUM_LOCK) == ["num_lock", "2", "num_lock"]


@pytest.mark.parametrize("layout", ["us", "ru"])
def test_a_held_key_is_pressed_once_and_then_repeats(window, layout):
    window("layout", "-layout", layout)
    assert window("hold", 25) == ["w", "w again"]


def test_a_pad_is_heard_from_plugging_in_to_unplugging_but_not_in_the_background(window):
    def tap(button):
        return window("pad", (KEY, button, 1), (KEY, button, 0))

    def flick(axis, value):
        return window("pad", (AXIS, axis, value)) + window("pad", (AXIS, axis, 0))

    window("plug", True)
    assert tap(BTN_A) + tap(BTN_TR) + tap(BTN_START) == ["pad_a", "pad_rb", "pad_start"]
    assert flick(ABS_Y, -8_000) == []
    assert flick(ABS_Y, -30_000) + flick(ABS_HAT0X, -1) == ["pad_up", "pad_left"]
    assert flick(ABS_RX, 30_000) + flick(ABS_RZ, 255) == ["pad_rs_right", "pad_rt"]

    window("focus", False)
    assert tap(BTN_A) == []
    assert window("focus", True) == []
    assert tap(BTN_A) == ["pad_a"]
    assert window("plug", False) is True

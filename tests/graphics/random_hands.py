"""Seeded random input on the real screen of a mode that takes turns.

STORMGATE_RANDOM_HANDS=20 tries that many seeds. Odd ones play in German, with speech, on the smallest canvas.
"""

import os
import random

import numpy as np
from panda3d.core import MouseButton

from stormgate.desktop.speech import Speaker
from stormgate.match.bus import EventBus
from tests.graphics.gamepad import Gamepad
from tests.graphics.listener import Listener
from tests.graphics.player import LEFT, RIGHT, SIZE

SEEDS = range(int(os.environ.get("STORMGATE_RANDOM_HANDS", "1")))
_KEYS = ("space", "enter", "enter", "escape", "tab", "backspace", "f1", "=", "-", "arrow_up", "arrow_left")
_BUTTONS = (
    "face_a",
    "face_a",
    "face_b",
    "face_x",
    "face_y",
    "rshoulder",
    "rstick",
    "dpad_down",
    "dpad_right",
)


def flail(player, request, seed, keys, handy, on_the_field, check):
    """`handy()` begins the names of the controls worth a try, and `on_the_field(chance)` is a canvas point.

    Nothing may raise, `check()` must hold by the next frame, and only commands may change the match.
    """
    chance, interface, match = random.Random(seed), player.app.services.interface, player.match
    if seed % 2:
        Listener(player)
        request.addfinalizer(lambda: setattr(player.app.narrator, "hire", Speaker))
        player.settings.change(language="de", interface_scale=200, speech=True)
        player.frames(2)

    def in_window(point):
        return np.multiply(point, SIZE[0] / interface.canvas.width)

    def on_a_control(prefix=""):
        named = [each for each in interface.reachable if each.name.startswith(prefix)]
        return in_window(chance.choice(named or interface.reachable).rect.centre)

    def somewhere():
        anywhere = chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1])
        return chance.choice(
            [in_window(on_the_field(chance)), on_a_control(handy()), on_a_control(), anywhere]
        )

    with Gamepad(player) as pad:
        moves = [
            *[lambda: player.click(on_a_control(handy()))] * 2,
            *[lambda: player.click(in_window(on_the_field(chance)))] * 2,
            lambda: player.click(somewhere(), chance.choice([LEFT, RIGHT])),
            lambda: player.drag(on_a_control(handy()), somewhere()),
            lambda: player.flick(somewhere(), times=3),
            lambda: player.press(somewhere(), chance.choice([LEFT, MouseButton.two()])),
            lambda: player.release(somewhere(), chance.choice([LEFT, MouseButton.two()])),
            lambda: player.wheel(chance.choice([-1, 1])),
            *[lambda: player.key(chance.choice([*_KEYS, *keys]))] * 4,
            lambda: pad.tap(chance.choice(_BUTTONS)),
            lambda: [match.step() for _ in range(300 * player.session.running)],
        ]
        for _ in range(250):
            if player.app.shell.covered:
                player.key("escape")
            elif player.app.shell.match is match and not match.outcome:
                chance.choice(moves)()
                assert all(np.isfinite(batch.rows).all() for batch in interface.layers.batches)
                player.frames(player.app.shell.match is match and not check())
                assert player.app.shell.match is not match or check()
        player.app.services.input.device = "mouse"
    player.release((0, 0), MouseButton.two())

    assert len({type(command) for _, command in match.log}) >= 4
    replay = player.mode.start(player.app.services.library, match.setup, EventBus())
    for tick, command in [*match.log, (match.tick, None)]:
        while replay.tick < tick:
            replay.step()
        assert command is None or replay.submit(command).allowed
    assert replay.hash() == match.hash()

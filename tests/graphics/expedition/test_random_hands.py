"""Seeded random input on the real screen: nothing raises, and only commands change the match.

STORMGATE_RANDOM_HANDS=20 tries that many seeds. Odd ones play in German, with speech, on the smallest canvas.
"""

import os
import random

import numpy as np
import pytest
from panda3d.core import MouseButton

from stormgate.desktop.speech import Speaker
from stormgate.match.bus import EventBus
from stormgate.modes.expedition.mode import EXPEDITION
from tests.graphics.gamepad import Gamepad
from tests.graphics.listener import Listener
from tests.graphics.player import LEFT, RIGHT, SIZE

KEYS = (
    *("space", "enter", "enter", "escape", "tab", "backspace", "f1", "=", "-", "arrow_up", "arrow_left"),
    *"15eeqfrpwvbmhigx",
)
BUTTONS = ("face_a", "face_a", "face_b", "face_x", "face_y", "rshoulder", "rstick", "dpad_down", "dpad_right")


@pytest.mark.parametrize("seed", range(int(os.environ.get("STORMGATE_RANDOM_HANDS", "1"))))
def test_whatever_the_hands_do_the_log_replays_to_the_same_state(explore, request, seed):
    player, chance = explore(seed=seed, first_run=True), random.Random(seed)
    interface, match, session = player.app.services.interface, player.match, player.session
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

    def on_the_map():
        return in_window(session.canvas_point(chance.choice(sorted(session.targets or match.run.land.road))))

    def somewhere():
        anywhere = chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1])
        return chance.choice([on_the_map(), on_a_control("card "), on_a_control(), anywhere])

    with Gamepad(player) as pad:
        moves = [
            *[lambda: player.click(on_a_control("option " if session.modal else "card "))] * 2,
            *[lambda: player.click(on_the_map())] * 2,
            lambda: player.click(somewhere(), chance.choice([LEFT, RIGHT])),
            lambda: player.drag(on_a_control("card "), somewhere()),
            lambda: player.flick(somewhere(), times=3),
            lambda: player.press(somewhere(), chance.choice([LEFT, MouseButton.two()])),
            lambda: player.release(somewhere(), chance.choice([LEFT, MouseButton.two()])),
            lambda: player.wheel(chance.choice([-1, 1])),
            *[lambda: player.key(chance.choice(KEYS))] * 4,
            lambda: pad.tap(chance.choice(BUTTONS)),
            lambda: [match.step() for _ in range(300 * session.running)],
        ]
        for _ in range(250):
            if player.app.shell.covered:
                player.key("escape")
            elif player.app.shell.match is match and not match.outcome:
                chance.choice(moves)()
                assert all(np.isfinite(batch.rows).all() for batch in interface.layers.batches)
                assert session.held_card is None or session.held_card in match.run.state.deck.hand
        player.app.services.input.device = "mouse"
    player.release((0, 0), MouseButton.two())

    assert len({type(command) for _, command in match.log}) >= 4
    replay = EXPEDITION.start(player.app.services.library, match.setup, EventBus())
    for tick, command in [*match.log, (match.tick, None)]:
        while replay.tick < tick:
            replay.step()
        assert command is None or replay.submit(command).allowed
    assert replay.hash() == match.hash()

"""Seeded random input on the real screen: nothing raises, and only commands change the match."""

import random

import numpy as np
import pytest

from stormgate.match.bus import EventBus
from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.defense.screen import DefenseScreen
from tests.defense.scenario import BUSY, library
from tests.graphics.player import LEFT, RIGHT, SIZE
from tests.graphics.random_hands import SEEDS

KEYS = ("space", "n", "escape", "f1", "=", "-", "tab", *"1234qweasdfzxtlmorgvbc")


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_the_hands_do_the_log_replays_to_the_same_state(sit_down, seed):
    player, chance = sit_down(seed=seed, first_run=True, **BUSY), random.Random(seed)
    interface, match = player.app.services.interface, player.scene.match

    def somewhere():
        places = [
            *[player.junction(chance.randrange(16))] * 4,
            player.gate,
            chance.choice(interface.controls).rect.centre,
            (chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1])),
            *map(player.enemy, player.scene.world.enemies.id[:1]),
        ]
        return chance.choice(places)

    moves = [
        *[lambda: player.click(somewhere())] * 3,
        lambda: player.click(somewhere(), RIGHT),
        lambda: player.drag(somewhere(), somewhere()),
        lambda: player.flick(somewhere(), times=3),
        lambda: player.press(somewhere()),
        lambda: player.release(somewhere(), LEFT),
        lambda: player.key(chance.choice(KEYS)),
    ]
    for _ in range(300):
        if not match.outcome and isinstance(player.app.screen, DefenseScreen) and player.match is match:
            chance.choice(moves)()
            assert all(np.isfinite(batch.rows).all() for batch in interface.layers.batches)

    assert len({type(command) for _, command in match.log}) >= 4
    replay = DefenseMatch(library(**BUSY), match.setup, EventBus())
    for tick, command in [*match.log, (match.tick, None)]:
        while replay.tick < tick:
            replay.step()
        assert command is None or replay.submit(command).allowed
    assert replay.hash() == match.hash()

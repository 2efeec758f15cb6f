"""From the first start to the run after a prestige, by keyboard alone and by pad alone."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

from stormgate.modes.defense.bots import BOTS
from tests.defense.scenario import library
from tests.graphics.career import Career
from tests.graphics.gamepad import Gamepad
from tests.graphics.mouseless import CursorHands, PadPlayer, Typist
from tests.graphics.test_career import SHORT

SHORTER = SHORT | {"currencies": SHORT["currencies"] | {"energy": {"start": 150}}}


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_new_player_can_reach_prestige(sit_down, device):
    player = sit_down(first_run=True, launch=(None, None))
    shell = player.app.shell
    services = shell.services
    with ExitStack() as stack:
        stack.callback(setattr, shell, "services", services)
        shell.services = replace(services, library=library(**SHORTER))
        shell.show_title()
        hands = (
            Typist(player) if device == "keys" else PadPlayer(player, stack.enter_context(Gamepad(player)))
        )
        career = Career(hands, BOTS["expert"])
        career.hands = CursorHands(hands)
        career.begin(seed=70)
        first = player.match
        career.play_until(lambda: first.goal_reached)
        career.prestige("void")
        career.play_until(lambda: player.match.log)

        assert services.input.device == device
        assert (first.setup.seed, first.battle.state.tally.overflows) == (70, 1)
        assert career.landed["PlaceConduit"] > 4
        assert player.match.setup.grants["legendary.void"] == 1

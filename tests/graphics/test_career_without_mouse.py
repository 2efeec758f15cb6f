"""From the first start to the run after a prestige, by keyboard alone and by pad alone."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

from stormgate.modes.defense.bots import BOTS
from tests.defense.scenario import library
from tests.graphics.career import Career
from tests.graphics.gamepad import Gamepad
from tests.graphics.mouseless import CursorHands, PadPlayer, Typist

SHORTER = {
    "combat": {"enemies": {"spawn": {"speed": 150}}},
    "currencies": {"energy": {"start": 150}, "corruption": {"floor": {"base": 0, "per_wave": 100}}},
    "waves": {
        "timing": {"spread_seconds": [1], "break_seconds": 2, "countdown_seconds": 1},
        "overflow": {"enemies": {"spawn": 4, "wraith": 0, "titan": 0}, "least_wave": 1, "spread_seconds": 1},
        "mercy": {"extra_seconds": 1},
    },
}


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
        career.play_until(lambda: first.goal_reached or first.tick > 4000)
        career.prestige("void")
        career.play_until(lambda: player.match.log)

        assert services.input.device == device
        assert (first.setup.seed, first.battle.state.tally.overflows) == (70, 1)
        assert career.landed["PlaceConduit"] > 4
        assert player.match.setup.grants["legendary.void"] == 1

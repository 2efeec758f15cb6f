"""Films the thickest fight at its top speed. `python -m tests.graphics.bastion.melee` prints the figures."""

from collections import Counter

import numpy as np

from stormgate.bench.full_board import full_board
from stormgate.match.events import Event
from stormgate.modes.bastion.commands import Overload
from stormgate.render.capture import pixels
from tests.bastion.scenario import LIBRARY, do, hear
from tests.graphics.bastion.player import Keeper
from tests.graphics.flashes import flickering, light_rises, most_in_a_second, red_rises, widest
from tests.graphics.player import Desk

_OVERLOADS_A_SECOND, _THINNED = 2, 4


def film_melee(desk, rate=30, seconds=1):
    """The frames, and how often each event came. The Overload comes far more often than the rules allow."""
    match = full_board(LIBRARY)
    player = Keeper(desk, match)
    player.settings.change(animation_speed=2.0)
    player.session.set_speed(max(player.session.speeds))
    player.app.fix_frame_time(1 / rate)
    player.frames(3)
    heard, frames = hear(match, Event), []
    for frame in range(round(seconds * rate)):
        if frame % (rate // _OVERLOADS_A_SECOND) == 1:
            player.state.fight.charge = 1.0
            do(match, Overload(frame % player.run.spec.board.columns))
        player.app.task_mgr.step()
        frames.append(pixels(player.app.win)[::_THINNED, ::_THINNED].copy())
    return np.array(frames), Counter(event.name for event in heard)


if __name__ == "__main__":
    desk = Desk()
    for quality, rate in (("high", 30), ("high", 60), ("low", 30)):
        desk.app.services.stage.set_quality(quality)
        film = film_melee(desk, rate, 2)[0]
        found = light_rises(film)
        print(
            f"{quality} at {rate}: {most_in_a_second(found)} flashes, {widest(found):.0%} newly bright,",
            f"{flickering(found, rate):.0%} flickering, {widest(red_rises(film)):.0%} newly red",
        )

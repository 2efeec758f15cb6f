"""Takes its manual's pictures: python -m tests.graphics.bastion.manual_pictures docs/manual"""

import sys
from pathlib import Path

from stormgate.match.mode import play_tick
from stormgate.modes.bastion.mode import BASTION
from stormgate.screens.bastion import glance
from stormgate.screens.bastion.hand import Stall
from tests.graphics.bastion.player import Keeper
from tests.graphics.manual_pictures import keep, settled
from tests.graphics.player import Desk

SEED, EARLY_WAVE = 1, 4


def main(folder):
    player = Keeper(Desk(), seed=SEED)
    match, session, run, bot = player.match, player.session, player.run, BASTION.bots["expert"]
    state, screen = run.state, player.app.screen

    def play_until(done):
        while not done():
            assert not match.outcome
            play_tick(match, bot)
        screen.hud.forget()

    def place_for(number):
        player.choose(Stall("draft", number).control)
        hand = session.hand
        return glance.good_place(run, hand, glance.coming(run), touching=True) if hand else ()

    play_until(lambda: state.wave == EARLY_WAVE and not session.fighting)
    player.wait(1)
    while state.boon_offer:
        player.choose("boon 0")
    cells = next(filter(None, map(place_for, range(len(state.draft)))))
    (left, bottom), (across, up) = map(min, zip(*cells, strict=True)), session.hand.pivot
    player.move(player.cell(left + across, bottom + up))
    keep(folder / "bastion-placing.jpg", settled(player))
    player.key("escape")
    player.move((640, 2))
    play_until(lambda: session.fighting and state.wave == sum(state.lengths))
    screen.hand_over(bot)
    player.wait(9)
    player.wait_until(lambda: any(mark.age > mark.left for mark in glance.marks(run)))
    player.picture()
    keep(folder / "bastion-wave.jpg", player.picture())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

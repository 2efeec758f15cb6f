"""Plays Bastion in a real window, by xdotool, from a first start through its first encounter.

    xvfb-run -a -s '-screen 0 1280x720x24' python -m tests.window.bastion_playthrough FOLDER

The expert bot decides, and each command goes through X as clicks, drags and keys. A picture of each kind of
command lands in FOLDER. Frames are drawn only for the pictures. It fails unless a barrage was dodged.
"""

from stormgate.modes.bastion.mode import BASTION
from tests.graphics.bastion.hands import Hands
from tests.graphics.bastion.player import Keeper
from tests.window.playthrough import RealPlayer, begin_run, open_game


class RealKeeper(RealPlayer, Keeper):
    pass


class Photographer(Hands):
    """Takes the moment before the first command of each kind."""

    def __init__(self, player, look):
        super().__init__(player)
        self._look, self._taken = look, set()

    def perform(self, command):
        if (kind := type(command).__name__) not in self._taken:
            self._taken.add(kind)
            self.player.wait(0.3)
            self._look(f"before-{kind}")
        super().perform(command)


def main():
    app, arguments, look = open_game(__doc__)
    player, bot = RealKeeper(app), BASTION.bots["expert"]
    begin_run(player, arguments.seed)
    match, state, hands = player.match, player.state, Photographer(player, look)

    hands.play_until(bot, lambda: len(state.history) == state.lengths[0])
    player.wait(1)
    look("end")
    app.shell.save()
    app.services.saves.close()
    dodges = sum(wave.dodges for wave in state.history)
    print(f"{state.wave} waves, {state.health} Health, {dodges} dodges")
    print(f"landed {dict(hands.landed)}\nmissed {dict(hands.missed)}")
    if match.outcome or not dodges:
        raise SystemExit("the Gate fell" if match.outcome else "nothing was dodged")


if __name__ == "__main__":
    main()

"""Plays an Expedition in a real window, by xdotool, from a first start through the draft to the boss.

    xvfb-run -a -s '-screen 0 1280x720x24' python -m tests.window.expedition_playthrough FOLDER

The expert bot decides, and each command goes through X as clicks and drags. Pictures of each kind of choice
and of every panel land in FOLDER. Frames are drawn only for the pictures.
"""

from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Phase
from tests.graphics.expedition.hands import Hands
from tests.graphics.expedition.player import Explorer
from tests.window.playthrough import RealPlayer, begin_run, open_game

PANELS = {"deck": "v", "recipes": "b", "help": "h", "inspector": "f1", "codex": "c", "menu": "escape"}


class RealExplorer(RealPlayer, Explorer):
    pass


class Photographer(Hands):
    """Takes the first choice of each topic, and the first cleared wave."""

    def __init__(self, player, look):
        super().__init__(player)
        self._look, self._taken = look, set()

    def perform(self, command):
        session = self.player.session
        subject = session.choice.topic if session.choice else session.state.phase
        if subject not in self._taken:
            self._taken.add(subject)
            self.player.wait(1.5)
            self._look(subject)
        super().perform(command)


def main():
    app, arguments, look = open_game(__doc__)
    player, bot = RealExplorer(app), EXPEDITION.bots["expert"]
    begin_run(player, arguments.seed)
    match, state, hands = player.match, player.state, Photographer(player, look)

    hands.play_until(bot, lambda: state.round == 7 and state.phase is Phase.MONSTER)
    player.wait(6)
    player.key("p")
    for name, key in PANELS.items():
        player.key(key)
        player.wait(1)
        look(name)
        player.key("escape")
    player.key("p")
    hands.play_until(bot, lambda: state.boss and state.phase is Phase.MONSTER and not state.fight.arrivals)
    player.wait(2)
    look("boss-wave")
    hands.play_until(
        bot, lambda: match.goal_reached and state.phase is not Phase.MONSTER and not state.choices
    )
    player.wait(3)
    look("end")
    app.shell.save()
    app.services.saves.close()
    print(f"round {state.round}, {state.lives} lives, commands {dict(hands.landed)}")
    if not match.goal_reached:
        raise SystemExit("the Gate fell")


if __name__ == "__main__":
    main()

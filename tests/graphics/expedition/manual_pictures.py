"""Takes its manual's pictures: python -m tests.graphics.expedition.manual_pictures docs/manual"""

import sys
from pathlib import Path

from stormgate.modes.expedition import commands as c
from stormgate.modes.expedition.fight import plans
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Phase
from tests.graphics.expedition.player import Explorer
from tests.graphics.manual_pictures import keep, settled
from tests.graphics.player import Desk

SEED = 1


def main(folder):
    player = Explorer(Desk(), seed=SEED)
    match, session, state, bot = player.match, player.session, player.state, EXPEDITION.bots["expert"]

    def take(name):
        keep(folder / f"expedition-{name}.jpg", settled(player))

    def play_until(done):
        """Returns the command that the bot was about to give."""
        while not done(command := next(bot(match), None)):
            assert not match.outcome
            match.submit(command) if command else match.step()
        player.app.screen.hud.forget()
        session.take_in_road(at_once=True)
        player.wait(2)
        return command

    def builds_on_terrain(command):
        if not isinstance(command, c.PlayCard) or state.round < 3:
            return False
        card = match.run.spec.deck.cards[state.deck.cards[command.card].kind]
        return card.category == "tower" and command.at in state.land.terrain

    play_until(lambda _: session.choice.subject == "tower")
    take("draft")
    play = play_until(builds_on_terrain)
    player.click(player.card(play.card))
    player.move(player.hex(play.at))
    take("aiming")
    player.key("escape")
    player.move((640, 2))
    play_until(lambda _: session.choice and session.choice.subject == "element_source")
    take("mine")
    play_until(lambda _: state.phase is Phase.CLEARED and not state.choices)
    take("cleared")
    play_until(lambda _: state.boss and not state.choices)
    # With the hand unplayed, so that it is in the picture.
    match.submit(c.EndTurn())
    while any(plans.is_boss(match.run.spec.waves, each.kind) for each in state.fight.arrivals):
        match.step()
    player.app.screen.hud.forget()
    player.wait(2)
    take("wave")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

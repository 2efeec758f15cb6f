"""Takes the pictures of the player's manual: python -m tests.graphics.manual_pictures docs/manual"""

import sys
from itertools import combinations
from pathlib import Path

import numpy as np
from PIL import Image

from stormgate.match.mode import play_tick
from stormgate.modes.defense import commands, conduits, links
from stormgate.modes.defense.geometry import between, distance
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from tests.graphics.panel_tour import hush
from tests.graphics.player import Desk, Player

SEED, JUNCTION = 1, 3


def main(folder):
    desk = Desk()
    player = Player(desk, launch=(None, None))

    def take(name, *pictures):
        keep(folder / f"{name}.jpg", np.vstack(pictures or [settled(player)]))

    player.wait(2)
    take("title")
    player = Player(desk, launch=("defense", SEED))
    player.settings.change(storm_sight=True)
    match, session, bot = player.match, player.session, DEFENSE.bots["expert"]
    battle, state = match.battle, match.battle.state

    def play_until(done):
        while not done():
            play_tick(match, bot)
        session.close_dialog()
        session.clock.paused = True
        hush(player)

    session.close_dialog()
    session.clock.paused = True
    player.move(player.on_screen(battle.board.junctions[JUNCTION].point))
    take("building")

    def linkable():
        pairs = combinations(state.conduits, 2)
        allowed = (pair for pair in pairs if match.check(commands.CreateLink(*pair)).allowed)
        return [pair for pair in allowed if links.preview_link(battle, *pair).crossing_lines]

    def in_a_break(waves):
        return state.waves_done >= waves and state.phase is Phase.BREAK

    play_until(lambda: in_a_break(8) and linkable())
    one, other = (state.conduits[end] for end in linkable()[0])
    player.press(player.on_screen(battle.point_of(one)))
    player.move(player.on_screen(battle.point_of(other)))
    take("linking")
    player.key("escape")
    player.release((640, 2))

    play_until(lambda: in_a_break(8) and conduits.check_new_hammer(battle).allowed)
    free = (
        site.point
        for at, site in enumerate(battle.board.junctions)
        if match.check(commands.PlaceHammer(at)).allowed
    )
    middles = [between(*links.link_ends(battle, *ends), 0.5) for ends in links.all_links(battle).values()]
    site = min(free, key=lambda point: min(distance(point, middle) for middle in middles))
    player.key("y")
    player.move(player.on_screen(site))
    take("hammer")
    player.key("escape")
    player.move((640, 2))

    play_until(lambda: in_a_break(16))
    session.select(next(each.id for each in state.conduits.values() if each.element))
    panels = []
    for tab in Tab:
        session.open_tab(tab)
        panels.append(settled(player)[round(session.layout.panel.y) :])
    take("tabs", *panels)

    session.open_tab(Tab.CONDUITS)
    player.settings.change(interface_scale=150, language="de")
    take("large")
    player.settings.change(interface_scale=100, language="en")

    play_until(lambda: state.tally.overflows)
    session.open_dialog(Dialog.PRESTIGE)
    player.wait(2)
    take("prestige")


def keep(file, picture):
    Image.fromarray(picture.astype(np.uint8)).save(file, quality=84, optimize=True)


def settled(player):
    """After the effects of the ticks that were skipped have faded."""
    player.wait(3)
    player.picture()
    return player.picture()


if __name__ == "__main__":
    main(Path(sys.argv[1]))

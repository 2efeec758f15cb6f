"""Plays a Bastion on the real screen offscreen, through Panda3D's own input path.

player = Keeper(the_desk(), match)        # any match, such as a staged one; with none, a new run
player.click(player.control("draft 0"))
player.click(player.cell(4, 2))
player.photograph("/tmp/placed.png")
"""

from msgspec.structs import replace

from stormgate.modes.bastion import grid
from stormgate.modes.bastion.mode import BASTION
from stormgate.screens.bastion.guidance.lessons import PREFIX, lessons
from tests.bastion.scenario import SPEC
from tests.graphics.player import VETERAN as DEFENDER
from tests.graphics.player import TurnPlayer

LESSONS = lessons(SPEC)
VETERAN = replace(DEFENDER, hints_seen=(*DEFENDER.hints_seen, *(PREFIX + name for name in LESSONS)))


class Keeper(TurnPlayer):
    mode, veteran = BASTION, VETERAN

    def cell(self, column, row):
        return self.on_screen(grid.point(self.run.spec.board, (column, row)))

"""A sitting with a build's Bastion: the draft, a wave, and a piece moved in it."""

from stormgate.modes.bastion.commands import Drop, Lift
from stormgate.modes.bastion.state import Phase
from tests.builds.proof import passed
from tests.builds.turns import TurnVisit
from tests.graphics.bastion.player import Keeper

SEED = 5
# Far enough apart for any shapes.
_CELLS, _MOVED_TO = ((1, 1), (6, 1), (10, 1)), (2, 5)


class BastionVisit(TurnVisit):
    def bastion_sitting(self):
        self._begin(Keeper, SEED)
        twin = self.twin
        self._look("bastion-draft")
        for name, cell in zip(("draft 0", *(f"piece {id_}" for id_ in twin.run.tray)), _CELLS, strict=True):
            self._choose(name)
            self._click(twin.cell(*cell))
            self._catch_up()
        piece, stood = twin.run.network.owners[_CELLS[0]], twin.run.spots
        self._look("bastion-built")

        self._choose("call wave")
        self._catch_up()
        self._rest()
        twin.wait(4)
        self._click(twin.cell(*_CELLS[0]))
        self._catch_up(rest=False)
        self.desktop.move(self._on_desktop(twin.cell(*_MOVED_TO)))
        self._look("bastion-lifted")
        self._click(twin.cell(*_MOVED_TO))
        self._catch_up()
        self._look("bastion-fight")
        self._choose("speed 3")
        self.desktop.wait_until(lambda: self._run().run.state.phase is Phase.BUILD, "the wave to end")
        twin.wait_until(lambda: twin.state.phase is Phase.BUILD)
        self._rest()
        self._look("bastion-break")

        match = self._leave()
        (lifted_at, lift), (dropped_at, drop) = match.log[-2:]
        assert (lift, drop) == (Lift(piece), Drop(match.run.spots[piece]))
        assert (len(stood), dropped_at > lifted_at, drop.spot != stood[piece]) == (len(_CELLS), True, True)
        assert (match.setup.seed, match.wave, sum(match.damage_by_source().values()) > 0) == (SEED, 1, True)
        passed("by clicks it starts a Bastion, drafts, places three pieces, and moves one as it holds wave 1")
        passed("the Bastion's replay verifies in the checkout, and the other games' runs are as they were")

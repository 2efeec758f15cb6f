"""Which cells a piece stands in that would stop an enemy or take a blow."""

from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.run import Run


class Cover:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._basis: tuple[object, bytes] = None, b""
        self.cells: set[Cell] = set()
        # By column, the lowest and the highest of those rows.
        self.spans: dict[int, tuple[int, int]] = {}

    def follow(self) -> None:
        network, world = self._run.network, self._run.world
        standing = world.standing_towers()
        if self._basis[0] is network and self._basis[1] == standing.tobytes():
            return
        self._basis = network, standing.tobytes()
        pieces = set(world.towers.id[standing].tolist())
        self.cells = {cell for cell, owner in network.owners.items() if owner in pieces}
        self.spans = {}
        for column, row in sorted(self.cells):
            self.spans[column] = self.spans.get(column, (row,))[0], row

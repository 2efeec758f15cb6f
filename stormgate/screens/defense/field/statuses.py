"""What statuses put on creatures, and on the ground behind them."""

import numpy as np

from stormgate.combat.table import Ints
from stormgate.screens.defense.field.look import EnemyStatusLook
from stormgate.screens.status_marks import StatusMarks


class StatusView(StatusMarks[EnemyStatusLook]):
    def trails(self, usual: str | None, stacks: Ints) -> dict[str, Ints]:
        """Which of those creatures leave each trail. A status's takes the place of their own."""
        left, trails = np.ones(len(stacks), np.bool_), {}
        for slot, status, _ in self.marks:
            if status.trail:
                trails[status.trail] = (left & (stacks[:, slot] > 0)).nonzero()[0]
                left[trails[status.trail]] = False
        return trails | ({usual: left.nonzero()[0]} if usual else {})

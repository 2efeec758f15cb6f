"""The terms of the expert's model.

A *front* is one threat on one line. An *effect* is an array by part and front, and effects add up.
"""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.survey import survey
from stormgate.modes.defense.bots.threats import Threat, threats

# Damage as a share of the enemy's health; then time lost, and time under each status, as a share of its way.
PARTS = SHOTS, LINKS, HELD, SLOWED, EXPOSED = range(5)


class Fronts:
    """Those of the coming wave that a player can see. Each array is by front."""

    def __init__(self, battle: Battle) -> None:
        self.survey = survey(battle.board, battle.spec.arsenal.link)
        self.lines = [
            index
            for index, line in enumerate(battle.board.lines)
            if battle.line_is_open(index) or (battle.line_is_shown(index) and line.own_corners)
        ]
        self.threats = threats(battle)
        self.line: Ints = np.tile(np.array(self.lines, np.int64), len(self.threats))
        table = np.array([*self.threats.values()], np.float64).reshape(-1, len(Threat._fields))
        self.hp, self.speed, self.together, self.column_seconds, _ = self.spread(table.T)
        self.way_seconds: Floats = self.survey.line_length[self.line] / self.speed

    def __len__(self) -> int:
        return len(self.line)

    def spread(self, by_threat: Floats) -> Floats:
        """The same on every line."""
        return by_threat.repeat(len(self.lines), axis=-1)

    def nothing(self, *shape: int) -> Floats:
        """Effects of that shape, to be filled in."""
        return np.zeros((*shape, len(PARTS), len(self)))

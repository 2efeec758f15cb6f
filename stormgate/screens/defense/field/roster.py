"""How each Conduit looks, read afresh from the state, so that a load or an undo needs no event."""

from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.legacy import mastery
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense.field.look import PLAIN, DefenseLook


class Figure(NamedTuple):
    id: int
    junction: int
    element: str | None
    legendary: bool
    levels: tuple[int, ...]
    mastery: int


class Columns(NamedTuple):
    """One entry for each figure. Levels and mastery are shares of the most that can be had."""

    id: Ints
    x: Floats
    y: Floats
    style: Ints  # an index into the look's elements
    legendary: Floats
    levels: Floats  # a row for each stat
    mastery: Floats


class Roster:
    def __init__(self, battle: Battle, look: DefenseLook) -> None:
        self._battle = battle
        self._styles = {name: index for index, name in enumerate(look.elements)}
        self.figures = self._read()
        self._columns = self.tabulate(self.figures)

    def refresh(self) -> None:
        if (figures := self._read()) != self.figures:
            self.figures, self._columns = figures, self.tabulate(figures)

    def tabulate(self, figures: list[Figure]) -> Columns:
        battle, plain = self._battle, self._styles[PLAIN]
        most = [max(battle.spec.arsenal.upgrades[stat].levels, 1) for stat in UPGRADE_STATS]
        x, y = np.array([battle.board.junctions[one.junction].point for one in figures]).reshape(-1, 2).T
        return Columns(
            np.array([one.id for one in figures], np.int64),
            x,
            y,
            np.array([self._styles.get(one.element or PLAIN, plain) for one in figures], np.int64),
            np.array([one.legendary for one in figures], np.float64),
            np.minimum(np.array([one.levels for one in figures]).reshape(-1, len(most)) / most, 1).T,
            np.array([one.mastery for one in figures]) / max(len(battle.spec.prestige.mastery.prices), 1),
        )

    def of(self, ids: Ints) -> Columns:
        """Those Conduits' entries. One that is gone, as a shot's may be, counts as plain."""
        table = self._columns
        if not len(table.id):
            table = self.tabulate([Figure(-1, 0, None, False, (0,) * len(UPGRADE_STATS), 0)])
        rows = np.minimum(table.id.searchsorted(ids), len(table.id) - 1)
        known = table.id[rows] == ids
        return Columns(
            ids,
            table.x[rows],
            table.y[rows],
            np.where(known, table.style[rows], self._styles[PLAIN]),
            table.legendary[rows] * known,
            table.levels[:, rows] * known,
            table.mastery[rows] * known,
        )

    def _read(self) -> list[Figure]:
        state = self._battle.state
        return [
            Figure(
                key,
                one.junction,
                one.element,
                one.legendary,
                tuple(map(one.levels.__getitem__, UPGRADE_STATS)),
                state.legacy.perks.get(mastery(one.element), 0) if one.element else 0,
            )
            for key, one in sorted(state.conduits.items())
        ]

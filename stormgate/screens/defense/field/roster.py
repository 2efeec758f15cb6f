"""How each Conduit looks, read afresh from the state, so that a load or an undo needs no event."""

from typing import NamedTuple

import msgspec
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
    hammer: bool = False


# A plain one, with an id past all others.
_GONE = Figure(1 << 62, 0, None, False, (0,) * len(UPGRADE_STATS), 0)


class Columns(NamedTuple):
    """One entry for each figure. Levels and mastery are shares of the most that can be had."""

    id: Ints
    x: Floats
    y: Floats
    style: Ints  # an index into the look's elements, or one past them for a Hammer
    legendary: Floats
    levels: Floats  # a row for each stat
    mastery: Floats


class Roster:
    def __init__(self, battle: Battle, look: DefenseLook) -> None:
        self._battle = battle
        self._styles = {name: index for index, name in enumerate(look.elements)}
        self._take(self._read())
        self._fingerprint = b""

    def refresh(self) -> None:
        state = self._battle.state
        # Ten times quicker than reading them.
        fingerprint = msgspec.msgpack.encode((state.conduits, state.legacy.perks))
        if fingerprint == self._fingerprint:
            return
        self._fingerprint = fingerprint
        if (figures := self._read()) != self.figures:
            self._take(figures)

    def _take(self, figures: list[Figure]) -> None:
        self.figures, self.columns = figures, self.tabulate([*figures, _GONE])
        self._style_by_id = {one.id: self._style(one) for one in figures if not one.hammer}

    def _style(self, figure: Figure) -> int:
        if figure.hammer:
            return len(self._styles)
        return self._styles.get(figure.element or PLAIN, self._styles[PLAIN])

    def tabulate(self, figures: list[Figure]) -> Columns:
        battle = self._battle
        most = [max(battle.spec.arsenal.upgrades[stat].levels, 1) for stat in UPGRADE_STATS]
        x, y = np.array([battle.board.junctions[one.junction].point for one in figures]).reshape(-1, 2).T
        return Columns(
            np.array([one.id for one in figures], np.int64),
            x,
            y,
            np.array([self._style(one) for one in figures], np.int64),
            np.array([one.legendary for one in figures], np.float64),
            np.minimum(np.array([one.levels for one in figures]).reshape(-1, len(most)) / most, 1).T,
            np.array([one.mastery for one in figures]) / max(len(battle.spec.prestige.mastery.prices), 1),
        )

    def style_of(self, conduit: int) -> int:
        """Of its hits. A Hammer's are plain, as are those of one that is gone."""
        return self._style_by_id.get(conduit, self._styles[PLAIN])

    def rows_of(self, ids: Ints) -> Ints:
        """Where those Conduits are in `columns`. One that is gone, as a shot's may be, has the last row."""
        known = self.columns.id
        rows = known.searchsorted(ids)
        return np.where(known[rows] == ids, rows, -1)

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
                one.hammer,
            )
            for key, one in sorted(state.conduits.items())
        ]

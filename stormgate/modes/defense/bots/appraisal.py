"""The expert's estimate of the defence that stands, and of what a change to it would be worth."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.match.commands import Command
from stormgate.modes.defense import circuits
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.fronts import LINKS
from stormgate.modes.defense.bots.outlook import LEGENDARY, ORDINARY, POUNDER, Guns, Outlook
from stormgate.modes.defense.bots.survey import NO_GAP
from stormgate.modes.defense.links import all_links
from stormgate.modes.defense.specs import UPGRADE_STATS


class Offer(NamedTuple):
    worth: float  # for each point of its price
    command: Command


class Appraisal:
    """Conduits go by row, in the order of `ids`, and Links by their gap in the survey."""

    def __init__(self, battle: Battle, outlook: Outlook, moved: tuple[int, int] | None = None) -> None:
        """`moved` is a row and the junction on which to imagine it."""
        self.outlook = outlook
        self.ids = list(battle.state.conduits)
        self.guns = guns = _guns(battle, outlook)
        if moved:
            guns.junction[moved[0]] = moved[1]
        # The row of the Conduit on each junction, or -1.
        self.row_at: Ints = np.full(len(battle.board.junctions), -1, np.int64)
        self.row_at[guns.junction] = np.arange(len(self.ids))
        self.free_sites: Ints = outlook.sites[self.row_at[outlook.sites] < 0]

        links = all_links(battle)
        self.link_ids = list(links)
        ends = [[self.ids.index(end) for end in pair] for pair in links.values()]
        self.link_rows: Ints = np.array(ends, np.int64).reshape(-1, 2)
        self.link_gaps: Ints = outlook.survey.gap_between[tuple(guns.junction[self.link_rows].T)]
        self.link_counts: Ints = np.bincount(self.link_rows.ravel(), minlength=len(self.ids))
        self.gap_taken: Bools = np.zeros(len(outlook.gap_hit), np.bool_)
        self.gap_taken[self.link_gaps] = self.gap_taken[NO_GAP] = True

        self.hammers: Ints = (guns.make == POUNDER).nonzero()[0]
        self.own_pounds = outlook.pounds(self.rows(self.hammers))
        self._pounds: Floats = self.own_pounds.sum(axis=0)
        # By gap and front: how often its Link would strike an enemy.
        self.passes: Floats = outlook.gap_crossings
        if len(self.hammers):
            self.passes = self.passes + outlook.pounding.repeats(self._pounds)
        self._weight = np.zeros((len(self.ids), len(outlook.fronts)))
        np.add.at(self._weight, self.link_rows, self.gap_weight(self.link_gaps)[:, None])

        self.effects = outlook.effect(guns, self._weight)
        self._attuned: Floats = self._attunements(guns.element[None])[0]
        self.total: Floats = (
            self.effects.sum(axis=0) + self._attuned + outlook.pounding.effect(self._pounds, 0.0)
        )
        self._danger = float(outlook.danger(self.total)) or 1.0

    def rows(self, rows: Ints) -> Guns:
        return Guns(*(column[rows] for column in self.guns))

    def worth(self, change: Floats) -> Floats:
        """The share of the danger that each change of effect would take away."""
        return 1 - self.outlook.danger(self.total + change) / self._danger

    def refit(self, guns: Guns) -> Floats:
        """The change if a Conduit became its counterpart among `guns`, whose last axis is the row."""
        return self.outlook.effect(guns, self._weight) - self.effects

    def repounding(self, more: Floats) -> Floats:
        """The change if that many more pounds landed."""
        return self.outlook.pounding.effect(self._pounds + more, self._stakes) - self._pounded

    def reattuning(self, elements: Ints) -> Floats:
        """The change in what attuned Links do, for each way of giving elements to the rows."""
        return self._attunements(elements) - self._attuned

    def gap_weight(self, gaps: Ints) -> Floats:
        """By front: the share of an enemy's health that each point of its Conduits' damage would take."""
        weight: Floats = self.outlook.gap_hit[gaps][..., None] * self.passes[gaps] / self.outlook.fronts.hp
        return weight

    def crossings(self, gaps: Ints, link_damage: Floats) -> Floats:
        """The effect of plain Links there, with that damage from their two Conduits."""
        effect = self.outlook.fronts.nothing(len(gaps))
        effect[:, LINKS] = self.gap_weight(gaps) * link_damage[:, None]
        return effect

    @cached_property
    def link_damage(self) -> Floats:
        """By Link."""
        damage: Floats = self.outlook.link_damage(self.guns)[self.link_rows].sum(axis=1)
        return damage

    @cached_property
    def _stakes(self) -> Floats:
        hits = np.zeros_like(self.outlook.gap_hit)
        hits[self.link_gaps] = self.outlook.gap_hit[self.link_gaps] * self.link_damage
        return self.outlook.pounding.stakes(hits)

    @cached_property
    def _pounded(self) -> Floats:
        return self.outlook.pounding.effect(self._pounds, self._stakes)

    def _attunements(self, elements: Ints) -> Floats:
        outlook, (first, second) = self.outlook, self.link_rows.T
        damage = outlook.link_damage(self.guns._replace(element=elements))
        return outlook.yields.effect(
            outlook.yields.of_pair[elements[:, first], elements[:, second]],
            (damage[:, first] + damage[:, second]) * outlook.gap_hit[self.link_gaps],
            self.passes[self.link_gaps],
        )


def _guns(battle: Battle, outlook: Outlook) -> Guns:
    wired = {conduit for circuit in circuits.all_circuits(battle) for conduit in circuit}
    rows = [
        (
            c.junction,
            POUNDER if c.hammer else LEGENDARY if c.legendary else ORDINARY,
            outlook.elements.index(c.element),
            c.id in wired,
            *map(c.levels.get, UPGRADE_STATS),
        )
        for c in battle.state.conduits.values()
    ]
    return Guns(*np.array(rows, np.int64).reshape(-1, len(Guns._fields)).T)

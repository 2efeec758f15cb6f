"""The expert's estimate of the defence that stands, and of what a change to it would be worth."""

from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.match.commands import Command
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.outlook import LINKS, Guns, Outlook
from stormgate.modes.defense.links import all_links
from stormgate.modes.defense.specs import UPGRADE_STATS


class Offer(NamedTuple):
    worth: float  # for each point of its price
    command: Command


class Appraisal:
    """Conduits go by row, in the order of `ids`, and Links by their gap in the outlook."""

    def __init__(self, battle: Battle, outlook: Outlook) -> None:
        self.outlook = outlook
        conduits = battle.state.conduits
        self.ids = list(conduits)
        rows = [
            (c.junction, c.legendary, outlook.elements.index(c.element), *map(c.levels.get, UPGRADE_STATS))
            for c in conduits.values()
        ]
        self.guns = Guns(*np.array(rows, np.int64).reshape(-1, len(Guns._fields)).T)
        # The row of the Conduit on each junction, or -1.
        self.row_at: Ints = np.full(len(battle.board.junctions), -1, np.int64)
        self.row_at[self.guns.junction] = np.arange(len(rows))

        links = all_links(battle)
        self.link_ids = list(links)
        ends = [[self.ids.index(end) for end in pair] for pair in links.values()]
        self.link_rows: Ints = np.array(ends, np.int64).reshape(-1, 2)
        junctions = np.sort(self.guns.junction[self.link_rows])
        size = np.array([len(self.row_at), 1])
        # By Link and gap. One that crosses nothing has no gap.
        spanned = (junctions @ size)[:, None] == outlook.gap_ends @ size
        link, gap = spanned.nonzero()
        self.gap_taken = spanned.any(axis=0)
        self.link_weight: Floats = np.zeros((len(links), outlook.gap_weight.shape[1]))
        self.link_weight[link] = outlook.gap_weight[gap]
        self.link_counts: Ints = np.bincount(self.link_rows.ravel(), minlength=len(rows))
        self._weight = np.zeros((len(rows), self.link_weight.shape[1]))
        np.add.at(self._weight, self.link_rows, self.link_weight[:, None])

        self.effects = outlook.effect(self.guns, self._weight)
        self.total: Floats = self.effects.sum(axis=0)
        self._danger = float(outlook.danger(self.total)) or 1.0

    def worth(self, change: Floats) -> Floats:
        """The share of the danger that each change of effect would take away."""
        return 1 - self.outlook.danger(self.total + change) / self._danger

    def worth_of_refit(self, guns: Guns) -> Floats:
        """Of each Conduit becoming its counterpart among `guns`, whose last axis is the row."""
        return self.worth(self.outlook.effect(guns, self._weight) - self.effects)

    def crossings(self, weight: Floats, link_damage: Floats) -> Floats:
        """The effect of Links with those weights, and that damage from their two Conduits."""
        effect = np.zeros((len(weight), *self.total.shape))
        effect[:, LINKS] = weight * link_damage[:, None]
        return effect

    def link_effects(self) -> Floats:
        return self.crossings(
            self.link_weight, self.outlook.link_damage(self.guns)[self.link_rows].sum(axis=1)
        )

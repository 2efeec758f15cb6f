"""Where the expert moves Conduits and Hammers. One that holds a Link stays."""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal
from stormgate.modes.defense.bots.linking import best_project, prospects
from stormgate.modes.defense.bots.outlook import POUNDER
from stormgate.modes.defense.commands import MoveConduit

# A move must take away this share of the danger, or the hand would never rest.
_LEAST_GAIN = 0.015
# Of the moves that promise a better Link, it thinks this many through.
_THOUGHT_THROUGH = 3


def best_move(battle: Battle, appraisal: Appraisal, links: bool) -> MoveConduit | None:
    """To where it could hold a good Link, or else would do more."""
    rows, sites = (appraisal.link_counts == 0).nonzero()[0], appraisal.free_sites
    if not len(rows) or not len(sites):
        return None
    change = _changes(appraisal, rows, sites)
    worth = appraisal.worth(change)
    for mover, site in _promising(battle, appraisal, rows, change) if links else ():
        after = Appraisal(battle, appraisal.outlook, moved=(rows[mover], sites[site]))
        project = best_project(battle, after)
        if project and worth[mover, site] + project.worth * (1 - worth[mover, site]) >= _LEAST_GAIN:
            return MoveConduit(appraisal.ids[rows[mover]], int(sites[site]))
    mover, site = divmod(int(worth.argmax()), len(sites))
    if worth[mover, site] < _LEAST_GAIN:
        return None
    return MoveConduit(appraisal.ids[rows[mover]], int(sites[site]))


def _changes(appraisal: Appraisal, rows: Ints, sites: Ints) -> Floats:
    """By row and site, apart from Links."""
    outlook, movers = appraisal.outlook, appraisal.rows(rows[:, None])
    change: Floats = outlook.effect(movers._replace(junction=sites), 0.0) - appraisal.effects[rows, None]
    if (pounders := appraisal.guns.make[rows] == POUNDER).any():
        hammers = appraisal.rows(rows[pounders, None])
        moved = outlook.pounds(hammers._replace(junction=sites)) - outlook.pounds(hammers)
        change[pounders] += appraisal.repounding(moved)
    return change


def _promising(battle: Battle, appraisal: Appraisal, rows: Ints, change: Floats) -> list[tuple[int, int]]:
    """The best mover for each of the best sites, as places in `change`."""
    damage, sites = appraisal.outlook.link_damage(appraisal.rows(rows)), appraisal.free_sites
    effects, partners = (each[sites] for each in prospects(battle, appraisal, float(damage.max())))
    hopeful = (partners >= 0).nonzero()[0]
    # The prospects are those of the strongest mover, so the others get less of them.
    share = (damage / (damage.max() or 1.0))[:, None, None, None]
    worth = appraisal.worth(change[:, hopeful] + effects[hopeful] * share)
    # It cannot be both ends of a Link.
    worth[partners[hopeful] == rows[:, None]] = -np.inf
    best = worth.max(axis=0)
    order = (-best).argsort(kind="stable")[:_THOUGHT_THROUGH]
    return [(int(worth[:, site].argmax()), int(hopeful[site])) for site in order if best[site] >= _LEAST_GAIN]

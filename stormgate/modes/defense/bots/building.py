"""Where the expert builds and moves Conduits, and which it upgrades."""

import numpy as np

from stormgate.combat.table import Ints
from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.bots.linking import prospects
from stormgate.modes.defense.bots.outlook import Guns
from stormgate.modes.defense.commands import MoveConduit, PlaceConduit, UpgradeConduit
from stormgate.modes.defense.conduits import conduit_price

# A Link that is only possible counts for less than one that is made: it has still to be paid for.
_PROSPECT_SHARE = 0.5
# A new Conduit also earns Energy, and its first upgrades are the cheapest.
_GROWTH = 1.3
# A move must take away this share of the danger, or the hand would never rest.
_LEAST_MOVE_GAIN = 0.015


def best_placement(battle: Battle, appraisal: Appraisal, links: bool) -> Offer | None:
    if len(appraisal.ids) >= battle.spec.arsenal.conduit.limit or not len(sites := _free_sites(appraisal)):
        return None
    outlook, zeros = appraisal.outlook, np.zeros_like(sites)
    new = Guns(sites, zeros, zeros, zeros, zeros, zeros)
    effect = outlook.effect(new, 0.0)
    if links:
        effect += _PROSPECT_SHARE * prospects(battle, appraisal, outlook.link_damage(new)[0])[0][sites]
    worth = appraisal.worth(effect) * _GROWTH / max(conduit_price(battle).amount, 1)
    return Offer(worth.max(), PlaceConduit(int(sites[worth.argmax()])))


def best_upgrade(battle: Battle, appraisal: Appraisal) -> Offer | None:
    if "upgrades" not in battle.state.unlocked:
        return None
    offers = []
    for stat, upgrade in battle.spec.arsenal.upgrades.items():
        levels = getattr(appraisal.guns, stat)
        if not (below_top := levels < upgrade.levels).any():
            continue
        prices = [max(formulas.upgrade_price(upgrade, level), 1) for level in levels.tolist()]
        worth = appraisal.worth_of_refit(appraisal.guns._replace(**{stat: levels + below_top})) / prices
        row = np.where(below_top, worth, -np.inf).argmax()
        offers.append(Offer(worth[row], UpgradeConduit(appraisal.ids[row], stat)))
    return max(offers, key=lambda offer: offer.worth, default=None)


def best_move(battle: Battle, appraisal: Appraisal, links: bool) -> MoveConduit | None:
    """Of a Conduit without Links, to where it would shoot more or could hold a good one."""
    rows, sites = (appraisal.link_counts == 0).nonzero()[0], _free_sites(appraisal)
    if not len(rows) or not len(sites):
        return None
    outlook = appraisal.outlook
    movers = Guns(*(column[rows, None] for column in appraisal.guns))
    change = outlook.effect(movers._replace(junction=sites), 0.0) - appraisal.effects[rows, None]
    if links:
        effects, partners = prospects(battle, appraisal, float(outlook.link_damage(movers).min()))
        # It cannot be both ends of a Link.
        change += effects[sites] * (partners[sites] != rows[:, None])[..., None, None]
    worth = appraisal.worth(change)
    mover, site = np.unravel_index(worth.argmax(), worth.shape)
    if worth[mover, site] < _LEAST_MOVE_GAIN:
        return None
    return MoveConduit(appraisal.ids[rows[mover]], int(sites[site]))


def _free_sites(appraisal: Appraisal) -> Ints:
    sites = appraisal.outlook.sites
    return sites[appraisal.row_at[sites] < 0]

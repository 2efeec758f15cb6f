"""What the expert builds and where, which Conduit it upgrades, and which it swaps for a Hammer."""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.bots.linking import prospects
from stormgate.modes.defense.bots.outlook import LEGENDARY, ORDINARY, POUNDER, Guns
from stormgate.modes.defense.commands import (
    PlaceConduit,
    PlaceHammer,
    SellConduit,
    UpgradeConduit,
)
from stormgate.modes.defense.conduits import conduit_price, hammer_price

# A Link that is only possible counts for less than one that is made: it has still to be paid for.
_PROSPECT_SHARE = 0.5
# A new Conduit also earns Energy, and its first upgrades are the cheapest.
_GROWTH = 1.3
# A swap must take away this share of the danger.
_LEAST_SWAP_GAIN = 0.03


def best_placement(battle: Battle, appraisal: Appraisal, makes: list[int], links: bool) -> Offer | None:
    """Places are few, so what to build and where goes by what it will grow into."""
    if (
        len(appraisal.ids) >= battle.spec.arsenal.conduit.limit
        or not len(sites := appraisal.free_sites)
        or not makes
    ):
        return None
    outlook = appraisal.outlook
    linked = outlook.fronts.nothing(len(sites))
    if links:
        damage = float(outlook.link_damage(_new(sites, ORDINARY))[0])
        linked = _PROSPECT_SHARE * prospects(battle, appraisal, damage)[0][sites]
    grown = np.array([appraisal.worth(_grown(battle, appraisal, sites, make) + linked) for make in makes])
    make, site = np.unravel_index(grown.argmax(), grown.shape)
    worth = _GROWTH * float(
        appraisal.worth(_added(appraisal, _new(sites[site, None], makes[make])) + linked[site])[0]
    )
    price, place = (hammer_price, PlaceHammer) if makes[make] == POUNDER else (conduit_price, PlaceConduit)
    return Offer(worth / max(price(battle).amount, 1), place(int(sites[site])))


def best_upgrade(battle: Battle, appraisal: Appraisal) -> Offer | None:
    if battle.locked("upgrades", None):
        return None
    offers, hammers = [], appraisal.hammers
    for stat, upgrade in battle.spec.arsenal.upgrades.items():
        levels = getattr(appraisal.guns, stat)
        if not (below_top := levels < upgrade.levels).any():
            continue
        better = appraisal.guns._replace(**{stat: levels + below_top})
        change = appraisal.refit(better)
        if stat != "damage" and below_top[hammers].any():
            pounds = appraisal.outlook.pounds(Guns(*(column[hammers] for column in better)))
            change[hammers] += appraisal.repounding(pounds - appraisal.own_pounds)
        prices = [max(formulas.upgrade_price(upgrade, level), 1) for level in range(levels.max() + 1)]
        worth = appraisal.worth(change) / np.take(prices, levels)
        row = np.where(below_top, worth, -np.inf).argmax()
        offers.append(Offer(worth[row], UpgradeConduit(appraisal.ids[row], stat)))
    return max(offers, key=lambda offer: offer.worth, default=None)


def best_swap(battle: Battle, appraisal: Appraisal, makes: list[int]) -> SellConduit | None:
    """Of an unlinked Conduit for a Hammer, or the other way. After the sale, a placement does the rest."""
    guns, sales = appraisal.guns, []
    for make in makes:
        rows = ((appraisal.link_counts == 0) & (guns.make != make) & (guns.make != LEGENDARY)).nonzero()[0]
        if not len(rows):
            continue
        lost = -appraisal.effects[rows]
        if make != POUNDER:
            lost += appraisal.repounding(-appraisal.outlook.pounds(appraisal.rows(rows)))
        in_its_place = appraisal.worth(lost + _grown(battle, appraisal, guns.junction[rows], make))
        elsewhere = appraisal.worth(lost[:, None] + _grown(battle, appraisal, appraisal.free_sites, make))
        worth = np.maximum(in_its_place, elsewhere.max(axis=1, initial=-np.inf))
        sales.append((worth.max(), appraisal.ids[rows[worth.argmax()]]))
    gain, conduit = max(sales, default=(0.0, 0))
    return SellConduit(conduit) if gain >= _LEAST_SWAP_GAIN else None


def _new(sites: Ints, make: int) -> Guns:
    zeros = np.zeros_like(sites)
    return Guns(sites, zeros + make, zeros, zeros, zeros, zeros, zeros)


def _added(appraisal: Appraisal, guns: Guns) -> Floats:
    """The effect of each, if it were built. They are of one make."""
    if (guns.make == POUNDER).any():
        return appraisal.repounding(appraisal.outlook.pounds(guns))
    return appraisal.outlook.effect(guns, 0.0)


def _grown(battle: Battle, appraisal: Appraisal, sites: Ints, make: int) -> Floats:
    """The effect of a new one on each site, with a middling Conduit's levels and the element that suits."""
    guns, new = appraisal.guns, _new(sites, make)
    if appraisal.ids:
        middling = np.sort([guns.damage, guns.range, guns.speed])[:, len(appraisal.ids) // 2]
        new = Guns(*new[: -len(middling)], *(np.full_like(sites, level) for level in middling))
    owned = battle.state.holdings.elements
    if make == POUNDER or not owned:
        return _added(appraisal, new)
    elements = np.array([appraisal.outlook.elements.index(element) for element in owned], np.int64)
    effects = _added(appraisal, new._replace(element=elements[:, None]))
    best: Floats = effects[appraisal.worth(effects).argmax(axis=0), np.arange(len(sites))]
    return best

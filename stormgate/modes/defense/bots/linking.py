"""How the expert makes Links, and trades a poor one for a better once it has all it may."""

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.commands import CreateLink, RemoveLink
from stormgate.modes.defense.links import link_price
from stormgate.modes.defense.perks import link_limit

# A trade costs Charge, so it must take away this share of the danger.
_LEAST_GAIN = 0.02


def best_link_change(battle: Battle, appraisal: Appraisal) -> Offer | None:
    outlook = appraisal.outlook
    rows = appraisal.row_at[outlook.gap_ends]
    free = (_has_room(battle, appraisal)[rows].all(axis=1) & ~appraisal.gap_taken).nonzero()[0]
    if not len(free) or not link_limit(battle):
        return None
    damage = outlook.link_damage(appraisal.guns)[rows[free]].sum(axis=1)
    gained = appraisal.crossings(outlook.gap_weight[free], damage)
    price = max(link_price(battle).amount, 1)
    if len(appraisal.link_ids) < link_limit(battle):
        worth = appraisal.worth(gained)
        first, second = (appraisal.ids[row] for row in rows[free[worth.argmax()]])
        return Offer(worth.max() / price, CreateLink(first, second)) if worth.max() > 0 else None
    trades = appraisal.worth(gained - appraisal.link_effects()[:, None]).max(axis=1)
    if trades.max() < _LEAST_GAIN:
        return None
    return Offer(trades.max() / price, RemoveLink(appraisal.link_ids[trades.argmax()]))


def prospects(battle: Battle, appraisal: Appraisal, link_damage: float) -> tuple[Floats, Ints]:
    """By junction: what the best Link from a Conduit there would add, and the row of its other end.

    At the limit, that is less the poorest Link, which it would replace.
    """
    outlook, count = appraisal.outlook, len(appraisal.row_at)
    effects, partners = np.zeros((count, *appraisal.total.shape)), np.full(count, -1, np.int64)
    others = appraisal.row_at[outlook.gap_ends[:, ::-1]]
    gap, side = (_has_room(battle, appraisal)[others] & ~appraisal.gap_taken[:, None]).nonzero()
    if not len(gap) or not link_limit(battle):
        return effects, partners
    junction, other = outlook.gap_ends[gap, side], others[gap, side]
    gained = appraisal.crossings(
        outlook.gap_weight[gap], outlook.link_damage(appraisal.guns)[other] + link_damage
    )
    if len(appraisal.link_ids) >= link_limit(battle):
        standing = appraisal.link_effects()
        gained -= standing[appraisal.worth(-standing).argmax()]
    worth = appraisal.worth(gained)
    order = np.lexsort((-worth, junction))
    best = order[np.unique(junction[order], return_index=True)[1]]
    best = best[worth[best] > _LEAST_GAIN]
    effects[junction[best]], partners[junction[best]] = gained[best], other[best]
    return effects, partners


def _has_room(battle: Battle, appraisal: Appraisal) -> Bools:
    """By row. The extra last one answers for an empty junction."""
    return np.append(appraisal.link_counts < battle.spec.arsenal.link.per_conduit, False)

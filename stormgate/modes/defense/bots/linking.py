"""How the expert makes Links, and trades a poor one for a better once it has all it may."""

from stormgate.match.commands import Command
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal
from stormgate.modes.defense.bots.survey import Pair
from stormgate.modes.defense.commands import CreateLink, RemoveLink
from stormgate.modes.defense.links import link_price
from stormgate.modes.defense.state import CHARGE

# A trade costs Charge, so this share of the new Link's worth must be clear gain.
_LEAST_GAIN = 0.15


def next_link_change(battle: Battle, appraisal: Appraisal) -> Command | None:
    if "links" not in battle.state.unlocked or battle.state.balances[CHARGE] < link_price(battle).amount:
        return None
    free = _free_gaps(battle, appraisal)
    if not free:
        return None
    best = max(free, key=lambda pair: appraisal.worth(appraisal.crossings(pair)))
    if len(appraisal.links) < battle.spec.arsenal.link.limit:
        return CreateLink(*(appraisal.conduits[junction].id for junction in best))
    if battle.fighting or not appraisal.links:
        return None
    gained = appraisal.crossings(best)
    trades = {pair: appraisal.worth(gained, appraisal.crossings(pair)) for pair in appraisal.links}
    worst = max(trades, key=trades.__getitem__)
    return (
        RemoveLink(appraisal.links[worst]) if trades[worst] > _LEAST_GAIN * appraisal.worth(gained) else None
    )


def _free_gaps(battle: Battle, appraisal: Appraisal) -> list[Pair]:
    most = battle.spec.arsenal.link.per_conduit
    spare = {junction for junction in appraisal.conduits if len(appraisal.links_at(junction)) < most}
    return [pair for pair in appraisal.survey.gaps if spare.issuperset(pair) and pair not in appraisal.links]

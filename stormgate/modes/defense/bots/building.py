"""How the expert spends Energy: on whatever lowers the danger most for its price."""

from collections.abc import Iterator

from stormgate.match.commands import Command
from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import NEW_CONDUIT, Appraisal
from stormgate.modes.defense.commands import PlaceConduit, UpgradeConduit
from stormgate.modes.defense.conduits import conduit_price

Offer = tuple[float, Command]  # worth for each point of Energy, and the purchase

# A Link that is only possible counts for less than one that is made: it has still to be paid for.
_PROSPECT_SHARE = 0.5


def best_purchase(battle: Battle, appraisal: Appraisal) -> Command | None:
    """It may not be affordable yet, in which case it is worth saving for."""
    offers = [*_placements(battle, appraisal), *_upgrades(battle, appraisal)]
    return max(offers, key=lambda offer: offer[0])[1] if offers else None


def _placements(battle: Battle, appraisal: Appraisal) -> Iterator[Offer]:
    arsenal = battle.spec.arsenal
    if len(appraisal.conduits) >= arsenal.conduit.limit:
        return
    price = max(conduit_price(battle).amount, 1)
    for index, junction in enumerate(battle.board.junctions):
        if (
            index not in appraisal.conduits
            and junction.line in appraisal.open_lines
            and not junction.expansion
        ):
            worth = appraisal.worth(appraisal.shots(index, NEW_CONDUIT))
            yield (worth + _link_prospect(battle, appraisal, index)) / price, PlaceConduit(index)


def _link_prospect(battle: Battle, appraisal: Appraisal, junction: int) -> float:
    """What a Conduit there is worth for the best Link that it would allow."""
    if len(appraisal.links) >= battle.spec.arsenal.link.limit:
        return 0.0
    pairs = ((min(junction, other), max(junction, other)) for other in appraisal.conduits)
    worths = (appraisal.worth(appraisal.crossings(pair)) for pair in pairs if pair in appraisal.survey.gaps)
    return _PROSPECT_SHARE * max(worths, default=0.0)


def _upgrades(battle: Battle, appraisal: Appraisal) -> Iterator[Offer]:
    if "upgrades" not in battle.state.unlocked:
        return
    for junction, conduit in appraisal.conduits.items():
        for stat, upgrade in battle.spec.arsenal.upgrades.items():
            level = conduit.levels[stat]
            if level >= upgrade.levels:
                continue
            gained = [appraisal.shots(junction, conduit.levels | {stat: level + 1})]
            if stat == "damage":
                rise = appraisal.shot_damage(level + 1) - appraisal.shot_damage(level)
                gained += [appraisal.crossings(pair, rise) for pair in appraisal.links_at(junction)]
            worth = appraisal.worth(appraisal.total(gained), appraisal.shots(junction, conduit.levels))
            yield worth / max(formulas.upgrade_price(upgrade, level), 1), UpgradeConduit(conduit.id, stat)

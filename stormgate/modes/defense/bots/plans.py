"""What the expert wants next for its defence, worked out again only when something has changed."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from stormgate.combat.world import World
from stormgate.match.commands import Command
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots import attuning, building
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.bots.builds import Build
from stormgate.modes.defense.bots.linking import best_link_change
from stormgate.modes.defense.bots.outlook import Outlook

T = TypeVar("T")


class Plan(NamedTuple):
    """An offer may not be affordable yet, in which case it is worth saving for."""

    attunement: Command | None
    priority: Command | None
    move: Command | None
    for_charge: Offer | None
    for_energy: Offer | None


class _Latest(Generic[T]):
    """The last answer for each match. A key holds all that the answer depends on, so this is no memory."""

    def __init__(self) -> None:
        self._answers: WeakKeyDictionary[World, tuple[Hashable, T]] = WeakKeyDictionary()

    def get(self, battle: Battle, key: Hashable, work: Callable[[], T]) -> T:
        known = self._answers.get(battle.world)
        if known is None or known[0] != key:
            known = self._answers[battle.world] = key, work()
        return known[1]


_outlooks: _Latest[Outlook] = _Latest()
_plans: _Latest[Plan] = _Latest()


def plan(battle: Battle, build: Build) -> Plan:
    state, links = battle.state, battle.world.links
    season = state.waves_done, state.last_overflow_after, state.holdings.advanced, *state.legacy.perks.items()
    standing = (
        tuple((c.id, c.junction, c.element, c.priority, *c.levels.values()) for c in state.conduits.values()),
        (links.id.tobytes(), links.first.tobytes(), links.second.tobytes()),
        (*state.unlocked, *state.holdings.elements, battle.fighting),
    )
    outlook = _outlooks.get(battle, season, lambda: Outlook(battle))
    return _plans.get(battle, (build, season, standing), lambda: _think(battle, outlook, build))


def _think(battle: Battle, outlook: Outlook, build: Build) -> Plan:
    appraisal = Appraisal(battle, outlook)
    links = build.links and "links" in battle.state.unlocked
    worths = attuning.element_worths(appraisal)
    link_change = best_link_change(battle, appraisal) if links else None
    # Moves wait for the break, and for the Link that the last move was for.
    may_move = not battle.fighting and not link_change
    return Plan(
        attuning.best_attunement(battle, appraisal, worths, build),
        attuning.next_priority(battle, appraisal),
        building.best_move(battle, appraisal, links) if may_move else None,
        _best(link_change, *attuning.charge_offers(battle, appraisal, worths, build)),
        _best(building.best_placement(battle, appraisal, links), building.best_upgrade(battle, appraisal)),
    )


def _best(*offers: Offer | None) -> Offer | None:
    return max(filter(None, offers), key=lambda offer: offer.worth, default=None)

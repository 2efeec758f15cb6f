"""What the expert wants next for its defence, worked out again only when something has changed."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary, proxy

from stormgate.combat.world import World
from stormgate.match.commands import Command
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots import attuning, building, moving
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.bots.builds import HAMMER, Build
from stormgate.modes.defense.bots.linking import best_link_change
from stormgate.modes.defense.bots.outlook import ORDINARY, POUNDER, Outlook

T = TypeVar("T")


class Plan:
    """Each part is worked out when it is first asked for. An offer may not be affordable yet."""

    def __init__(self, battle: Battle, outlook: Outlook, build: Build) -> None:
        # The cache must not keep a finished match alive.
        self._battle, self._build = proxy(battle), build
        self._appraisal = Appraisal(battle, outlook)
        self._links = build.links and not battle.locked("links", None)
        self._makes = [ORDINARY] * (not battle.barred("conduits", None))
        self._makes += [POUNDER] * (build.hammers and not battle.locked(HAMMER, None))

    @cached_property
    def attunement(self) -> Command | None:
        return attuning.best_attunement(self._battle, self._appraisal, self._build)

    @cached_property
    def priority(self) -> Command | None:
        return attuning.next_priority(self._battle, self._appraisal)

    @cached_property
    def move(self) -> Command | None:
        # Moves wait for the break, and for the Link that the last move was for.
        if self._battle.fighting or self._link_change:
            return None
        return moving.best_move(self._battle, self._appraisal, self._links)

    @cached_property
    def swap(self) -> Command | None:
        # A sale loses half the price, which is nothing once there is nothing more to buy.
        if self._battle.fighting or self.for_energy:
            return None
        return building.best_swap(self._battle, self._appraisal, self._makes)

    @cached_property
    def for_charge(self) -> Offer | None:
        return _best(self._link_change, *attuning.charge_offers(self._battle, self._appraisal, self._build))

    @cached_property
    def for_energy(self) -> Offer | None:
        placement = building.best_placement(self._battle, self._appraisal, self._makes, self._links)
        return _best(placement, building.best_upgrade(self._battle, self._appraisal))

    @cached_property
    def _link_change(self) -> Offer | None:
        return best_link_change(self._battle, self._appraisal) if self._links else None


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
    outlook = _outlooks.get(battle, (build, season), lambda: Outlook(battle, build))
    return _plans.get(battle, (build, season, standing), lambda: Plan(battle, outlook, build))


def _best(*offers: Offer | None) -> Offer | None:
    return max(filter(None, offers), key=lambda offer: offer.worth, default=None)

"""Which elements and tier 3 the expert buys, which Conduits get them, and how they aim."""

from collections.abc import Iterator

import numpy as np

from stormgate.combat.table import Floats
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.bots.builds import ELEMENT_SHARE, Build
from stormgate.modes.defense.bots.outlook import SHOTS
from stormgate.modes.defense.commands import Attune, BuyElement, ChooseAdvanced, SetPriority

_LEAST_GAIN = 0.002
# Puts the build's own element early in the queue for Charge.
_NAMED_ELEMENT_GAIN = 0.1
# What it expects tier 3 to add to its shots.
_ADVANCED_GAIN = 0.3
# A Conduit whose range ends further than this from the Gate spreads its fire. Enemies then live to
# meet every Conduit and Link, and fewer shots are wasted on the dying.
_SPREADS_FROM = 40.0
_SPREADING = "nearest"


def element_worths(appraisal: Appraisal) -> Floats:
    """Of each element on each Conduit, in place of what it has."""
    elements = np.arange(len(appraisal.outlook.elements), dtype=np.int64)[:, None]
    worth = appraisal.worth_of_refit(appraisal.guns._replace(element=elements))
    return np.where(appraisal.guns.legendary, 0.0, worth)


def charge_offers(battle: Battle, appraisal: Appraisal, worths: Floats, build: Build) -> Iterator[Offer]:
    state, arsenal = battle.state, battle.spec.arsenal
    elements = appraisal.outlook.elements
    owned = [element is None or element in state.holdings.elements for element in elements]
    gains = np.maximum(worths - worths[owned].max(axis=0), 0.0)
    for (element, spec), gain in zip(arsenal.elements.items(), gains[1:], strict=True):
        if element in state.holdings.elements:
            continue
        if state.waves_done >= battle.spec.progression.unlocks[element].waves:
            # Even one that is no use yet is bought in the end: its Mastery may tip the scales.
            worth = max(gain.sum(), _NAMED_ELEMENT_GAIN if element == build.element else 0.0)
            yield Offer(worth / max(spec.price, 1), BuyElement(element))
    choices = arsenal.advanced.choices
    if "advanced" in state.unlocked and choices and not state.holdings.advanced:
        more = np.zeros_like(appraisal.total)
        more[SHOTS] = appraisal.total[SHOTS] * _ADVANCED_GAIN
        choice = build.advanced if build.advanced in choices else choices[0]
        yield Offer(float(appraisal.worth(more)) / max(arsenal.advanced.price, 1), ChooseAdvanced(choice))


def best_attunement(battle: Battle, appraisal: Appraisal, worths: Floats, build: Build) -> Attune | None:
    elements, guns = appraisal.outlook.elements, appraisal.guns
    owned = battle.state.holdings.elements
    if not owned or not appraisal.ids:
        return None
    may_change = (guns.legendary == 0) & ((guns.element == 0) | (not battle.fighting))
    allowed = np.array([element in owned for element in elements])[:, None] & may_change
    least = _LEAST_GAIN
    if build.element in owned:
        wanted = elements.index(build.element)
        carriers = guns.element == wanted
        spare = carriers.sum() - ELEMENT_SHARE * len(carriers)
        if spare < 0:
            allowed &= (np.arange(len(elements)) == wanted)[:, None] & ~carriers
            least = -np.inf
        elif spare < 1:
            allowed &= ~carriers
    worths = np.where(allowed, worths, -np.inf)
    element, row = np.unravel_index(worths.argmax(), worths.shape)
    # Any element is better than none, however little that Conduit matters for now.
    if worths[element, row] <= (least if guns.element[row] else min(least, 0.0)):
        return None
    return Attune(appraisal.ids[row], elements[element])


def next_priority(battle: Battle, appraisal: Appraisal) -> SetPriority | None:
    way_left = appraisal.outlook.way_left(appraisal.guns).tolist()
    for conduit, left in zip(battle.state.conduits.values(), way_left, strict=True):
        wanted = _SPREADING if left > _SPREADS_FROM else "first"
        if conduit.priority != wanted:
            return SetPriority(conduit.id, wanted)
    return None

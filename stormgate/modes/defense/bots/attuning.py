"""Which elements and tier 3 the expert buys, which Conduits get them, and how they aim."""

from collections.abc import Iterator

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.bots.builds import ELEMENT_SHARE, Build
from stormgate.modes.defense.bots.fronts import SHOTS
from stormgate.modes.defense.bots.outlook import ORDINARY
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


def charge_offers(battle: Battle, appraisal: Appraisal, build: Build) -> Iterator[Offer]:
    state, arsenal = battle.state, battle.spec.arsenal
    on_sale = [
        element
        for element in arsenal.elements
        if element not in state.holdings.elements
        and not battle.barred(element, None)
        and (battle.script or state.waves_done >= battle.spec.progression.unlocks[element].waves)
    ]
    if on_sale:
        elements, worths = appraisal.outlook.elements, _element_worths(appraisal)
        owned = [element is None or element in state.holdings.elements for element in elements]
        gains = np.maximum(worths - worths[owned].max(axis=0), 0.0).sum(axis=1)
        for element in on_sale:
            # Even one that is no use yet is bought in the end: its Mastery may tip the scales.
            worth = max(
                gains[elements.index(element)], _NAMED_ELEMENT_GAIN if element == build.element else 0.0
            )
            yield Offer(worth / max(arsenal.elements[element].price, 1), BuyElement(element))
    choices = arsenal.advanced.choices
    if not battle.locked("advanced", None) and choices and not state.holdings.advanced:
        more = np.zeros_like(appraisal.total)
        more[SHOTS] = appraisal.total[SHOTS] * _ADVANCED_GAIN
        choice = build.advanced if build.advanced in choices else choices[0]
        yield Offer(float(appraisal.worth(more)) / max(arsenal.advanced.price, 1), ChooseAdvanced(choice))


def best_attunement(battle: Battle, appraisal: Appraisal, build: Build) -> Attune | None:
    elements, guns = appraisal.outlook.elements, appraisal.guns
    owned = battle.state.holdings.elements
    may_change = (guns.make == ORDINARY) & ((guns.element == 0) | (not battle.fighting))
    if not owned or not may_change.any():
        return None
    allowed = np.array([element in owned for element in elements])[:, None] & may_change
    allowed &= np.arange(len(elements))[:, None] != guns.element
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
    changes = _changes(appraisal, allowed, pairs=least > 0 and not battle.fighting)
    if build.element in owned and least > 0:
        changes = changes[
            (changes == elements.index(build.element)).sum(axis=1) >= ELEMENT_SHARE * len(appraisal.ids)
        ]
    if not len(changes):
        return None
    worths = _worths(appraisal, changes)
    best = changes[worths.argmax()]
    row = (best != guns.element).argmax()
    # Any element is better than none, however little that Conduit matters for now.
    if worths.max() <= (least if guns.element[row] else min(least, 0.0)):
        return None
    return Attune(appraisal.ids[row], elements[best[row]])


def _element_worths(appraisal: Appraisal) -> Floats:
    """Of each element on each Conduit, in place of what it has."""
    worths = np.zeros((len(appraisal.outlook.elements), len(appraisal.ids)))
    allowed = np.broadcast_to(appraisal.guns.make == ORDINARY, worths.shape)
    worths[allowed] = _worths(appraisal, _changes(appraisal, allowed, pairs=False))
    return worths


def _changes(appraisal: Appraisal, allowed: Bools, pairs: bool) -> Ints:
    """Every row's element after each single change, and each change to both ends of a Link."""
    element, row = allowed.nonzero()
    other_element, other_row = element, row
    if pairs:
        first, second = appraisal.link_rows.T
        one, other, link = (allowed[:, None, first] & allowed[None, :, second]).nonzero()
        element, other_element = np.append(element, one), np.append(element, other)
        row, other_row = np.append(row, first[link]), np.append(row, second[link])
    changes, each = np.tile(appraisal.guns.element, (len(row), 1)), np.arange(len(row))
    changes[each, row], changes[each, other_row] = element, other_element
    return changes


def _worths(appraisal: Appraisal, changes: Ints) -> Floats:
    guns, outlook = appraisal.guns, appraisal.outlook
    refits = appraisal.refit(guns._replace(element=np.arange(len(outlook.elements), dtype=np.int64)[:, None]))
    change, row = (changes != guns.element).nonzero()
    effects = outlook.fronts.nothing(len(changes))
    np.add.at(effects, change, refits[changes[change, row], row])
    linked = np.unique(change[appraisal.link_counts[row] > 0])
    effects[linked] += appraisal.reattuning(changes[linked])
    return appraisal.worth(effects)


def next_priority(battle: Battle, appraisal: Appraisal) -> SetPriority | None:
    way_left = appraisal.outlook.way_left(appraisal.guns).tolist()
    for conduit, left in zip(battle.state.conduits.values(), way_left, strict=True):
        wanted = _SPREADING if left > _SPREADS_FROM else "first"
        if conduit.priority != wanted and not conduit.hammer:
            return SetPriority(conduit.id, wanted)
    return None

"""Elements, which go to Conduits one by one, and tier 3, which is one choice for all."""

from stormgate.match.commands import FREE, Price, Verdict, refuse
from stormgate.modes.defense import conduits, events
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import Attune, BuyElement, ChooseAdvanced
from stormgate.modes.defense.state import CHARGE, Conduit


def _check_buy(battle: Battle, command: BuyElement) -> Verdict:
    element, state = battle.spec.arsenal.elements.get(command.element), battle.state
    if element is None:
        return refuse("no_element")
    if command.element in state.holdings.elements:
        return refuse("element_owned")
    price = Price(CHARGE, element.price)
    return battle.locked(command.element, price) or battle.afford(price)


def _buy(battle: Battle, command: BuyElement, cost: int) -> None:
    battle.state.holdings.elements.append(command.element)
    battle.bus.emit(events.ElementBought(command.element, cost))


def _cannot_attune(battle: Battle, conduit: Conduit, element: str | None) -> str | None:
    if conduit.hammer:
        return "hammer_no_element"
    if conduit.element == element:
        return "already_attuned" if element else "already_plain"
    # It is plain only if the pack that held its element is gone.
    if conduit.legendary and conduit.element:
        return "legendary_element"
    # A plain Conduit may take one at any time, so that one built in mid-wave is not left out.
    return "change_between_waves" if conduit.element and battle.fighting else None


def attunable(battle: Battle, command: Attune) -> list[Conduit]:
    candidates = conduits.chosen(battle, command.conduit)
    return [conduit for conduit in candidates if not _cannot_attune(battle, conduit, command.element)]


def _check_attune(battle: Battle, command: Attune) -> Verdict:
    if command.element not in (None, *battle.state.holdings.elements):
        return refuse("element_not_bought")
    reasons = {
        _cannot_attune(battle, conduit, command.element)
        for conduit in conduits.chosen(battle, command.conduit)
    }
    if None in reasons:
        return FREE
    if "change_between_waves" in reasons:
        return refuse("change_between_waves")
    return refuse(min(filter(None, reasons), default="no_conduit"))


def _attune(battle: Battle, command: Attune, _: int) -> None:
    for conduit in attunable(battle, command):
        conduit.element = command.element
        conduits.refresh(battle, conduit)
        battle.bus.emit(events.ConduitAttuned(conduit.id, command.element, *battle.point_of(conduit)))


def _check_advanced(battle: Battle, command: ChooseAdvanced) -> Verdict:
    spec, current = battle.spec.arsenal.advanced, battle.state.holdings.advanced
    if command.upgrade not in spec.choices:
        return refuse("no_upgrade")
    if command.upgrade == current:
        return refuse("already_chosen")
    price = Price(CHARGE, spec.respec_price if current else spec.price)
    return battle.locked("advanced", price) or battle.afford(price)


def _choose_advanced(battle: Battle, command: ChooseAdvanced, cost: int) -> None:
    holdings = battle.state.holdings
    battle.bus.emit(events.AdvancedChosen(command.upgrade, holdings.advanced, cost))
    holdings.advanced = command.upgrade
    conduits.refresh_all(battle)


RULES = {
    BuyElement: Rule(_check_buy, _buy, undoable=True),
    Attune: Rule(_check_attune, _attune, undoable=True),
    ChooseAdvanced: Rule(_check_advanced, _choose_advanced, undoable=True),
}

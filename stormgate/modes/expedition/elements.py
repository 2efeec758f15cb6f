"""An element's level, and the tower cards that come of it."""

from stormgate.modes.expedition import deck, events, offers
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run

FUSION = "fusion"


def can_rise(run: Run, element: str) -> bool:
    return next_card(run, element) is not None


def rising(run: Run) -> list[str]:
    """Those that the player has and that can go higher."""
    return [element for element in sorted(run.state.elements) if can_rise(run, element)]


def next_card(run: Run, element: str) -> str | None:
    level = run.state.elements.get(element, 0) + 1
    if level > len(run.spec.encounters.mine_costs):
        return None
    return next(
        (kind for kind, card in run.spec.deck.cards.items() if card.elements == (element,) * level), None
    )


def own_cards(run: Run, element: str) -> list[int]:
    """Those of the deck that its next level would upgrade."""
    piles, specs = run.state.deck, run.spec.deck.cards
    return [card for card in deck.live_cards(piles) if {*specs[piles.cards[card].kind].elements} == {element}]


def rise(run: Run, element: str, at: Hex | None = None) -> None:
    """Its card goes up a rank, or is given if there is none. Any new fusion with it is on offer."""
    state, kind = run.state, next_card(run, element)
    if kind is None:
        return
    state.elements[element] = state.elements.get(element, 0) + 1
    run.bus.emit(events.ElementRaised(element, state.elements[element], at))
    cards, own = state.deck.cards, own_cards(run, element)
    for card in own:
        cards[card].kind = kind
        run.bus.emit(events.CardUpgraded(card, kind))
    if not own:
        deck.gain(run, kind)
    offers.offer(run, offers.pick(run, FUSION, fusions(run, element)))


def fusions(run: Run, element: str) -> list[str]:
    """Those of it and the player's other elements that are not in the deck."""
    piles, held = run.state.deck, {element, *run.state.elements}
    owned = {piles.cards[card].kind for card in deck.live_cards(piles)}
    return [
        kind
        for kind, card in run.spec.deck.cards.items()
        if element in card.elements
        and len(parts := set(card.elements)) > 1
        and parts <= held
        and kind not in owned
    ]

"""Puts choices before the player, and makes those that are about cards."""

from collections.abc import Iterable

from stormgate.modes.expedition import deck
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import GOLD, Choice, Effect, Option, Topic


def offer(run: Run, choice: Choice) -> None:
    """It follows from what the player just did, so it goes before any that wait."""
    if choice.options:
        run.state.choices.insert(0, choice)


def free_card(kind: str, copies: int = 1) -> Option:
    return Option(kind, (Effect("card", kind, copies),), card=kind)


def pool(run: Run, name: str | None = None) -> list[str]:
    """The cards that the player's level allows in that free pick, or in all of them."""
    cards = run.spec.deck.cards.items()
    return [
        kind
        for kind, card in cards
        if card.pool and name in (None, card.pool) and card.from_level <= run.state.level
    ]


def some(run: Run, kinds: list[str]) -> list[str]:
    most = run.spec.deck.offered
    return kinds if len(kinds) <= most else run.chance["offers"].shuffled(kinds)[:most]


def stock(run: Run) -> list[str]:
    """Of a shop: from different pools, for as long as there are any."""
    cards, kinds = run.spec.deck.cards, run.chance["offers"].shuffled(pool(run))
    firsts = {cards[kind].pool: kind for kind in reversed(kinds)}.values()
    return sorted(kinds, key=lambda kind: kind not in firsts)[: run.spec.deck.offered]


def pick(run: Run, subject: str, kinds: list[str]) -> Choice:
    return Choice(Topic.CARD, subject, tuple(map(free_card, some(run, kinds))), may_decline=True)


def shop(run: Run, seller: str, stock: Iterable[str], at: Hex | None) -> Choice:
    cards = run.spec.deck.cards
    options = (Option(kind, free_card(kind).effects, {GOLD: cards[kind].price}, kind) for kind in stock)
    return Choice(Topic.SHOP, seller, tuple(options), may_decline=True, at=at)


def thinning(run: Run, building: str, at: Hex) -> Choice:
    """An option's name is its card's id. Of cards that are alike, it is one that would be missed least."""
    piles, alike = run.state.deck, {}
    for card in sorted(deck.live_cards(piles), key=lambda card: (card in piles.discard, card in piles.draw)):
        alike[piles.cards[card].kind, piles.cards[card].plays_left or 0] = card
    fee = {GOLD: run.spec.deck.thinning_fee}
    options = (Option(str(card), cost=fee, card=kind) for (kind, _), card in sorted(alike.items()))
    return Choice(Topic.THIN, building, tuple(options), may_decline=True, at=at)

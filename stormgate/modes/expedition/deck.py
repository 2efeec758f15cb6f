"""Moves cards between the piles: drawing, holding, redrawing, gaining and exhausting."""

from stormgate.match.commands import FREE, Price, Verdict, refuse
from stormgate.modes.expedition import events, purse
from stormgate.modes.expedition.bonuses import DRAW
from stormgate.modes.expedition.commands import HoldCard, Redraw
from stormgate.modes.expedition.run import Rule, Run
from stormgate.modes.expedition.state import GOLD, Card, Deck, Phase


def hand_size(run: Run) -> int:
    """How many the next round deals, besides those that are held."""
    state, buildings = run.state, run.spec.land.buildings
    more = sum(buildings[building.kind].draws for building in run.land.buildings.values())
    return min(
        run.spec.deck.draw + more + state.boons.get(DRAW, 0) + (state.study > 0), run.spec.deck.largest_hand
    )


def live_cards(deck: Deck) -> list[int]:
    return sorted(deck.draw + deck.hand + deck.discard)


def deal(run: Run) -> None:
    """A new round's hand. A hold has now done its work, and its fee is gone."""
    _discard_unheld(run)
    run.state.deck.held = []
    _draw(run, hand_size(run))
    run.state.study = max(run.state.study - 1, 0)


def gain(run: Run, kind: str) -> None:
    """It goes where it can be played soonest."""
    deck = run.state.deck
    card = len(deck.cards)
    deck.cards.append(Card(kind, run.spec.deck.cards[kind].plays))
    to_hand = run.playing and len(deck.hand) < run.spec.deck.largest_hand
    (deck.hand if to_hand else deck.draw).append(card)
    run.bus.emit(events.CardGained(card, kind))


def spend(run: Run, card: int) -> None:
    """After it has been played."""
    deck = run.state.deck
    played = deck.cards[card]
    if played.plays_left is not None:
        played.plays_left -= 1
    if played.plays_left == 0:
        exhaust(run, card)
    else:
        _take_out(run, card)
        deck.discard.append(card)


def exhaust(run: Run, card: int) -> None:
    _take_out(run, card)
    run.state.deck.exhausted.append(card)
    run.bus.emit(events.CardExhausted(card, run.state.deck.cards[card].kind))


def refund(run: Run, card: int) -> int:
    """The Gold that comes back when it leaves the hand or is let go."""
    return run.spec.deck.hold_fee if card in run.state.deck.held else 0


def _take_out(run: Run, card: int) -> None:
    deck = run.state.deck
    _let_go(run, card)
    next(pile for pile in (deck.hand, deck.draw, deck.discard) if card in pile).remove(card)


def _let_go(run: Run, card: int) -> None:
    if card in run.state.deck.held:
        purse.change(run, GOLD, refund(run, card), "hold")
        run.state.deck.held.remove(card)


def _discard_unheld(run: Run) -> None:
    deck = run.state.deck
    going = [card for card in deck.hand if card not in deck.held]
    deck.hand, deck.discard = [card for card in deck.hand if card in deck.held], deck.discard + going
    if going:
        run.bus.emit(events.CardsDiscarded(tuple(going)))


def _draw(run: Run, count: int) -> None:
    deck, drawn = run.state.deck, []
    for _ in range(
        min(count, run.spec.deck.largest_hand - len(deck.hand), len(deck.draw) + len(deck.discard))
    ):
        if not deck.draw:
            deck.draw, deck.discard = run.chance["deck"].shuffled(deck.discard), []
            run.bus.emit(events.DeckShuffled())
        drawn.append(deck.draw.pop())
    deck.hand += drawn
    if drawn:
        run.bus.emit(events.CardsDrawn(tuple(drawn)))


def _fee(run: Run, gold: int) -> Verdict:
    verdict = purse.affords(run, {GOLD: gold})
    return Verdict(Price(GOLD, gold)) if verdict.allowed else verdict


def _check_hold(run: Run, command: HoldCard) -> Verdict:
    deck = run.state.deck
    if command.card not in deck.hand or run.state.phase is Phase.DRAFT:
        return refuse("not_in_hand")
    if command.held == (command.card in deck.held):
        return refuse("already_held" if command.held else "not_held")
    return _fee(run, run.spec.deck.hold_fee) if command.held else FREE


def _hold(run: Run, command: HoldCard) -> None:
    if command.held:
        purse.change(run, GOLD, -run.spec.deck.hold_fee, "hold")
        run.state.deck.held.append(command.card)
    else:
        _let_go(run, command.card)
    run.bus.emit(events.CardHeld(command.card, command.held))


def _check_redraw(run: Run, _: Redraw) -> Verdict:
    deck, price = run.state.deck, Price(GOLD, run.spec.deck.redraw_fee)
    if not run.playing:
        return refuse("between_rounds", price)
    if len(deck.hand) == len(deck.held):
        return refuse("nothing_to_redraw", price)
    return _fee(run, price.amount) if deck.draw or deck.discard else refuse("nothing_to_draw", price)


def _redraw(run: Run, _: Redraw) -> None:
    """The new cards are drawn first, so that the fee never buys the same ones back while there are others."""
    purse.change(run, GOLD, -run.spec.deck.redraw_fee, "redraw")
    deck = run.state.deck
    going = [card for card in deck.hand if card not in deck.held]
    deck.hand = [card for card in deck.hand if card in deck.held]
    run.bus.emit(events.CardsDiscarded(tuple(going)))
    fresh = min(len(going), len(deck.draw) + len(deck.discard))
    _draw(run, fresh)
    deck.discard += going
    _draw(run, len(going) - fresh)


RULES = {HoldCard: Rule(_check_hold, _hold), Redraw: Rule(_check_redraw, _redraw)}

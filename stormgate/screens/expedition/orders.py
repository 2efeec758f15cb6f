"""What a click or a press on a hex does, and the keys that work on the hand."""

from stormgate.modes.expedition import sites
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import Topic
from stormgate.screens.expedition.session import Session, card_control

_SERVICES = (Topic.SITE, Topic.SHOP, Topic.THIN, Topic.RESEARCH)


def use(session: Session, place: Hex) -> None:
    land = session.run.land
    if (option := option_at(session, place)) is not None:
        session.choose(option)
    elif session.picking:
        session.complain(session.text("expedition.aim.pick_lit"))
    elif session.held_card is not None:
        session.play_card(place)
    elif not (session.choice or session.watching) and place in sites.visitable(session.run):
        session.visit(place)
    else:
        stands = place in land.towers or place in land.buildings or place in land.sites or place == land.base
        session.select(place if stands and place != session.selected else None)


def option_at(session: Session, place: Hex) -> int | None:
    """Of a choice that is answered on the map."""
    options = session.choice.options if session.choice and session.picking else ()
    return next((number for number, option in enumerate(options) if option.at == place), None)


def card_of(session: Session, control: str | None) -> int | None:
    return next((card for card in session.state.deck.hand if card_control(card) == control), None)


def card_in_question(session: Session) -> int | None:
    """The one under the mouse or the focus, or else the one being aimed."""
    interface = session.services.interface
    card = card_of(session, interface.pointed)
    return session.held_card if card is None else card


def reads_a_card(session: Session) -> bool:
    """Whether one is lifted, with its notes beside it."""
    return not session.dragging and card_in_question(session) != session.held_card


def hold(session: Session) -> None:
    if (card := card_in_question(session)) is None:
        session.complain(session.text("expedition.aim.hold_which"))
    else:
        session.toggle_hold(card)


def step_card(session: Session, steps: int) -> None:
    """Even to one that cannot be played, since it may be read or held."""
    hand, held = session.state.deck.hand, session.held_card
    if hand and not session.choice:
        session.lift(hand[(hand.index(held) + steps if held in hand else min(steps, 0)) % len(hand)])


def can_walk_away(session: Session) -> bool:
    """Whether the open choice is of a place that can be visited again, so that declining loses nothing."""
    choice, land = session.choice, session.run.land
    if choice is None or not choice.may_decline or choice.topic not in _SERVICES:
        return False
    return choice.at in land.sites or choice.at in land.buildings

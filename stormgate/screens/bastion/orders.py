"""What the player's clicks and keys do: taking a piece up, turning it and putting it down."""

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.bastion import purse, wares
from stormgate.modes.bastion.commands import (
    CallWave,
    ChooseBoon,
    Drop,
    Lift,
    Overload,
    PlacePiece,
    Reroll,
    SellPiece,
    SkipDraft,
)
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.previews import ON_OFFER
from stormgate.modes.bastion.state import Piece, Spot
from stormgate.screens.bastion.hand import Stall, boon_control, grasp
from stormgate.screens.bastion.session import Session


def use(session: Session, cell: Cell) -> None:
    """A click or a press on the field."""
    piece = session.run.network.owners.get(cell)
    if session.hand:
        put_down(session)
    elif session.aiming_overload:
        fire_overload(session, cell[0])
    elif piece is not None:
        use_piece(session, piece, cell)
    elif session.mutation:
        session.react(refuse("pick_a_piece"))


def use_piece(session: Session, id_: int, by: Cell | None = None) -> None:
    """One on the board, or in the tray. With another in hand, the tray takes that."""
    if session.mutation:
        if session.attempt(session.mutation.command(id_), session.mutation.control):
            put_back(session)
    elif session.hand:
        stow(session)
    elif _may_lift(session, id_):
        piece = session.state.pieces[id_]
        _take_up(session, id_, piece, by)


def availability(session: Session, stall: Stall) -> Verdict:
    """With the lowest price that it has for any piece."""
    run, offer = session.run, stall.offer(session.state)
    if offer is None or offer.ware == "piece":
        return session.match.check(stall.command())
    verdicts = [session.match.check(stall.command(id_)) for id_ in session.state.pieces]
    if priced := [verdict for verdict in verdicts if verdict.allowed or verdict.price]:
        return min(priced, key=lambda verdict: verdict.price.amount if verdict.price else 0)
    price = purse.affords(run, wares.price(run, offer)).price if stall.where == "market" else None
    return refuse("between_waves" if session.fighting else "suits_no_piece", price)


def use_offer(session: Session, stall: Stall) -> None:
    """Takes it up to be tried, or puts it back."""
    offer, again = stall.offer(session.state), stall == session.stall
    put_back(session)
    verdict = refuse("watching") if session.watching else availability(session, stall)
    if again or offer is None:
        return
    if not verdict.allowed:
        session.react(verdict, stall.control)
    elif offer.ware == "piece" and offer.shape and offer.type:
        _take_up(session, ON_OFFER, Piece(offer.shape, offer.type), None, stall)
    else:
        session.mutation, session.refusal = stall, None
        session.services.sound.play("select")


def turn(session: Session, steps: int) -> None:
    """In a break, a piece that is only pointed at is taken up first."""
    if not (session.holding or session.fighting) and (id_ := session.pointed) is not None:
        use_piece(session, id_, session.cursor)
    if session.hand:
        session.hand = session.hand.turned(steps)
        session.services.sound.play("notch")


def put_down(session: Session) -> None:
    """One that cannot go there goes back to where it was, at no cost."""
    preview = session.preview
    if preview and preview.verdict.allowed and (spot := preview.piece.spot):
        _commit(session, spot)
    else:
        if not session.by_mouse and session.hand and session.hand.piece.spot is None:
            # So that one press takes it up again.
            session.services.interface.focus.name = session.held_control
        put_back(session)
        session.react(preview.verdict if preview else refuse("off_the_board"))


def stow(session: Session) -> None:
    """Into the tray: the piece in hand, or the one that is pointed at."""
    if session.fighting and (session.hand or session.pointed is not None):
        put_back(session)
        session.react(refuse("between_waves"))
    elif session.hand:
        _commit(session, None)
    elif (id_ := session.pointed) is not None:
        session.attempt(PlacePiece(id_, None))


def sell(session: Session) -> None:
    """Only what is in hand, so that no stray press loses a piece. An improved one takes two presses."""
    hand = session.hand
    if hand and (hand.piece.level > 1 or hand.piece.traits) and not (session.selling or session.fighting):
        session.selling = True
        session.react(refuse("sell_again"), "sell")
        return
    put_back(session)
    if hand and not hand.stall:
        session.attempt(SellPiece(hand.id), "sell")
    elif not hand:
        session.react(refuse("between_waves" if session.fighting else "hold_it_first"), "sell")


def put_back(session: Session) -> bool:
    """Returns whether anything was in hand or being aimed."""
    held = session.holding or session.aiming_overload
    if session.state.fight.lifted is not None and not session.watching:
        session.match.submit(Drop())
    session.hand = session.mutation = None
    session.aiming_overload = session.dragging = session.selling = False
    return held


def overload(session: Session) -> None:
    """Fires up the cursor's column. From its button, it is aimed first."""
    if session.cursor:
        fire_overload(session, session.cursor[0])
    elif not (verdict := session.match.check(Overload(0))).allowed:
        session.react(verdict, "overload")
    else:
        aiming = session.aiming_overload
        put_back(session)
        session.aiming_overload = not aiming


def fire_overload(session: Session, column: int) -> None:
    session.aiming_overload = False
    if session.fighting and session.clock.paused:
        session.react(refuse("while_paused"))
    elif session.attempt(Overload(column)):
        session.react(FREE, "overload")


def call_wave(session: Session) -> None:
    put_back(session)
    if session.attempt(CallWave(), "call wave"):
        session.clock.paused = False


def skip_draft(session: Session) -> None:
    put_back(session)
    session.attempt(SkipDraft(), "skip draft")


def reroll(session: Session) -> None:
    if not session.fighting:
        put_back(session)
    session.attempt(Reroll(), "reroll")


def choose_boon(session: Session, option: int) -> None:
    put_back(session)
    if session.attempt(ChooseBoon(option), boon_control(option)):
        # Another offer may take its place under the mouse.
        session.services.input.muffle_double_click()


def _may_lift(session: Session, id_: int) -> bool:
    """In a wave, this lifts it."""
    if session.watching or not session.fighting:
        return not session.watching
    if session.state.pieces[id_].spot is None or session.clock.paused:
        session.react(refuse("while_paused" if session.state.pieces[id_].spot else "between_waves"))
        return False
    return session.attempt(Lift(id_))


def _take_up(session: Session, id_: int, piece: Piece, by: Cell | None, stall: Stall | None = None) -> None:
    session.hand = grasp(id_, piece, session.run.spec.pieces.shapes[piece.shape], by, stall)
    session.aiming_overload, session.refusal = False, None
    if not session.fighting:
        session.services.sound.play("select")


def _commit(session: Session, spot: Spot | None) -> None:
    if (hand := session.hand) is None:
        return
    if session.fighting:
        session.attempt(Drop(spot))
    elif hand.stall is None:
        if spot != hand.piece.spot:
            session.attempt(PlacePiece(hand.id, spot))
    elif session.attempt(hand.stall.command(), hand.stall.control) and spot:
        session.attempt(PlacePiece(max(session.state.pieces), spot))
    put_back(session)

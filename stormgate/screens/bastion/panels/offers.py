"""What there is to say of a place in the draft or the market."""

from collections.abc import Iterable
from typing import NamedTuple

from stormgate.match.commands import Price, Verdict
from stormgate.modes.bastion import network, wares
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import GOLD, Offer
from stormgate.screens.bastion import describe, orders
from stormgate.screens.bastion.hand import Stall
from stormgate.screens.bastion.panels.base import Voice
from stormgate.screens.bastion.symbols import offer_symbol
from stormgate.screens.description import Description
from stormgate.ui.painter import Tip
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import Reaction


class Partner(NamedTuple):
    """A type that the player has, and the synergy that it would make."""

    type: str
    synergy: str


class Display(NamedTuple):
    stall: Stall
    offer: Offer
    words: Description
    look: Symbol
    partners: tuple[Partner, ...]
    # The lowest, and only in the market.
    price: Price | None
    verdict: Verdict
    in_hand: bool
    reaction: Reaction
    tip: Tip

    @property
    def too_dear(self) -> bool:
        return self.verdict.reason == "needs_gold"


def partners_of(run: Run, type_: str | None) -> tuple[Partner, ...]:
    owned = {piece.type for piece in run.state.pieces.values()}
    return tuple(
        Partner(other, synergy)
        for other in run.spec.pieces.types
        if type_ and other in owned
        for synergy, _, _ in network.between(run.spec.pieces, type_ or "", other)
    )


def stall_named(control: str | None) -> Stall | None:
    where, _, number = (control or "").partition(" ")
    if where not in ("draft", "market") or not number.isdigit():
        return None
    return Stall("draft" if where == "draft" else "market", int(number))


def suited_by(run: Run, offer: Offer) -> Iterable[int]:
    """The pieces that a new one would make a synergy with, or those that a mutation can change."""
    if offer.ware != "piece":
        return [id_ for id_ in run.state.pieces if wares.check(run, offer, id_).allowed]
    types = {partner.type for partner in partners_of(run, offer.type)}
    return [id_ for id_, piece in run.state.pieces.items() if piece.type in types]


def display(voice: Voice, stall: Stall) -> Display | None:
    session, offer = voice.session, stall.offer(voice.state)
    if offer is None:
        return None
    words, verdict = describe.offer(voice.text, voice.spec, offer), orders.availability(session, stall)
    partners, price = partners_of(voice.run, offer.type), None
    if stall.where == "market":
        price = verdict.price or Price(GOLD, wares.price(voice.run, offer))
    # The card in the left column tells the rest of a piece, where it has room.
    brief = offer.ware == "piece" and not session.layout.compact
    lines = [voice.text("bastion.say.sentence", words=words.gist) if brief else words.body]
    if partners:
        names = dict.fromkeys(voice.name("type", partner.type) for partner in partners)
        lines.append(voice.say("partners_tip", types=voice.text.series(names)))
    if offer.ware == "upgrade" and price:
        lines.append(voice.say("dearer_tip"))
    return Display(
        stall,
        offer,
        words,
        offer_symbol(session.services.library, offer),
        partners,
        price,
        verdict,
        stall == session.stall,
        session.reaction(stall.control),
        Tip(words.name, "\n".join(lines), session.reason(verdict)),
    )

"""What there is to say of a place in the draft or the market."""

from collections import Counter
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
from stormgate.ui.control import HighTip
from stormgate.ui.painter import Tip
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import Reaction

# A card names no more synergies than this.
_MOST_PARTNERS = 2


class Partner(NamedTuple):
    """A type that the player has, and the synergy that it would make."""

    type: str
    synergy: str


class Display(NamedTuple):
    stall: Stall
    offer: Offer
    words: Description
    look: Symbol
    # With the types that the player has most of.
    partners: tuple[Partner, ...]
    # The lowest, and only in the market.
    price: Price | None
    # Whether it costs more for some piece.
    price_varies: bool
    verdict: Verdict
    in_hand: bool
    reaction: Reaction
    tip: Tip

    @property
    def too_dear(self) -> bool:
        return self.verdict.reason == "needs_gold"


def partners_of(run: Run, type_: str | None) -> tuple[Partner, ...]:
    """The type that the player has most of comes first."""
    owned = Counter(piece.type for piece in run.state.pieces.values())
    return tuple(
        Partner(other, synergy)
        for other in sorted(run.spec.pieces.types, key=lambda each: -owned[each])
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
    run, price, dearest = voice.run, None, 0
    # A Prism makes the same synergy with many types.
    distinct: dict[str, Partner] = {}
    for partner in partners_of(run, offer.type):
        distinct.setdefault(partner.synergy, partner)
    partners = tuple(distinct.values())[:_MOST_PARTNERS]
    if stall.where == "market":
        price = verdict.price or Price(GOLD, wares.price(run, offer))
        dearest = max((wares.price(run, offer, id_) for id_ in suited_by(run, offer)), default=0)
    # The card in the left column tells the rest of a piece, where it has room.
    brief = offer.ware == "piece" and partners and not session.layout.compact
    lines = [] if brief else [words.body]
    for type_, name in partners:
        synergy = describe.synergy(voice.text, voice.spec, name, 1, 1 + run.favour("synergy"))
        lines.append(
            voice.say("partner_tip", synergy=synergy.name, type=voice.name("type", type_), bonus=synergy.gist)
        )
    if price and dearest > price.amount:
        lines.append(voice.say("dearer_tip", least=price.amount, most=dearest))
    return Display(
        stall,
        offer,
        words,
        offer_symbol(session.services.library, offer),
        partners,
        price,
        bool(price and dearest > price.amount),
        verdict,
        stall == session.stall,
        session.reaction(stall.control),
        (Tip if session.layout.compact else HighTip)(words.name, "\n".join(lines), session.reason(verdict)),
    )

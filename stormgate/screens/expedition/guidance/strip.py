"""The row of prompts that says what the keys or the pad do where the player is."""

from typing import NamedTuple

from stormgate.modes.expedition import sites
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import orders
from stormgate.screens.expedition.session import Session
from stormgate.screens.prompts import WAYS, Prompt
from stormgate.ui.legends import paint_pill
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel

SECTION = "expedition.prompt"
CARDS = "previous_card next_card"
HEIGHT, _MARGIN = 24, 3


def prompts(session: Session) -> list[Prompt]:
    """The most needed first, since a narrow strip drops the last."""
    back = "back" if session.prompts.side == "pad" else "cancel"
    turn = {Phase.PLAYER: [("end_turn", "end_turn")], Phase.CLEARED: [("go_on", "end_turn")]}
    time = [] if session.choice else turn.get(session.state.phase, [("pause", "pause")])
    if focused := session.services.interface.focus.name:
        hold = [("hold", "hold")] * (orders.card_of(session, focused) is not None)
        return [("press", "use"), *hold, ("map", back), ("steer", WAYS), *time]
    if session.picking:
        return [("pick", "use"), ("next_hex", "next_hex"), ("steer", WAYS), ("panels", "panel")]
    if session.peeking:
        return [("choice", back), ("cursor", WAYS), ("zoom", "zoom_in zoom_out")]
    if session.held_card is not None:
        return [
            ("play", "use"),
            ("next_hex", "next_hex"),
            ("put_back", back),
            ("hold", "hold"),
            ("cards", CARDS),
            ("cursor", WAYS),
        ]
    cards = [("cards", CARDS)] * bool(session.state.deck.hand)
    return [
        *_on_the_map(session),
        *cards,
        *time,
        ("panels", "panel"),
        ("places", "next_hex"),
        ("undo", "undo"),
        ("cursor", WAYS),
    ]


def _on_the_map(session: Session) -> list[Prompt]:
    if session.cursor in sites.visitable(session.run):
        return [("visit", "use")]
    return [("select", "use")] * (
        session.cursor in session.run.land.towers and session.cursor != session.selected
    )


class _Strip(NamedTuple):
    prompts: tuple[Prompt, ...]
    revision: int
    over_hand: bool


def stands_over_hand(session: Session) -> bool:
    """Whether the strip keeps clear of the words on resting cards. A raised card needs that room itself."""
    raised = session.picking or orders.card_in_question(session) is not None
    return bool(session.state.deck.hand) and not (session.by_mouse or session.layout.compact or raised)


class PromptStrip(Panel[_Strip]):
    """With a mouse the buttons show their own keys, and the strip keeps out of sight."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def model(self) -> _Strip | None:
        session = self._session
        if session.by_mouse or session.modal or session.match.outcome:
            return None
        return _Strip(tuple(prompts(session)), session.prompts.revision, stands_over_hand(session))

    def paint(self, painter: Painter, model: _Strip) -> None:
        session, layout = self._session, self._session.layout
        legends = session.prompts.legends(list(model.prompts), SECTION)
        floor = (layout.free if model.over_hand else layout.field).bottom
        paint_pill(painter, layout.free._replace(y=floor - HEIGHT - _MARGIN, height=HEIGHT), legends)

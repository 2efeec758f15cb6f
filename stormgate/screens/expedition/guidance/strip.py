"""The row of prompts that says what the keys or the pad do where the player is."""

from stormgate.modes.expedition import sites
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import orders
from stormgate.screens.expedition.session import Session
from stormgate.screens.prompts import WAYS, Prompt
from stormgate.ui.legends import fitting, line_width, paint_line
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

SECTION = "expedition.prompt"
CARDS = "previous_card next_card"
_HEIGHT, _PADDING = 24, 12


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


class PromptStrip(Panel[tuple[tuple[Prompt, ...], int]]):
    """With a mouse the buttons show their own keys, and the strip keeps out of sight."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def model(self) -> tuple[tuple[Prompt, ...], int] | None:
        session = self._session
        if session.by_mouse or session.modal or session.match.outcome:
            return None
        return tuple(prompts(session)), session.prompts.revision

    def paint(self, painter: Painter, model: tuple[tuple[Prompt, ...], int]) -> None:
        session, layout = self._session, self._session.layout
        legends = session.prompts.legends(list(model[0]), SECTION)
        shown = [legend for legend, _ in fitting(painter, legends, layout.free.width - 2 * _PADDING)]
        if shown:
            middle = layout.free.centre[0], layout.field.bottom - _HEIGHT / 2 - 3
            rect = Rect.around(middle, round(line_width(painter, shown)) + 2 * _PADDING, _HEIGHT)
            painter.box(rect, painter.colors.backdrop, painter.colors.outline, corner=_HEIGHT / 2)
            paint_line(painter, rect, shown)

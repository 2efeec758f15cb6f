"""The card of the hex that is pointed at, or else of the one that is selected."""

from functools import partial
from typing import NamedTuple

from stormgate.modes.expedition import sites
from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition.panels.base import SettledPanel
from stormgate.screens.expedition.panels.hex_facts import HexFacts
from stormgate.screens.expedition.session import Session
from stormgate.screens.hud.dossier import (
    Line,
    abridged,
    heights,
    paint_dossier,
    paint_scrolling,
)
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

PADDING, _FOOT, _GAP = 10, 26, 4
# Higher than that of a plate, since on a small canvas it lies over others.
CARD_ALPHA = 0.97


class _Card(NamedTuple):
    lines: tuple[Line, ...]
    # The selected hex, whose card stays and has buttons.
    pinned: Hex | None
    # Whether it has made way for the mouse.
    aside: bool


class HexCard(SettledPanel[_Card]):
    docked = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._facts = HexFacts(session)

    def _subject(self) -> tuple[Hex | None, bool]:
        session, land = self.session, self.run.land
        if session.held_card is not None or session.inspecting or session.modal:
            return None, False
        if session.selected is not None or (at := session.cursor) is None:
            return session.selected, False
        # Most of the map is fog or bare, and a card for that would never go away.
        if not (
            at in land.terrain or at in land.road or at in land.towers or at in land.sites or at == land.base
        ):
            return None, False
        return at, session.mouse is not None and session.layout.hex_card.inset(-PADDING).contains(
            session.mouse
        )

    def basis(self) -> object:
        return (
            super().basis(),
            self._subject(),
            self.session.selected,
            self.state.lives,
            self.state.fortification,
        )

    def build(self) -> _Card | None:
        at, aside = self._subject()
        return None if at is None else _Card(self._facts.of(at), self.session.selected, aside)

    def paint(self, painter: Painter, model: _Card) -> None:
        layout, colors = self.session.layout, painter.colors
        column, width = layout.hex_card, layout.hex_card.width - 2 * PADDING
        painter.opacity = painter.ease("appear", 1, start=0)
        if model.pinned is None:
            if model.aside:
                column = column._replace(x=layout.free.right - column.width)
                column = (
                    column.within(layout.free)
                    if layout.compact
                    else column.moved(0, layout.free.bottom - column.bottom)
                )
            lines = abridged(painter, model.lines, width, column.height - 2 * _GAP - 4)
            rect = column.split_bottom(sum(heights(painter, lines, width)) + 2 * _GAP + 4)[1]
            painter.box(rect, colors.backdrop, colors.outline, alpha=CARD_ALPHA)
            paint_dossier(painter, rect.inset(PADDING, _GAP + 1), lines)
            return
        height = sum(heights(painter, model.lines, width)) + 2 * _GAP + _FOOT + PADDING
        rect = column.split_bottom(min(height, column.height))[1]
        painter.control("hex card", rect)
        painter.box(rect, colors.backdrop, colors.charge, alpha=CARD_ALPHA, glow=5)
        body, foot = rect.split_bottom(_FOOT + PADDING)
        paint_scrolling(painter, f"hex card {model.pinned}", body.inset(PADDING, _GAP), model.lines)
        self._paint_buttons(
            painter, foot.inset(PADDING - 3, 0)._replace(y=foot.y + 3, height=_FOOT), model.pinned
        )

    def _paint_buttons(self, painter: Painter, row: Rect, at: Hex) -> None:
        session, text = self.session, self.text
        visit, codex, close = row.columns([row.width - 2 * (_FOOT + _GAP), _FOOT, _FOOT], _GAP)
        look_up = partial(session.services.shell.open_codex, self._facts.entry(at))
        if at in sites.visitable(self.run) and not session.watching:
            action = partial(session.visit, at, "hex visit")
            widgets.button(
                painter, "hex visit", visit, self.say("visit"), action, border=painter.colors.charge
            )
            widgets.button(
                painter, "hex codex", codex, "", look_up, icon="codex", tip=Tip(text("hud.codex"), "")
            )
        else:
            widgets.button(
                painter, "hex codex", visit.joined(codex), text("hud.codex"), look_up, icon="codex"
            )
        widgets.button(
            painter,
            "hex close",
            close,
            "",
            partial(session.select, None),
            icon="unlink",
            spoken=text("summary.close"),
        )

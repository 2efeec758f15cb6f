"""The buttons of a turn: Undo, Redraw and End Turn."""

import math
from typing import NamedTuple

from stormgate.match.commands import Verdict
from stormgate.modes.expedition import roads
from stormgate.modes.expedition.commands import EndTurn, Redraw, Undo
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.hexes import SIZE
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.panels.base import SettledPanel
from stormgate.screens.hud.call_button import Call, paint_call
from stormgate.ui import widgets
from stormgate.ui.badges import badge_width, paint_badge
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_ROW, _GAP, _PADDING = 26, 4, 7
_CONTROLS = ("undo", "redraw", "end turn")


class _Turn(NamedTuple):
    undo: Verdict
    redraw: Verdict
    end: Verdict
    phase: Phase
    # Why it may be unwise to end it.
    doubt: str | None
    reactions: tuple[Reaction, ...]


def doubt_about_turn(run: Run) -> str | None:
    towers, points = run.land.towers, run.grid.points
    if not towers:
        return "no_tower"
    walked = {place for route in roads.routes(run.land) for place in route}
    for place, tower in towers.items():
        # A monster may pass through any part of a hex.
        reach = tower_stats(run, place, tower.kind, tower.level).range + SIZE / 2
        if any(math.dist(points[place], points[other]) <= reach for other in walked):
            return None
    return "out_of_range"


class TurnButtons(SettledPanel[_Turn]):
    def basis(self) -> object:
        return super().basis(), *map(self.session.reaction, _CONTROLS)

    def build(self) -> _Turn | None:
        session, phase = self.session, self.state.phase
        if phase not in (Phase.PLAYER, Phase.MONSTER):
            return None
        undo, redraw, end = map(session.match.check, (Undo(), Redraw(), EndTurn()))
        doubt = doubt_about_turn(self.run) if phase is Phase.PLAYER else None
        return _Turn(undo, redraw, end, phase, doubt, tuple(map(session.reaction, _CONTROLS)))

    def paint(self, painter: Painter, model: _Turn) -> None:
        session, rect = self.session, self.session.layout.turn
        minor, end = rect.split_top(_ROW if session.layout.compact else 2 * _ROW + _GAP)
        undo, redraw = minor.columns([2, 3], _GAP) if session.layout.compact else minor.rows([1, 1], _GAP)
        self._paint_minor(painter, "undo", undo, session.undo, model.undo)
        self._paint_minor(painter, "redraw", redraw, session.redraw, model.redraw)
        self._paint_end(painter, end.split_top(_GAP)[1], model)

    def _paint_minor(self, painter: Painter, name: str, rect: Rect, action: Action, verdict: Verdict) -> None:
        session, colors, label = self.session, painter.colors, self.say(name)
        about = self.say(f"{name}_tip", fee=self.spec.deck.redraw_fee)
        tip = Tip(session.keyed(label, name), about, session.reason(verdict))
        rect = widgets.card(
            painter, name, rect, colors.outline, action, tip, session.reaction(name), label=label
        )
        ink, middle, right = colors.text if verdict.allowed else colors.muted, rect.centre[1], rect.right - 4
        badge, compact = session.prompts.badge(name), session.layout.compact
        if badge and (not compact or badge_width(painter, badge) <= _ROW):
            right -= paint_badge(painter, badge, (right - badge_width(painter, badge), middle)) + 5
        if name == "redraw" and (fee := self.spec.deck.redraw_fee):
            right -= self._paint_fee(painter, fee, right, middle) + 4
        alone = compact and right == rect.right - 4
        painter.icon(name, rect.centre if alone else (rect.x + _PADDING + 8, middle), 15, ink)
        if not compact:
            left = rect.x + _PADDING + 22
            painter.text(label, (left, middle), painter.styles.strong, ink, room=right - left)

    def _paint_fee(self, painter: Painter, fee: int, right: float, middle: float) -> float:
        gold = self.symbol("gold")
        ink = gold.color if self.state.resources["gold"] >= fee else painter.colors.danger
        width = painter.text(
            painter.kit.whole(fee), (right, middle), painter.styles.small_number, ink, "right"
        )
        painter.icon(gold.icon, (right - width - 9, middle), 14, gold.color)
        return width + 16

    def _paint_end(self, painter: Painter, rect: Rect, model: _Turn) -> None:
        session, ready = self.session, model.phase is Phase.PLAYER
        warning = session.reason(model.end) or (self.say(f"{model.doubt}_tip") if model.doubt else "")
        tip = Tip(session.keyed(self.say("end_turn"), "end_turn"), self.say("end_turn_tip"), warning)
        call = Call(
            self.say("end_turn" if ready else "under_way"),
            ready,
            self.say(model.doubt) if model.doubt else "",
            # The mouse still rests here once the wave is called, and a tip would cover the buttons above.
            tip if ready else None,
            None if session.layout.compact else session.prompts.badge("end_turn"),
            session.reaction("end turn"),
        )
        paint_call(painter, "end turn", rect, session.end_turn, call)

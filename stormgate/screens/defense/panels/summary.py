"""The story of a run, in figures and a chart: after a defeat, after the Overflow, or on request."""

from functools import partial

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.story import Story
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.hud.ending import Body, Ending, Occasion
from stormgate.screens.menus.runs import difficulty_name
from stormgate.ui import numbers
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import (
    GAP,
    Button,
    Heading,
)

_WIDTH, _FIGURES, _CHART, _LOWEST_CHART = 900, 200, 378, 325
# In a narrower body the chart goes under the figures.
_SIDE_BY_SIDE, _CHART_BELOW = 760, 310


class Summary(DefensePanel[tuple[Occasion, bool]]):
    """Its model is the occasion, and whether the replay is kept."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ending = Ending(session)

    def model(self) -> tuple[Occasion, bool] | None:
        kept = self._ending.follow(occasion := self._occasion())
        return (occasion, kept) if occasion else None

    def _occasion(self) -> Occasion | None:
        session = self.session
        if session.dialog is Dialog.PRESTIGE:
            return None
        # A Trial and a replay have endings of their own.
        ends_a_run = not (session.match.setup.trial or session.watching)
        if ends_a_run and (self.state.phase is Phase.DEFEAT or session.dialog is Dialog.VICTORY):
            if not session.climax_over:
                return Occasion.PENDING
            return Occasion.VICTORY if session.dialog else Occasion.DEFEAT
        return Occasion.SO_FAR if session.dialog is Dialog.SUMMARY else None

    def paint(self, painter: Painter, model: tuple[Occasion, bool]) -> None:
        if (occasion := model[0]) is Occasion.PENDING:
            painter.backdrop("summary")
            return
        session, text, colors, match = self.session, self.text, painter.colors, self.session.match
        accent = {Occasion.DEFEAT: colors.danger, Occasion.VICTORY: colors.resonance}.get(
            occasion, colors.charge
        )
        heading = Heading(text(f"summary.{occasion}"), accent)
        outside = session.close_dialog if occasion is Occasion.SO_FAR else None
        body = Body(_WIDTH, _story_height, partial(self._paint_story, painter))
        foot = self._ending.paint(painter, heading, self._detail(occasion), body, outside)
        difficulty = difficulty_name(text, match.setup.mode, match.setup.difficulty)
        self._ending.paint_foot(painter, foot, self._buttons(painter, occasion), difficulty)

    def _detail(self, occasion: Occasion) -> str:
        text, match = self.text, self.session.match
        fell_to_overflow = occasion is Occasion.DEFEAT and self.state.in_overflow
        key = "summary.defeat_overflow" if fell_to_overflow else f"summary.{occasion}_detail"
        # The usual words speak of Resonance and prestige.
        keys = ("summary.so_far_detail", "practice.summary") if match.practice else (key,)
        values = {
            "wave": max(match.wave, 1),
            "time": numbers.clock(match.tick / TICK_RATE),
            "count": match.rewinds,
        }
        return " ".join(text(each, **values) for each in (*keys, *["rewind.used"] * bool(match.rewinds)))

    def _paint_story(self, painter: Painter, rect: Rect) -> None:
        if rect.width >= _SIDE_BY_SIDE:
            figures, chart = rect.columns([260, rect.width - 260 - GAP], GAP)
            tally, damage = figures.rows([1.08, 1], GAP)
        else:
            figures, chart = rect.rows([_FIGURES, _CHART_BELOW], GAP)
            tally, damage = figures.columns([1, 1], GAP)
        story = Story(self.session)
        story.paint_tally(painter, tally)
        story.paint_damage(painter, damage)
        story.paint_chart(painter, chart)

    def _buttons(self, painter: Painter, occasion: Occasion) -> list[Button]:
        """The main one last."""
        session, text, colors, shell = self.session, self.text, painter.colors, self.session.services.shell
        if occasion is Occasion.SO_FAR:
            return [Button("close summary", text("summary.close"), session.close_dialog, colors.charge)]
        resonance, new_run = session.match.at_stake, partial(shell.next_run, None)
        if occasion is Occasion.VICTORY:
            tip = Tip(text("summary.play_on"), text("summary.play_on_tip"))
            buttons = [Button("play on", tip.title, session.close_dialog, tip=tip)]
        else:
            buttons = self._ending.ways_on(painter, text("summary.again"))
            if resonance and not session.match.practice:
                tip = Tip(text("summary.forgo"), text("summary.forgo_tip", resonance=resonance))
                buttons[1:] = [Button("new run", tip.title, new_run, tip=tip)]
        if resonance:
            action = partial(session.open_dialog, Dialog.PRESTIGE)
            buttons.append(Button("to prestige", text("summary.prestige"), action, colors.resonance))
        return buttons


def _story_height(width: float, room: float) -> float:
    if width < _SIDE_BY_SIDE:
        return _FIGURES + GAP + _CHART_BELOW
    # A lower chart is better than scrolling a little.
    return min(room, _CHART) if room >= _LOWEST_CHART else _CHART

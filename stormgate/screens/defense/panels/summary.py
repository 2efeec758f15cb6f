"""The story of a run, in figures and a chart: after a defeat, after the Overflow, or on request."""

from enum import StrEnum
from functools import partial

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense.state import Phase
from stormgate.screens import second_thoughts
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.story import Story
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.menus.runs import difficulty_name
from stormgate.screens.second_thoughts import SecondThoughts
from stormgate.ui import numbers
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import (
    GAP,
    Button,
    Heading,
    paint_buttons,
    paint_note,
    sheet,
    tallest_body,
)

_WIDTH, _FIGURES, _CHART, _LOWEST_CHART = 900, 200, 378, 325
# In a narrower body the chart goes under the figures.
_SIDE_BY_SIDE, _CHART_BELOW = 760, 310


class _Occasion(StrEnum):
    PENDING = "pending"  # the field has the stage, and takes no clicks
    DEFEAT = "defeat"
    VICTORY = "victory"
    SO_FAR = "so_far"


class Summary(DefensePanel[tuple[_Occasion, bool]]):
    """Its model is the occasion, and whether the replay is kept."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._thoughts: SecondThoughts | None = None

    def model(self) -> tuple[_Occasion, bool] | None:
        occasion = self._occasion()
        if occasion not in (_Occasion.DEFEAT, _Occasion.VICTORY):
            self._thoughts = None
        elif not self._thoughts:
            self._thoughts = SecondThoughts(self.session)
        return (occasion, bool(self._thoughts and self._thoughts.kept)) if occasion else None

    def _occasion(self) -> _Occasion | None:
        session = self.session
        if session.dialog is Dialog.PRESTIGE:
            return None
        # A Trial and a replay have endings of their own.
        ends_a_run = not (session.match.setup.trial or session.watching)
        if ends_a_run and (self.state.phase is Phase.DEFEAT or session.dialog is Dialog.VICTORY):
            if not session.climax_over:
                return _Occasion.PENDING
            return _Occasion.VICTORY if session.dialog else _Occasion.DEFEAT
        return _Occasion.SO_FAR if session.dialog is Dialog.SUMMARY else None

    def paint(self, painter: Painter, model: tuple[_Occasion, bool]) -> None:
        if (occasion := model[0]) is _Occasion.PENDING:
            painter.backdrop("summary")
            return
        session, text, colors, match = self.session, self.text, painter.colors, self.session.match
        accent = {_Occasion.DEFEAT: colors.danger, _Occasion.VICTORY: colors.resonance}.get(
            occasion, colors.charge
        )
        detail, thoughts = self._detail(occasion), (second_thoughts.HEIGHT + GAP) * bool(self._thoughts)

        def detail_height(width: float) -> float:
            return painter.kit.height(detail, painter.styles.lead, width) + GAP + thoughts

        def height(width: float) -> float:
            if width < _SIDE_BY_SIDE:
                return detail_height(width) + _FIGURES + GAP + _CHART_BELOW
            # A lower chart is better than scrolling a little.
            room = tallest_body(painter) - detail_height(width)
            return detail_height(width) + (min(room, _CHART) if room >= _LOWEST_CHART else _CHART)

        heading, outside = (
            Heading(text(f"summary.{occasion}"), accent),
            session.close_dialog if occasion is _Occasion.SO_FAR else None,
        )
        with sheet(painter, "summary", heading, _WIDTH, height, outside) as (body, foot):
            head, body = body.split_top(detail_height(body.width))
            painter.paragraph(detail, head, painter.styles.lead, colors.secondary, "centre")
            if self._thoughts:
                self._thoughts.paint(painter, head.split_bottom(thoughts)[1].moved(0, -GAP / 2))
            self._paint_story(painter, body)
        about = text(
            "summary.map",
            seed=match.setup.seed,
            difficulty=difficulty_name(text, match.setup.mode, match.setup.difficulty),
        )
        paint_note(
            painter, paint_buttons(painter, foot, self._buttons(painter, occasion)), about, colors.muted
        )

    def _detail(self, occasion: _Occasion) -> str:
        text, match = self.text, self.session.match
        fell_to_overflow = occasion is _Occasion.DEFEAT and self.state.in_overflow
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

    def _buttons(self, painter: Painter, occasion: _Occasion) -> list[Button]:
        """The main one last."""
        session, text, colors, shell = self.session, self.text, painter.colors, self.session.services.shell
        if occasion is _Occasion.SO_FAR:
            return [Button("close summary", text("summary.close"), session.close_dialog, colors.charge)]
        resonance, new_run = session.match.at_stake, partial(shell.next_run, None)
        if occasion is _Occasion.VICTORY:
            tip = Tip(text("summary.play_on"), text("summary.play_on_tip"))
            buttons = [Button("play on", tip.title, session.close_dialog, tip=tip)]
        else:
            buttons = [Button("to title", text("summary.title_screen"), shell.to_title)]
            if session.match.practice:
                # A new run from here would replace the player's own.
                buttons.append(Button("to replays", text("replays.title"), shell.to_replays, colors.charge))
            elif resonance:
                tip = Tip(text("summary.forgo"), text("summary.forgo_tip", resonance=resonance))
                buttons.append(Button("new run", tip.title, new_run, tip=tip))
            else:
                again = partial(shell.next_run, session.match.setup.seed)
                buttons.append(Button("same map", text("summary.again"), again))
                buttons.append(Button("new run", text("summary.new"), new_run, colors.energy))
        if resonance:
            action = partial(session.open_dialog, Dialog.PRESTIGE)
            buttons.append(Button("to prestige", text("summary.prestige"), action, colors.resonance))
        return buttons

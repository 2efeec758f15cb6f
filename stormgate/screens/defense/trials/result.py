"""How a Trial ended: its stars, what was missed, and where to go from here."""

import cmath
import math
from functools import cached_property, partial
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.match.match import Outcome
from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.conditions import Standing, State
from stormgate.modes.defense.trials.grants import STARS
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.modes.defense.trials.scoring import measure
from stormgate.screens import second_thoughts
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.trials.base import TrialPanel
from stormgate.screens.defense.trials.ceremony import Ceremony
from stormgate.screens.defense.trials.stars import paint_star
from stormgate.ui import numbers
from stormgate.ui.fitting import one_line
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import (
    GAP,
    Button,
    Heading,
    button_width,
    paint_buttons,
    sheet,
    tallest_body,
)

_WIDTH, _NAME_ROOM, _FIGURES = 628, 260, 170
_FALL_SECONDS, _BURST_SECONDS, _SPARKS = 0.22, 0.6, 10


class _Sizes(NamedTuple):
    stars: int
    row_air: int


_ROOMY, _TIGHT = _Sizes(112, 18), _Sizes(50, 8)


class TrialResult(TrialPanel[tuple[bool, bool]]):
    """Its model is whether it has opened, and whether the replay is kept."""

    def __init__(self, session: Session, match: TrialMatch, ceremony: Ceremony) -> None:
        super().__init__(session, match)
        self._ceremony = ceremony

    @cached_property
    def _thoughts(self) -> second_thoughts.SecondThoughts:
        return second_thoughts.SecondThoughts(self.session)

    def model(self) -> tuple[bool, bool] | None:
        if not self.match.outcome:
            return None
        return (True, self._thoughts.kept) if self.session.climax_over else (False, False)

    def paint(self, painter: Painter, model: tuple[bool, bool]) -> None:
        if not model[0]:
            # The field has the stage, and takes no clicks.
            painter.backdrop("result")
            return
        colors, styles, kit = painter.colors, painter.styles, painter.kit
        won = self.match.outcome is Outcome.WON
        sizes, detail = _ROOMY if tallest_body(painter) > 400 else _TIGHT, self._detail(painter)
        # A lost Trial has no stars to account for, only the goal that it missed.
        rows = (
            self.match.stars() if won else [goal for goal in self.match.goals() if goal.state is State.FAILED]
        )

        def heights(width: float) -> list[float]:
            wanted = (words.condition(row.condition, self.language) for row in rows)
            return [
                sizes.stars,
                kit.height(detail, styles.lead, width) + GAP,
                *(
                    kit.height(each, styles.body, width - _FIGURES - 40) + sizes.row_air + 4
                    for each in wanted
                ),
                second_thoughts.HEIGHT + 6,
            ]

        heading = Heading(
            self.text("trials.won" if won else "trials.lost"), colors.energy if won else colors.danger
        )
        frame = sheet(painter, "result", heading, _WIDTH, lambda width: sum(heights(width)), None)
        with frame as (body, foot):
            parts = heights(body.width)
            stars, lead, *places, extras = body._replace(height=sum(parts)).rows(parts)
            self._paint_stars(painter, stars)
            painter.paragraph(detail, lead, styles.lead, colors.secondary, "centre")
            for row, place in zip(rows, places, strict=True):
                self._paint_row(painter, place._replace(height=place.height - 4), row, sizes.row_air)
            self._thoughts.paint(painter, extras.split_top(6)[1])
        buttons = self._buttons(painter, won)
        used = sum(button_width(painter, foot, button.label) + GAP for button in buttons) - GAP
        paint_buttons(painter, foot.inset((foot.width - used) / 2, 0), buttons)

    def _detail(self, painter: Painter) -> str:
        text, match = self.text, self.match
        name = one_line(painter.kit, self.name, painter.styles.lead, _NAME_ROOM)
        if match.outcome is Outcome.LOST:
            key = "trials.lost_goal" if self.state.gate_hp else "trials.lost_gate"
            lost = text(key, name=name, wave=self.state.wave, waves=len(self.trial.waves))
            advice = words.advice(self.trial, self.language)
            return f"{lost}\n{text('trials.hint', advice=advice)}" if advice else lost
        earned, best = match.stars_earned, self._ceremony.best_before
        clock = numbers.clock(measure(match.battle, "seconds"))
        notes = [text("trials.won_detail", name=name, stars=earned, most=STARS, time=clock)]
        if match.rewinds:
            notes.append(text("rewind.used", count=match.rewinds))
        if match.practice:
            notes.append(text("practice.summary"))
        elif earned != best:
            notes.append(text("trials.new_best" if earned > best else "trials.best_stays", stars=best))
        return " ".join(notes)

    def _paint_stars(self, painter: Painter, rect: Rect) -> None:
        colors, size = painter.colors, rect.height * 0.68
        for number in range(STARS):
            side = number - (STARS - 1) / 2
            centre = rect.centre[0] + side * size * 1.25, rect.y + size * (0.6 + 0.14 * abs(side))
            own = size * (1.12 - 0.16 * abs(side))
            painter.icon("star", centre, own, colors.raised)
            if number < self.match.stars_earned:
                _paint_landing(painter, centre, own, self._ceremony.lands_at(number))

    def _paint_row(self, painter: Painter, rect: Rect, row: Standing, air: float) -> None:
        colors, styles, met, middle = painter.colors, painter.styles, row.state is State.MET, rect.centre[1]
        painter.box(rect, colors.card)
        paint_star(painter, (rect.x + 18, middle), 18, row.state)
        place = Rect(rect.x + 36, rect.y + air / 2, rect.width - _FIGURES - 40, 0)
        painter.paragraph(words.condition(row.condition, self.language), place, styles.body, colors.text)
        if progress := words.progress(row, self.language):
            painter.text(progress, (rect.right - 84, middle), styles.strong, colors.secondary, "right", 84)
        verdict, ink = ("earned", colors.energy) if met else ("missed", colors.danger)
        painter.text(self.text(f"trials.{verdict}"), (rect.right - 10, middle), styles.caption, ink, "right")

    def _buttons(self, painter: Painter, won: bool) -> list[Button]:
        """The main one last."""
        text, shell, main = self.text, self.session.services.shell, painter.colors.energy
        back = Button("to trials", text("trials.all"), shell.to_trials)
        retry = Button(
            "retry trial", text("trials.retry"), partial(shell.start_trial, self.trial.id, briefed=True)
        )
        if not won:
            return [back, retry._replace(color=main)]
        if not (following := self._ceremony.next_trial):
            return [retry, back._replace(color=main)]
        name = one_line(painter.kit, words.name(following, self.language), painter.styles.strong, _NAME_ROOM)
        onward = partial(shell.start_trial, following.id)
        return [back, retry, Button("next trial", text("trials.next"), onward, main, Tip(name, ""))]


def _paint_landing(painter: Painter, centre: Point, size: float, moment: float) -> None:
    """It falls into its socket, and throws sparks as it lands. With reduced motion it is simply there."""
    gold, falling = painter.colors.energy, painter.since(moment - _FALL_SECONDS, _FALL_SECONDS)
    if falling > (0 if painter.kit.calm else 1):
        return
    opacity, painter.opacity = painter.opacity, painter.opacity * (1 - falling)
    painter.box(Rect.around(centre, size * 0.4, size * 0.4), gold, gold, corner=size * 0.2, glow=size * 0.55)
    painter.icon("star", centre, size * (1 + 1.2 * falling**2), gold)
    painter.opacity = opacity
    left = 0 if painter.kit.calm else painter.since(moment, _BURST_SECONDS)
    for spark in range(_SPARKS * (0 < left <= 1)):
        way = cmath.rect(size, math.tau * (spark + 0.25) / _SPARKS)
        tail, head = (complex(*centre) + way * (1 - 0.55 * left**2 - back) for back in (0.16 * left, 0))
        painter.line((tail.real, tail.imag), (head.real, head.imag), gold, 2.2, alpha=left)

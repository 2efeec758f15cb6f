"""How a Trial stands while it is played: its stars in the top bar, and their conditions beside the map."""

from functools import partial
from typing import NamedTuple

from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.conditions import Standing, State
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.screens.defense.panels.hud_places import hud_places
from stormgate.screens.defense.panels.signs import pause_place
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.defense.trials.base import TrialPanel
from stormgate.screens.defense.trials.stars import paint_star, stars_width
from stormgate.ui import widgets
from stormgate.ui.fitting import one_line
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import NOWHERE, Rect
from stormgate.ui.toasts import TOAST_WIDTH

_STAR, _PADDING, _INDENT, _ROW_GAP, _LEAST_NAME = 19, 10, 22, 6, 70
# Kept for a figure such as "120 / 400", so that no line wraps anew as it grows.
_FIGURE_LINE = 16


class Standings(NamedTuple):
    goals: tuple[Standing, ...]
    stars: tuple[Standing, ...]
    waves_done: int


class _Live(TrialPanel[Standings]):
    def __init__(self, session: Session, match: TrialMatch) -> None:
        super().__init__(session, match)
        self._known: tuple[object, Standings] | None = None

    def model(self) -> Standings | None:
        stamp, match = self.session.stamp(), self.match
        if not self._known or self._known[0] != stamp:
            self._known = stamp, Standings(tuple(match.goals()), tuple(match.stars()), self.state.waves_done)
        return self._known[1]

    @property
    def _brief(self) -> Action | None:
        return None if self.session.watching else partial(self.session.open_dialog, Dialog.BRIEFING)


class TrialBadge(_Live):
    """Where a run has its Corruption. Its tip has all that a small canvas has no other room for."""

    docked = True

    def paint(self, painter: Painter, model: Standings) -> None:
        colors, styles, language = painter.colors, painter.styles, self.language
        lines = [
            words.goal(self.trial, language),
            *(standing_in_words(self.session, star) for star in model.stars),
        ]
        title = one_line(painter.kit, self.name, styles.strong, TOAST_WIDTH)
        tip = Tip(title, "\n".join([*lines, *[self.text("trials.reopen")] * (not self.session.watching)]))
        rect = hud_places(self.session).trial.inset(0, 1)
        rect = widgets.card(painter, "trial badge", rect, colors.outline, self._brief, tip).inset(9, 0)
        left, middle = rect.right - stars_width(_STAR), rect.centre[1]
        for number, star in enumerate(model.stars):
            paint_star(painter, (left + _STAR / 2 + number * (_STAR + 2), middle), _STAR, star.state)
        painter.icon("trial", (rect.x + 8, middle), 17, colors.energy)
        if (room := left - rect.x - 32) >= _LEAST_NAME:
            style = styles.button if painter.kit.width(title, styles.button) <= room else styles.caption
            painter.text(one_line(painter.kit, title, style, room), (rect.x + 24, middle), style, colors.text)


class TrialGoals(_Live):
    """In the field's lower left corner, if the map leaves that free."""

    def place(self) -> Rect:
        layout, heights = self.session.layout, self._heights()
        height = sum(heights) + _ROW_GAP * (len(heights) - 1) + 2 * _PADDING
        rect = Rect(layout.field.x + 6, layout.field.bottom - 8 - height, TOAST_WIDTH, height)
        beside_map = -layout.to_field((rect.right, rect.y))[0] >= self.spec.map.width / 2
        return rect if beside_map and rect.y > pause_place(self.session).bottom + 20 else NOWHERE

    def _rows(self) -> list[tuple[str, bool]]:
        """The words of each, and whether a figure goes with them."""
        waves = self.text("trial_goal.waves", count=len(self.trial.waves))
        wanted = (*self.trial.goal, *self.trial.stars)
        counts = (bool(words.progress(Standing(each, 0, State.OPEN), self.language)) for each in wanted)
        return [
            (waves, False),
            *zip((words.condition(each, self.language) for each in wanted), counts, strict=True),
        ]

    def _heights(self) -> list[float]:
        kit, room = self.session.kit, TOAST_WIDTH - 2 * _PADDING - _INDENT
        return [
            kit.height(row, kit.theme.styles.small, room) + _FIGURE_LINE * counts
            for row, counts in self._rows()
        ]

    def paint(self, painter: Painter, model: Standings) -> None:
        colors, styles, rect = painter.colors, painter.styles, self.place()
        if not rect.width:
            return
        hover = painter.control("trial goals", rect, self._brief)
        painter.box(rect, colors.backdrop, colors.outline.towards(colors.charge, hover), alpha=0.88, corner=9)
        top, standings = rect.y + _PADDING, (None, *model.goals, *model.stars)
        for number, ((row, counts), height) in enumerate(zip(self._rows(), self._heights(), strict=True)):
            standing, icon = standings[number], (rect.x + _PADDING + 7, top + 8)
            failed = standing is not None and standing.state is State.FAILED
            if standing and number > len(model.goals):
                paint_star(painter, icon, 16, standing.state)
            else:
                painter.icon(
                    "unlink" if failed else "trial", icon, 14, colors.danger if failed else colors.charge
                )
            place = Rect(rect.x + _PADDING + _INDENT, top, rect.width - 2 * _PADDING - _INDENT, 0)
            used = painter.paragraph(row, place, styles.small, colors.muted if failed else colors.text)
            if standing and counts:
                ink = {State.MET: colors.energy, State.OPEN: colors.secondary, State.FAILED: colors.danger}
                figure = self.text("trials.now", value=words.progress(standing, self.language))
                painter.text(
                    figure, (place.x, top + used + 8), styles.caption, ink[standing.state], room=place.width
                )
            top += height + _ROW_GAP


def standing_in_words(session: Session, star: Standing) -> str:
    language = session.services.text
    progress = words.progress(star, language)
    state = session.text(f"trials.{star.state}")
    return session.text(
        "trials.standing",
        condition=words.condition(star.condition, language),
        state=language.listed(filter(None, (progress, state))),
    )

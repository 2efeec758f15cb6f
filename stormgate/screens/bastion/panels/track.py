"""The scenario in the top bar: a mark for each wave, in its encounters, with the bosses among them."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from stormgate.modes.bastion import plans
from stormgate.modes.bastion.plans import Stage
from stormgate.screens.bastion.panels.bar_places import bar_places
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.ui import widgets
from stormgate.ui.fitting import wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

# A boss's mark is as wide as this many others.
_BOSS_WIDTH, _LEAST_MARK, _BETWEEN_ENCOUNTERS = 2, 5, 8


class _Fate(Enum):
    HELD = auto()
    BREACHED = auto()
    NOW = auto()
    AHEAD = auto()


class _Mark(NamedTuple):
    encounter: int
    fate: _Fate
    boss: str | None

    @property
    def width(self) -> int:
        return _BOSS_WIDTH if self.boss else 1


class _Track(NamedTuple):
    wave: int
    stage: Stage
    marks: tuple[_Mark, ...]
    tip: Tip


class Track(SettledPanel[_Track]):
    def basis(self) -> object:
        return self.state.wave, self.state.phase, self.text.language

    def build(self) -> _Track:
        run, state = self.run, self.state
        now, breached = state.wave + self.in_a_break, {breach.wave for breach in state.breaches}

        def mark(wave: int) -> _Mark:
            past = _Fate.BREACHED if wave in breached else _Fate.HELD
            fate = past if wave < now else _Fate.NOW if wave == now else _Fate.AHEAD
            return _Mark(plans.stage(run, wave).encounter, fate, plans.boss_of(run, wave))

        marks, stage = tuple(mark(wave + 1) for wave in range(sum(state.lengths))), plans.stage(run, now)
        lines = [self.say("track_tip", encounter=stage.encounter, wave=stage.wave, waves=stage.waves)]
        lines += [
            self.say("boss_comes", name=self.name("enemy", mark.boss), wave=wave)
            for wave, mark in enumerate(marks, 1)
            if mark.boss and wave >= now
        ]
        return _Track(now, stage, marks, Tip(self.name("scenario", run.scenario_name), "\n".join(lines)))

    def paint(self, painter: Painter, model: _Track) -> None:
        rect, colors, styles = bar_places(self.session).rects["track"], painter.colors, painter.styles
        title = self.say("wave_of", wave=model.wave, waves=len(model.marks))
        count = {"encounter": model.stage.encounter, "count": len(self.state.lengths)}
        encounter, (x, y) = self.say("encounter_of", **count), (rect.x, rect.centre[1] - 8)
        painter.control("track", rect, tip=model.tip, label=f"{title}, {encounter}")
        room = rect.width - 8 - painter.text(title, (x, y), styles.button, colors.text)
        encounter = wording_for(painter.kit, styles.tiny, room, encounter, "")
        painter.text(encounter, (rect.right, y), styles.tiny, colors.secondary, "right")
        row = Rect(x, y + 9, rect.width, 14)
        groups = [list(marks) for _, marks in groupby(model.marks, lambda mark: mark.encounter)]
        # A pack's scenario may be too long to show whole.
        for shown in (groups, [groups[model.stage.encounter - 1]]):
            widths = [sum(mark.width for mark in group) for group in shown]
            if sum(widths) * _LEAST_MARK + _BETWEEN_ENCOUNTERS * len(shown) <= row.width:
                for group, place in zip(shown, row.columns(widths, _BETWEEN_ENCOUNTERS), strict=True):
                    self._paint_marks(painter, place, group)
                return
        widgets.bar(painter, row.inset(0, 3), (model.stage.wave / model.stage.waves, colors.charge))

    def _paint_marks(self, painter: Painter, row: Rect, marks: Sequence[_Mark]) -> None:
        colors = painter.colors
        inks = {_Fate.HELD: colors.success, _Fate.BREACHED: colors.warning, _Fate.NOW: colors.charge}
        for mark, place in zip(marks, row.columns([mark.width for mark in marks], 2), strict=True):
            ink, now = inks.get(mark.fate, colors.outline), mark.fate is _Fate.NOW
            if mark.boss:
                look = self.symbol("enemy", mark.boss)
                painter.icon(
                    look.icon, place.centre, min(place.width + 3, 17), inks.get(mark.fate, look.color)
                )
            elif mark.fate is _Fate.BREACHED:
                # Hollow, so that it is not colour alone that says so.
                painter.box(place.inset(0, 4), None, ink, corner=2)
            else:
                painter.box(place.inset(0, 2 if now else 4), ink, ink, corner=2, glow=6 * now)

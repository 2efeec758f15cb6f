"""After a wave and its rewards: how it went, and what the next round brings."""

from functools import partial

from stormgate.combat.units import TICK_RATE
from stormgate.modes.expedition import economy
from stormgate.modes.expedition.commands import Retire
from stormgate.modes.expedition.fight import plans
from stormgate.modes.expedition.fight.state import WaveTally
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.panels import flocks
from stormgate.screens.expedition.panels.base import ExpeditionPanel
from stormgate.screens.expedition.panels.counters import income_tip
from stormgate.screens.expedition.panels.dealers import towers_box
from stormgate.screens.expedition.panels.wave import omens_of
from stormgate.screens.hud import boxes
from stormgate.screens.hud.boxes import Box
from stormgate.screens.hud.dossier import Prose
from stormgate.screens.hud.foes import paint_flocks
from stormgate.ui import numbers, sheet
from stormgate.ui.chips import paint_chips
from stormgate.ui.figures import Figure
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_WIDTH, _ROW, _OMENS = 700, 34, 26


class WaveCleared(ExpeditionPanel[tuple[int, int]]):
    """Its model is the round, and the revision of the towers' pictures."""

    def model(self) -> tuple[int, int] | None:
        session, state = self.session, self.state
        if state.phase is not Phase.CLEARED or state.choices or session.dialog or session.watching:
            return None
        return state.round, self.models_revision

    def paint(self, painter: Painter, model: tuple[int, int]) -> None:
        session, colors, tally = self.session, painter.colors, self.state.fight.tally or WaveTally()
        title = self.say("cleared" if tally.leaks else "flawless", wave=model[0])
        heading = sheet.Heading(title, colors.success, "done" if tally.leaks else "star")
        parts = (
            self._figures(painter, tally),
            self._damage(painter, tally),
            self._next(painter),
            self._income(painter),
        )
        with sheet.sheet(
            painter, "cleared", heading, _WIDTH, partial(boxes.boxes_height, parts, across=2), None
        ) as (body, foot):
            boxes.paint_boxes(painter, body, parts, 2)
        onward = self.say("next_round")
        tip = Tip(session.keyed(onward, "end_turn"), self.say("next_round_tip"))
        buttons = [sheet.Button("next round", onward, session.end_turn, colors.energy, tip)]
        if session.match.check(Retire()).allowed:
            tip = Tip(self.say("retire"), self.say("retire_tip"))
            buttons.insert(0, sheet.Button("retire", tip.title, partial(session.attempt, Retire()), tip=tip))
        note = sheet.paint_buttons(painter, foot, buttons)
        if self.state.boss:
            sheet.paint_note(painter, note, self.say("boss_returns"), colors.warning)
        else:
            words = self.say("next_round_key", key=session.prompts.label("end_turn"))
            sheet.paint_note(painter, note, words, colors.muted)

    def _figures(self, painter: Painter, tally: WaveTally) -> Box:
        colors, whole = painter.colors, painter.kit.whole
        figures = (
            Figure(self.say("figure.kills"), whole(tally.kills), colors.text),
            Figure(
                self.say("figure.leaks"), whole(tally.leaks), colors.danger if tally.leaks else colors.text
            ),
            Figure(self.say("figure.lives"), whole(self.state.lives), self.symbol("lives").color),
            Figure(self.say("figure.xp"), f"+{whole(tally.xp)}", self.symbol("xp").color),
            Figure(self.say("figure.time"), numbers.clock(tally.ticks / TICK_RATE), colors.text),
        )
        return boxes.figures_box(painter, self.say("this_wave"), figures)

    def _damage(self, painter: Painter, tally: WaveTally) -> Box:
        title, dealers = self.say("damage_by_tower"), []
        for at, tower in self.run.land.towers.items():
            name = self.say("tower_at_level", name=self.name("card", tower.kind), level=tower.level)
            dealers.append((tower.kind, name, tally.damage.get(at, 0.0)))
        if not dealers:
            return boxes.dossier_box(painter, title, [Prose(self.say("no_tower_tip"), warning=True)])
        return towers_box(painter, self, title, dealers)

    def _next(self, painter: Painter) -> Box:
        plan, omens = (
            plans.coming(self.run),
            [chip._replace(name=f"next {chip.name}") for chip in omens_of(self)],
        )

        def paint(rect: Rect) -> None:
            row, rest = rect.split_top(_ROW)
            paint_flocks(painter, self, row, flocks.planned(self, plan), "next foe")
            if omens:
                paint_chips(painter, rest.split_bottom(_OMENS)[1], omens)

        return Box(self.say("next_wave", wave=plan.wave), lambda _: _ROW + (_OMENS + 4) * bool(omens), paint)

    def _income(self, painter: Painter) -> Box:
        income = economy.income(self.run)

        def paint(rect: Rect) -> None:
            for (resource, amount), cell in zip(income.items(), rect.columns([1] * len(income)), strict=True):
                look, tip, figure = (
                    self.symbol(resource),
                    income_tip(self, resource),
                    f"+{painter.kit.whole(amount)}",
                )
                painter.control(f"income {resource}", cell, tip=tip, label=f"{tip.title} {figure}")
                painter.icon(look.icon, (cell.x + 11, cell.centre[1]), 22, look.color)
                painter.text(
                    figure,
                    (cell.x + 27, cell.centre[1]),
                    painter.styles.number,
                    look.color,
                    room=cell.width - 30,
                )

        return Box(self.say("coming_income"), lambda _: _ROW, paint)

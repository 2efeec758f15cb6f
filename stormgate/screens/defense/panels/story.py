"""The three boxes of a run's summary: its tally, its damage by source, and its chart."""

from itertools import pairwise

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense.state import Chapter
from stormgate.screens.defense.panels.damage_parts import paint_parts
from stormgate.screens.defense.session import Session
from stormgate.ui import charts, numbers, widgets
from stormgate.ui.charts import Pattern, Series
from stormgate.ui.figures import Figure, paint_figures
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

# The least room for each label under the chart.
_WAVE_LABEL = 34


class Story:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.text = session.text
        self.state = session.battle.state
        self.spec = session.battle.spec

    def _sources(self, painter: Painter) -> dict[str, Series]:
        colors = painter.colors
        looks = {
            "conduit": (colors.energy, Pattern.SOLID),
            "link": (colors.resonance, Pattern.UPRIGHT),
            "zap": (colors.charge, Pattern.HOLLOW),
            "overload": (colors.warning, Pattern.LEVEL),
        }
        return {source: Series(self.text(f"source.{source}"), *look) for source, look in looks.items()}

    def paint_tally(self, painter: Painter, rect: Rect) -> None:
        colors, tally = painter.colors, self.state.tally
        figures = (
            ("waves", self.state.waves_done, colors.text),
            ("perfect", tally.perfect_waves, colors.text),
            ("overflows", tally.overflows, colors.text),
            ("kills", tally.kills, colors.text),
            ("leaks", tally.leaks, colors.text),
            ("energy", tally.energy_earned, colors.energy),
            ("resonance", tally.resonance_earned, colors.resonance),
        )
        painter.box(rect, colors.card)
        rows = [Figure(self.text(f"summary.{key}"), painter.kit.whole(n), color) for key, n, color in figures]
        paint_figures(painter, rect.inset(14, 8), rows)

    def paint_damage(self, painter: Painter, rect: Rect) -> None:
        colors, styles, dealt = painter.colors, painter.styles, self.session.match.damage_by_source()
        painter.box(rect, colors.card)
        head, *rows = rect.inset(14, 8).rows([0.8, *[1] * len(dealt)])
        painter.text(self.text("summary.damage"), (head.x, head.centre[1]), styles.label, colors.secondary)
        for (source, amount), row in zip(dealt.items(), rows, strict=True):
            share, series = amount / max(sum(dealt.values()), 1), self._sources(painter).get(source)
            color = series.color if series else colors.text
            name = self.text("summary.share", source=self.text(f"source.{source}"), share=round(100 * share))
            left = row.x + 6 + painter.text(name, (row.x, row.y + 9), styles.body, colors.secondary)
            right = row.right - painter.text(
                painter.kit.whole(amount), (row.right, row.y + 9), styles.small_number, colors.text, "right"
            )
            widgets.bar(painter, Rect(row.x, row.y + 20, row.width, 7), (share, color))
            paint_parts(painter, self.session, source, row, Rect(left, row.y, right - left - 4, 18))

    def paint_chart(self, painter: Painter, rect: Rect) -> None:
        text, colors, styles, chapters = self.text, painter.colors, painter.styles, self.state.chapters
        painter.box(rect, colors.card)
        if not chapters:
            painter.text(
                text("summary.no_chart"), rect.centre, styles.body, colors.muted, "centre", rect.width - 28
            )
            return
        plots = Rect(rect.x + 62, rect.y + 8, rect.width - 78, rect.height - 14)
        upper_key, meters, lower_key, damage, waves = plots.rows([30, 120, 38, 150, 24])
        gate = Series(text("hud.gate"), colors.success)
        corruption = Series(text("hud.corruption"), colors.corruption, Pattern.HOLLOW)
        charts.key(painter, upper_key, (gate, corruption), curves=True)
        charts.axis(painter, meters, [numbers.with_percent_sign(level) for level in (0, 50, 100)])
        cap, hp = self.spec.currencies.corruption.cap, self.spec.map.gate.hp
        charts.curve(painter, meters, [min(chapter.gate_hp / hp, 1) for chapter in chapters], gate)
        charts.curve(painter, meters, [chapter.corruption / cap for chapter in chapters], corruption)

        sources = self._sources(painter)
        totals = [[chapter.damage.get(source, 0) for source in sources] for chapter in chapters]
        dealt = [
            [now - before for before, now in zip(*pair, strict=True)]
            for pair in pairwise([[0] * len(sources), *totals])
        ]
        most = numbers.round_up(max(map(sum, dealt)))
        charts.key(painter, lower_key.moved(0, 4), list(sources.values()))
        charts.axis(painter, damage, [painter.kit.whole(most * share) for share in (0, 0.5, 1)])
        charts.stacks(
            painter, damage, [[part / most for part in parts] for parts in dealt], list(sources.values())
        )

        every = int(len(chapters) * _WAVE_LABEL / waves.width) + 1
        for place, (chapter, column) in enumerate(
            zip(chapters, waves.columns([1] * len(chapters)), strict=True)
        ):
            if chapter.overflow:
                painter.icon("corruption", column.centre, 13, colors.corruption)
            elif place % every == 0:
                painter.tick_label(str(chapter.wave), column.centre, "centre")
            span = Rect(column.x, meters.y, column.width, column.bottom - meters.y)
            # Only the lower chart, so that the tooltip stays clear of the title.
            painter.control(
                f"chapter {place}",
                span.split_top(damage.y - meters.y)[1],
                tip=self._chapter_tip(chapter, sum(dealt[place])),
            )
            if painter.hovered == f"chapter {place}":
                painter.box(span, colors.text, alpha=0.08, corner=3)

    def _chapter_tip(self, chapter: Chapter, damage: int) -> Tip:
        text = self.text
        about = text(
            "summary.chapter",
            time=numbers.clock(chapter.tick / TICK_RATE),
            gate=chapter.gate_hp,
            corruption=int(chapter.corruption),
            damage=self.session.kit.whole(damage),
        )
        return Tip(text("hud.overflow" if chapter.overflow else "hud.wave", wave=chapter.wave), about)

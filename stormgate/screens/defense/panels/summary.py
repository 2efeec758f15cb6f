"""The story of a run, in figures and a chart: after a defeat, after the Overflow, or on request."""

from enum import StrEnum
from functools import partial
from itertools import pairwise

from stormgate.combat.units import TICK_RATE
from stormgate.content.spec import Color
from stormgate.modes.defense.state import Chapter, Phase
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Dialog
from stormgate.screens.menus.runs import difficulty_name
from stormgate.ui import charts, numbers, widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_SIZE = (900, 560)
_MOST_WAVE_LABELS = 14


class _Occasion(StrEnum):
    PENDING = "pending"  # the field has the stage, and takes no clicks
    DEFEAT = "defeat"
    VICTORY = "victory"
    SO_FAR = "so_far"


def _source_colors(painter: Painter) -> dict[str, Color]:
    colors = painter.colors
    return {
        "conduit": colors.energy,
        "link": colors.resonance,
        "zap": colors.charge,
        "overload": colors.warning,
    }


class Summary(DefensePanel[_Occasion]):
    def model(self) -> _Occasion | None:
        session = self.session
        if session.dialog is Dialog.PRESTIGE:
            return None
        if self.state.phase is Phase.DEFEAT or session.dialog is Dialog.VICTORY:
            if not session.climax_over:
                return _Occasion.PENDING
            return _Occasion.VICTORY if session.dialog else _Occasion.DEFEAT
        return _Occasion.SO_FAR if session.dialog is Dialog.SUMMARY else None

    def paint(self, painter: Painter, model: _Occasion) -> None:
        if model is _Occasion.PENDING:
            painter.control("summary backdrop", painter.canvas)
            return
        text, colors, styles, match = self.text, painter.colors, painter.styles, self.session.match
        accent = {_Occasion.DEFEAT: colors.danger, _Occasion.VICTORY: colors.resonance}.get(
            model, colors.charge
        )
        outside = self.session.close_dialog if model is _Occasion.SO_FAR else None
        head, body = widgets.dialog(painter, "summary", _SIZE, accent, outside).inset(28, 24).split_top(76)
        painter.text(
            text(f"summary.{model}"),
            (head.centre[0], head.y + 18),
            styles.title,
            accent,
            "centre",
            head.width,
        )
        key = (
            "summary.defeat_overflow"
            if model is _Occasion.DEFEAT and self.state.in_overflow
            else f"summary.{model}_detail"
        )
        detail = text(key, wave=max(match.wave, 1), time=numbers.clock(match.tick / TICK_RATE))
        painter.text(
            detail, (head.centre[0], head.y + 52), styles.lead, colors.secondary, "centre", head.width
        )
        body, foot = body.split_top(body.height - 58)
        figures, chart = body.columns([260, 574], gap=10)
        tally, damage = figures.rows([1.08, 1], gap=10)
        self._paint_tally(painter, tally)
        self._paint_damage(painter, damage)
        self._paint_chart(painter, chart)
        self._paint_foot(painter, foot.split_top(14)[1], model)

    def _paint_foot(self, painter: Painter, rect: Rect, occasion: _Occasion) -> None:
        session, text, colors, setup = self.session, self.text, painter.colors, self.session.match.setup
        about, first, second, main = rect.columns([2.1, 1, 1, 1.2], gap=10)
        label = text("summary.map", seed=setup.seed, difficulty=difficulty_name(text, setup.difficulty))
        painter.text(label, (about.x, about.centre[1]), painter.styles.body, colors.muted, room=about.width)
        shell = session.services.shell
        if occasion is _Occasion.DEFEAT and (resonance := session.match.at_stake):
            widgets.button(painter, "to title", first, text("summary.title_screen"), shell.to_title)
            tip = Tip(text("summary.forgo"), text("summary.forgo_tip", resonance=resonance))
            widgets.button(painter, "new run", second, tip.title, partial(shell.next_run, None), tip=tip)
        elif occasion is _Occasion.DEFEAT:
            widgets.button(painter, "to title", first, text("summary.title_screen"), shell.to_title)
            widgets.button(
                painter, "same map", second, text("summary.again"), partial(shell.next_run, setup.seed)
            )
            widgets.main_button(
                painter, "new run", main, text("summary.new"), partial(shell.next_run, None), colors.energy
            )
        elif occasion is _Occasion.VICTORY:
            tip = Tip(text("summary.play_on"), text("summary.play_on_tip"))
            widgets.button(painter, "play on", second, tip.title, session.close_dialog, tip=tip)
        else:
            widgets.main_button(
                painter, "close summary", main, text("summary.close"), session.close_dialog, colors.charge
            )
        if occasion is not _Occasion.SO_FAR and session.match.at_stake:
            action = partial(session.open_dialog, Dialog.PRESTIGE)
            widgets.main_button(
                painter, "to prestige", main, text("summary.prestige"), action, colors.resonance
            )

    def _paint_tally(self, painter: Painter, rect: Rect) -> None:
        colors, styles, tally = painter.colors, painter.styles, self.state.tally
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
        for (key, value, color), row in zip(figures, rect.inset(14, 8).rows([1] * len(figures)), strict=True):
            painter.text(self.text(f"summary.{key}"), (row.x, row.centre[1]), styles.body, colors.secondary)
            painter.text(
                painter.kit.whole(value), (row.right, row.centre[1]), styles.small_number, color, "right"
            )

    def _paint_damage(self, painter: Painter, rect: Rect) -> None:
        colors, styles, dealt = painter.colors, painter.styles, self.session.match.damage_by_source()
        painter.box(rect, colors.card)
        head, *rows = rect.inset(14, 8).rows([0.8, *[1] * len(dealt)])
        painter.text(self.text("summary.damage"), (head.x, head.centre[1]), styles.label, colors.secondary)
        for (source, amount), row in zip(dealt.items(), rows, strict=True):
            share, color = (
                amount / max(sum(dealt.values()), 1),
                _source_colors(painter).get(source, colors.text),
            )
            name = self.text("summary.share", source=self.text(f"source.{source}"), share=round(100 * share))
            painter.text(name, (row.x, row.y + 9), styles.body, colors.secondary)
            painter.text(
                painter.kit.whole(amount), (row.right, row.y + 9), styles.small_number, colors.text, "right"
            )
            widgets.bar(painter, Rect(row.x, row.y + 20, row.width, 7), (share, color))

    def _paint_chart(self, painter: Painter, rect: Rect) -> None:
        text, colors, styles, chapters = self.text, painter.colors, painter.styles, self.state.chapters
        painter.box(rect, colors.card)
        if not chapters:
            painter.text(
                text("summary.no_chart"), rect.centre, styles.body, colors.muted, "centre", rect.width - 28
            )
            return
        plots = Rect(rect.x + 58, rect.y + 8, rect.width - 74, rect.height - 14)
        upper_key, meters, lower_key, damage, waves = plots.rows([30, 120, 38, 150, 24])
        self._paint_key(
            painter, upper_key, {text("hud.gate"): colors.success, text("hud.corruption"): colors.corruption}
        )
        charts.axis(painter, meters, ["0%", "50%", "100%"])
        cap = self.spec.currencies.corruption.cap
        charts.curve(painter, meters, [chapter.corruption / cap for chapter in chapters], colors.corruption)
        charts.curve(
            painter,
            meters,
            [min(chapter.gate_hp / self.spec.map.gate.hp, 1) for chapter in chapters],
            colors.success,
        )

        sources = _source_colors(painter)
        totals = [[chapter.damage.get(source, 0) for source in sources] for chapter in chapters]
        dealt = [
            [now - before for before, now in zip(*pair, strict=True)]
            for pair in pairwise([[0] * len(sources), *totals])
        ]
        most = numbers.round_up(max(map(sum, dealt)))
        self._paint_key(
            painter,
            lower_key.moved(0, 4),
            {text(f"source.{source}"): color for source, color in sources.items()},
        )
        charts.axis(painter, damage, [painter.kit.whole(most * share) for share in (0, 0.5, 1)])
        charts.stacks(
            painter, damage, [[part / most for part in parts] for parts in dealt], list(sources.values())
        )

        every = -(-len(chapters) // _MOST_WAVE_LABELS)
        for place, (chapter, column) in enumerate(
            zip(chapters, waves.columns([1] * len(chapters)), strict=True)
        ):
            if chapter.overflow:
                painter.icon("corruption", column.centre, 13, colors.corruption)
            elif place % every == 0:
                painter.text(str(chapter.wave), column.centre, styles.tiny, colors.muted, "centre")
            span = Rect(column.x, meters.y, column.width, column.bottom - meters.y)
            # Only the lower chart, so that the tooltip stays clear of the title.
            painter.control(
                f"chapter {place}",
                span.split_top(damage.y - meters.y)[1],
                tip=self._chapter_tip(chapter, sum(dealt[place])),
            )
            if painter.hovered == f"chapter {place}":
                painter.box(span, colors.text, alpha=0.08, corner=3)

    def _paint_key(self, painter: Painter, rect: Rect, entries: dict[str, Color]) -> None:
        x, middle = rect.x, rect.centre[1]
        for label, color in entries.items():
            painter.box(Rect(x, middle - 4, 8, 8), color, corner=2)
            x += 28 + painter.text(label, (x + 13, middle), painter.styles.small, painter.colors.secondary)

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

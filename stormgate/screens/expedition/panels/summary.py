"""The story of a run: after a defeat, after a victory, or on request."""

from collections import Counter
from enum import StrEnum
from functools import partial

from stormgate.modes.expedition import deck, placing
from stormgate.modes.expedition.fight.state import WaveTally
from stormgate.modes.expedition.state import Phase, Tower
from stormgate.screens import second_thoughts
from stormgate.screens.expedition.panels import boxes, flocks
from stormgate.screens.expedition.panels.announcer import opened_by
from stormgate.screens.expedition.panels.base import ExpeditionPanel
from stormgate.screens.expedition.panels.boxes import Box, Dealer
from stormgate.screens.expedition.panels.dossier import Fact, Line, Prose
from stormgate.screens.expedition.panels.quests import paint_quest, quests_of
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.second_thoughts import SecondThoughts
from stormgate.ui import charts, numbers, sheet
from stormgate.ui.figures import Figure
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import GAP, Button

_WIDTH, _LEAST_BOX, _QUEST, _CHART = 960, 265, 26, 104
# The least room for each label under the chart.
_WAVE_LABEL = 22


class _Occasion(StrEnum):
    PENDING = "pending"  # the map has the stage, and takes no clicks
    DEFEAT = "defeat"
    # A run whose boss was beaten stays won, however it ends.
    WON_AND_FELL = "won_and_fell"
    VICTORY = "victory"
    SO_FAR = "so_far"


class Summary(ExpeditionPanel[tuple[_Occasion, bool, int]]):
    """Its model is the occasion, whether the replay is kept, and the revision of the towers' pictures."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._thoughts: SecondThoughts | None = None

    def model(self) -> tuple[_Occasion, bool, int] | None:
        occasion = self._occasion()
        if occasion in (None, _Occasion.PENDING, _Occasion.SO_FAR):
            self._thoughts = None
        elif not self._thoughts:
            self._thoughts = SecondThoughts(self.session)
        return (
            (occasion, bool(self._thoughts and self._thoughts.kept), self.models_revision)
            if occasion
            else None
        )

    def _occasion(self) -> _Occasion | None:
        session, phase = self.session, self.state.phase
        if session.watching or phase not in (Phase.DEFEAT, Phase.RETIRED):
            return _Occasion.SO_FAR if session.dialog is Dialog.SUMMARY else None
        if not session.climax_over:
            return _Occasion.PENDING
        if phase is Phase.RETIRED:
            return _Occasion.VICTORY
        return _Occasion.WON_AND_FELL if self.state.tally.bosses else _Occasion.DEFEAT

    def paint(self, painter: Painter, model: tuple[_Occasion, bool, int]) -> None:
        if (occasion := model[0]) is _Occasion.PENDING:
            painter.backdrop("summary")
            return
        session, colors, setup = self.session, painter.colors, self.session.match.setup
        accent = {_Occasion.DEFEAT: colors.danger, _Occasion.SO_FAR: colors.charge}.get(
            occasion, colors.energy
        )
        detail, thoughts = self._detail(occasion), (second_thoughts.HEIGHT + GAP) * bool(self._thoughts)
        parts = self._boxes(painter, occasion)

        def head_height(width: float) -> float:
            return painter.kit.height(detail, painter.styles.lead, width) + GAP + thoughts

        def across(width: float) -> int:
            return min(max(int(width // _LEAST_BOX), 1), 3)

        def height(width: float) -> float:
            return head_height(width) + boxes.boxes_height(parts, width, across(width))

        heading = sheet.Heading(self.say(f"summary.{occasion}"), accent)
        outside = session.close_dialog if occasion is _Occasion.SO_FAR else None
        with sheet.sheet(painter, "summary", heading, _WIDTH, height, outside) as (body, foot):
            head, body = body.split_top(head_height(body.width))
            painter.paragraph(detail, head, painter.styles.lead, colors.secondary, "centre")
            if self._thoughts:
                self._thoughts.paint(painter, head.split_bottom(thoughts)[1].moved(0, -GAP / 2))
            boxes.paint_boxes(painter, body, parts, across(body.width))
        about = self.text("summary.map", seed=setup.seed, difficulty=self.name("tier", setup.difficulty))
        sheet.paint_note(
            painter, sheet.paint_buttons(painter, foot, self._buttons(painter, occasion)), about, colors.muted
        )

    def _detail(self, occasion: _Occasion) -> str:
        match = self.session.match
        words = [self.say(f"summary.{occasion}_detail", wave=max(self.state.round, 1))]
        words += [self.say("summary.practice")] * match.practice
        return " ".join(words + [self.text("rewind.used", count=match.rewinds)] * bool(match.rewinds))

    def _boxes(self, painter: Painter, occasion: _Occasion) -> list[Box]:
        fell = self.state.phase is Phase.DEFEAT
        unlocked = [] if occasion is _Occasion.SO_FAR else self._unlocked()
        return [
            *(
                [boxes.dossier_box(painter, self.say("summary.got_through"), self._got_through())]
                if fell
                else []
            ),
            *([boxes.dossier_box(painter, self.say("summary.unlocks"), unlocked)] if unlocked else []),
            self._quests(painter),
            self._figures(painter),
            *([self._damage(painter), self._chart(painter)] if self.state.fight.history else []),
        ]

    def _got_through(self) -> list[Line]:
        """In the last wave, with what would have stopped the most numerous."""
        leaked = Counter((self.state.fight.tally or WaveTally()).leaked).most_common()
        lines: list[Line] = [
            Fact(flocks.monster_symbol(self, kind), self.name("monster", kind), str(count))
            for kind, count in leaked
        ]
        lines[1:1] = [Prose(flocks.about(self, kind)) for kind, _ in leaked[:1]]
        return lines

    def _unlocked(self) -> list[Line]:
        match = self.session.match
        if match.practice:
            return []
        return [
            Fact(
                self.card_symbol(name) if section == "card" else self.symbol("unlock"),
                self.name(section, name),
                self.say(f"summary.new_{section}"),
            )
            for section, name in opened_by(self, match.setup.grants, match.grants())
        ]

    def _quests(self, painter: Painter) -> Box:
        found = quests_of(self)

        def paint(rect: Rect) -> None:
            for quest, row in zip(found, rect.rows([1] * len(found)), strict=True):
                painter.control(f"summary quest {quest.key}", row, tip=Tip(quest.name, quest.about))
                paint_quest(
                    painter, row, quest, quest.name, self.text("hud.of", value=quest.done, most=quest.goal)
                )

        return Box(self.say("quests"), lambda _: _QUEST * len(found), paint)

    def _figures(self, painter: Painter) -> Box:
        state, land, tally = self.state, self.run.land, self.state.tally
        figures = {
            "kills": tally.kills,
            "leaks": tally.leaks,
            "level": state.level,
            "cards": sum(tally.cards_played.values()),
            "deck": len(deck.live_cards(state.deck)),
            "road": len(land.road),
            "explored": land.fog.count(False),
        }
        rows = [
            Figure(self.say(f"figure.{key}"), painter.kit.whole(n), painter.colors.text)
            for key, n in figures.items()
        ]
        return boxes.figures_box(painter, self.say("summary.figures"), rows)

    def _damage(self, painter: Painter) -> Box:
        dealt: dict[str, float] = {}
        for record in self.state.fight.history:
            dealt |= {kind: dealt.get(kind, 0.0) + damage for kind, damage in record.damage.items()}
        title = self.say("summary.damage")
        if not dealt:
            return boxes.dossier_box(painter, title, [Prose(self.say("summary.no_damage"))])
        dealers = [Dealer(kind, self._dealer_name(kind), each) for kind, each in dealt.items()]
        return boxes.dealers_box(painter, self, title, dealers)

    def _dealer_name(self, kind: str) -> str:
        """A tower that was transformed has a row for each of its ranks."""
        name, standing = self.name("card", kind), {tower.kind for tower in self.run.land.towers.values()}
        became = (placing.stacked(self.run, other, Tower(kind)) for other in standing)
        outgrown = kind not in standing and any(tower and tower.kind != kind for tower in became)
        return self.say("summary.outgrown", name=name) if outgrown else name

    def _chart(self, painter: Painter) -> Box:
        history = self.state.fight.history
        most = numbers.round_up(max(record.lives for record in history))

        def paint(rect: Rect) -> None:
            plot, waves = Rect(rect.x + 26, rect.y + 6, rect.width - 26, rect.height - 6).split_bottom(18)
            charts.axis(painter, plot, [painter.kit.whole(most * share) for share in (0, 0.5, 1)])
            charts.curve(
                painter,
                plot,
                [record.lives / most for record in history],
                charts.Series("", self.symbol("lives").color),
            )
            every = int(len(history) * _WAVE_LABEL / waves.width) + 1
            for record, column in list(zip(history, waves.columns([1] * len(history)), strict=True))[::every]:
                painter.tick_label(str(record.wave), (column.centre[0], column.centre[1] + 3), "centre")

        return Box(self.say("summary.lives_chart"), lambda _: _CHART, paint, stretches=True)

    def _buttons(self, painter: Painter, occasion: _Occasion) -> list[Button]:
        """The main one last."""
        session, text, colors, shell = self.session, self.text, painter.colors, self.session.services.shell
        if occasion is _Occasion.SO_FAR:
            return [Button("close summary", text("summary.close"), session.close_dialog, colors.charge)]
        title = Button("to title", text("summary.title_screen"), shell.to_title)
        if session.match.practice:
            # A new run from here would replace the player's own.
            return [title, Button("to replays", text("replays.title"), shell.to_replays, colors.charge)]
        again = Button("same map", text("summary.again"), partial(shell.next_run, session.match.setup.seed))
        return [
            title,
            again,
            Button("new run", text("summary.new"), partial(shell.next_run, None), colors.energy),
        ]

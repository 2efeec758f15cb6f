"""The story of a run: after a defeat, after a victory, or on request."""

from collections import Counter

from stormgate.modes.expedition import deck, placing
from stormgate.modes.expedition.fight.state import WaveTally
from stormgate.modes.expedition.state import Phase, Tower
from stormgate.screens.expedition.panels import flocks
from stormgate.screens.expedition.panels.announcer import opened_by
from stormgate.screens.expedition.panels.base import ExpeditionPanel
from stormgate.screens.expedition.panels.dealers import towers_box
from stormgate.screens.expedition.panels.quests import paint_quest, quests_of
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.hud import boxes
from stormgate.screens.hud.boxes import Box
from stormgate.screens.hud.dossier import Fact, Line, Prose
from stormgate.screens.hud.ending import Ending, Occasion, boxed
from stormgate.ui import sheet
from stormgate.ui.figures import Figure
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import Button

_QUEST = 26


class Summary(ExpeditionPanel[tuple[Occasion, bool, int]]):
    """Its model is the occasion, whether the replay is kept, and the revision of the towers' pictures."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ending = Ending(session)

    def model(self) -> tuple[Occasion, bool, int] | None:
        kept = self._ending.follow(occasion := self._occasion())
        return (occasion, kept, self.models_revision) if occasion else None

    def _occasion(self) -> Occasion | None:
        session, phase = self.session, self.state.phase
        if session.watching or phase not in (Phase.DEFEAT, Phase.RETIRED):
            return Occasion.SO_FAR if session.dialog is Dialog.SUMMARY else None
        if not session.climax_over:
            return Occasion.PENDING
        if phase is Phase.RETIRED:
            return Occasion.VICTORY
        return Occasion.WON_AND_FELL if self.state.tally.bosses else Occasion.DEFEAT

    def paint(self, painter: Painter, model: tuple[Occasion, bool, int]) -> None:
        if (occasion := model[0]) is Occasion.PENDING:
            painter.backdrop("summary")
            return
        session, colors, setup = self.session, painter.colors, self.session.match.setup
        accent = {Occasion.DEFEAT: colors.danger, Occasion.SO_FAR: colors.charge}.get(occasion, colors.energy)
        heading = sheet.Heading(self.say(f"summary.{occasion}"), accent)
        buttons, outside = self._ending.ways_on(painter, self.text("summary.again")), None
        if occasion is Occasion.SO_FAR:
            outside = session.close_dialog
            buttons = [Button("close summary", self.text("summary.close"), outside, colors.charge)]
        body = boxed(painter, self._boxes(painter, occasion))
        foot = self._ending.paint(painter, heading, self._detail(occasion), body, outside)
        self._ending.paint_foot(painter, foot, buttons, self.name("tier", setup.difficulty))

    def _detail(self, occasion: Occasion) -> str:
        words = [self.say(f"summary.{occasion}_detail", wave=max(self.state.round, 1))]
        return self._ending.with_caveats(words, self.say("summary.practice"))

    def _boxes(self, painter: Painter, occasion: Occasion) -> list[Box]:
        fell = self.state.phase is Phase.DEFEAT
        unlocked = [] if occasion is Occasion.SO_FAR else self._unlocked()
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
        dealers = [(kind, self._dealer_name(kind), each) for kind, each in dealt.items()]
        return towers_box(painter, self, title, dealers)

    def _dealer_name(self, kind: str) -> str:
        """A tower that was transformed has a row for each of its ranks."""
        name, standing = self.name("card", kind), {tower.kind for tower in self.run.land.towers.values()}
        became = (placing.stacked(self.run, other, Tower(kind)) for other in standing)
        outgrown = kind not in standing and any(tower and tower.kind != kind for tower in became)
        return self.say("summary.outgrown", name=name) if outgrown else name

    def _chart(self, painter: Painter) -> Box:
        lives = {record.wave: record.lives for record in self.state.fight.history}
        return boxes.waves_box(painter, self.say("summary.lives_chart"), lives, self.symbol("lives").color)

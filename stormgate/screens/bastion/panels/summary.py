"""The story of a run, after a victory or a defeat."""

from collections import defaultdict

from stormgate.combat.units import TICK_RATE
from stormgate.modes.bastion import plans
from stormgate.modes.bastion.state import Phase
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.panels.announcer import opened_by
from stormgate.screens.bastion.panels.base import BastionPanel
from stormgate.screens.bastion.panels.post_mortem import PostMortem
from stormgate.screens.bastion.panels.tally import dealers_of
from stormgate.screens.bastion.session import Session
from stormgate.screens.hud import boxes
from stormgate.screens.hud.boxes import Box
from stormgate.screens.hud.dossier import Fact, Line, Prose
from stormgate.screens.hud.ending import Ending, Occasion, boxed
from stormgate.ui import numbers
from stormgate.ui.figures import Figure
from stormgate.ui.painter import Painter
from stormgate.ui.sheet import Heading

# Two rows of three.
_MOST_BOXES = 6
# With more unlocks, they are only named.
_MOST_DESCRIBED = 4
_OCCASIONS = {Phase.DEFEAT: Occasion.DEFEAT, Phase.VICTORY: Occasion.VICTORY}


class Summary(BastionPanel[tuple[Occasion, bool]]):
    """Its model is the occasion, and whether the replay is kept."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ending, self._post_mortem = Ending(session), PostMortem(session)

    def model(self) -> tuple[Occasion, bool] | None:
        occasion = _OCCASIONS.get(self.state.phase)
        occasion = Occasion.PENDING if occasion and not self.session.climax_over else occasion
        kept = self._ending.follow(occasion)
        return (occasion, kept) if occasion else None

    def paint(self, painter: Painter, model: tuple[Occasion, bool]) -> None:
        if (occasion := model[0]) is Occasion.PENDING:
            painter.backdrop("summary")
            return
        won, colors, ending = occasion is Occasion.VICTORY, painter.colors, self._ending
        heading = Heading(
            self.say(f"summary.{occasion}"), *((colors.energy, "legendary") if won else (colors.danger, None))
        )
        foot = ending.paint(painter, heading, self._detail(won), boxed(painter, self._boxes(painter, won)))
        buttons = ending.ways_on(painter, self.say("summary.again"))
        ending.paint_foot(painter, foot, buttons, self.name("scenario", self.run.scenario_name))

    def _detail(self, won: bool) -> str:
        state = self.state
        if won:
            words = [self.say("summary.victory_detail", waves=state.wave, health=state.health)]
        else:
            at = plans.stage(self.run, state.wave)
            fell = self.say(
                "summary.defeat_detail", wave=state.wave, waves=sum(state.lengths), encounter=at.encounter
            )
            words = [fell, self._post_mortem.last_blow()]
        return self._ending.with_caveats(words, self.say("summary.practice"))

    def _boxes(self, painter: Painter, won: bool) -> list[Box]:
        """The weightiest first."""
        why, parts = self._post_mortem, []

        def tell(key: str, lines: list[Line]) -> None:
            if lines:
                parts.append(boxes.dossier_box(painter, self.say(f"summary.{key}"), lines))

        if not won:
            tell("got_through", why.got_through())
        parts.append(why.columns_box(painter, self.say("summary.columns")))
        if not won:
            parts.append(why.advice_box(painter, self.say("summary.advice")))
        tell("unlocks", self._unlocked())
        health = {record.wave: record.health for record in self.state.history}
        parts.append(
            boxes.waves_box(painter, self.say("summary.health"), health, self.symbol("run", "health").color)
        )
        return [*parts, *self._damage(painter), self._figures(painter)][:_MOST_BOXES]

    def _unlocked(self) -> list[Line]:
        match = self.session.match
        opened = [] if match.practice else opened_by(self.spec, match.setup.grants, match.grants())
        describers = {"type": describe.block_type, "perk": describe.perk, "scenario": describe.scenario}
        lines: list[Line] = []
        for section, name in opened:
            words = describers[section](self.text, self.spec, name)
            lines.append(Fact(self.symbol(section, name), words.name, self.say(f"summary.new_{section}")))
            if len(opened) <= _MOST_DESCRIBED:
                lines.append(Prose(words.gist))
        return lines

    def _damage(self, painter: Painter) -> list[Box]:
        dealt: dict[int, float] = defaultdict(float)
        for record in self.state.history:
            for id_, damage in record.damage.items():
                dealt[id_] += damage
        dealers = dealers_of(self, {id_: dealt.pop(id_) for id_ in self.state.pieces if id_ in dealt})
        if dealt:
            look = self.symbol("run", "sell")
            dealers.append(
                boxes.Dealer(
                    self.say("sold_pieces", count=len(dealt)),
                    sum(dealt.values()),
                    look.color,
                    boxes.pictured(look),
                )
            )
        title, others = self.say("summary.damage"), (self.say("others"), self.symbol("shape", "other"))
        return [boxes.dealers_box(painter, title, dealers, *others)] if dealers else []

    def _figures(self, painter: Painter) -> Box:
        state, history, whole = self.state, self.state.history, painter.kit.whole
        breached = {breach.wave for breach in state.breaches}
        figures = {
            "kills": whole(sum(record.kills for record in history)),
            "flawless": whole(sum(record.wave not in breached for record in history)),
            "dodges": whole(sum(record.dodges for record in history)),
            "synergies": whole(state.records.get("synergies", 0)),
            "level": whole(state.level),
            "time": numbers.clock(sum(record.ticks for record in history) / TICK_RATE),
        }
        rows = [
            Figure(self.say(f"figures.{key}"), value, painter.colors.text) for key, value in figures.items()
        ]
        return boxes.figures_box(painter, self.say("summary.figures"), rows)

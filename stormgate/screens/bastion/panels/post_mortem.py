"""Why a run was lost: what got through, where, and what would have helped."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from stormgate.modes.bastion import building, wares
from stormgate.modes.bastion.state import Breach, Offer
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.panels.base import Voice
from stormgate.screens.hud.boxes import Box
from stormgate.screens.hud.dossier import Fact, Line
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

_MOST_KINDS, _MOST_ADVICE, _MOST_COLUMNS = 4, 3, 4
_PICTURE, _BARS, _NUMBERS, _WIDEST_LANE, _INDENT = 150, 36, 16, 20, 26


class PostMortem(Voice):
    def last_blow(self) -> str:
        if not self.state.breaches:
            return ""
        last = self.state.breaches[-1]
        name, key = self.name("enemy", last.kind), "last_shot" if last.barrage else "last_blow"
        return self.say(f"summary.{key}", name=name, column=last.column + 1, wave=last.wave)

    def got_through(self) -> list[Line]:
        """By kind, the dearest first, each with the wave and the column in which it cost most."""
        lines: list[Line] = []
        for kind, cost in self._cost("kind").most_common(_MOST_KINDS):
            own = [breach for breach in self.state.breaches if breach.kind == kind]
            wave, column = (self._cost(by, own).most_common(1)[0][0] for by in ("wave", "column"))
            name = self.say("times", name=self.name("enemy", str(kind)), count=len(own))
            lines.append(Fact(self.symbol("enemy", str(kind)), name, self.say("summary.cost", health=cost)))
            lines.append(Fact(None, self.say("summary.mostly", wave=wave, column=int(column) + 1)))
        return lines

    def advice_box(self, painter: Painter, title: str) -> Box:
        advice, style = list(islice(self.advice(), _MOST_ADVICE)), painter.styles.body

        def heights(width: float) -> list[float]:
            return [painter.kit.height(words, style, width - _INDENT) + 8 for _, words in advice]

        def paint(rect: Rect) -> None:
            for (look, words), height in zip(advice, heights(rect.width), strict=True):
                row, rect = rect.split_top(height)
                painter.icon(look.icon, (row.x + 9, row.y + 10), 18, look.color)
                painter.paragraph(words, row.split_left(_INDENT)[1], style, painter.colors.text)

        return Box(title, lambda width: sum(heights(width)), paint)

    def advice(self) -> Iterator[tuple[Symbol, str]]:
        """First on what cost the most Health in the run, then on the last wave and the last board."""
        run, state = self.run, self.state

        def said(look: str, key: str, /, **values: object) -> tuple[Symbol, str]:
            return self.symbol("run", look), self.say(f"advice.{key}", **values)

        last = [breach for breach in state.breaches if breach.wave == state.wave]
        for kind, _ in self._cost("kind").most_common(1):
            words = describe.enemy(self.text, self.spec, str(kind))
            if words.gist:
                yield self.symbol("enemy", str(kind)), self.say("figure", name=words.name, value=words.gist)
        walled = {column for column, _ in run.network.owners}
        if open_ := sorted({breach.column for breach in last} - walled)[:_MOST_COLUMNS]:
            columns = self.text.series(str(column + 1) for column in open_)
            yield said("wave", "open", columns=columns, count=len(open_))
        if run.tray:
            yield said("tray", "tray", count=len(run.tray))
        if missed := [offer for offer in state.market if offer and self._would_have_helped(offer)]:
            name = describe.offer(self.text, self.spec, max(missed, key=lambda offer: offer.price)).name
            yield said("gold", "gold", gold=self.session.kit.whole(state.gold), name=name)
        if len(run.network.seams) < len(run.spots):
            yield said("synergy", "synergies")
        if state.fight.charge == 1:
            yield said("overload", "overload")
        yield said("dodge", "move")

    def _would_have_helped(self, offer: Offer) -> bool:
        """Whether it was affordable and a sure gain, which a new type or shape is not."""
        run, gold = self.run, self.state.gold
        if offer.ware == "piece":
            return wares.price(run, offer) <= gold and any(building.free_spots(run, offer.shape or ""))
        return offer.ware in ("upgrade", "trait") and any(
            wares.check(run, offer, id_).allowed and wares.price(run, offer, id_) <= gold for id_ in run.spots
        )

    def _cost(self, by: str, breaches: list[Breach] | None = None) -> Counter[str | int]:
        cost = Counter[str | int]()
        for breach in self.state.breaches if breaches is None else breaches:
            cost[getattr(breach, by)] += breach.damage
        return cost

    def columns_box(self, painter: Painter, title: str) -> Box:
        """The board as it stood, over a bar for the Health lost in each column."""
        board, colors, cost = self.spec.board, painter.colors, self._cost("column")
        most = max(cost.values(), default=1)

        def paint(rect: Rect) -> None:
            wide = min(rect.width // board.columns, _WIDEST_LANE)
            tall = min((rect.height - _BARS - _NUMBERS) / board.rows, wide)
            left, floor = round(rect.centre[0] - wide * board.columns / 2), rect.y + tall * board.rows
            for column in range(board.columns):
                lane, share = (
                    Rect(left + column * wide, rect.y, wide - 1, floor - rect.y),
                    cost[column] / most,
                )
                painter.box(lane, colors.backdrop.towards(colors.danger, 0.3 * share), corner=1)
                if share:
                    bar = Rect(lane.x + 1, floor + _NUMBERS, wide - 3, max(_BARS * share, 2))
                    painter.box(bar, colors.danger, corner=2)
                    tip = Tip(
                        self.say("summary.column", column=column + 1),
                        self.say("summary.cost", health=cost[column]),
                    )
                    whole = lane._replace(height=rect.height) if wide >= _NUMBERS else bar
                    painter.control(f"column {column}", whole, tip=tip, label=tip.title)
                if column % -(-_NUMBERS // wide) == 0:
                    painter.tick_label(str(column + 1), (lane.centre[0], floor + _NUMBERS / 2), "centre")
            for (column, row), id_ in self.run.network.owners.items():
                stone = Rect(left + column * wide, floor - (row + 1) * tall, wide - 1, tall - 1)
                look = self.symbol("type", self.state.pieces[id_].type)
                painter.box(stone, colors.ink.towards(look.color, 0.45), look.color, corner=2)

        return Box(title, lambda _: _PICTURE, paint, stretches=True)

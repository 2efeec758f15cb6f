"""Words each card, and paints it in any pose. A face is lettered once, so placing it again costs little."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from stormgate.content.spec import Color
from stormgate.modes.expedition.fight.towers import plain_stats
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import RESOURCES, Card
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.art import CardArt
from stormgate.screens.expedition.cards.lettering import LARGE, Cost, Face, card_rect, letter
from stormgate.screens.expedition.symbols import card_symbol, symbol
from stormgate.screens.screen import Services
from stormgate.ui.drawings import Burn, Drawing, Picture, Pose
from stormgate.ui.numbers import decimal
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

# A card that has grown past this width is shown with all its rules.
_READABLE = 165
_MOST_DRAWINGS = 400


class Faces:
    def __init__(self, services: Services, spec: ExpeditionSpec) -> None:
        self.art = CardArt(services.stage, spec)
        self._services = services
        self._text = services.text
        self._spec = spec
        self._faces: dict[str, Face] = {}
        self._drawings: dict[Hashable, Drawing] = {}
        self._made_with: object = None
        self._revision = 0

    @property
    def revision(self) -> int:
        """Part of the model of any panel that shows cards."""
        kit = self._services.interface.kit
        made_with = self.art.revision, self._text.language, kit.theme, kit.icons, kit.scientific
        if made_with != self._made_with:
            self._made_with, self._faces, self._drawings = made_with, {}, {}
            self._revision += 1
        return self._revision

    def symbol(self, name: str) -> Symbol:
        return symbol(self._services.library, name)

    def of(self, kind: str) -> Face:
        """As it is when new."""
        if kind not in self._faces:
            self._faces[kind] = self._worded(kind)
        return self._faces[kind]

    def of_card(self, card: Card) -> Face:
        return self.of(card.kind)._replace(plays=card.plays_left)

    def costs(self, cost: Mapping[str, int], purse: Mapping[str, int] | None = None) -> tuple[Cost, ...]:
        return tuple(
            Cost(self.symbol(name), cost[name], name, purse is not None and purse.get(name, 0) < cost[name])
            for name in RESOURCES
            if cost.get(name)
        )

    def priced(self, costs: Sequence[Cost], key: str = "costs") -> str:
        price = describe.amounts(self._text, {cost.resource: cost.amount for cost in costs})
        return price and self._text(f"expedition.hand.{key}", cost=price)

    def spoken(self, face: Face) -> str:
        """All that is on it, for a screen reader."""
        text = self._text
        stats = dict(zip(("damage", "rate", "range"), (figure for _, figure in face.stats), strict=False))
        parts = (
            face.name,
            face.sort,
            "" if face.emblem else self.priced(face.cost) or text("expedition.hand.free"),
            " ".join(face.rules).removesuffix("."),
            text("expedition.hand.stats", **stats) if stats else "",
            face.ground,
            "" if face.plays is None else text("expedition.hand.plays", count=face.plays),
            text("expedition.hand.held") if face.held else "",
        )
        return ". ".join(filter(None, parts))

    def paint(
        self,
        painter: Painter,
        face: Face,
        pose: Pose,
        width: float,
        seen: Rect | None = None,
        burnt: float = 0.0,
    ) -> None:
        """`seen` is the part of the canvas in which nothing covers it, if it is there to be read."""
        if width < LARGE and width * pose.scale > _READABLE:
            face, pose, width = (
                face._replace(crowded=False),
                pose._replace(scale=pose.scale * width / LARGE),
                LARGE,
            )
        drawing = self._drawing(
            painter, (face, width), lambda sketch: letter(sketch, face, self._art_of(face), width)
        )
        burn = Burn(pose.x, pose.y, card_rect((0, 0), width * pose.scale).bottom, burnt) if burnt else None
        painter.place(drawing, pose, seen, burn)

    def paint_back(self, painter: Painter, pose: Pose, width: float) -> None:
        self._place_bare(painter, None, pose, width)

    def paint_blank(self, painter: Painter, kind: str, pose: Pose, width: float) -> None:
        """Without words, for a size at which none could be read."""
        self._place_bare(painter, kind, pose, width)

    def paint_glow(self, painter: Painter, pose: Pose, width: float, color: Color) -> None:
        """Before the card that it surrounds."""

        def glow(sketch: Painter) -> None:
            sketch.box(
                card_rect((0, 0), width).inset(0.5), None, color, corner=width / 14, thickness=2, glow=18
            )
            sketch.box(
                card_rect((0, 0), width).inset(0.5), None, color, corner=width / 14, thickness=2, glow=7
            )

        painter.place(self._drawing(painter, (color, width), glow), pose)

    def _art_of(self, face: Face) -> Picture:
        return self.art.offer(face.kind, face.color) if face.emblem else self.art.card(face.kind)

    def _place_bare(self, painter: Painter, kind: str | None, pose: Pose, width: float) -> None:
        def bare(sketch: Painter) -> None:
            sketch.picture(self.art.card(kind) if kind else self.art.back(), card_rect((0, 0), width))

        painter.place(self._drawing(painter, (kind, width), bare), pose)

    def _drawing(self, painter: Painter, key: Hashable, paint: Callable[[Painter], None]) -> Drawing:
        if key not in self._drawings:
            if len(self._drawings) >= _MOST_DRAWINGS:
                self._drawings.clear()
            paint(sketch := painter.sketch())
            self._drawings[key] = sketch.drawing()
        return self._drawings[key]

    def _worded(self, kind: str) -> Face:
        text, spec, rules = self._text, self._spec, self._spec.deck.cards[kind]
        words, stats = describe.card(text, spec, kind), {}
        if rules.category == "tower":
            tower = plain_stats(spec, kind)
            stats = {
                "damage": decimal(tower.damage, 0),
                "rate": decimal(tower.rate),
                "range": describe.hexes(tower.range),
            }
        own = (
            self.symbol("building")
            if rules.category == "building"
            else card_symbol(self._services.library, spec, kind)
        )
        return Face(
            kind,
            words.name,
            words.sort,
            words.gist,
            words.lines,
            describe.ground(text, spec, kind),
            self.art.color(kind),
            tuple(map(self.symbol, rules.elements)) or (own,),
            tuple((self.symbol(stat), figure) for stat, figure in stats.items()),
            self.costs(dict(rules.cost.items())),
            rules.plays,
        )

"""What is painted on each card: its scene, the figure that stands in that, and its frame."""

import zlib
from typing import NamedTuple
from weakref import WeakKeyDictionary

from stormgate.content.spec import Color
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.render.stage import Stage
from stormgate.screens.expedition.cards.atlas import CARD, FIGURE, FRAME, SCENE, CardAtlas, Coat
from stormgate.screens.expedition.cards.look import CARDS_LOOK, PATTERNS, CardsLook, SceneLook
from stormgate.screens.expedition.field.structures_look import WORKS_LOOK, WorksLook
from stormgate.screens.expedition.pictures import Picture as Figure
from stormgate.screens.expedition.pictures import Pictures
from stormgate.screens.expedition.symbols import card_symbol, symbol
from stormgate.ui.drawings import Picture
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

# As in shaders/cards/frame.frag.
_SHAPES = "terrain", "path", "tower", "building"
_WINDOW, _FIGURE = Rect(-45, -50.5, 90, 58), Rect(-31, -51, 62, 57)
# The top left and bottom right of a scene, as a card's window and a whole painting show it.
_THROUGH_A_WINDOW, _UPRIGHT = (-1, 0.645, 1, -0.645), (-0.7, 1.32, 0.7, -0.64)
_UPRIGHT_FIGURE = Rect(-42, -34, 84, 96)
_MASTERY = 3

_ATLASES: WeakKeyDictionary[Stage, CardAtlas] = WeakKeyDictionary()


class Painting(NamedTuple):
    """A scene without a frame, in the shape of a card."""

    scene: SceneLook
    color: Color
    # The place that stands in it, and that place's element.
    site: str | None = None
    element: str | None = None


class CardArt:
    def __init__(self, stage: Stage, spec: ExpeditionSpec) -> None:
        if stage not in _ATLASES:
            _ATLASES[stage] = CardAtlas(stage)
        self._atlas = _ATLASES[stage]
        self._stage = stage
        self._spec = spec
        self._checked_at: float | None = None

    @property
    def look(self) -> CardsLook:
        return self._stage.library.spec(CARDS_LOOK, CardsLook)

    @property
    def revision(self) -> int:
        """Part of the model of any panel that shows cards. Reading it keeps the atlas up to date."""
        stage = self._stage
        if self._checked_at != stage.now:
            self._checked_at, read = stage.now, stage.library.spec
            looks = self.look, read(WORKS_LOOK, WorksLook), read("look/expedition_symbols", _SYMBOLS)
            self._atlas.keep_up((*looks, stage.portraits.atlas.revision))
        return self._atlas.revision

    def card(self, kind: str) -> Picture:
        rules = self._spec.deck.cards[kind]
        key = kind, rules.category, rules.elements, rules.ground
        return self._atlas.picture(key, lambda: self._card_coats(kind))

    def back(self) -> Picture:
        return self._atlas.picture(None, lambda: [Coat(FRAME, "cards/back.frag", CARD, (*self.look.back, 0))])

    def painting(self, painting: Painting) -> Picture:
        return self._atlas.picture(painting, lambda: self._painting_coats(painting), CARD.inset(0.5))

    def offer(self, scene: str, color: Color) -> Picture:
        """A card with nothing in its scene, for an emblem to be put on."""
        dye = *color, PATTERNS.index("veins")
        return self._atlas.picture(
            (scene, color),
            lambda: [
                _scene(self.look.scene(scene), color, _WINDOW, _THROUGH_A_WINDOW, scene, True),
                Coat(FRAME, "cards/frame.frag", CARD, dye, dye, (_SHAPES.index("path"), 0, 0, 0)),
            ],
        )

    def color(self, kind: str) -> Color:
        """That of its frame."""
        return self._dyes(kind)[0][0]

    def _dyes(self, kind: str) -> list[tuple[Color, int]]:
        """The colour and the pattern of its left and its right."""
        look, library, rules = self.look, self._stage.library, self._spec.deck.cards[kind]
        plain = look.frames.get(rules.category) or card_symbol(library, self._spec, kind).color
        return [
            (
                symbol(library, name).color if rules.elements else plain,
                PATTERNS.index(look.patterns.get(name, "veins")),
            )
            for name in ((rules.elements[0], rules.elements[-1]) if rules.elements else [rules.category] * 2)
        ]

    def _card_coats(self, kind: str) -> list[Coat]:
        rules = self._spec.deck.cards[kind]
        scene = self.look.scene(kind, *rules.elements, *rules.ground, rules.category)
        figure = Pictures(self._stage).card(kind) if rules.category in ("tower", "building") else None
        left, right = self._dyes(kind)
        # A fusion is of the first rank: its two colours say what it is.
        rank = min(rules.elements.count(rules.elements[0]), _MASTERY) if rules.elements else 0
        recipe = _SHAPES.index(rules.category), rank, 0, 0
        return [
            _scene(
                scene, figure.color if figure else left[0], _WINDOW, _THROUGH_A_WINDOW, kind, bool(figure)
            ),
            *_figure(figure, _FIGURE),
            Coat(FRAME, "cards/frame.frag", CARD, (*left[0], left[1]), (*right[0], right[1]), recipe),
        ]

    def _painting_coats(self, painting: Painting) -> list[Coat]:
        figure = Pictures(self._stage).site(painting.site, painting.element) if painting.site else None
        scene = _scene(painting.scene, painting.color, CARD, _UPRIGHT, str(painting.color), bool(figure))
        return [scene, *_figure(figure, _UPRIGHT_FIGURE)]


_SYMBOLS = dict[str, Symbol]


def _scene(
    scene: SceneLook, color: Color, rect: Rect, view: tuple[float, ...], name: str, staged: bool
) -> Coat:
    """The name seeds it, so that cards of one scene each have hills and clouds of their own."""
    seed = zlib.crc32(name.encode()) % 97
    return Coat(SCENE, scene.shader, rect, (*color, scene.mood), view, (scene.variant, staged, seed, 0))


def _figure(figure: Figure | None, rect: Rect) -> list[Coat]:
    """It stands on the bottom of `rect`."""
    quads = figure.fitted(rect) if figure else []
    drop = rect.bottom - max((place.bottom for place, _ in quads), default=0)
    return [Coat(FIGURE, "cards/figure.frag", place.moved(0, drop), motif=uv) for place, uv in quads]

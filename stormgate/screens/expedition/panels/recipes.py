"""The row of active recipes, and the panel of them all."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.panels.base import ExpeditionPanel, SettledPanel
from stormgate.screens.expedition.panels.recipe_shapes import paint_shape
from stormgate.screens.expedition.session import Dialog
from stormgate.ui import sheet
from stormgate.ui.chips import Chip, paint_chips
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_WIDTH, _LEAST_CARD, _SHAPE, _LEAST_HEIGHT, _TIER, _PADDING = 960, 270, 104, 96, 26, 10
_NAME, _STATUS = 22, 18


class RecipeRow(SettledPanel[tuple[Chip, ...]]):
    def build(self) -> tuple[Chip, ...] | None:
        if self.state.phase is Phase.DRAFT:
            return None
        formed, title = Counter(claim.recipe for claim in self.run.land.claims), self.say("recipes")
        tip = Tip(self.session.keyed(title, "recipes"), self.say("recipes_tip"))
        chips = [Chip("recipes", self.symbol("recipe"), "" if formed else title, tip)]
        for kind in filter(formed.get, self.spec.land.recipes):
            title = self.say("times", name=self.name("recipe", kind), count=formed[kind])
            tip = Tip(title, describe.recipe(self.text, self.spec, kind).body)
            chips.append(Chip(f"recipe {kind}", self.symbol(kind), str(formed[kind]), tip))
        return tuple(chips)

    def lights(self, control: str) -> Iterable[Hex]:
        for claim in self.run.land.claims:
            if control in ("recipes", f"recipe {claim.recipe}"):
                yield from claim.hexes

    def paint(self, painter: Painter, model: tuple[Chip, ...]) -> None:
        paint_chips(
            painter, self.session.layout.recipes, model, partial(self.session.open_dialog, Dialog.RECIPES)
        )


class RecipePanel(ExpeditionPanel[tuple[str, ...]]):
    """Its model is the recipes that have been formed."""

    def model(self) -> tuple[str, ...] | None:
        shown = self.session.dialog is Dialog.RECIPES
        return tuple(claim.recipe for claim in self.run.land.claims) if shown else None

    def paint(self, painter: Painter, model: tuple[str, ...]) -> None:
        look, close, colors = self.symbol("recipe"), self.session.close_dialog, painter.colors
        heading, rule = sheet.Heading(self.say("recipes"), look.color, look.icon), self.say("recipes_rule")

        def intro(width: float) -> float:
            return painter.kit.height(rule, painter.styles.body, width) + 4

        def height(width: float) -> float:
            places = self._places(painter, Rect(0, intro(width), width, 0))
            return max((rect.bottom for _, rect in places), default=intro(width))

        with sheet.sheet(painter, "recipe panel", heading, _WIDTH, height, close) as (body, foot):
            head, body = body.split_top(intro(body.width))
            painter.paragraph(rule, head, painter.styles.body, colors.secondary, "centre")
            for what, rect in self._places(painter, body):
                if isinstance(what, int):
                    at = rect.x, rect.centre[1] + 2
                    painter.text(self.say("tier", tier=what), at, painter.styles.label, colors.secondary)
                else:
                    self._paint_recipe(painter, rect, what, model.count(what))
        sheet.paint_buttons(
            painter, foot, [sheet.Button("close recipes", self.text("summary.close"), close, colors.charge)]
        )

    def _places(self, painter: Painter, rect: Rect) -> list[tuple[int | str, Rect]]:
        """Of each tier's heading and of its recipes."""
        recipes, across = self.spec.land.recipes, max(int(rect.width // _LEAST_CARD), 1)
        places: list[tuple[int | str, Rect]] = []
        for tier, group in groupby(
            sorted(recipes, key=lambda kind: recipes[kind].tier), lambda kind: recipes[kind].tier
        ):
            band, rect = rect.split_top(_TIER)
            places.append((tier, band))
            kinds = list(group)
            for row in (kinds[first : first + across] for first in range(0, len(kinds), across)):
                columns = rect.columns([1] * across, sheet.GAP)
                tall = max(self._height(painter, kind, columns[0].width) for kind in row)
                places += [
                    (kind, place._replace(height=tall)) for kind, place in zip(row, columns, strict=False)
                ]
                rect = rect.moved(0, tall + sheet.GAP)
            rect = rect.moved(0, -sheet.GAP / 2)
        return places

    def _height(self, painter: Painter, kind: str, width: float) -> float:
        about = describe.recipe(self.text, self.spec, kind).body
        prose = painter.kit.height(about, painter.styles.small, width - _SHAPE - 2 * _PADDING - 8)
        return max(2 * _PADDING + _NAME + prose + _STATUS, _LEAST_HEIGHT)

    def _paint_recipe(self, painter: Painter, rect: Rect, kind: str, formed: int) -> None:
        colors, styles, look, recipe = (
            painter.colors,
            painter.styles,
            self.symbol(kind),
            self.spec.land.recipes[kind],
        )
        name, tiles = self.name("recipe", kind), Counter(terrain for *_, terrain in recipe.shape)
        needs = self.text.listed(
            self.say("tiles", count=n, terrain=self.name("card", t)) for t, n in tiles.items()
        )
        painter.control(f"about {kind}", rect, tip=Tip(name, self.say("recipe_needs", tiles=needs)))
        painter.box(rect, colors.card, look.color if formed else colors.outline, glow=6 * bool(formed))
        shape, words = rect.inset(_PADDING).split_left(_SHAPE)
        paint_shape(painter, self.session.services.library, recipe, shape)
        head, words = words.split_left(8)[1].split_top(_NAME)
        words, status = words.split_bottom(_STATUS)
        style = style_for(painter.kit, name, head.width, styles.button, styles.strong)
        painter.text(name, (head.x, head.y + 8), style, look.color, room=head.width)
        painter.paragraph(describe.recipe(self.text, self.spec, kind).body, words, styles.small, colors.text)
        if formed:
            painter.icon("done", (status.x + 6, status.y + 11), 13, colors.success)
            painter.text(
                self.say("formed", count=formed),
                (status.x + 17, status.y + 11),
                styles.caption,
                colors.success,
            )

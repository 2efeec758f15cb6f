"""Makes Expedition's pages and tables from the text catalogue and from `describe`."""

from collections.abc import Callable, Iterable, Mapping

from stormgate.modes.expedition.specs import ExpeditionSpec, Resource
from stormgate.modes.expedition.state import Effect
from stormgate.screens.author import PageAuthor
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.figures import paint_figure
from stormgate.screens.expedition.pictures import Picture, Pictures
from stormgate.screens.expedition.symbols import card_symbol, symbol
from stormgate.screens.pages import Page, Table
from stormgate.screens.screen import Services
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol


class Author(PageAuthor):
    def __init__(self, services: Services) -> None:
        super().__init__(services, "expedition.codex")
        self.spec = ExpeditionSpec.load(services.library)

    def name(self, group: str, key: str) -> str:
        return describe.name(self.text, group, key)

    def symbol(self, name: str) -> Symbol:
        return symbol(self.library, name)

    def topic(self, key: str, look: str, /, *tables: Table, **values: object) -> Page:
        """A page of rules, under that symbol."""
        found = self.symbol(look)
        return self.page(key, found.icon, found.color, *tables, **values)

    def card_entry(self, kind: str, *tables: Table, **facts: object) -> Page:
        """With its cost and where it goes, before any other facts."""
        card, about = self.spec.deck.cards[kind], describe.card(self.text, self.spec, kind)
        own = {
            "kind": about.sort,
            "cost": self.amounts(card.cost) or self.say("free"),
            "ground": describe.ground(self.text, self.spec, kind),
            "plays": card.plays,
            "price": card.pool and self.amounts({"gold": card.price}),
        }
        shown = {name: value for name, value in (own | facts).items() if value}
        page = self.entry(
            kind, card_symbol(self.library, self.spec, kind), about, self.facts(**shown), *tables
        )
        return self.pictured(page, lambda pictures: pictures.card(kind))

    def pictured(self, page: Page, picture: Callable[[Pictures], Picture]) -> Page:
        """The model is drawn only once the page is open."""
        stage = self.services.stage

        def paint(painter: Painter, rect: Rect) -> None:
            paint_figure(painter, stage, picture(Pictures(stage)), rect)

        return page._replace(figure=paint)

    def amounts(self, some: Mapping[str, int] | Mapping[Resource, int], sign: str = "") -> str:
        return describe.amounts(self.text, {str(name): count for name, count in some.items()}, sign)

    def effects(self, effects: Iterable[Effect]) -> str:
        return " ".join(describe.effect(self.text, self.spec, each) for each in effects)

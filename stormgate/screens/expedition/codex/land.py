"""Terrain, its recipes, and the buildings that stand on it."""

from collections import Counter
from collections.abc import Iterator

from stormgate.screens.expedition import describe
from stormgate.screens.expedition.codex.author import Author
from stormgate.screens.expedition.panels.recipe_shapes import paint_shape
from stormgate.screens.pages import Page
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


def ground(author: Author) -> Iterator[Page]:
    spec, name, listed = author.spec, author.name, author.text.listed
    for kind, card in spec.deck.cards.items():
        if card.category == "terrain":
            carries = (each for each, other in spec.deck.cards.items() if kind in other.ground)
            sources = (each for each, source in spec.map.elements.items() if source.terrain == kind)
            yield author.card_entry(
                kind,
                carries=listed(name("card", each) for each in carries),
                source=listed(name("element", each) for each in sources),
            )
    for kind in sorted(spec.land.recipes, key=lambda kind: spec.land.recipes[kind].tier):
        yield _recipe(author, kind)


def _recipe(author: Author, kind: str) -> Page:
    text, recipe = author.text, author.spec.land.recipes[kind]
    tiles = Counter(terrain for *_, terrain in recipe.shape).items()
    needs = text.listed(
        text("expedition.hud.tiles", terrain=author.name("card", each), count=n) for each, n in tiles
    )
    about = describe.recipe(text, author.spec, kind)
    about = about._replace(lines=(*about.lines, text("expedition.hud.recipes_rule")))

    def paint(painter: Painter, rect: Rect) -> None:
        paint_shape(painter, author.library, recipe, rect)

    facts = author.facts(kind=text("expedition.hud.recipe_tag"), tier=recipe.tier, tiles=needs)
    return author.entry(kind, author.symbol(kind), about, facts)._replace(figure=paint)


def buildings(author: Author) -> Iterator[Page]:
    return (
        author.card_entry(kind)
        for kind, card in author.spec.deck.cards.items()
        if card.category == "building"
    )

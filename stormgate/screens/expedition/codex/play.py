"""How an Expedition is played, and with what."""

from collections.abc import Iterator

from stormgate.modes.expedition.state import RESOURCES
from stormgate.screens.binding_pages import binding_pages
from stormgate.screens.expedition.codex.author import Author
from stormgate.screens.expedition.controls import expedition_bindings
from stormgate.screens.pages import Page, Table

_PHASES = ("player", "monster", "cleared")
_GESTURES = ("play", "hold", "select", "pan", "zoom")


def pages(author: Author) -> Iterator[Page]:
    spec, say, name = author.spec, author.say, author.name
    deck, progress = spec.deck, spec.progress
    phases = Table(
        (), tuple((author.text(f"expedition.hud.phase.{each}"), say(f"phase_{each}")) for each in _PHASES)
    )
    yield author.topic("rounds", "base", phases, wave=progress.boss_every)
    yield author.topic("map", "fog")
    rules = author.facts(
        draw=deck.draw,
        largest_hand=deck.largest_hand,
        hold=author.amounts({"gold": deck.hold_fee}),
        redraw=author.amounts({"gold": deck.redraw_fee}),
        smallest_deck=deck.smallest_deck,
    )
    yield author.topic("cards", "card", rules)
    steps = (
        (
            name("category", step.pick),
            step.copies,
            author.text.listed(name("card", kind) for kind in step.among),
        )
        for step in deck.draft
    )
    yield author.topic(
        "draft",
        "essence",
        author.table(("pick", "copies", "among"), steps),
        count=sum(step.copies for step in deck.draft),
    )
    yield from (author.card_entry(kind) for kind, card in deck.cards.items() if card.category == "path")
    start, income = (
        {str(what): count for what, count in each.items()} for each in (progress.resources, progress.income)
    )
    purse = (
        (
            name("resource", what),
            start.get(what, 0),
            income.get(what, 0),
            author.text(f"expedition.hud.{what}_tip"),
        )
        for what in RESOURCES
    )
    yield author.topic("resources", "gold", author.table(("resource", "start", "income", "use"), purse))


def controls(author: Author) -> Iterator[Page]:
    yield author.mouse_page(_GESTURES)
    yield from binding_pages(author, author.services, expedition_bindings(author.services))

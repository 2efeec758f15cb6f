"""The mouse, and the keys and the pad as they are bound."""

from collections.abc import Iterator

from stormgate.screens.binding_pages import binding_pages
from stormgate.screens.defense.actions import defense_bindings
from stormgate.screens.defense.codex.author import Author
from stormgate.screens.pages import Page, Section
from stormgate.screens.screen import Services

_GESTURES = ("build", "hammer", "select", "zap", "link", "move", "overload", "menu", "unlink")


def pages(author: Author) -> Iterator[Page]:
    yield author.mouse_page(_GESTURES)


def with_bindings(sections: list[Section], services: Services) -> list[Section]:
    """Adds the pages that depend on the player, and not only on the data."""
    return [
        section._replace(
            pages=(*section.pages, *binding_pages(Author(services), services, defense_bindings(services)))
        )
        if section.key == "controls"
        else section
        for section in sections
    ]

"""The mouse, and the keys and the pad as they are bound."""

from collections.abc import Iterator

from stormgate.screens.defense.actions import defense_bindings
from stormgate.screens.defense.codex.author import Author
from stormgate.screens.pages import Page, Section, Table
from stormgate.screens.screen import Services
from stormgate.ui.bindings import SIDES
from stormgate.ui.key_names import key_label
from stormgate.ui.pad import PAD_SHIFT

_GESTURES = ("build", "hammer", "select", "zap", "link", "move", "overload", "menu", "unlink")


def pages(author: Author) -> Iterator[Page]:
    say = author.say
    gestures = Table((), tuple((say(f"mouse_{name}_how"), say(f"mouse_{name}")) for name in _GESTURES))
    yield author.page("mouse", "move", author.colors.charge, gestures)


def with_bindings(sections: list[Section], services: Services) -> list[Section]:
    """Adds the pages that depend on the player, and not only on the data."""
    return [
        section._replace(pages=(*section.pages, *_bound_pages(services)))
        if section.key == "controls"
        else section
        for section in sections
    ]


def _bound_pages(services: Services) -> Iterator[Page]:
    author, bindings = Author(services), defense_bindings(services)
    say = author.say
    for side, icon in zip(SIDES, ("keyboard", "pad"), strict=True):
        rows = tuple(
            (bindings.actions[name].title, say("or").join(_label(services, key) for key in keys))
            for name, keys in bindings.table(side).items()
            if keys
        )
        yield author.page(
            side, icon, author.colors.charge, Table((), rows), shift=_label(services, PAD_SHIFT)
        )


def _label(services: Services, key: str) -> str:
    return key_label(services.text, services.input, key)

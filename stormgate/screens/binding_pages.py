"""The codex's pages of a mode's keys and pad buttons, as they are bound."""

from collections.abc import Iterator
from functools import partial

from stormgate.screens.author import PageAuthor
from stormgate.screens.pages import Page, Table
from stormgate.screens.screen import Services
from stormgate.ui.bindings import SIDES, Bindings
from stormgate.ui.key_names import key_label
from stormgate.ui.pad import PAD_SHIFT


def binding_pages(author: PageAuthor, services: Services, bindings: Bindings) -> Iterator[Page]:
    label = partial(key_label, services.text, services.input)
    for side, icon in zip(SIDES, ("keyboard", "pad"), strict=True):
        rows = tuple(
            (bindings.actions[name].title, services.text("codex.or").join(map(label, keys)))
            for name, keys in bindings.table(side).items()
            if keys
        )
        yield author.page(side, icon, author.colors.charge, Table((), rows), shift=label(PAD_SHIFT))

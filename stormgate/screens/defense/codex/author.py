"""Makes Defense's pages and tables from the text catalogue's `codex` section."""

from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.author import PageAuthor
from stormgate.screens.screen import Services


class Author(PageAuthor):
    def __init__(self, services: Services) -> None:
        super().__init__(services, "codex")
        self.spec = DefenseSpec.load(services.library)

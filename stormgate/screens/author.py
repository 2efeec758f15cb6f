"""Makes pages and tables for the codex, from a section of the text catalogue."""

from collections.abc import Iterable

from stormgate.content.spec import Color
from stormgate.screens.pages import Page, Table
from stormgate.screens.screen import Services
from stormgate.ui import numbers


class PageAuthor:
    def __init__(self, services: Services, section: str) -> None:
        self.library = services.library
        self.text = services.text
        self._section = section
        self.kit = services.interface.kit
        self.theme, self.colors = self.kit.theme, self.kit.theme.colors

    def say(self, key: str, /, **values: object) -> str:
        return self.text(
            f"{self._section}.{key}", **{name: self._figure(value) for name, value in values.items()}
        )

    def page(self, key: str, icon: str, color: Color, /, *tables: Table, **values: object) -> Page:
        return Page(key, icon, color, self.say(key), self.say(f"{key}_about", **values), tables)

    def facts(self, **facts: object) -> Table:
        return Table(
            (), tuple((self.say(f"fact_{name}"), self._figure(value)) for name, value in facts.items())
        )

    def table(self, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
        heading = tuple(self.say(f"column_{column}") for column in columns)
        return Table(heading, tuple(tuple(map(self._figure, row)) for row in rows))

    def _figure(self, value: object) -> str:
        if isinstance(value, int):
            return self.kit.whole(value)
        return numbers.decimal(value) if isinstance(value, float) else str(value)

"""What a mode gives the codex to show."""

from typing import NamedTuple

from stormgate.content.spec import Color


class Table(NamedTuple):
    """With no heading, it is a list of facts and their values."""

    heading: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Page(NamedTuple):
    key: str
    icon: str
    color: Color
    title: str
    about: str
    tables: tuple[Table, ...] = ()


class Section(NamedTuple):
    key: str
    title: str
    pages: tuple[Page, ...]

"""What a mode gives the codex to show."""

from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.ui.tables import Table as Table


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

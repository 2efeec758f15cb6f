"""Makes pages and tables for the codex, from a section of the text catalogue."""

from collections.abc import Iterable, Mapping

from panda3d.core import NodePath

from stormgate.content.spec import Color
from stormgate.render.batch import Body
from stormgate.render.bodies import Role, make_body
from stormgate.render.specs import BodySpec
from stormgate.screens.description import Description
from stormgate.screens.pages import Page, Section, Table
from stormgate.screens.screen import Services
from stormgate.ui import numbers
from stormgate.ui.drawings import LIKENESS, Picture
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

# Of the ground behind a creature, which is light enough for a dark one.
_TINGE, _CORNER = 0.14, 10


class PageAuthor:
    def __init__(self, services: Services, section: str) -> None:
        self.services = services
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

    def entry(self, key: str, look: Symbol, about: Description, *tables: Table) -> Page:
        return Page(
            key, look.icon, look.color, about.name, about.body, tuple(each for each in tables if each.rows)
        )

    def portrayed(self, page: Page, body: BodySpec) -> Page:
        """With a creature as the field draws it. One that a pack has made a model has its icon instead."""
        stage = self.services.stage

        def make(parent: NodePath) -> Body:
            return make_body(stage, parent, "entities", body, Role.CREATURE)

        def paint(painter: Painter, rect: Rect) -> None:
            painter.box(rect, painter.colors.raised.towards(page.color, _TINGE), page.color, corner=_CORNER)
            if body.shader or body.texture:
                inside = rect.inset(_CORNER / 2)
                pixels = round(inside.width * stage.window.get_x_size() / painter.canvas.width)
                painter.picture(Picture(stage.likeness.of(body, pixels, make), shader=LIKENESS), inside)
            else:
                painter.icon(page.icon, rect.centre, rect.width / 2, page.color)

        return page._replace(figure=paint)

    def mouse_page(self, gestures: Iterable[str]) -> Page:
        rows = tuple((self.say(f"mouse_{name}_how"), self.say(f"mouse_{name}")) for name in gestures)
        return self.page("mouse", "move", self.colors.charge, Table((), rows))

    def sections(self, pages: Mapping[str, Iterable[Page]]) -> list[Section]:
        filled = (Section(key, self.say(f"{key}_section"), tuple(each)) for key, each in pages.items())
        # A pack may have left one with nothing to tell.
        return [section for section in filled if section.pages]

    def known_facts(self, **facts: object) -> Table:
        """Without those that are empty."""
        return self.facts(**{name: value for name, value in facts.items() if value != ""})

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

"""Makes Bastion's pages and tables from the text catalogue and from `describe`."""

from stormgate.modes.bastion import unlocks
from stormgate.modes.bastion.specs import BastionSpec, Goal
from stormgate.screens.author import PageAuthor
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.symbols import symbol
from stormgate.screens.description import Description
from stormgate.screens.pages import Page, Table
from stormgate.screens.screen import Services
from stormgate.ui import numbers
from stormgate.ui.symbols import Symbol


class Author(PageAuthor):
    def __init__(self, services: Services, grants: unlocks.Grants) -> None:
        super().__init__(services, "bastion.codex")
        self.spec, self.grants = BastionSpec.load(services.library), grants

    def name(self, section: str, id_: str) -> str:
        return describe.name(self.text, section, id_)

    def symbol(self, section: str, id_: str) -> Symbol:
        return symbol(self.library, section, id_)

    def topic(self, key: str, look: str, /, *tables: Table, **values: object) -> Page:
        """A page of rules. `look` is a symbol's section and id."""
        mark = self.symbol(*look.split())
        return self.page(key, mark.icon, mark.color, *(each for each in tables if each.rows), **values)

    def thing(self, section: str, id_: str, about: Description, *tables: Table) -> Page:
        return self.entry(f"{section} {id_}", self.symbol(section, id_), about, *tables)

    def share(self, share: float) -> str:
        return numbers.with_percent_sign(numbers.percent(share))

    def progress(self, goal: Goal) -> str:
        """How far the profile has come towards it."""
        reached = unlocks.reached(self.grants, goal)
        return (
            self.say("unlocked")
            if reached >= goal.least
            else self.say("so_far", count=reached, of=goal.least)
        )

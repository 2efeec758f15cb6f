"""Points of interest and random events."""

from collections.abc import Iterator
from functools import partial

from stormgate.screens.description import Description
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.look import CardsLook
from stormgate.screens.expedition.codex.author import Author
from stormgate.screens.expedition.pictures import Pictures
from stormgate.screens.pages import Page, Table
from stormgate.ui.symbols import Symbol

# The rounds after the first for which growing amounts are shown.
_LATER_ROUNDS = (5, 10)


def places(author: Author) -> Iterator[Page]:
    text, spec = author.text, author.spec
    for kind, site in spec.encounters.sites.items():
        facts: dict[str, object] = {
            "trigger": author.say("on_sight" if site.trigger in ("found", "event") else "on_visit")
        }
        facts |= {"terrain": author.name("card", site.terrain)} if site.terrain else {}
        facts |= {"on_map": count} if (count := spec.map.sites.get(kind)) else {}
        about = describe.site(text, spec, kind)
        later = {round_: describe.site(text, spec, kind, round_).body for round_ in _LATER_ROUNDS}
        page = author.entry(
            kind, author.symbol(kind), about, author.facts(**facts), _growth(author, about, later)
        )
        element = next(iter(spec.map.elements)) if site.trigger == "mine" else None
        yield author.pictured(page, partial(Pictures.site, kind=kind, element=element))


def events(author: Author) -> Iterator[Page]:
    text, spec, looks = author.text, author.spec, author.library.spec("look/expedition_cards", CardsLook)
    for kind, event in spec.encounters.events.items():
        about = describe.event(text, spec, kind, event.from_round)
        later = {
            each: describe.event(text, spec, kind, each).body
            for each in _LATER_ROUNDS
            if each > event.from_round
        }
        emblem = looks.events.get(kind, looks.plain_event)
        facts = author.facts(kind=about.sort, first_round=event.from_round)
        told = about._replace(lines=(about.gist, *about.lines)) if about.gist else about
        yield author.entry(
            kind, Symbol(emblem.icon, emblem.color), told, facts, _growth(author, about, later)
        )


def _growth(author: Author, first: Description, later: dict[int, str]) -> Table:
    return author.table(("round", "effect"), (each for each in later.items() if each[1] != first.body))

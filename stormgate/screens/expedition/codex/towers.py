"""The towers, their levels and their elements."""

from collections.abc import Iterator

from stormgate.modes.expedition.fight.towers import plain_stats
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.codex.author import Author
from stormgate.screens.pages import Page
from stormgate.ui import numbers

_SAMPLE_LEVELS = (1, 2, 5, 10)


def pages(author: Author) -> Iterator[Page]:
    spec, gear = author.spec, author.spec.combat.gear
    levels = enumerate(spec.towers.damage_by_level[: spec.deck.highest_level], 1)
    yield author.topic(
        "stacking",
        "tower",
        author.table(
            ("level", "damage"), ((level, author.say("factor", factor=power)) for level, power in levels)
        ),
        most=spec.deck.highest_level,
        longest=spec.towers.longest,
    )
    yield author.topic(
        "hits",
        "crit",
        factor=gear.crit_factor,
        share=numbers.percent(gear.bounce_share),
        radius=describe.hexes(gear.bounce_radius),
    )
    yield _elements(author)
    yield from (_tower(author, kind) for kind, card in spec.deck.cards.items() if card.category == "tower")


def _elements(author: Author) -> Page:
    spec, name = author.spec, author.name

    def ranks(element: str) -> str:
        kinds = (kind for kind, card in spec.deck.cards.items() if set(card.elements) == {element})
        return author.text.listed(name("card", kind) for kind in kinds)

    own = (
        (name("element", each), name("card", source.terrain), ranks(each))
        for each, source in spec.map.elements.items()
    )
    fusions = (
        (name("card", kind), _mixture(author, kind))
        for kind, card in spec.deck.cards.items()
        if len(set(card.elements)) > 1
    )
    costs = ((level, author.amounts(cost)) for level, cost in enumerate(spec.encounters.mine_costs, 1))
    return author.topic(
        "elements",
        "essence",
        author.table(("element", "source", "towers"), own),
        author.table(("fusion", "elements"), fusions),
        author.table(("level", "mine"), costs),
    )


def _mixture(author: Author, kind: str) -> str:
    return " + ".join(author.name("element", each) for each in author.spec.deck.cards[kind].elements)


def _tower(author: Author, kind: str) -> Page:
    spec, first = author.spec, plain_stats(author.spec, kind)

    def row(level: int) -> tuple[object, ...]:
        stats = plain_stats(spec, kind, level)
        doses = " ".join(describe.dose(author.text, spec, each) for each in stats.debuffs)
        return level, round(stats.damage), round(stats.dps), *[doses] * bool(first.debuffs)

    levels = (level for level in _SAMPLE_LEVELS if level <= spec.deck.highest_level)
    return author.card_entry(
        kind,
        author.table(("level", "damage", "dps", *["debuffs"] * bool(first.debuffs)), map(row, levels)),
        elements=_mixture(author, kind),
        rate=author.text("expedition.hud.per_second", value=numbers.decimal(first.rate)),
        range=author.text("expedition.hud.hexes", count=describe.hexes(first.range)),
    )

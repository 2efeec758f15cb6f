"""Shapes, block types and the synergies between them."""

from collections.abc import Iterator

from stormgate.screens.bastion import describe
from stormgate.screens.bastion.codex import plates
from stormgate.screens.bastion.codex.author import Author
from stormgate.screens.pages import Page, Table

_SAMPLE_EDGES = (1, 2, 3, 4, 6)


def shapes(author: Author) -> Iterator[Page]:
    spec, text = author.spec, author.text
    for id_, shape in spec.pieces.shapes.items():
        facts = author.known_facts(
            damage=shape.damage,
            rate=author.say("a_second", count=shape.rate),
            reach=author.say("cells", count=shape.range) if shape.fires == "homing" else "",
            besides=describe.bonus(text, shape),
        )
        page = author.thing("shape", id_, describe.shape(text, spec, id_), facts)
        yield page._replace(plate=plates.aims(author, id_))


def types(author: Author) -> Iterator[Page]:
    spec, text = author.spec, author.text
    for id_, type_ in spec.pieces.types.items():
        goal = spec.progress.unlocks.get(id_)
        facts = author.known_facts(
            price=author.share(type_.price),
            unlock=describe.goal(text, goal) if goal else "",
            you=author.progress(goal) if goal else "",
        )
        own = [name for name, synergy in spec.pieces.synergies.items() if id_ in synergy.between]
        page = author.thing("type", id_, describe.block_type(text, spec, id_), facts, _listed(author, own))
        yield page._replace(figure=plates.stone(author, id_))


def synergies(author: Author) -> Iterator[Page]:
    spec, text = author.spec, author.text
    chart = author.topic("chart", "run synergy", _listed(author, list(spec.pieces.synergies)))
    yield chart._replace(plate=plates.chart(author))
    for id_, synergy in spec.pieces.synergies.items():
        about = describe.synergy(text, spec, id_)
        growth = ((edges, describe.bonus(text, synergy, edges)) for edges in _SAMPLE_EDGES)
        tables = author.facts(between=about.sort), author.table(("edges", "effect"), growth)
        yield author.thing("synergy", id_, about, *tables)._replace(figure=plates.touching(author, id_))


def _listed(author: Author, ids: list[str]) -> Table:
    abouts = (describe.synergy(author.text, author.spec, id_) for id_ in ids)
    return author.table(
        ("synergy", "between", "per_edge"), ((one.name, one.sort, one.gist) for one in abouts)
    )

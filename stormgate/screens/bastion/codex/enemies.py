"""What falls, the bosses, and the scenarios that they come in."""

from collections.abc import Iterator

from stormgate.modes.bastion import unlocks
from stormgate.modes.bastion.grid import CELL
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.codex.author import Author
from stormgate.screens.bastion.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.pages import Page


def ordinary(author: Author) -> Iterator[Page]:
    spec = author.spec
    yield from (_enemy(author, kind) for kind in spec.combat.enemies if describe.rank(spec, kind) == "enemy")
    for id_ in spec.combat.statuses:
        yield author.thing("status", id_, describe.status(author.text, spec, id_))


def bosses(author: Author) -> Iterator[Page]:
    spec = author.spec
    yield from (_enemy(author, kind) for kind in spec.combat.enemies if describe.rank(spec, kind) != "enemy")
    yield from (_scenario(author, id_) for id_ in spec.scenarios)


def _enemy(author: Author, kind: str) -> Page:
    spec, about = author.spec, describe.enemy(author.text, author.spec, kind)
    rules, foe = spec.combat.enemies[kind], spec.foe(kind)
    homes = [id_ for id_, each in spec.scenarios.items() if any(one.boss == kind for one in each.encounters)]
    facts = author.known_facts(
        kind=about.sort if homes else "",
        counter=about.gist,
        health=author.say("usual", factor=foe.hp),
        speed=author.say("cells_a_second", count=rules.speed / CELL),
        gnaw="" if rules.phases else author.say("a_second", count=rules.gnaw),
        shot=rules.barrage.damage if rules.barrage and rules.barrage.damage else "",
        first_wave=foe.from_wave if foe.weight else "",
        scenario=author.text.listed(author.name("scenario", id_) for id_ in homes),
    )
    look = author.library.spec(FIGHT_LOOK, FightLook).foe(kind, boss=bool(homes))
    return author.portrayed(author.thing("enemy", kind, about, facts), look.sprite)


def _scenario(author: Author, id_: str) -> Page:
    spec, say, rules = author.spec, author.say, author.spec.scenarios[id_]
    encounters = (
        (number, say("span", fewest=each.waves[0], most=each.waves[1]), author.name("enemy", each.boss or ""))
        for number, each in enumerate(rules.encounters, 1)
    )
    standing = say("won") if author.grants.get(unlocks.WON + id_) else ""
    if rules.after and not unlocks.scenario_open(spec, author.grants, id_):
        standing = say("after", scenario=author.name("scenario", rules.after))
    more = [author.name("enemy", kind) for kind, factor in rules.weights.items() if factor > 1]
    facts = author.known_facts(more_of=author.text.listed(more), you=standing)
    table = author.table(("encounter", "waves", "boss"), encounters)
    return author.thing("scenario", id_, describe.scenario(author.text, spec, id_), facts, table)

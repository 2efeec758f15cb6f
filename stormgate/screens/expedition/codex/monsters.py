"""The waves, their monsters and bosses, and the debuffs that wear them down."""

from collections.abc import Iterator

from stormgate.modes.expedition.fight.plans import base_health
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.codex.author import Author
from stormgate.screens.expedition.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.expedition.symbols import monster_symbol
from stormgate.screens.pages import Page

_SAMPLE_WAVES = (1, 3, 5, 7, 10, 15, 20)


def pages(author: Author) -> Iterator[Page]:
    spec, waves = author.spec, author.spec.waves
    sizes = ((wave, min(round(waves.count.at(wave)), waves.most)) for wave in _SAMPLE_WAVES)
    yield author.topic(
        "waves", "normal", author.table(("wave", "monsters"), sizes), most=waves.most, elite=waves.elite_lives
    )
    bosses = set(waves.bosses.values())
    yield from (_monster(author, kind) for kind in spec.combat.enemies if kind not in bosses)
    who = (
        (author.name("element", element), author.name("monster", kind))
        for element, kind in waves.bosses.items()
    )
    yield author.topic(
        "bosses",
        "boss",
        author.table(("element", "boss"), who),
        every=spec.progress.boss_every,
        gold=spec.progress.boss_gold,
    )
    yield from (_monster(author, kind) for kind in spec.combat.enemies if kind in bosses)
    for status in spec.combat.statuses:
        givers = (kind for kind, tower in spec.towers.towers.items() if status in tower.debuffs)
        facts = author.known_facts(
            kind=author.say("debuff"),
            given_by=author.text.listed(author.name("card", kind) for kind in givers),
        )
        yield author.entry(status, author.symbol(status), describe.debuff(author.text, spec, status), facts)


def _monster(author: Author, kind: str) -> Page:
    spec, about = author.spec, describe.monster(author.text, author.spec, kind)
    rules, every = spec.waves.monster(kind), spec.progress.boss_every
    boss = kind in spec.waves.bosses.values()
    waves = (
        [every, 2 * every]
        if boss
        else [rules.from_wave, *(each for each in _SAMPLE_WAVES if each > rules.from_wave)]
    )
    facts = author.known_facts(
        counter=about.gist,
        speed=author.text(
            "expedition.hud.hexes_a_second", value=describe.hexes(spec.combat.enemies[kind].speed)
        ),
        toll=rules.lives,
        first_wave=waves[0],
    )
    health = author.table(("wave", "health"), ((wave, base_health(spec.waves, wave, kind)) for wave in waves))
    page = author.entry(kind, monster_symbol(author.library, spec, kind), about, facts, health)
    return author.portrayed(page, author.library.spec(FIGHT_LOOK, FightLook).monster(spec, kind).sprite)

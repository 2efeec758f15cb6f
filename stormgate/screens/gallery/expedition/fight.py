"""Monsters, their debuffs, and what towers fire at them."""

from collections.abc import Iterator
from functools import partial

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.expedition.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.gallery.exhibit import Exhibit, LookFile, Page, distinct
from stormgate.screens.gallery.expedition import fight_scripts as scripts
from stormgate.screens.gallery.expedition.curator import exhibit
from stormgate.screens.gallery.fights import in_groups, news_keys, numbered
from stormgate.screens.gallery.scripts import called

_MOST_MONSTERS, _MOST_TOWERS = 5, 3


def fight_pages(library: Library, text: Text) -> list[Page]:
    spec, look = ExpeditionSpec.load(library), library.spec(FIGHT_LOOK, FightLook)
    file = LookFile(FIGHT_LOOK, look, creatures="monsters")
    monsters = *_monsters(text, spec, look, file), *_debuffs(text, spec, look, file)
    return [
        Page("monsters", text("page.monsters"), distinct(monsters)),
        Page("shots", text("page.shots"), distinct(_shots(text, spec, look, file))),
    ]


def _monsters(text: Text, spec: ExpeditionSpec, look: FightLook, file: LookFile) -> Iterator[Exhibit]:
    bosses = spec.waves.bosses
    kinds = [kind for kind in spec.combat.enemies if kind not in bosses.values()]
    for number, some in enumerate(in_groups(kinds, _MOST_MONSTERS)):
        keys = [f"monsters.{kind}" for kind in some if kind in look.monsters] or ["monsters"]
        entries = file.entries(*keys, "bubble", "hidden_solidity", "lane", *news_keys(look, "revealed"))
        yield numbered(exhibit(text, "monsters/kinds", partial(scripts.parade, some), 6, entries), number)

    some = kinds[:_MOST_MONSTERS]
    lives = [
        name for kind in some for name in (look.monster(spec, kind).arrival, look.monster(spec, kind).death)
    ]
    entries = file.entries(
        *("health_bar", "elite", "struck_seconds"),
        *(f"effects.{name}" for name in (*lives, look.elite.death)),
        *news_keys(look, "deflected", "shield_broken"),
        *(f"numbers.{name}" for name in ("hit", "blocked", "absorbed", "xp")),
    )
    yield exhibit(text, "monsters/wave", partial(scripts.wave, some), 11, entries)
    keys = news_keys(look, "gate_hit", "gate_held", "gate_fall")
    entries = file.entries(*keys, "numbers.gate", "numbers.held", "swallowed_within")
    yield exhibit(text, "monsters/gate", scripts.gate, 5.5, entries)

    for element, kind in bosses.items():
        own, rules = look.monster(spec, kind), spec.combat.enemies[kind]
        entries = file.entries(
            *(f"monsters.{kind}", "boss"),
            *(f"effects.{name}" for name in (own.arrival, look.boss.risen, own.death, look.boss.gone)),
            *(["stomp", *news_keys(look, "stomp")] if rules.attack else []),
            *(news_keys(look, "brood") if rules.brood else []),
        )
        values = {"title": called(text, f"expedition.monster.{kind}")}
        script = partial(scripts.boss, kind)
        yield exhibit(
            text, f"monsters/boss-{element}", script, 10, entries, wording="monsters_boss", values=values
        )


def _debuffs(text: Text, spec: ExpeditionSpec, look: FightLook, file: LookFile) -> Iterator[Exhibit]:
    # One with an aura goes last, or its neighbours would wear two marks.
    statuses = spec.combat.statuses
    groups = in_groups(sorted(statuses, key=lambda name: bool(statuses[name].grade.aura)), _MOST_MONSTERS)
    for number, some in enumerate(groups):
        spare = number == len(groups) - 1
        seized = [f"effects.{one.seized}" for name in some if (one := look.debuffs.get(name)) and one.seized]
        entries = file.entries(*(f"debuffs.{name}" for name in some), *seized, *["other_debuff"] * spare)
        script = partial(scripts.afflicted, some, look, spare)
        yield numbered(exhibit(text, "monsters/debuffs", script, 5, entries), number)


def _shots(text: Text, spec: ExpeditionSpec, look: FightLook, file: LookFile) -> Iterator[Exhibit]:
    families: dict[str, list[str]] = {}
    for kind in spec.towers.towers:
        elements = set(card.elements) if (card := spec.deck.cards.get(kind)) else set()
        family = "fusions" if len(elements) > 1 else next(iter(elements), "standard")
        families.setdefault(family, []).append(kind)
    for family, kinds in families.items():
        key = f"expedition.element.{family}" if family in spec.map.elements else f"exhibit.towers_{family}"
        for number, some in enumerate(in_groups(kinds, _MOST_TOWERS)):
            entries = file.entries(*(f"towers.{kind}" for kind in some)) or file.entries("shots.height")
            script, values = partial(scripts.volley, some), {"title": called(text, key)}
            made = exhibit(text, f"shots/{family}", script, 5, entries, wording="shots_family", values=values)
            yield numbered(made, number)
    bursts = [f"effects.{one.burst}" for one in look.debuffs.values() if one.burst]
    entries = file.entries(
        *news_keys(look, "critical", "chain", "muzzle"), "numbers.critical", *bursts, "shots"
    )
    yield exhibit(text, "shots/bonuses", scripts.bonuses, 5.5, entries)

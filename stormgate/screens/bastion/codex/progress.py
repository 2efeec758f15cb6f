"""How pieces and a run grow, and what lasts after it."""

from collections.abc import Iterator
from typing import get_args

from stormgate.modes.bastion import unlocks
from stormgate.modes.bastion.specs import Goal, Stat
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.codex.author import Author
from stormgate.screens.pages import Page, Table


def in_a_run(author: Author) -> Iterator[Page]:
    spec, text, name = author.spec, author.text, author.name
    pieces, progress = spec.pieces, spec.progress
    wares = (
        (name("ware", ware), rules.price, describe.about(text, "ware", ware))
        for ware, rules in progress.wares.items()
    )
    first, dearer = progress.reroll
    facts = author.facts(
        stalls=progress.stalls,
        reroll=author.say("dearer", first=first, more=dearer),
        resale=author.share(progress.resale),
    )
    yield author.topic("market", "run market", author.table(("ware", "price", "effect"), wares), facts)
    levels = (
        (level, describe.bonus(text, pieces.level, level - 1)) for level in range(2, pieces.highest_level + 1)
    )
    yield author.topic(
        "levels", "ware upgrade", author.table(("level", "effect"), levels), most=pieces.highest_level
    )
    traits = (
        (name("trait", id_), describe.bonus(text, trait), describe.about(text, "trait", id_))
        for id_, trait in pieces.traits.items()
    )
    yield author.topic(
        "traits", "ware trait", author.table(("trait", "effect", "use"), traits), most=pieces.most_traits
    )
    boons = (
        (name("boon", id_), describe.gift(text, boon), boon.most) for id_, boon in progress.boons.items()
    )
    yield author.topic(
        "boons", "run xp", author.table(("boon", "effect", "most"), boons), offered=progress.offered
    )
    stats = tuple((name("stat", stat), describe.about(text, "stat", stat)) for stat in get_args(Stat))
    yield author.topic("stats", "stat damage", Table((), stats), factor=spec.combat.gear.crit_factor)


def between_runs(author: Author) -> Iterator[Page]:
    progress, text, name = author.spec.progress, author.text, author.name
    types = (
        (name("type", id_), describe.goal(text, goal), author.progress(goal))
        for id_, goal in progress.unlocks.items()
    )
    yield author.topic("unlocks", "type prism", author.table(("type", "goal", "you"), types))
    perks = (
        (
            name("perk", id_),
            describe.gift(text, perk),
            describe.goal(text, perk.needs),
            author.progress(perk.needs),
        )
        for id_, perk in progress.perks.items()
    )
    yield author.topic("perks", "perk other", author.table(("perk", "effect", "goal", "you"), perks))
    records = (
        (name("record", record), unlocks.reached(author.grants, Goal(record, 1)))
        for record in get_args(Goal.__annotations__["record"])
    )
    yield author.topic("records", "perk veteran", author.table(("record", "you"), records))

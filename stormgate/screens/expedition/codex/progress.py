"""What a run earns, and what lasts after it."""

from collections.abc import Iterator

from stormgate.modes.expedition import unlocks
from stormgate.modes.expedition.effects import at_round
from stormgate.screens.expedition.codex.author import Author
from stormgate.screens.pages import Page
from stormgate.ui import numbers

# Rewards grow with the round, and are shown for this one.
_SAMPLE_ROUND = 5


def pages(author: Author, grants: unlocks.Grants) -> Iterator[Page]:
    spec, progress, name, say = author.spec, author.spec.progress, author.name, author.say
    rewards = (
        (name("reward", key), each.from_level, author.effects(at_round(each.effects, _SAMPLE_ROUND)))
        for key, each in progress.rewards.items()
    )
    first, step = progress.xp_to_level
    table = author.table(("reward", "from_level", "effect"), rewards)
    yield author.topic(
        "rewards", "xp", table, first=first, step=step, offered=progress.rewards_offered, round=_SAMPLE_ROUND
    )

    projects = (
        (name("project", key), each.stone, each.rounds, author.effects(at_round(each.effects, _SAMPLE_ROUND)))
        for key, each in progress.research.items()
    )
    yield author.topic(
        "research", "research", author.table(("project", "stone", "rounds", "effect"), projects)
    )

    def mark(done: object, word: str) -> str:
        return say(word) if done else ""

    quests = (
        (
            name("quest", key),
            author.text(f"expedition.hud.task.{each.measure}", goal=each.goal),
            mark(grants.get(unlocks.QUEST + key), "done"),
        )
        for key, each in progress.quests.items()
    )
    table = author.table(("quest", "task", "record"), quests)
    yield author.topic("quests", "quest", table, count=progress.side_quests, wave=progress.boss_every)

    earned = unlocks.cards(spec, grants)
    cards = (
        (name("card", each.card), each.wins, each.quests, mark(each.card in earned, "unlocked"))
        for each in progress.unlocks.values()
    )
    table = author.table(("card", "wins", "quests", "record"), cards)
    yield author.topic(
        "unlocks", "unlock", table, wins=unlocks.wins(grants), quests=unlocks.quests_done(grants)
    )

    tiers = (
        (
            name("tier", key),
            *(numbers.with_percent_sign(numbers.percent(share)) for share in (tier.hp, tier.monsters)),
            max(round(progress.lives * tier.lives), 1),
            say("after_tier", tier=name("tier", tier.after))
            if tier.after and not unlocks.tier_open(spec, grants, key)
            else mark(grants.get(unlocks.WON + key), "won"),
        )
        for key, tier in spec.tiers.items()
    )
    yield author.topic(
        "tiers", "boss", author.table(("tier", "health", "monsters", "lives", "record"), tiers)
    )

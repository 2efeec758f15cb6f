"""Puts each kind of choice before the player, and yields a name at each."""

from stormgate.modes.expedition import deck, effects, encounters, offers, rewards, rounds
from stormgate.modes.expedition.commands import Visit
from stormgate.modes.expedition.state import Choice, Effect, Option, Topic
from stormgate.screens.expedition.session import Dialog
from tests.expedition.scenario import at, do, put, staged

FORGE, MARKET, POST, TOWER, SITE = (-1, 2), (-1, -1), (0, -2), (2, 1), (2, 2)


def settled(purse=60):
    """Round 6, with a building for each service, a tower and an empty forest."""
    match = staged(purse=purse)
    for kind, cells in {
        "mountain": [FORGE],
        "plain": [MARKET, POST],
        "forest": [(-2, 0)],
        "forge": [FORGE],
        "marketplace": [MARKET],
        "trading_post": [POST],
        "arrow": [TOWER, (3, -1)],
    }.items():
        put(match, kind, *(at(match, *cell) for cell in cells))
    match.run.state.round, match.run.state.level = 6, 6
    return match


def visit(match, kind, element=None):
    put(match, kind, at(match, *SITE), element=element)
    do(match, Visit(at(match, *SITE)))


def summon_boss(match):
    match.run.state.round = match.run.spec.progress.boss_every - 1
    rounds.begin_round(match.run)
    match.settle_land()


def _choices(match):
    run, spec = match.run, match.run.spec
    for name, place in {"research": FORGE, "shop": MARKET, "thin": POST}.items():
        yield name, do(match, Visit(at(match, *place)))
    for kind, site in spec.encounters.sites.items():
        if site.trigger not in ("found", "event"):
            yield kind, visit(match, kind, "fire" if site.trigger == "mine" else None)
    for kind in spec.encounters.events:
        yield kind, encounters.begin_event(run, kind, None)
    every = [
        Option(name, effects.at_round(one.effects, run.state.round))
        for name, one in spec.progress.rewards.items()
    ]
    for first in range(0, len(every), 3):
        yield (
            f"rewards {first}",
            offers.offer(run, Choice(Topic.REWARD, "level", tuple(every[first : first + 3]))),
        )
    yield "quest", offers.offer(run, Choice(Topic.REWARD, "long_way_round", tuple(every[:3])))
    yield "pick", effects.apply(run, [Effect("pick", "building")])
    yield "boss", summon_boss(match)
    run.state.rewards_owed.append(rewards.VICTORY)
    yield "victory", rewards.deal(run)
    for verb in ("train_tower", "raze"):
        yield verb, effects.apply(run, [Effect(verb, amount=20)])


def everything(player, only=None):
    for name, _ in _choices(player.match):
        if only is None or name in only:
            player.frames(2)
            yield name
        player.state.choices.clear()
    if only is None or "deck" in only:
        for kind in player.run.spec.deck.cards:
            deck.gain(player.run, kind)
        player.session.open_dialog(Dialog.DECK)
        player.frames(2)
        yield "deck"
        player.session.close_dialog()

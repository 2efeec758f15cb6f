"""The bots keep to what a player can see and do, and the expert's opinions are sensible."""

from functools import cache

import pytest

from stormgate.match.mode import play_tick
from stormgate.modes.expedition.bots import BOTS, opinions
from stormgate.modes.expedition.bots.appraisal import Appraisal
from stormgate.modes.expedition.commands import PlayCard, Redraw
from stormgate.modes.expedition.state import Choice, Option, Secrets, Site, Topic
from tests.expedition.scenario import SPEC, at, fresh, give, put, reloaded, staged

SEED, ROUNDS = 3, 3


def turn_of(bot, match):
    """Its next command."""
    while (command := next(BOTS[bot](match), None)) is None:
        match.step()
    return command


def with_other_secrets(match):
    """The same to look at, with other things under the fog and the draw pile turned over."""
    twin = reloaded(match)
    state = twin.run.state
    state.secrets = Secrets(
        dict.fromkeys(state.secrets.terrain, "swamp"),
        {place: Site("merchant") for place in state.secrets.sites},
    )
    state.deck.draw.reverse()
    return twin


@cache
def opening(bot):
    """The match after its first rounds, and each command with the one it sends where the secrets differ."""
    match, turns = fresh(SEED), []
    while match.run.state.round <= ROUNDS and not match.outcome:
        for command in BOTS[bot](match):
            other = next(BOTS[bot](with_other_secrets(match)), None)
            turns.append((command, other, match.submit(command)))
        match.step()
    return match, turns


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_sends_only_commands_that_are_allowed(bot):
    _, turns = opening(bot)
    assert [(command, verdict) for command, _, verdict in turns if not verdict.allowed] == []
    assert any(isinstance(command, PlayCard) for command, *_ in turns) == (bot != "idle")


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_plays_alike_whatever_is_hidden(bot):
    commands, others, _ = zip(*opening(bot)[1], strict=True)
    assert commands == others


@pytest.mark.parametrize("bot", ["novice", "average", "expert"])
def test_a_bots_run_is_the_same_again_though_it_is_saved_and_loaded_on_the_way(bot):
    first, again = opening(bot)[0], fresh(SEED)
    while again.tick < first.tick:
        play_tick(again, BOTS[bot])
        if again.tick % 500 == 0:
            again = reloaded(again)
    assert again.hash() == first.hash()


@pytest.mark.parametrize("bot", ["average", "expert"])
def test_with_no_tower_standing_or_in_hand_a_bot_redraws(bot):
    match = staged()
    piles = match.run.state.deck
    piles.draw, piles.hand = piles.draw + piles.hand, []
    give(match, "path")
    assert turn_of(bot, match) == Redraw()


def holding_only(kind, tower_at):
    """With a tall Arrow Tower there, and no fog to tempt it."""
    match = staged(sight=SPEC.map.radius)
    put(match, "arrow", at(match, *tower_at), level=SPEC.deck.highest_level)
    piles = match.run.state.deck
    piles.exhausted, piles.draw, piles.hand = piles.draw + piles.hand, [], []
    give(match, kind)
    return match


def test_the_expert_lays_a_swamp_by_the_road():
    match = holding_only("swamp", (3, -2))
    assert turn_of("expert", match).at in match.run.grid.around(match.run.land.road)


@pytest.mark.parametrize("terrain", ["forest", "mountain", "plain", "river"])
def test_the_expert_lays_other_terrain_under_its_tower(terrain):
    match = holding_only(terrain, (3, -2))
    assert turn_of("expert", match).at == at(match, 3, -2)


@pytest.mark.parametrize(
    ("boss", "resisted", "other"), [("fire", "inferno", "arrow"), ("earth", "arrow", "fortress")]
)
def test_the_expert_thinks_less_of_a_boss_who_resists_its_towers(boss, resisted, other):
    def worth_with(tower):
        match = staged()
        put(match, tower, at(match, 2, 1))
        return opinions.worth(Appraisal(match.run), Choice(Topic.BOSS, "", ()), Option(boss))

    assert worth_with(resisted) < worth_with(other)

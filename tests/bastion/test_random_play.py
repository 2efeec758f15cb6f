"""Seeded random play, with a twin that is saved and loaded along the way."""

from collections import Counter

import pytest

from stormgate.match.mode import play_tick
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase
from tests.bastion.monkey import Monkey, brisk
from tests.bastion.scenario import SPEC, fresh


def test_every_run_ends_and_a_loaded_one_goes_on_as_it_would_have():
    met = Counter()
    for seed in range(4):
        monkey = Monkey(seed, brisk()).play()
        assert monkey.match.outcome
        met += monkey.met
    assert met.keys() >= {command.__name__ for command in BASTION.commands}
    assert met.keys() >= {"barrage-landed", "piece-darkened", "gate-damaged"}


@pytest.mark.parametrize("bot", BASTION.bots)
def test_a_bot_sends_only_what_is_allowed(bot):
    match = fresh()
    while match.tick < 600:
        for command in BASTION.bots[bot](match):
            assert match.submit(command).allowed
        match.step()
    assert match.run.state.phase is Phase.FIGHT


def test_idle_loses_the_first_encounter_and_the_defeat_names_what_got_through():
    match = fresh()
    while not match.outcome:
        play_tick(match, BASTION.bots["idle"])
    state = match.run.state
    assert match.wave == state.breaches[-1].wave <= 6
    assert sum(breach.damage for breach in state.breaches) >= SPEC.board.health

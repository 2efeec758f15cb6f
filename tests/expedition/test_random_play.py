"""Seeded random play. `monkey.py` says what is checked after each command."""

from collections import Counter
from functools import cache

import pytest

from stormgate.modes.expedition.match import COMMANDS
from stormgate.modes.expedition.state import Topic
from tests.expedition.monkey import Monkey
from tests.expedition.scenario import LIBRARY

SEEDS = 1, 2, 3


@cache
def played(seed):
    return Monkey(seed).play(220, save_every=20)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_or_stuck_and_the_same_commands_give_the_same_hash(seed):
    monkey = played(seed)
    assert monkey.replayed().hash() == monkey.match.hash()


def test_the_same_holds_with_the_games_own_numbers():
    monkey = Monkey(4, LIBRARY).play(120)
    assert monkey.met["wave-complete"]
    assert monkey.replayed().hash() == monkey.match.hash()


def test_those_runs_go_far_enough_to_mean_something():
    met = sum((played(seed).met for seed in SEEDS), Counter())
    assert {command.__name__ for command in COMMANDS} - met.keys() <= {"Retire"}
    assert sum(f"topic {topic}" in met for topic in Topic) >= 7
    assert len({played(seed).match.hash() for seed in SEEDS}) == len(SEEDS)

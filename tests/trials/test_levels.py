"""The game's own Trials, under the game's own numbers."""

import dataclasses
from functools import cache

import pytest
from msgspec.structs import replace

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.match import Outcome, Setup
from stormgate.modes.defense import events
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.trials import opening, words
from stormgate.modes.defense.trials.catalogue import all_trials, broken_trials, load_trial
from stormgate.modes.defense.trials.conditions import State
from stormgate.modes.defense.trials.match import TrialMatch
from tests.trials.levels import PAGE, heard, play, start

ELEMENTS = ("fire", "air", "earth", "void")
# What each teaches, as the tools that it cannot be mastered without.
LESSONS = {
    "first-light": ("upgrades",),
    "steady-hand": ("zap",),
    "the-crossing": ("links",),
    "last-stand": ("overload",),
    "four-winds": ELEMENTS,
    "blink": ("links",),
    "hammer-time": ("hammer",),
    "landslide": ("hammer",),
    "closed-circuit": ("links",),
    "titanfall": ("links", "hammer", "zap", "overload", "advanced", *ELEMENTS),
}
LIBRARY = Library()
each_trial = pytest.mark.parametrize("name", LESSONS)


@cache
def solved(name):
    return play(start(LIBRARY, name))


def altered(trial):
    bus = EventBus()
    return TrialMatch(LIBRARY, Setup(DEFENSE.name, 1, trial=trial.id), bus, opening.new_battle(trial, bus))


def misses_a_star(match, bot):
    def missed():
        return match.tick % 30 == 0 and any(star.state is State.FAILED for star in match.stars())

    return play(match, bot, until=missed).stars_earned < 3


def test_there_are_ten_in_order_and_none_is_broken():
    assert [trial.id for trial in all_trials(LIBRARY)] == list(LESSONS)
    assert broken_trials(LIBRARY) == {}


@each_trial
def test_the_solution_earns_three_stars_in_two_to_five_minutes(name):
    match = solved(name)
    assert [(str(star.condition), star.value) for star in match.stars() if star.state is not State.MET] == []
    assert (match.outcome, match.grants()) == (Outcome.WON, {f"trial.{name}": 3})
    assert 120 <= match.tick / 30 <= 300


@each_trial
def test_doing_nothing_loses(name):
    match = start(LIBRARY, name)
    news = heard(match)
    assert play(match, "idle").outcome is Outcome.LOST
    if name == "landslide":
        assert {event.size for event in news if isinstance(event, events.EnemiesMerged)} == {1, 2, 3}


@each_trial
@pytest.mark.parametrize("bot", ["solution", "expert"])
def test_three_stars_take_the_tool_that_it_teaches(name, bot):
    trial = load_trial(LIBRARY, name)
    assert set(LESSONS[name]) <= set(trial.tools)
    tools = tuple(tool for tool in trial.tools if tool not in LESSONS[name])
    file = replace(trial.file, tools=tools, purse=replace(trial.file.purse, elements=()))
    assert misses_a_star(altered(dataclasses.replace(trial, file=file)), bot)


def test_the_last_hordes_of_closed_circuit_take_an_overload_that_erupts():
    trial = load_trial(LIBRARY, "closed-circuit")
    arsenal = replace(trial.spec.arsenal, circuit=replace(trial.spec.arsenal.circuit, erupts=False))
    spec = dataclasses.replace(trial.spec, arsenal=arsenal)
    assert misses_a_star(altered(dataclasses.replace(trial, spec=spec)), "solution")


def test_each_has_words_of_its_own_in_both_languages():
    trials = all_trials(LIBRARY)
    said = [
        say(trial, text)
        for text in (Text(LIBRARY, "de"), Text(LIBRARY, "en"))
        for say in (words.name, words.teaches, words.advice)
        for trial in trials
    ]
    assert len({*said, *LESSONS, ""}) == 60 + 10 + 1


def test_the_manual_lists_each_as_it_is():
    text = Text(LIBRARY)
    for trial in all_trials(LIBRARY):
        stars = " | ".join(words.condition(star, text) for star in trial.stars[1:])
        assert f"| `{trial.id}` | {words.teaches(trial, text)} | {len(trial.waves)} | {stars} |" in PAGE

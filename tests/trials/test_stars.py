"""What conditions measure, how they are put in words, and the steps of a solution."""

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.defense import commands
from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.catalogue import load_trial
from stormgate.modes.defense.trials.conditions import MEASURES, Condition, read_condition, standing
from stormgate.modes.defense.trials.scoring import measure
from stormgate.modes.defense.trials.steps import FORMS
from stormgate.modes.defense.trials.tools import TOOLS
from tests.trials.levels import PAGE, play

EVERYTHING = {"tools": [*TOOLS], "purse": {"energy": 500, "charge": 100, "elements": ["fire", "air"]}}
ONE_WAVE = [[{"kind": "spawn", "count": 3, "hp": 10, "every": 0.1}]]


def measured(match, *names):
    return [measure(match.battle, name) for name in names]


def solve(workshop, *steps, waves=ONE_WAVE, **changes):
    return play(
        workshop.match(**EVERYTHING, waves=waves, solution={"before 1": list(steps)}, gate_hp=100, **changes)
    )


def test_a_star_is_met_open_or_failed_as_the_match_goes(workshop):
    match = workshop.match(stars=["leaks <= 0", "zap_kills >= 1", "gate_hp >= 92"], gate_hp=100)
    assert [star.state for star in match.stars()] == ["met", "open", "met"]
    play(match, "idle", until=lambda: match.wave == 2)
    assert [star[1:] for star in match.stars()] == [(2, "failed"), (0, "open"), (92, "met")]
    assert [star.state for star in play(match, "idle").stars()] == ["failed"] * 3


def test_kills_and_damage_go_to_their_source(workshop):
    match = solve(workshop, "finish", waves=[[{"kind": "spawn", "count": 2, "hp": 10, "every": 4}]])
    assert measured(match, "zap_kills", "zap_damage", "zaps", "conduit_kills", "link_damage") == [
        2,
        100,
        2,
        0,
        0,
    ]
    match = solve(workshop, "overload 3")
    assert measured(match, "overload_kills", "overload_hits", "overloads", "zaps") == [3, 3, 1, 0]


def test_only_attuned_links_that_strike_count_and_each_kind_once(workshop):
    steps = (
        [f"build {site}" for site in "abcd"] + [f"attune {site} fire" for site in "abd"] + ["attune c air"]
    )
    match = solve(
        workshop,
        *steps,
        "link a b",
        "link b d",
        "link a d",
        "link a c",
        waves=[[{"kind": "spawn", "hp": 900}]],
    )
    assert measured(match, "attunements", "circuits", "links", "conduits") == [1, 1, 4, 4]


def test_a_sale_lowers_neither_the_energy_spent_nor_the_conduits_used(workshop):
    match = workshop.match()
    for command in (
        commands.PlaceConduit(0),
        commands.PlaceConduit(1),
        commands.SellConduit(1),
        commands.Undo(),
    ):
        match.submit(command)
    assert measured(match, "energy_spent") == [55]
    match.submit(commands.CallWave())
    match.submit(commands.SellConduit(1))
    assert measured(match, "energy_spent", "conduits", "energy_left") == [55, 2, 260]


def test_time_runs_from_wave_one(workshop):
    match = workshop.match()
    for _ in range(90):
        match.step()
    assert measured(match, "seconds") == [0]
    play(match, "idle", until=lambda: match.tick == 90 + 31)
    assert measured(match, "seconds") == [2]


def test_pounds_and_merges_are_counted(workshop):
    match = solve(workshop, "hammer c", waves=[[{"kind": "spawn", "count": 3, "hp": 10, "every": 0}]])
    assert measured(match, "pound_hits", "merges") == [3, 0]
    match = solve(workshop, "call", waves=[[{"kind": "stone", "count": 3, "every": 0}]])
    assert measured(match, "merges", "stone_size") == [2, 2]


def test_a_later_step_overrules_an_earlier_one_and_nothing_is_done_twice(workshop):
    solution = {
        "before 1": ["build a", "build b", "build c", "link a b", "link a c", "attune a fire", "aim a last"],
        "before 2": ["sell c", "hammer c", "unlink b a", "attune a plain", "choose splash", "call"],
    }
    match = play(workshop.match(**EVERYTHING, solution=solution, break_seconds=60))
    assert [type(command).__name__ for _, command in match.log[8:]] == [
        *("SellConduit", "PlaceHammer", "RemoveLink", "Attune", "ChooseAdvanced", "CallWave")
    ]
    assert match.tick < 30 * 20


def test_the_bot_saves_up_for_a_step_and_waits_for_its_moment(workshop):
    solution = {"before 1": ["build a", "build b", "upgrade a damage 1"], "wave 2 at 1s": ["aim a last"]}
    match = play(workshop.match(purse={"energy": 45}, solution=solution, waves=[ONE_WAVE[0]] * 2))
    names = [type(command).__name__ for _, command in match.log]
    assert names == ["PlaceConduit", "CallWave", "PlaceConduit", "UpgradeConduit", "SetPriority"]
    assert 30 <= match.log[-1][0] - match.battle.state.score["wave_began_at"] < 45


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_condition_and_tool_has_words(language):
    text = Text(Library(), language)
    conditions = [
        Condition(name, bound, amount)
        for name, each in MEASURES.items()
        for bound in each.bounds
        for amount in (0, 1, 5)
    ]
    said = [words.condition(each, text) for each in conditions] + [
        words.tool(each, text) for each in (*TOOLS, "air")
    ]
    said += [words.progress(standing(each, 3, False), text) for each in conditions]
    assert [each for each in said if "{" in each or "_" in each] == []


def test_conditions_read_well(workshop):
    text = Text(Library())
    trial = load_trial(workshop.library(goal=["leaks<=1"]), "small")
    assert words.goal(trial, text) == "Hold the Gate for 2 waves. Let at most 1 enemy through."
    assert words.condition(read_condition("leaks ≤ 0"), text) == "Let no enemy through"
    assert words.progress(standing(read_condition("link_damage >= 60 %"), 42, False), text) == "42%"


@pytest.mark.parametrize(
    ("name", "language", "shown"),
    [
        (None, "en", "small"),
        ("n" * 41, "en", "n" * 40 + "…"),
        ("{count} 100%", "de", "{count} 100%"),
        ({"en": "Ford", "de": "Furt"}, "de", "Furt"),
        ({"de-AT": "Furt", "en": "Ford"}, "de", "Furt"),
        ({"fr": "Gué", "en": "Ford"}, "de", "Ford"),
        ({"fr": "Gué"}, "en", "Gué"),
    ],
)
def test_a_packs_text_is_in_the_nearest_language_and_stays_text(workshop, name, language, shown):
    library = workshop.library(name=name)
    assert words.name(load_trial(library, "small"), Text(library, language)) == shown


def test_the_manual_names_every_measure_tool_and_step():
    assert [name for name in (*MEASURES, *TOOLS, *FORMS) if f"`{name}" not in PAGE] == []

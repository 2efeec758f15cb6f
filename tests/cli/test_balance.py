"""`stormgate balance`: a small sample of the real table, and that a check can fail."""

import json
import math
from dataclasses import replace

import pytest
import yaml

from stormgate.content.library import Library
from stormgate.match.balance.findings import judge
from stormgate.match.balance.players import Player
from stormgate.match.balance.targets import cast
from stormgate.modes.defense.balance.runs import Run, play_seed
from stormgate.modes.defense.balance.targets import DefenseCheck, load_targets
from tests.cli.balancing import balance
from tests.defense.scenario import library, write_pack

WON = Run(
    True, False, 25, 60, {}, {5: 200.0}, {5: 1000}, {}, 1400.0, 26, {"fire": 0.5, "air": 0.1}, "chain", 0, {}
)
LOST = replace(WON, won=False, lost=True, wave=4, gate_hp=0, wave_ends={}, energy_earned={}, profile=None)
# An Overflow of two enemies follows wave 1.
BRIEF = {
    "currencies": {"corruption": {"floor": {"base": 100}}},
    "waves": {"overflow": {"enemies": {"spawn": 2, "wraith": 0, "titan": 0}, "spread_seconds": 1}},
}


@pytest.fixture
def run(capsys):
    return lambda *words, status=0: balance(capsys, *words, status=status)


def pack_with(folder, **check):
    write_pack(folder, **BRIEF)
    row = [{"says": "a check", "bot": "idle", "measure": "wave_lost"} | check]
    (folder / "data/balance.yaml").write_text(yaml.safe_dump({"mine": row}))
    return "--pack", folder, "--rows", "mine", "--runs", 1


def test_the_cheap_rows_hold_on_two_seeds(run):
    lines = [
        json.loads(line) for line in run("--rows", "idle", "novice", "--runs", 2, "--json").out.splitlines()
    ]
    assert [(line["row"], line["holds"], len(line["runs"])) for line in lines] == [
        ("idle", True, 2),
        ("novice", True, 2),
    ]


def test_the_experts_first_ten_waves_keep_to_the_clock_and_cost_it_nothing():
    checks = [check for check in load_targets(Library())["clock"] if check.measure == "wave_end"]
    runs = play_seed(Library(), cast(checks), 1)
    assert [judge("clock", check, [runs]).holds for check in checks] == [True, True]
    assert (runs[Player("expert")].wave, runs[Player("expert")].gate_hp) == (10, 100)


def test_a_missed_target_is_named_and_still_charted(run, tmp_path):
    words = pack_with(tmp_path, measure="won", bot="idle", below=0.5)
    output = run(*words, "--plot", tmp_path / "chart.png", status=1)
    assert " ".join(output.out.splitlines()[1].split()) == "mine a check under 50% 100% NO 1 of 1"
    assert "misses its targets in: mine" in output.err
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_a_second_run_starts_from_the_prestige_of_the_first_and_needs_one():
    first, second = Player("expert"), Player("expert", after="expert")
    runs = play_seed(library(**BRIEF), {second: 1, first: None}, 1)
    assert runs[first].profile["prestiges"] == 1
    assert runs[second].energy_earned[1] > 1.2 * runs[first].energy_earned[1]
    fragile = library(map={"gate": {"hp": 1}})
    assert list(play_seed(fragile, {Player("idle"): None, Player("novice", after="idle"): None}, 1)) == [
        Player("idle")
    ]


def test_each_player_plays_once_and_no_further_than_is_asked():
    rows = load_targets(Library())
    assert cast(rows["expert"] + rows["clock"] + rows["second-run"]) == {
        Player("expert"): None,
        Player("expert", after="expert"): 5,
        Player("novice", after="expert"): None,
    }


def test_a_check_with_fewer_runs_neither_plays_nor_counts_the_later_seeds():
    check = DefenseCheck(says="", bot="expert", measure="won", least=1, runs=2)
    assert [cast([check], played) for played in (1, 2)] == [{Player("expert"): None}, {}]
    assert judge("row", check, [{Player("expert"): run} for run in (WON, WON, LOST)]).figures == [True, True]


@pytest.mark.parametrize(
    ("keys", "runs", "value", "holds"),
    [
        ({"measure": "won", "least": 0.5}, [WON, LOST], 0.5, True),
        ({"measure": "won", "above": 0.5}, [WON, LOST], 0.5, False),
        ({"measure": "wave_lost", "take": "most", "most": 6}, [WON, LOST], math.inf, False),
        ({"measure": "gate_hp_if_won", "below": 50}, [WON, LOST], 60, False),
        ({"measure": "gate_hp_if_won", "below": 80}, [LOST], None, False),
        ({"measure": "wave_end", "of": "5", "most": 300}, [LOST], math.inf, False),
        ({"measure": "won_with", "of": "fire", "least": 0.5}, [WON, LOST], 0.5, True),
        ({"measure": "won_with", "of": "air", "least": 0.5}, [WON], 0, False),
        ({"measure": "won_with", "of": "frost", "least": 0.5}, [WON], 0, False),
        ({"measure": "won", "over": "expert", "below": 1}, [WON], 1, False),
        ({"measure": "won", "over": "expert", "below": 1}, [LOST], None, False),
        ({"measure": "lost", "after": "expert", "least": 1}, [LOST], None, False),
    ],
)
def test_a_check_holds_only_on_evidence(keys, runs, value, holds):
    finding = judge(
        "row", DefenseCheck(says="", bot="expert", **keys), [{Player("expert"): run} for run in runs]
    )
    assert (finding.value, finding.holds) == (value, holds)


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ({}, "could never fail"),
        ({"most": 1, "bot": "exprt"}, "no bot 'exprt'"),
        ({"most": 1, "measure": "fun"}, "no measure 'fun'"),
        ({"most": 1, "difficulty": "gale"}, "no difficulty 'gale'"),
        ({"most": 1, "measure": "wave_end"}, "needs a wave number"),
        ({"most": 1, "measure": "first_seen", "of": "wraiths"}, "no enemy 'wraiths'"),
        ({"most": 1, "measure": "damage_share", "of": "links"}, "no source 'links'"),
    ],
)
def test_a_mistake_in_the_targets_is_named(run, tmp_path, check, message):
    error = run(*pack_with(tmp_path, **check), status=1).err
    assert "balance.yaml" in error
    assert message in error


def test_an_unknown_row_is_bad_usage(run):
    assert "'novice'" in run("--rows", "novce", status=2).err

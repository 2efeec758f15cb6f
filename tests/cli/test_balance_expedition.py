"""`stormgate balance --mode expedition`: a small sample of the real table, and that its checks can fail."""

import json
from dataclasses import replace

import pytest
import yaml

from stormgate.match.balance.findings import judge
from stormgate.match.balance.players import Player
from stormgate.match.balance.targets import cast
from stormgate.modes.expedition.balance.runs import Run, play_seed
from stormgate.modes.expedition.balance.targets import ExpeditionCheck, load_targets
from tests.cli.balancing import balance
from tests.expedition.scenario import LIBRARY, SPEC

EXPERT, NOVICE = Player("expert"), Player("novice")
WON = Run(
    won=True,
    lost=False,
    wave=10,
    lives=20,
    first_hurt=None,
    picks=frozenset({"forest", "water"}),
    plays={"forest": 3, "arrow": 0, "forge": 0},
    spent={"gold": 90, "stone": 0},
    left={"gold": 10, "stone": 0},
    profile={},
)
LOST = replace(
    WON, won=False, lost=True, picks=frozenset({"forest"}), plays={"forest": 0, "arrow": 1, "forge": 0}
)


@pytest.fixture
def run(capsys):
    return lambda *words, status=0: balance(capsys, "--mode", "expedition", *words, status=status)


def pack_with(folder, checks, **files):
    data = folder / "data/expedition"
    data.mkdir(parents=True)
    row = [{"says": "a check", "bot": "idle", "measure": "wave_lost"} | check for check in checks]
    for name, changes in (files | {"balance": {"mine": row}}).items():
        (data / f"{name}.yaml").write_text(yaml.safe_dump(changes))
    return "--pack", folder, "--rows", "mine", "--runs", 1


def test_the_cheap_rows_hold_on_one_seed(run):
    lines = map(json.loads, run("--rows", "idle", "novice", "--runs", 1, "--json").out.splitlines())
    assert [(line["row"], line["holds"]) for line in lines] == [
        ("idle", True),
        ("novice", True),
        ("novice", True),
    ]


def test_the_expert_beats_the_boss_and_spends_what_it_earns():
    runs = play_seed(LIBRARY, {EXPERT: None}, 1)
    assert (runs[EXPERT].won, runs[EXPERT].lost) == (True, False)
    assert len(runs[EXPERT].picks & SPEC.waves.bosses.keys()) == 1
    assert [judge("", check, [runs]).holds for check in load_targets(LIBRARY)["resources"]] == [True] * 3


def test_the_table_asks_about_every_pick_and_every_tier():
    checks = [check for row in load_targets(LIBRARY).values() for check in row]
    drafted = {kind for step in SPEC.deck.draft if step.among[1:] for kind in step.among}
    assert {check.of for check in checks if check.measure == "won_with"} == drafted | SPEC.waves.bosses.keys()
    assert {check.difficulty for check in checks} == SPEC.tiers.keys()


def test_a_missed_target_is_named_and_still_charted(run, tmp_path):
    words = pack_with(tmp_path, [{"measure": "cards_played", "least": 1}])
    output = run(*words, "--plot", tmp_path / "chart.png", status=1)
    assert f"NO 0 of {len(SPEC.deck.cards)}; never forest, mountain," in " ".join(output.out.split())
    assert "misses its targets in: mine" in output.err
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_only_an_endless_run_goes_on_past_the_boss(run, tmp_path):
    checks = [
        {"bot": "average", "measure": "wave", "least": 1, "endless": endless} for endless in (False, True)
    ]
    # A frail boss on wave 1, and then a wave that nothing could stop.
    waves = {
        "hp": {"first": 1, "per_wave": 10_000},
        "monsters": {kind: {"hp": 1} for kind in SPEC.waves.bosses.values()},
    }
    words = pack_with(tmp_path, checks, waves=waves, progress={"boss_every": 1, "lives": 3})
    assert [json.loads(line)["value"] for line in run(*words, "--json").out.splitlines()] == [1, 2]


def test_cards_are_counted_over_all_the_bots_together():
    check = ExpeditionCheck(says="", bot="expert", besides=("novice",), measure="cards_played", least=1)
    assert cast([check]) == {EXPERT: None, NOVICE: None}
    finding = judge("row", check, [{EXPERT: WON, NOVICE: LOST}])
    assert (finding.value, finding.detail, finding.holds) == (2 / 3, "2 of 3; never forge", False)
    forging = replace(WON, plays=WON.plays | {"forge": 1})
    assert judge("row", check, [{EXPERT: WON, NOVICE: LOST}, {EXPERT: forging, NOVICE: WON}]).holds


@pytest.mark.parametrize(
    ("measure", "of", "value"),
    [
        ("won_with", "forest", 0.5),
        ("won_with", "water", 1),
        ("won_with", "swamp", None),
        ("spent", "gold", 0.9),
        ("spent", "stone", None),
    ],
)
def test_a_measure_counts_only_the_runs_that_can_tell(measure, of, value):
    check = ExpeditionCheck(says="", bot="expert", measure=measure, of=of, least=0)
    finding = judge("row", check, [{EXPERT: WON}, {EXPERT: LOST}])
    assert (finding.value, finding.holds) == (value, value is not None)


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ({"bot": "expert-no-links"}, "no bot 'expert-no-links'"),
        ({"besides": ["novce"]}, "no bot 'novce'"),
        ({"measure": "gate_hp"}, "no measure 'gate_hp'"),
        ({"difficulty": "gale"}, "no difficulty 'gale'"),
        ({"measure": "spent", "of": "silver"}, "no resource 'silver'"),
        ({"measure": "won_with", "of": "sunfire"}, "no pick 'sunfire'"),
        ({"measure": "cards_played", "take": "median"}, "all the runs together"),
    ],
)
def test_a_mistake_in_the_targets_is_named(run, tmp_path, check, message):
    error = run(*pack_with(tmp_path, [check | {"most": 1}]), status=1).err
    assert "balance.yaml" in error
    assert message in error


def test_what_only_defense_has_is_bad_usage(run):
    assert "Defense's tools" in run("--ablate", status=2).err
    assert "no row 'clock'" in run("--rows", "clock", status=2).err

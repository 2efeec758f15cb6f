"""What `stormgate bench` prints. Nothing here depends on how long anything takes."""

import json

import pytest

from stormgate.bench.timing import Measurement
from stormgate.cli import bench, main


@pytest.fixture
def _fixed_cases(monkeypatch):
    cases = {"paired": lambda _: Measurement(0.5, 1.0, 6.0), "alone": lambda _: Measurement(2.0, 3.0)}
    monkeypatch.setattr(bench, "CASES", cases)


def printed(capsys, *words):
    assert main(["bench", *words]) == 0
    return capsys.readouterr().out.splitlines()


def test_a_real_case_reports_its_figures(capsys):
    (line,) = map(json.loads, printed(capsys, "--case", "tick-200", "--json"))
    assert line["case"] == "tick-200"
    assert 0 < line["ms"] <= line["p99_ms"]
    assert line["baseline_ms"] > 0


@pytest.mark.usefixtures("_fixed_cases")
def test_every_case_is_a_json_line_with_null_where_there_is_no_baseline(capsys):
    assert list(map(json.loads, printed(capsys, "--json"))) == [
        {"case": "paired", "ms": 0.5, "p99_ms": 1.0, "baseline_ms": 6.0, "speedup": 12.0},
        {"case": "alone", "ms": 2.0, "p99_ms": 3.0, "baseline_ms": None, "speedup": None},
    ]


@pytest.mark.usefixtures("_fixed_cases")
def test_the_table_has_each_chosen_case_once_in_the_order_given(capsys):
    assert [line.split() for line in printed(capsys, "--case", "alone", "paired", "--case", "alone")] == [
        ["case", "ms", "p99_ms", "baseline_ms", "speedup"],
        ["alone", "2.000", "3.000", "-", "-"],
        ["paired", "0.500", "1.000", "6.000", "12.0"],
    ]


def test_an_unknown_case_is_bad_usage_and_lists_the_known(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bench", "--case", "tick-7"])
    assert "tick-20000" in capsys.readouterr().err


def test_a_bad_pack_is_status_1(capsys, tmp_path):
    file = tmp_path / "data/defense/combat.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("enemies: {spawn: {speed: fast}}")
    assert main(["bench", "--case", "tick-200", "--pack", str(tmp_path)]) == 1
    assert "combat.yaml:1" in capsys.readouterr().err

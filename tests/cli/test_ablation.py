"""`stormgate balance --ablate`: a small sample, and that its verdicts can fail."""

import json

import pytest

from stormgate.cli import main
from stormgate.modes.defense.balance.ablation import Ablation, Stand
from stormgate.modes.defense.balance.tool_findings import Difference, weigh
from tests.defense.scenario import UNLOCKED, write_pack

# A short Overflow follows wave 1, against a few Conduits that cannot hold it.
BRIEF = UNLOCKED | {
    "map": {"lines": {"wake_on_waves": [1, 9, 9]}},
    "arsenal": {
        "conduit": {"limit": 7},
        "hammer": {"every_seconds": 1.5, "range": 150},
        "link": {"limit": 3},
        "circuit": {"rate": 3},
        "upgrades": {stat: {"levels": 0} for stat in ("damage", "range", "speed")},
    },
    "currencies": {
        "corruption": {"floor": {"base": 100}},
        "energy": {"start": 3000},
        "charge": {"start": 400, "cap": 400},
    },
    # Rift kills at a touch.
    "combat": {"links": {"rift": {"tear": 1}}, "enemies": {"spawn": {"speed": 200}}},
    "waves": {
        "timing": {"spread_seconds": [1], "break_seconds": 6},
        "mercy": {"extra_seconds": 0},
        "overflow": {
            "enemies": {"spawn": 6, "wraith": 0, "titan": 0, "stone": 0},
            "spread_seconds": 1,
            "least_wave": 16,
        },
    },
}


def ablate(capsys, folder, *words, **files):
    try:
        status = main(
            ["balance", "--pack", str(write_pack(folder, **files)), "--runs", "1", *map(str, words)]
        )
    except SystemExit as stop:
        status = stop.code
    return status, capsys.readouterr()


def test_each_tool_is_played_alone_and_then_switched_off(capsys, tmp_path):
    status, output = ablate(capsys, tmp_path, "--json", "--ablate", "rift", "hammer", "circuit", **BRIEF)
    hammer, circuit, rift = map(json.loads, output.out.splitlines())
    assert rift["every_tool"][0]["gate_damage"] == rift["alone"][0]["gate_damage"] == 0
    assert rift["saves"] == rift["without"][0]["gate_damage"] > 0
    for line in (hammer, circuit, rift):
        built = {tool for tool, count in line["alone"][0]["uses"].items() if count}
        # Links may close a triangle by chance, which then does nothing.
        assert built | {"circuit"} == {line["tool"], "circuit"}
        assert line["tool"] in built
    assert hammer["without"][0]["uses"]["hammer"] == 0
    assert circuit["alone"][0]["gate_damage"] > 0
    # One seed shows nothing clearly.
    assert status == 1
    assert "misses its targets in: hammer, circuit, rift" in output.err


def test_it_prints_a_table_and_draws_a_chart(capsys, tmp_path):
    _, output = ablate(capsys, tmp_path, "--plot", tmp_path / "chart.png", "--ablate", "rift", **BRIEF)
    _, rift, every, none = (line.split() for line in output.out.splitlines())
    assert (rift[0], rift[2], rift[3]) == ("rift", "0", rift[4])
    assert " ".join(every) == "With every tool: Gate damage 0, wins 1 of 1"
    assert none[:3] == ["With", "no", "tool:"]
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_without_an_overflow_it_says_so(capsys, tmp_path):
    hopeless = {"arsenal": {"conduit": {"limit": 0}, "zap": {"damage": 0}}, "map": {"gate": {"hp": 1}}}
    status, output = ablate(capsys, tmp_path, "--ablate", **hopeless)
    assert status == 1
    assert "reached the Overflow on none" in output.err


def test_an_unknown_tool_is_bad_usage(capsys, tmp_path):
    status, output = ablate(capsys, tmp_path, "--ablate", "hamer")
    assert status == 2
    assert "'hammer'" in output.err


def test_a_difference_is_paired_by_seed():
    assert Difference.of([110, 520, 330], [100, 500, 300]) == pytest.approx((20, 10 / 3**0.5))


@pytest.mark.parametrize(
    ("every_tool", "alone", "without", "helps", "needs_others"),
    [
        ([0] * 6, [150, 160] * 3, [200, 220] * 3, True, True),
        ([0] * 6, [150, 160] * 3, [260, 100] * 3, False, True),
        ([0] * 6, [50, 160] * 3, [200, 300] * 3, True, False),
        ([0] + [100] * 5, [150, 160] * 3, [200, 220] * 3, True, False),
    ],
)
def test_a_verdict_needs_a_clear_difference(every_tool, alone, without, helps, needs_others):
    def stand(damage):
        return Stand(damage, damage < 100, {})

    seeds = [
        Ablation(stand(full), stand(500), {"gale": stand(on)}, {"gale": stand(off)})
        for full, on, off in zip(every_tool, alone, without, strict=True)
    ]
    finding = weigh("gale", seeds)
    assert (finding.helps, finding.needs_others, finding.holds) == (
        helps,
        needs_others,
        helps and needs_others,
    )

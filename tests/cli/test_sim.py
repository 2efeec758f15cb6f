"""`stormgate sim`, as a script or a person uses it."""

import json
import os
import subprocess
import sys
from collections import defaultdict

import pytest

from stormgate.cli import flags, main, parallel, sim
from stormgate.match.run import LONGEST_RUN
from stormgate.modes.defense.match import DefenseMatch
from tests.storage.progress import contents, held, match_at, resealed, sitting

SHORT = ("--until-tick", 600)
EVENT_FIELDS = {
    "wave-started": {"wave"},
    "perfect-wave": {"wave"},
    "wave-complete": {"wave", "energy"},
    "enemy-spawned": {"type", "hp", "wave"},
    "enemy-killed": {"type", "reward", "wave"},
    "enemy-reached-gate": {"type", "damage"},
    "orb-absorbed": {"value"},
    "resonance-collected": {"value"},
    "conduit-placed": {"cost"},
    "link-created": {"cost"},
    "upgrade-purchased": {"type", "level", "cost"},
}


@pytest.fixture(autouse=True)
def _two_workers(monkeypatch):
    monkeypatch.setattr(parallel, "_usable_cores", lambda: 2)


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(["sim", *map(str, words)]) == status
        return capsys.readouterr()

    return run


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def pack(folder, name, text):
    file = folder / "pack/data/defense" / name
    file.parent.mkdir(parents=True)
    file.write_text(text)
    return folder / "pack"


def test_a_lost_run_is_one_json_object_and_status_0(run):
    output = run("--mode", "defense", "--bot", "idle", "--seed", 7, "--json")
    (result,) = objects(output.out)
    assert result.items() >= {"mode": "defense", "bot": "idle", "seed": 7, "outcome": "lost"}.items()
    assert result.keys() >= {"wave", "ticks", "seconds", "hash", "damage", "gauges"}
    assert result["seconds"] == pytest.approx(result["ticks"] / 30, abs=0.001)
    assert result["damage"] == {"conduit": 0, "link": 0, "zap": 0, "overload": 0}
    assert output.err == ""


def test_runs_come_in_seed_order_and_each_is_what_its_seed_gives_alone(run):
    results = objects(run("--seed", 3, "--runs", 8, *SHORT, "--json").out)
    assert [result["seed"] for result in results] == list(range(3, 11))
    assert {(result["outcome"], result["ticks"]) for result in results} == {("stopped", 600)}
    assert len({result["hash"] for result in results}) == 8
    assert objects(run("--seed", 5, *SHORT, "--json").out) == [results[2]]


def test_spawned_workers_give_the_same_results(run):
    words = ["--runs", "2", *map(str, SHORT), "--json"]
    script = (
        "import multiprocessing, sys; from stormgate.cli import main, parallel;"
        "multiprocessing.set_start_method('spawn'); parallel._usable_cores = lambda: 2; sys.exit(main())"
    )
    spawned = subprocess.run([sys.executable, "-c", script, "sim", *words], capture_output=True, text=True)
    assert (spawned.returncode, spawned.stderr, spawned.stdout) == (0, "", run(*words).out)


def test_without_json_there_is_a_table_and_a_summary(run):
    heading, first, second, *summary = run("--runs", 2, *SHORT).out.splitlines()
    assert heading.split()[:4] == ["seed", "outcome", "wave", "time"]
    assert first.split()[:4] == ["1", "stopped", "1", "0:20"]
    assert second.split()[0] == "2"
    assert "2 stopped" in "".join(summary)


def test_events_carry_their_fields(run, tmp_path):
    fields = defaultdict(set)
    for bot, until in (("expert", 9000), ("idle", 900)):
        run("--bot", bot, "--until-tick", until, "--events", tmp_path / "events")
        for event in objects((tmp_path / "events").read_text()):
            fields[event["event"]] |= event.keys()
    for name, wanted in EVENT_FIELDS.items():
        assert fields[name] >= wanted | {"seed", "tick", "event"}, name


def test_runs_share_an_events_file_in_order_and_play_as_they_would_unobserved(run, tmp_path):
    observed = run("--runs", 3, *SHORT, "--json", "--events", tmp_path / "events")
    moments = [(event["seed"], event["tick"]) for event in objects((tmp_path / "events").read_text())]
    assert moments == sorted(moments)
    assert {seed for seed, _ in moments} == {1, 2, 3}
    assert observed == run("--runs", 3, *SHORT, "--json")
    assert [file.name for file in tmp_path.iterdir()] == ["events"]


@pytest.mark.parametrize("words", [("--runs", 2, *SHORT), ("--runs", 11, "--until-tick", 0)])
def test_the_plot_is_a_png(run, tmp_path, words):
    run(*words, "--plot", tmp_path / "runs.png")
    assert (tmp_path / "runs.png").read_bytes().startswith(b"\x89PNG")


def test_a_plot_without_matplotlib_says_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "stormgate.cli.sim_plot", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    output = run("--plot", tmp_path / "runs.png", status=1)
    assert "pip install matplotlib" in output.err
    assert not output.out
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("unwritable", ["missing/runs.png", ".", "events/runs.png"])
def test_an_unwritable_path_is_refused_before_any_run_and_destroys_nothing(run, tmp_path, unwritable):
    events = tmp_path / "events"
    events.write_text("precious")
    output = run("--events", events, "--plot", tmp_path / unwritable, status=1)
    assert f"{tmp_path / unwritable}: cannot be written" in output.err
    assert not output.out
    assert list(tmp_path.iterdir()) == [events]
    assert events.read_text() == "precious"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_written_and_not_replaced(run, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        run("--until-tick", 1, "--events", tmp_path / "pipe")
        assert "conduit-placed" in [event["event"] for event in objects(reader.read())]


@pytest.mark.parametrize("runs", [1, 3])
def test_a_bad_pack_is_named_by_file_and_line_and_keeps_the_old_events(run, tmp_path, runs):
    events = tmp_path / "events"
    events.write_text("precious")
    bad = pack(tmp_path, "arsenal.yaml", "conduit:\n  damage: lots\n")
    output = run("--pack", bad, "--runs", runs, "--events", events, status=1)
    assert "arsenal.yaml:2" in output.err
    assert "Traceback" not in output.err
    assert (output.out, events.read_text()) == ("", "precious")


def test_a_run_that_cannot_end_stops_at_the_bound(run, tmp_path, monkeypatch):
    assert LONGEST_RUN == 30 * 60 * 60
    monkeypatch.setattr(sim, "LONGEST_RUN", 7500)  # later than idle loses
    harmless = pack(tmp_path, "waves.yaml", "enemies: {spawn: {gate_damage: 0}}")
    (result,) = objects(run("--bot", "idle", "--pack", harmless, "--json").out)
    assert (result["outcome"], result["ticks"]) == ("stopped", 7500)


@pytest.mark.parametrize(
    "words",
    [
        "--runs 0",
        "--seed -1",
        "--seed seven",
        "--until-tick 1.5",
        "--bot genius",
        "--mode chess",
        "--events same --plot ./same",
        f"--seed {flags.LARGEST_SEED} --runs 2",
        "--colour",
        "--difficulty gentle",
        "--runs 2 --save run.json",
    ],
)
def test_bad_usage_is_status_2(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["sim", *words.split()])
    output = capsys.readouterr()
    assert output.err.startswith("usage: stormgate sim")
    assert not output.out


def test_the_difficulty_reaches_the_match(run):
    def idle(*words):
        return objects(run("--bot", "idle", "--until-tick", 900, "--json", *words).out)[0]

    calm, usual = idle("--difficulty", "calm"), idle()
    assert (calm["difficulty"], usual["difficulty"]) == ("calm", "storm")
    assert calm["gauges"]["gate_hp"] > usual["gauges"]["gate_hp"]


def test_a_run_is_won_at_its_goal_unless_it_is_endless(run, monkeypatch):
    monkeypatch.setattr(DefenseMatch, "goal_reached", property(lambda match: match.tick >= 100))
    results = (objects(run(*SHORT, "--json", *words).out)[0] for words in ((), ("--endless",)))
    assert [(result["outcome"], result["ticks"]) for result in results] == [("won", 100), ("stopped", 600)]


def test_a_run_saved_and_loaded_ends_as_one_that_is_not(run, tmp_path):
    file, setup = tmp_path / "run.json", ("--seed", 5, "--difficulty", "tempest")
    run(*setup, "--until-tick", 0, "--save", file)
    run(*setup, "--mode", "defense", "--load", file, "--until-tick", 500, "--save", file)
    assert run("--load", file, *SHORT, "--json") == run(*setup, *SHORT, "--json")
    assert list(tmp_path.iterdir()) == [file]


def test_sim_and_the_game_open_each_others_saves(run, tmp_path):
    file = tmp_path / "save.json"
    run("--until-tick", 20, "--save", file)
    assert sitting(tmp_path, match_at(10, resonance=3)).problems == []
    run("--bot", "idle", "--load", file, "--until-tick", 30, "--save", file)
    assert held(sitting(tmp_path)) == (3, 30)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: None, "no such file"),
        (lambda good: good[:200], "cut short"),
        (lambda good: b"{}", "not a Storm Gate Defenders save"),
        (lambda good: good.replace(b'"version":1', b'"version":99'), "format 99, newer"),
        (lambda good: resealed(good, lambda save: save["runs"].clear()), "holds no run"),
        (lambda good: resealed(good, lambda save: save["runs"]["defense"].update(wave=3)), "cannot have"),
        (lambda good: resealed(good.replace(b'"defense"', b'"chess"'), len), "needs the mode 'chess'"),
    ],
)
def test_a_bad_save_is_status_1_with_its_cause_and_is_left_alone(run, tmp_path, spoil, cause):
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    run("--until-tick", 1, "--save", good)
    if content := spoil(good.read_bytes()):
        bad.write_bytes(content)
    before = contents(tmp_path)
    output = run("--load", bad, "--save", good, status=1)
    assert (str(bad) in output.err, cause in output.err, output.out) == (True, True, "")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("words", ["--seed 2", "--difficulty calm", "--runs 2", "--events run.json"])
def test_a_flag_that_conflicts_with_the_loaded_file_is_bad_usage(run, tmp_path, monkeypatch, capsys, words):
    monkeypatch.chdir(tmp_path)
    run("--until-tick", 1, "--save", "run.json")
    with pytest.raises(SystemExit, match="2"):
        run("--load", "run.json", *words.split())
    assert words.split()[0] in capsys.readouterr().err.splitlines()[-1]

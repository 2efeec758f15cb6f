"""`stormgate replay` and `sim --record`, and what they say of a file that is not as it was recorded."""

import gzip
import json
import sys
from types import SimpleNamespace

import pytest

from stormgate.cli import main
from stormgate.cli import replay as command
from stormgate.content.text import Text
from stormgate.match.chance import Stream
from stormgate.match.replay import BadReplay
from stormgate.match.verify import verify
from stormgate.storage import replay_format, save_format
from stormgate.storage.replays import playback_of
from tests.defense.scenario import PINNED
from tests.replays.brisk import Desk, brisk, edited, sample, write_pack

SHORT = ("--until-tick", 150, "--endless")


@pytest.fixture
def run(capsys, tmp_path):
    packs = ("--pack", PINNED, "--pack", write_pack(tmp_path / "brisk"))

    def run(*words, status=0, packs=packs):
        assert main([*map(str, (*words, *packs))]) == status
        output = capsys.readouterr()
        return json.loads(output.out) if "--json" in words else output.out + output.err

    return run


def refusal(data, library=None):
    with pytest.raises(BadReplay) as raised:
        verify(playback_of(library or brisk(), replay_format.decode(data)))
    return raised.value


def test_a_recorded_run_verifies_and_is_described_as_sim_described_it(run, tmp_path):
    result = run("sim", *SHORT, "--record", file := tmp_path / "run.replay", "--json")
    assert result == run("sim", *SHORT, "--json")
    facts = run("replay", file, "--verify", "--json")
    shared = ("mode", "seed", "difficulty", "outcome", "wave", "ticks", "seconds", "hash")
    assert facts.items() >= ({key: result[key] for key in shared} | {"verified": True, "whole": True}).items()
    assert run("replay", file, "--json") | {"verified": True} == facts


def test_a_loaded_run_is_recorded_whole_unless_other_rules_led_to_it(run, tmp_path):
    save, file = tmp_path / "save.json", tmp_path / "run.replay"
    run("sim", "--until-tick", 80, "--save", save)
    run("sim", "--load", save, *SHORT, "--record", file)
    assert replay_format.read(file).is_whole
    others = (
        "--pack",
        PINNED,
        "--pack",
        write_pack(tmp_path / "rich", currencies={"energy": {"start": 401}}),
    )
    assert "it begins at tick 80" in run("sim", "--load", save, *SHORT, "--record", file, packs=others)
    assert "It begins at tick 80" in run("replay", file, "--verify", packs=others)


def test_a_trial_is_played_saved_and_recorded(run, tmp_path):
    save, file = tmp_path / "save.json", tmp_path / "trial.replay"
    stopped = run(
        "sim", "--trial", "quick", "--bot", "solution", "--until-tick", 20, "--save", save, "--json"
    )
    result = run("sim", "--load", save, "--bot", "solution", "--record", file, "--json")
    assert (stopped["outcome"], stopped["stars"]) == ("stopped", 0)
    assert result.items() >= {"mode": "defense", "trial": "quick", "outcome": "won", "stars": 3}.items()
    assert run("replay", file, "--verify", "--json")["hash"] == result["hash"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--record", "a", "--runs", "2"], "--record is for one run"),
        (["--record", "a", "--save", "a"], "the same file"),
        (["--trial", "first-lite"], "did you mean 'first-light'"),
    ],
)
def test_bad_usage_of_sim(capsys, words, said):
    with pytest.raises(SystemExit, match="2"):
        main(["sim", *words])
    assert said in capsys.readouterr().err


def test_without_flags_it_hands_a_sound_file_to_the_viewer(run, tmp_path, monkeypatch):
    watched = []
    monkeypatch.setitem(
        sys.modules, "stormgate.cli.play", SimpleNamespace(watch=lambda _, path: watched.append(path))
    )
    file = tmp_path / "run.replay"
    assert "No such file" in run("replay", file, status=1)
    file.write_bytes(sample())
    run("replay", file)
    assert watched == [file]


def test_a_refusal_is_status_1_in_the_players_language_or_in_json(run, tmp_path, monkeypatch):
    monkeypatch.setattr(command, "Library", lambda _: brisk())
    (file := tmp_path / "run.replay").write_bytes(edited(sample(), EDITS["snapshot"][0]))
    tick = replay_format.decode(sample()).snapshots[2].tick
    said = run("replay", file, "--verify", "--lang", "de", status=1)
    assert f"verändert. In Welle 2, Tick {tick}, weicht das Nachspielen in defense.gate_hp ab" in said
    facts = run("replay", file, "--verify", "--json", status=1)
    assert (
        facts.items() >= {"verified": False, "wave": 2, "tick": tick, "fields": ["defense.gate_hp"]}.items()
    )
    file.write_bytes(edited(sample(), lambda replay: replay["about"].update(rules=0, game="\x1b[2J" * 999)))
    said = run("replay", file, "--verify", status=1)
    assert "\x1b" not in said
    assert len(said) < 800


def _log_entry(replay, name):
    return next(entry for entry in replay["log"] if entry[1]["command"] == name)


def _delay(replay):
    _log_entry(replay, "SetPriority")[0] += 1


# By name: what is done to the `replay` of a file before its checksum is mended, and what must be said.
EDITS = {
    "seed": (lambda replay: replay["about"]["setup"].update(seed=2), "at wave 0, tick 0, a rerun differs"),
    "grants": (lambda replay: replay["about"]["setup"].update(grants={"resonance": 9}), "balances.resonance"),
    "command": (lambda replay: _log_entry(replay, "PlaceConduit")[1].update(junction=1), "defense.conduits"),
    "refused": (lambda replay: _log_entry(replay, "PlaceConduit")[1].update(junction=999), "refuse"),
    "unknown": (lambda replay: replay["log"][0][1].update(command="Cheat"), "Cheat"),
    "harmless": (_delay, "are not those that were recorded"),
    "dropped": (lambda replay: replay["log"].pop(), "the number of its commands"),
    "ledger": (lambda replay: _log_entry(replay, "Rewind")[1]["ledger"].clear(), "defense.ledger"),
    "snapshot": (
        lambda replay: replay["snapshots"][2]["state"]["defense"].update(gate_hp=1),
        "defense.gate_hp",
    ),
    "board": (lambda replay: replay["snapshots"][0]["state"]["board"]["junctions"].pop(), "board.junctions"),
    "hash": (lambda replay: replay["snapshots"][1].update(hash="0"), "differs from it in hash"),
    "no snapshot": (lambda replay: replay["snapshots"].pop(), "in snapshots"),
    "mark": (lambda replay: replay["marks"].pop(1), "in marks"),
    "outcome": (lambda replay: replay["about"].update(outcome="won"), "about.outcome"),
    "longer": (lambda replay: replay["about"].update(tick=replay["about"]["tick"] + 9), "ends early"),
    "endless": (lambda replay: replay["about"].update(tick=10**15), "is missing"),
    "half a letter": (lambda replay: replay["about"].update(game="\ud800"), "it is not text"),
    "older rules": (lambda replay: replay["about"].update(rules=0), "version 0 of the rules"),
    "other mode": (lambda replay: replay["about"]["setup"].update(mode="chess"), "the mode 'chess'"),
    "other trial": (lambda replay: replay["about"]["setup"].update(trial="x"), "the Trial 'x'"),
}
SPOILERS = {
    "empty": (lambda good: b"", "it is empty"),
    "zeroed": (lambda good: bytes(len(good)), "only zero bytes"),
    "cut": (lambda good: good[: len(good) // 2], "cut short"),
    "cut by a byte": (lambda good: good[:-1], "cut short"),
    "cut, then packed": (lambda good: gzip.compress(gzip.decompress(good)[:9000]), "cut short"),
    "bit": (lambda good: good[:-6] + bytes([good[-6] ^ 1]) + good[-5:], "missing or changed"),
    "twice over": (lambda good: good + good, "other data follows"),
    "digit": (lambda good: gzip.decompress(good).replace(b'"seed":1', b'"seed":2'), "its checksum"),
    "newer": (lambda good: gzip.decompress(good).replace(b'"version":1', b'"version":7'), "format 7"),
    "picture": (lambda good: b"\x89PNG\r\n\x1a\n\xff\xfe" * 9, "not a Storm Gate Defenders replay"),
    "archive": (lambda good: gzip.compress(b"notes"), "not a Storm Gate Defenders replay"),
    "save": (lambda good: save_format.encode(save_format.NOTHING), "it is a save"),
    "deep": (lambda good: b'{"format":"stormgate-replay","replay":' + b"[" * 100_000, "nested too deeply"),
    "bomb": (lambda good: gzip.compress(b" " * 33_000_000, 1), "larger than 32 MB"),
}


@pytest.fixture(scope="module")
def german():
    return Text(brisk(), "de")


@pytest.mark.parametrize("name", [*EDITS, *SPOILERS])
def test_the_cause_is_named_in_both_languages(name, german):
    change, said = (EDITS | SPOILERS)[name]
    cause = refusal(edited(sample(), change) if name in EDITS else change(sample())).cause
    assert said in cause
    assert german.said(cause) != cause
    assert "{" not in german.said(cause) + cause


def leaves(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if inner and isinstance(inner, dict | list):
            yield from leaves(inner)
        yield value, key


def mutate(replay, chance):
    """Changes one value, of any part but those that only label the file."""
    part = replay[chance.choice(("about", "log", "marks", "snapshots"))]
    labels = [replay["about"][name] for name in ("id", "date", "game", "packs")]
    places = [
        (holder, key)
        for holder, key in leaves(part)
        if not {id(holder), id(holder[key])} & {*map(id, labels)}
    ]
    holder, key = chance.choice(places)
    was = holder[key]
    others = (None, -1, 10**30, 0.5, "x", [], {"a": 1}, *[was + 1 if type(was) in (int, float) else 7] * 4)
    holder[key] = chance.choice([each for each in others if each != was])


def test_no_value_can_be_changed_unnoticed():
    short = replay_format.encode(Desk().start().build().fight(2).rewind(2).run(3).recording.replay())
    for seed in range(60):
        assert "{" not in refusal(edited(short, lambda replay: mutate(replay, Stream(seed, "edit")))).cause  # noqa: B023


def test_the_viewer_refuses_an_edited_snapshot_too():
    playback = playback_of(brisk(), replay_format.decode(edited(sample(), EDITS["board"][0])))
    with pytest.raises(BadReplay, match="its snapshot at wave 0, tick 0"):
        playback.seek(3)


def test_an_unpacked_file_may_be_laid_out_anew():
    stored = json.loads(gzip.decompress(sample()))
    text = json.dumps(stored, indent=2, sort_keys=True).replace("\n", "\r\n")
    assert replay_format.decode(text.encode("utf-16")) == replay_format.decode(sample())


@pytest.mark.parametrize(
    ("changes", "trial", "files"),
    [
        ({"currencies": {"energy": {"start": 401}}}, None, ["defense/currencies.yaml"]),
        ({"trials": {"quick": {"purse": {"energy": 99}}}}, "quick", ["trials/quick.yaml"]),
        ({"trials": {"quick": {"advice": "Think."}, "other": {}}}, "quick", None),
        ({"trials": {"quick": {"purse": {"energy": 99}}}}, None, None),
        (
            {"difficulties": {"calm": {"hp": 0.1}}, "controls": {}, "waves": {"count": {"growth": 1.0}}},
            None,
            None,
        ),
    ],
)
def test_only_content_that_affects_the_match_counts(changes, trial, files):
    data = replay_format.encode(Desk().start(trial=trial).fight().recording.replay())
    if files:
        assert refusal(data, brisk(**changes)).place == {"fields": files}
    else:
        assert verify(playback_of(brisk(**changes), replay_format.decode(data))).wave == 1

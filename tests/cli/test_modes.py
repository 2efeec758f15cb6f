"""`sim`, `replay` and `shot` in Expedition and Bastion, and what a start without them imports."""

import json
import re
import subprocess
import sys

import pytest

from stormgate.cli import main, parallel, shot
from stormgate.match.bus import EventBus
from stormgate.match.mode import play_tick
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Phase
from tests.bastion import scenario as bastions
from tests.expedition import scenario
from tests.expedition.monkey import LAVISH
from tests.project.installed import ROOT
from tests.replays.brisk import edited

QUICK = ("--pack", LAVISH.packs[0])
SIM = ("sim", "--mode", "expedition", "--bot", "average", *QUICK)


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        return capsys.readouterr()

    return run


def test_a_run_that_is_saved_loaded_and_recorded_ends_as_a_straight_one_and_verifies(run, tmp_path):
    save, replay, events = (tmp_path / name for name in ("save.json", "run.replay", "events"))
    end = ("--until-tick", 2400, "--json")
    straight = json.loads(run(*SIM, "--seed", 3, *end, "--events", events).out)
    assert (straight["mode"], straight["seed"], straight["wave"] > 0) == ("expedition", 3, True)
    heard = {json.loads(line)["event"] for line in events.read_text().splitlines()}
    assert {"choice-made", "card-played", "wave-started", "enemy-spawned", "wave-complete"} <= heard
    run(*SIM, "--seed", 3, "--until-tick", 100, "--save", save)
    assert (
        json.loads(run("sim", "--bot", "average", "--load", save, "--record", replay, *QUICK, *end).out)
        == straight
    )

    facts = json.loads(run("replay", replay, "--verify", "--json", *QUICK).out)
    assert (facts["verified"], facts["whole"], facts["hash"]) == (True, True, straight["hash"])
    assert "expedition/deck" in run("replay", replay, "--verify", status=1).err

    def choose_otherwise(body):
        body["log"][0][1]["option"] ^= 1

    replay.write_bytes(edited(replay.read_bytes(), choose_otherwise))
    assert "it has been edited" in run("replay", replay, "--verify", *QUICK, status=1).err


def test_so_does_a_bastion_that_is_saved_in_a_wave(run, tmp_path):
    save, replay, events = (tmp_path / name for name in ("save.json", "run.replay", "events"))
    sim, end = ("sim", "--mode", "bastion", "--bot", "expert"), ("--until-tick", 600, "--json")
    straight = json.loads(run(*sim, "--difficulty", "eclipse", *end, "--events", events).out)
    assert (straight["mode"], straight["difficulty"], straight["wave"]) == ("bastion", "eclipse", 1)
    heard = {json.loads(line)["event"] for line in events.read_text().splitlines()}
    assert {"piece-placed", "wave-started", "enemy-spawned", "enemy-hit"} <= heard
    run(*sim, "--difficulty", "eclipse", "--until-tick", 500, "--save", save)
    assert json.loads(run(*sim, "--load", save, "--record", replay, *end).out) == straight
    facts = json.loads(run("replay", replay, "--verify", "--json").out)
    assert (facts["verified"], facts["whole"], facts["hash"]) == (True, True, straight["hash"])


def test_every_row_of_the_table_has_a_figure_for_each_cause_of_damage(run, monkeypatch):
    monkeypatch.setattr(parallel, "_usable_cores", lambda: 1)
    heading, *rows = run(*SIM, "--runs", 2, "--until-tick", 0).out.splitlines()[:3]
    assert heading.split()[4:-1] == ["shot", "splash", "chain", "blast", "burning", "poisoned"]
    assert [len(row.split()) for row in rows] == [len(heading.split())] * 2


@pytest.mark.parametrize("mode", ["expedition", "bastion"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("sim", "--trial", "landslide"), "{mode} has no Trials"),
        (("sim", "--bot", "solution"), "{mode} has no bot 'solution'"),
        (("sim", "--difficulty", "gale"), "choose from {difficulties}"),
        (("shot", "--overflow", "--out", "shot.png"), "{mode} has no Overflow"),
        (("shot", "--prestiges", "1", "--out", "shot.png"), "{mode} has no prestige"),
    ],
)
def test_what_only_defense_has_is_bad_usage(capsys, mode, words, cause):
    with pytest.raises(SystemExit, match="2"):
        main([*words, "--mode", mode])
    known = {"expedition": "calm, storm, tempest, cataclysm", "bastion": "storm, eclipse"}[mode]
    assert cause.format(mode=mode, difficulties=known) in capsys.readouterr().err


def test_shot_picks_a_moment_of_that_wave_with_monsters_on_the_road():
    bot = EXPEDITION.bots["idle"]
    moment, before = shot._busiest_tick(scenario.fresh(library=LAVISH), bot, 2)
    match = EXPEDITION.resume(LAVISH, before, EventBus())
    while match.tick < moment:
        play_tick(match, bot)
    assert (match.wave, match.run.state.phase, len(match.run.world.enemies) > 0) == (2, Phase.MONSTER, True)


def test_shot_picks_a_moment_of_a_bastion_with_enemies_in_the_sky():
    bot = BASTION.bots["idle"]
    moment, before = shot._busiest_tick(bastions.fresh(), bot, 1)
    match = BASTION.resume(bastions.LIBRARY, before, EventBus())
    while match.tick < moment:
        play_tick(match, bot)
    assert (match.wave, len(match.run.world.enemies) > 1) == (1, True)


TO_THE_TITLE = """
import sys

sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
import stormgate.cli.play
from stormgate.app import StormGateApp
from stormgate.audit.admission import require_playable
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.render.display import Display
from stormgate.storage.settings import SettingsFile

require_playable(library := Library())
app = StormGateApp(library, Text(library), SettingsFile(None), Display((320, 180), "low", True), live=True)
app.shell.launch(None, None)
app.skip_frames(1)
print(*sys.modules)
"""


def test_the_title_of_defense_waits_for_neither_the_other_games_nor_the_audit():
    done = subprocess.run([sys.executable, "-c", TO_THE_TITLE], cwd=ROOT, capture_output=True, text=True)
    loaded = done.stdout.replace(str(ROOT), "").split()
    assert "stormgate.screens.menus.title" in loaded, done.stderr
    assert any(name.endswith("title.yaml") for name in loaded)
    # Text is one catalogue, and is read whole.
    unwanted = r"(?<!text/en)[./](expedition|bastion|siege)|audit\.findings$"
    assert [name for name in loaded if re.search(unwanted, name.replace("\\", "/"))] == []

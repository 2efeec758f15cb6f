"""A real save of each format opens whole and plays on; a run that cannot be resumed is kept."""

import json
import shutil

import pytest

from stormgate.match.bus import EventBus
from stormgate.match.mode import play_tick
from stormgate.modes.defense.conduits import check_new_hammer
from stormgate.modes.defense.events import ToolUnlocked
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import save_format
from stormgate.storage.saves import SaveFile
from tests.storage.make_fixtures import FIXTURES, facts
from tests.storage.progress import LIBRARY, held, match_at, resealed, sitting, told


@pytest.mark.parametrize("version", range(1, save_format.VERSION + 1))
def test_a_real_file_and_string_open_whole_and_play_on(tmp_path, version):
    stem = FIXTURES / f"format-{version}"
    known = json.loads(stem.with_suffix(".facts.json").read_text())
    shutil.copy(stem.with_suffix(".json"), tmp_path / "save.json")
    opened, imported = sitting(tmp_path), SaveFile(None)
    imported.import_text(stem.with_suffix(".txt").read_text(), LIBRARY)
    for saves in (opened, imported):
        match = saves.resume(LIBRARY, DEFENSE, EventBus())
        assert told(saves) == []
        found = facts(match)
        # A later version may grant more kinds of thing.
        assert found["grants"].items() >= known["grants"].items() == saves.grants("defense").items()
        assert found | {"grants": None} == known | {"grants": None}

    wave, limit = match.wave, match.tick + 30 * 300
    while match.battle.fighting and match.tick < limit:
        play_tick(match, DEFENSE.bots["idle"])
    assert match.outcome or match.battle.state.waves_done == wave
    assert told(sitting(tmp_path, match)) == told(sitting(tmp_path)) == []


def test_a_tool_that_the_game_has_gained_since_is_open_and_announced_once():
    saves = SaveFile(None)
    saves.import_text((FIXTURES / "format-1.txt").read_text(), LIBRARY)
    for _ in range(2):
        match, heard = saves.resume(LIBRARY, DEFENSE, EventBus()), []
        assert check_new_hammer(match.battle).reason != "hammer_locked"
        saves.keep(match)
    match.bus.subscribe(ToolUnlocked, heard.append)
    match.step()
    assert heard == [ToolUnlocked("hammer")]


@pytest.mark.parametrize(
    ("change", "fault", "cause"),
    [
        (lambda run: run["setup"].update(difficulty="hurricane"), "needs_content", "'hurricane'"),
        (lambda run: run["state"]["defense"]["balances"].update(energy=-5), "impossible", "'balances'"),
        (lambda run: run["log"].append([10, {"command": "Cheat"}]), "impossible", "Cheat"),
    ],
)
def test_a_run_that_cannot_be_resumed_is_kept_through_the_next_run(tmp_path, change, fault, cause):
    file = tmp_path / "save.json"
    sitting(tmp_path, match_at(10, resonance=1))
    file.write_bytes(stranded := resealed(file.read_bytes(), lambda save: change(save["runs"]["defense"])))
    saves = SaveFile(tmp_path)
    for _ in range(2):
        assert saves.resume(LIBRARY, DEFENSE, EventBus()) is None
    assert (held(saves), told(saves)) == ((1, 10), [fault, fault])
    saves.keep(match_at(20, resonance=1))
    saves.close()
    (problem,) = set(saves.problems)
    assert cause in problem.cause
    assert save_format.decode(problem.file.read_bytes()) == save_format.decode(stranded)

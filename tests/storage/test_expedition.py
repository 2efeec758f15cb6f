"""An Expedition's save: an old one, and one that has been spoilt beside a run of Defense."""

import json
import shutil

import pytest

from stormgate.match.bus import EventBus
from stormgate.match.mode import play_tick
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Phase
from stormgate.storage import save_format
from stormgate.storage.saves import SaveFile
from tests.expedition import scenario
from tests.storage.make_fixtures import FIXTURES, expedition_facts
from tests.storage.progress import LIBRARY, SPOILERS, match_at, resealed, sitting, told


@pytest.fixture(scope="module")
def run():
    return scenario.drafted(7, grants={"won.storm": 1})


@pytest.mark.parametrize("spoiler", ["cut", "zeroed", "hole", "digit changed"])
def test_a_spoilt_file_is_set_aside_and_both_runs_come_back(tmp_path, run, spoiler):
    (spoil, fault), file = SPOILERS[spoiler], tmp_path / "save.json"
    sitting(tmp_path, match_at(10), run)
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    saves = sitting(tmp_path)
    assert told(saves)[0] == fault
    assert (tmp_path / "save.json.damaged-1").read_bytes() == spoilt
    back = [saves.resume(LIBRARY, mode, EventBus()).hash() for mode in (DEFENSE, EXPEDITION)]
    assert (back, saves.grants("expedition")) == ([match_at(10).hash(), run.hash()], run.grants())


@pytest.mark.parametrize(
    ("change", "fault", "cause"),
    [
        (lambda state: state["deck"]["cards"][0].update(kind="ballista"), "needs_content", "'ballista'"),
        (lambda state: state["deck"]["hand"].pop(), "impossible", "a card is lost"),
        (lambda state: state["land"].update(road={}), "impossible", "does not lead to the Gate"),
        (lambda state: state.update(lives="many"), "impossible", "lives"),
        (lambda state: state.pop("secrets"), "impossible", "secrets"),
    ],
)
def test_an_edited_run_is_refused_with_its_cause_and_kept(tmp_path, run, change, fault, cause):
    file = tmp_path / "save.json"
    sitting(tmp_path, match_at(10), run)
    edited = resealed(
        file.read_bytes(), lambda save: change(save["runs"]["expedition"]["state"]["expedition"])
    )
    file.write_bytes(edited)
    saves = SaveFile(tmp_path)
    assert saves.resume(LIBRARY, EXPEDITION, EventBus()) is None
    saves.keep(scenario.fresh(grants=saves.grants("expedition")))
    saves.close()
    (problem,) = saves.problems
    assert (told(saves), cause in problem.cause) == ([fault], True)
    assert save_format.decode(problem.file.read_bytes()) == save_format.decode(edited)
    assert (saves.grants("expedition"), saves.run("defense").tick) == (run.grants(), 10)


@pytest.mark.parametrize("version", range(1, save_format.VERSION + 1))
def test_a_real_file_of_each_format_opens_whole_and_plays_on(tmp_path, version):
    stem = FIXTURES / f"expedition-{version}"
    shutil.copy(stem.with_suffix(".json"), tmp_path / "save.json")
    saves = sitting(tmp_path)
    match = saves.resume(LIBRARY, EXPEDITION, EventBus())
    assert told(saves) == []
    assert expedition_facts(match) == json.loads(stem.with_suffix(".facts.json").read_text())
    limit = match.tick + 30 * 300
    while match.run.state.phase is Phase.MONSTER and match.tick < limit:
        play_tick(match, EXPEDITION.bots["idle"])
    assert match.run.state.phase in (Phase.CLEARED, Phase.DEFEAT)

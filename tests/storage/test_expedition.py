"""An Expedition's save that has been spoilt, beside a run of Defense."""

import pytest

from stormgate.match.bus import EventBus
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.storage import save_format
from stormgate.storage.saves import SaveFile
from tests.expedition import scenario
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

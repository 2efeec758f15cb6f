"""A Bastion's save: an old one, one that has been edited, and one whose packs have changed."""

import json
import shutil

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.mode import play_tick
from stormgate.modes.bastion.commands import Drop
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase
from stormgate.storage import export, save_format
from stormgate.storage.saves import SaveFile
from tests.bastion import scenario
from tests.storage.make_fixtures import FIXTURES, bastion_facts
from tests.storage.progress import LIBRARY, match_at, resealed, sitting, told


def built(library=LIBRARY):
    match = scenario.staged(library=library, grants={"won.storm": 1})
    scenario.put(match, "I", match.run.spec.board.columns - 1, 0, level=3)
    return match


@pytest.mark.parametrize(
    ("change", "fault", "cause"),
    [
        (lambda state: state["bag"].append("U"), "needs_content", "the shape 'U'"),
        (lambda state: state.update(gold=-1), "impossible", "an amount is out of range"),
        (lambda state: state.pop("lengths"), "impossible", "lengths"),
    ],
)
def test_an_edited_run_is_refused_with_its_cause_and_kept(tmp_path, change, fault, cause):
    file, run = tmp_path / "save.json", built()
    sitting(tmp_path, match_at(10), run)
    edited = resealed(file.read_bytes(), lambda save: change(save["runs"]["bastion"]["state"]["bastion"]))
    file.write_bytes(edited)
    saves = SaveFile(tmp_path)
    assert saves.resume(LIBRARY, BASTION, EventBus()) is None
    saves.keep(scenario.fresh(grants=saves.grants("bastion")))
    saves.close()
    (problem,) = saves.problems
    assert (told(saves), cause in problem.cause) == ([fault], True)
    assert save_format.decode(problem.file.read_bytes()) == save_format.decode(edited)
    assert (saves.grants("bastion"), saves.run("defense").tick) == (run.grants(), 10)


def test_a_run_on_a_packs_wider_board_waits_for_the_pack_and_says_so_in_german(tmp_path):
    wide = scenario.altered(board={"columns": 16})
    run = built(wide)
    saves = SaveFile(tmp_path)
    saves.keep(run)
    assert saves.resume(LIBRARY, BASTION, EventBus()) is None
    key, file, cause = saves.problems[0]
    assert "ein Brett von 16 mal 7" in Text(Library(), "de")(key, file=file.name, cause=cause)
    assert saves.resume(wide, BASTION, EventBus()).hash() == run.hash()
    saves.close()


def test_levels_that_a_pack_cuts_are_kept_in_a_copy(tmp_path):
    sitting(tmp_path, built())
    saves = SaveFile(tmp_path)
    match = saves.resume(scenario.altered(pieces={"highest_level": 2}), BASTION, EventBus())
    saves.keep(match)
    saves.close()
    kept = save_format.decode((tmp_path / "save.json.adapted-1").read_bytes()).runs["bastion"]
    assert [piece.level for piece in match.run.state.pieces.values()] == [2]
    assert [piece["level"] for piece in kept.state["bastion"]["pieces"].values()] == [3]


@pytest.mark.parametrize("version", range(1, save_format.VERSION + 1))
def test_a_real_file_of_each_format_and_its_export_open_whole_and_play_on(tmp_path, version):
    stem = FIXTURES / f"bastion-{version}"
    shutil.copy(stem.with_suffix(".json"), tmp_path / "save.json")
    opened, imported = sitting(tmp_path), SaveFile(None)
    imported.import_text(export.to_text(save_format.decode(stem.with_suffix(".json").read_bytes())), LIBRARY)
    for saves in (opened, imported):
        match = saves.resume(LIBRARY, BASTION, EventBus())
        assert told(saves) == []
        assert bastion_facts(match) == json.loads(stem.with_suffix(".facts.json").read_text())
    scenario.do(match, Drop())
    limit = match.tick + 30 * 300
    while match.run.state.phase is Phase.FIGHT and match.tick < limit:
        play_tick(match, BASTION.bots["idle"])
    assert match.run.state.phase in (Phase.BUILD, Phase.DEFEAT)

"""Finding files, and laying packs over them."""

import sys

import pytest

from stormgate.content.errors import ContentError, UserError
from stormgate.content.library import Library, built_in_root
from stormgate.content.spec import ShaderFile
from stormgate.modes.defense.specs import ArsenalSpec, WavesSpec

ARSENAL = "data/defense/arsenal.yaml"


def arsenal(*packs):
    return Library(packs).spec("defense/arsenal", ArsenalSpec)


def test_a_pack_changes_only_the_keys_that_it_names(pack):
    plain, changed = arsenal(), arsenal(pack({ARSENAL: "conduit: {price: {base: 1}}"}))
    assert (changed.conduit.price.base, plain.conduit.price.base) == (1, 25)
    assert (changed.conduit.price.step, changed.conduit.damage, changed.link) == (5, 15, plain.link)


def test_a_later_pack_wins_and_keeps_the_rest_of_an_earlier_one(pack):
    first, second = pack({ARSENAL: "zap: {price: 1, damage: 2}"}), pack({ARSENAL: "zap: {price: 3}"})
    zap = arsenal(first, second).zap
    assert (zap.price, zap.damage) == (3, 2)
    assert arsenal(second, first).zap.price == 1


def test_a_file_is_converted_again_only_once_it_has_changed(pack):
    root = pack({"data/storm.yaml": "rain: 1"})
    first, second = (Library([root]).spec("storm", dict[str, int]) for _ in range(2))
    assert first is second
    (root / "data/storm.yaml").write_text("rain: 2")
    assert Library([root]).spec("storm", dict[str, int]) == {"rain": 2}


def test_an_unchanged_file_is_refused_once_what_it_names_has_gone(pack):
    naming, giving = pack({"data/storm.yaml": "rain: own.frag"}), pack({"shaders/own.frag": ""})
    assert Library([naming, giving]).spec("storm", dict[str, ShaderFile]) == {"rain": "own.frag"}
    with pytest.raises(ContentError, match=r"storm\.yaml:1: rain: there is no \.frag file 'own\.frag'"):
        Library([naming]).spec("storm", dict[str, ShaderFile])


def test_a_list_is_replaced_whole(pack):
    library = Library([pack({"data/defense/waves.yaml": "timing: {spread_seconds: [9]}"})])
    assert library.spec("defense/waves", WavesSpec).timing.spread_seconds == (9,)


def test_null_takes_an_optional_value_away(pack):
    assert arsenal(pack({ARSENAL: "conduit: {price: {most: null}}"})).conduit.price.most is None


def test_an_empty_file_in_a_pack_changes_nothing(pack):
    assert arsenal(pack({ARSENAL: "# to do\n"})) == arsenal()


def test_each_mistake_is_blamed_on_the_pack_that_made_it(pack):
    first = pack({ARSENAL: "conduit:\n  damgae: 3\n"})
    second = pack({ARSENAL: "\n\nconduit:\n  range: far\n"})
    with pytest.raises(ContentError) as caught:
        arsenal(first, second)
    assert {mistake.origin for mistake in caught.value.mistakes} == {
        (first.resolve() / ARSENAL, 2),
        (second.resolve() / ARSENAL, 4),
    }
    assert "conduit: unknown key 'damgae'; did you mean 'damage'?" in str(caught.value)


def test_a_packs_file_replaces_one_of_the_same_name_and_adds_to_the_listing(pack):
    first, second = pack({"shaders/x1.frag": "old", "shaders/x2.frag": ""}), pack({"shaders/x1.frag": "new"})
    library = Library([first, second])
    assert library.find("shaders/x1.frag").read_text() == "new"
    assert library.find(ARSENAL) == built_in_root() / ARSENAL
    assert library.names("shaders", "x?.frag") == ["x1.frag", "x2.frag"]


def test_a_pack_given_by_a_relative_path_is_found_from_any_folder_later(pack, monkeypatch):
    root = pack({ARSENAL: "zap: {price: 1}"})
    monkeypatch.chdir(root.parent)
    library = Library([root.relative_to(root.parent)])
    monkeypatch.chdir(root / "data")
    assert library.spec("defense/arsenal", ArsenalSpec).zap.price == 1


def test_a_folder_that_is_no_pack_is_refused(pack, tmp_path):
    with pytest.raises(UserError, match="no such pack folder"):
        Library([tmp_path / "missing"])
    with pytest.raises(UserError, match="needs a data, models or shaders folder"):
        Library([pack({"arsenal.yaml": ""})])


def test_a_missing_file_is_named():
    with pytest.raises(UserError, match=r"models/dragon\.glb: there is no such file"):
        Library().find("models/dragon.glb")


def test_a_name_cannot_climb_out_of_a_pack(pack, tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    with pytest.raises(UserError, match="leads outside its folder"):
        Library([pack({"data/x.yaml": ""})]).find("data/../../diary.txt")


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights there")
def test_a_link_cannot_lead_out_of_a_pack(pack, tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    root = pack({"data/x.yaml": ""})
    (root / "data" / "y.yaml").symlink_to(tmp_path / "diary.txt")
    with pytest.raises(UserError, match="leads outside its folder"):
        Library([root]).find("data/y.yaml")


@pytest.mark.parametrize(("program", "assets"), [("game", "game"), ("Contents/MacOS", "Contents/Resources")])
def test_a_frozen_build_finds_its_files_beside_it_or_in_its_bundle(tmp_path, monkeypatch, program, assets):
    (tmp_path / assets / "data").mkdir(parents=True)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program / "stormgate"))
    assert built_in_root() == tmp_path / assets

"""Finding the player's packs, and laying the chosen ones."""

import errno
import shutil
import subprocess

import pytest

from stormgate.content.errors import mistakes_of
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import ArsenalSpec
from stormgate.storage import file_manager
from stormgate.storage.packs import PackShelf
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import Settings, SettingsFile
from tests.graphics.artwork import write
from tests.storage.progress import match_at, sitting

ARSENAL = "data/defense/arsenal.yaml"


def zap(library):
    return library.spec("defense/arsenal", ArsenalSpec).zap


def judge(library):
    return mistakes_of(lambda: zap(library))


@pytest.fixture
def folder(tmp_path):
    for name, text in {"cheap": "price: 1, damage: 7", "dear": "price: 9", "broken": "prise: 1"}.items():
        write(tmp_path / "packs" / name, ARSENAL, f"zap: {{{text}}}")
    return tmp_path / "packs"


def lay(folder, *chosen, fixed=()):
    library, settings = Library(fixed), SettingsFile(None, Settings(packs=chosen))
    shelf = PackShelf(library, folder, judge)
    shelf.lay(settings)
    return library, settings, shelf


def test_a_later_pack_wins_and_the_command_line_lies_over_all(folder):
    assert (zap(lay(folder, "cheap", "dear")[0]).price, zap(lay(folder, "dear", "cheap")[0]).price) == (9, 1)
    both = zap(lay(folder, "cheap", fixed=[folder / "dear"])[0])
    assert (both.price, both.damage) == (9, 7)


def test_a_broken_or_deleted_pack_is_left_out_once_and_is_back_when_mended(folder):
    library, settings, shelf = lay(folder, "cheap", "broken", "gone")
    assert zap(library).price == 1
    assert not shelf.lay(settings)
    assert [(problem.file.name, problem.cause) for problem in settings.problems] == [
        (
            "broken",
            f"{(folder / ARSENAL).relative_to(folder)}:1: zap: unknown key 'prise'; did you mean 'price'?",
        ),
        ("gone", "it is no longer in your packs folder"),
    ]
    write(folder / "broken", ARSENAL, "zap: {price: 3}")
    assert shelf.lay(settings)
    assert (zap(library).price, settings.values.packs) == (3, ("cheap", "broken", "gone"))


def test_laying_again_takes_up_an_edited_rule(folder):
    library, settings, shelf = lay(folder, "cheap")
    write(folder / "cheap", ARSENAL, "zap: {price: 2}")
    assert shelf.lay(settings)
    assert zap(library).price == 2


def test_what_was_judged_is_played_even_if_the_pack_then_goes(folder):
    library, _, _ = lay(folder, "cheap")
    shutil.rmtree(folder)
    assert zap(library).price == 1


@pytest.mark.parametrize("chosen", ["../packs/cheap", "{folder}/cheap", "", ".", "\0"])
def test_the_setting_can_name_only_a_folder_on_the_shelf(folder, chosen):
    library, settings, _ = lay(folder, chosen.format(folder=folder))
    assert (library.packs, len(settings.problems)) == ((), 1)


def test_the_listing_says_what_each_changes_or_why_it_is_no_pack(folder):
    write(folder, "Download.zip", "")
    write(folder, "nested/nested/data/x.yaml", "")
    write(folder, "__MACOSX/data/x.yaml", "")
    write(folder, "dear/pack.yaml", "name: [")
    packs = {pack.id: pack for pack in lay(folder)[2].packs(["nested"])}
    assert list(packs) == ["nested", "aurora", "broken", "cheap", "dear", "Download.zip"]
    assert (packs["aurora"].name, packs["aurora"].changes) == ("Aurora", ("looks", "words"))
    assert packs["cheap"].changes == ("rules",)
    assert packs["dear"].description.startswith("pack.yaml:")
    assert packs["nested"].refusal.endswith("this one has nested/data")
    assert packs["Download.zip"].refusal == "it is an archive; unpack it first"


def test_a_copy_takes_the_originals_place_and_is_never_overwritten(folder):
    shelf = lay(folder)[2]
    original = shelf.packs(["aurora"])[0]
    write(shelf.copy(original), "pack.yaml", "name: Mine")
    with pytest.raises(FileExistsError):
        shelf.copy(original)
    copy = shelf.packs(["aurora"])[0]
    assert (copy.name, copy.shipped, copy.changes) == ("Mine", False, original.changes)


def test_a_copy_that_fails_half_way_does_not_hide_the_original(folder, monkeypatch):
    def fill_the_disk(source, copy):
        raise OSError(errno.ENOSPC, "No space left on device")

    shelf = lay(folder)[2]
    original = shelf.packs(["aurora"])[0]
    monkeypatch.setattr(shutil, "copyfile", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        shelf.copy(original)
    assert shelf.packs(["aurora"])[0] == original


@pytest.mark.parametrize(("status", "shown"), [(0, True), (3, False)])
def test_a_folders_name_goes_to_the_file_manager_as_one_word(tmp_path, monkeypatch, status, shown):
    commands = []

    class Opener:
        def __init__(self, command, **options):
            commands.append((command, options.get("shell")))

        def wait(self, seconds):
            return status

    monkeypatch.setattr(file_manager.sys, "platform", "linux")
    monkeypatch.setattr(subprocess, "Popen", Opener)
    assert file_manager.show_folder(tmp_path / "my packs; x") is shown
    assert commands == [(["xdg-open", str(tmp_path / "my packs; x")], None)]


@pytest.mark.parametrize(("rules", "copies"), [("", 0), ("conduit: {damage: 1}", 1)])
def test_a_run_that_other_rules_change_is_first_copied(tmp_path, rules, copies):
    write(tmp_path / "pack", ARSENAL, rules)
    sitting(tmp_path, match_at(900))
    saves = SaveFile(tmp_path)
    assert saves.resume(Library([tmp_path / "pack"]), DEFENSE, EventBus()).tick == 900
    saves.close()
    assert len(list(tmp_path.glob("save.json.adapted-*"))) == copies

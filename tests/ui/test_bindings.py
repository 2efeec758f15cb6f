"""The player's changes over the usual bindings, whatever the settings file holds."""

import json
import random

import pytest

from stormgate.storage.settings import Settings, SettingsFile
from stormgate.ui.bindings import Bindable, Bindings

ACTIONS = [
    Bindable("use", "", "", ("enter",), ("pad_a",), essential=True),
    Bindable("cancel", "", "", ("escape",), ("pad_start",)),
    Bindable("pause", "", "", ("space", "p")),
    Bindable("call", "", "", ("n",)),
    Bindable("mute", "", "", ("f9",), everywhere=True),
]
USUAL = {action.name: action.keys for action in ACTIONS}


def bindings(**keys):
    return Bindings(SettingsFile(None, Settings(keys=keys)), ACTIONS)


@pytest.mark.parametrize(
    ("stored", "differences"),
    [
        ({"gone": ("n",)}, {}),
        ({"call": ("no such key", "pad_a")}, {}),
        ({"call": ()}, {"call": ()}),
        ({"call": ("p",)}, {"call": ("p",), "pause": ("space",)}),
        ({"call": ("y",), "pause": ("y", "y")}, {"call": ("y",), "pause": ()}),
        ({"use": ()}, {}),
        ({"call": ("enter", "y")}, {"call": ("y",)}),
        ({"cancel": ("y",), "call": ("escape",)}, {"cancel": ("escape", "y")}),
        ({"mute": ("tab",)}, {}),
    ],
)
def test_what_is_stored_counts_as_far_as_it_can(stored, differences):
    assert bindings(**stored).table("keys") == USUAL | differences


@pytest.mark.parametrize(
    ("action", "slot", "key", "refusal"),
    [
        ("use", 0, None, "essential"),
        ("call", 1, "enter", "essential"),
        ("cancel", 0, "y", "fixed"),
        ("call", 0, "shift", "fixed"),
        ("mute", 0, "space", "of_menus"),
    ],
)
def test_a_change_that_could_lock_the_player_out_is_refused(action, slot, key, refusal):
    change = bindings().binding(action, "keys", slot, key)
    assert (change.refusal, change.table) == (refusal, USUAL)


def test_any_run_of_changes_gives_what_was_promised_and_keeps_the_way_out():
    chance, mine = random.Random(0), bindings()
    for _ in range(500):
        key = chance.choice([None, "enter", "escape", "space", "p", "n", "y", "f9"])
        change = mine.binding(chance.choice(ACTIONS).name, "keys", chance.randrange(2), key)
        mine.apply(change)
        table = mine.table("keys")
        keys = [key for keys in table.values() for key in keys]
        assert table == change.table
        assert (len(keys), bool(table["use"]), table["cancel"][0]) == (len(set(keys)), True, "escape")


def test_a_reset_keeps_another_modes_changes():
    settings = SettingsFile(None, Settings(keys={"call": ("y",), "bastion.turn": ("r",)}))
    Bindings(settings, ACTIONS).reset()
    assert settings.values.keys == {"bastion.turn": ("r",)}


@pytest.mark.parametrize("damaged", ["n", 3, None, [1], [["n"]], {"n": 1}, ["\ud800"]])
def test_a_damaged_entry_costs_nothing_else(tmp_path, damaged):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"muted": True, "keys": {"call": damaged, "pause": ["y"]}, "pad": damaged}))
    settings = SettingsFile(path)
    settings.change(speech=True)
    assert (settings.values.muted, settings.values.keys, settings.problems) == (True, {"pause": ("y",)}, [])

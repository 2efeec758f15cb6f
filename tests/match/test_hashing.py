"""The state hash, and finding where two states part."""

import math

import msgspec
import numpy as np
import pytest

from stormgate.match.hashing import differences, state_hash


class Purse(msgspec.Struct):
    coins: int


def test_the_order_in_which_keys_were_added_does_not_matter():
    assert state_hash({"a": 1, "b": {"c": 2, "d": 3}}) == state_hash({"b": {"d": 3, "c": 2}, "a": 1})


def test_an_arrays_byte_order_and_memory_layout_do_not_matter():
    plain = np.arange(6, dtype="<i8").reshape(2, 3)
    assert state_hash({"a": plain}) == state_hash({"a": plain.astype(">i8")})
    assert state_hash({"a": plain}) == state_hash({"a": np.asfortranarray(plain)})


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (0.1, math.nextafter(0.1, 1)),
        (np.array([0.1]), np.array([math.nextafter(0.1, 1)])),
        (np.zeros((2, 3)), np.zeros((3, 2))),
        ([1, 2], [2, 1]),
        ([[1], [2, 3]], [[1, 2], [3]]),
        (1, "1"),
        (None, 0),
    ],
)
def test_the_smallest_difference_changes_the_hash(one, other):
    assert state_hash({"a": one}) != state_hash({"a": other})


def test_a_value_under_another_name_changes_the_hash():
    assert state_hash({"energy": 1}) != state_hash({"charge": 1})


def test_differences_name_what_changed_and_what_only_one_side_has():
    one = {"tick": 3, "purse": Purse(1), "world": {"hp": np.array([1.0, 2.0]), "old": 0}}
    other = {"tick": 3, "purse": Purse(2), "world": {"hp": np.array([1.0, 2.5]), "new": 0}}
    assert differences(one, other) == ["purse.coins", "world.hp", "world.new", "world.old"]
    assert differences(one, one) == []


def test_an_object_that_cannot_be_saved_is_refused_by_its_type():
    with pytest.raises(TypeError, match="a function cannot be part of a match's state"):
        state_hash({"a": lambda: None})


def test_structs_in_a_list_and_very_large_numbers_are_told_apart():
    entry = msgspec.defstruct("Entry", ["by_id"])
    one, other = ({"entries": [entry({7: 2**70 + extra})]} for extra in (0, 1))
    assert differences(one, other) == ["entries.0.by_id.7"]

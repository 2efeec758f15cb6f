"""A table's columns share one block for speed, which must not show from outside."""

import copy
import pickle

import numpy as np
import pytest

from stormgate.combat.tables import NEVER, Enemies


def crowd(count, statuses=2):
    enemies = Enemies(statuses)
    for index in range(count):
        enemies.append(np.array([index]), hp=index + 0.5, stunned=index % 2, status_stacks=index)
    return enemies


@pytest.mark.parametrize("statuses", [0, 1, 3])
def test_rows_keep_their_values_as_the_block_grows_and_shrinks(statuses):
    enemies = crowd(100, statuses)
    enemies.remove(enemies.id % 3 > 0)
    kept = list(range(0, 100, 3))
    assert enemies.hp.tolist() == [index + 0.5 for index in kept]
    assert enemies.stunned.tolist() == [index % 2 == 1 for index in kept]
    assert enemies.status_stacks.tolist() == [[index] * statuses for index in kept]


def test_a_new_row_inherits_nothing_from_a_removed_one():
    enemies = crowd(5)
    enemies.remove(enemies.id != 1)
    enemies.append(np.array([9]))
    assert (enemies.hp[1], enemies.stunned[1], enemies.status_until[1, 1]) == (np.inf, False, -NEVER)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_an_assigned_column_outlasts_a_removal_in_a_copy_and_leaves_the_original_alone(duplicate):
    original = crowd(3)
    enemies = duplicate(original)
    enemies.hp = enemies.hp * 2
    enemies.remove(enemies.id == 0)
    assert enemies.hp.tolist() == [3, 5]
    assert original.hp.tolist() == [0.5, 1.5, 2.5]

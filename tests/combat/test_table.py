"""Columns, rows and ids."""

import numpy as np
import pytest

from stormgate.combat.table import Table, bools, floats, ints


class Birds(Table):
    weight = floats(1.5)
    awake = bools()


class Owls(Birds):
    hoots = ints(7, wide=True)


@pytest.fixture
def owls():
    table = Owls(width=2)
    table.append(np.array([3, 5, 8]), weight=[1, 2, 3], awake=True)
    return table


def test_new_rows_take_one_value_each_one_for_all_or_the_default(owls):
    owls.append(np.array([9]))
    assert {name: column.tolist() for name, column in owls.columns().items()} == {
        "id": [3, 5, 8, 9],
        "weight": [1, 2, 3, 1.5],
        "awake": [True, True, True, False],
        "hoots": [[7, 7]] * 4,
    }


def test_columns_keep_their_declared_types_whatever_is_put_in(owls):
    assert [column.dtype for column in owls.columns().values()] == [np.int64, np.float64, np.bool_, np.int64]


def test_a_subclass_adds_no_column_to_its_parent():
    assert list(Birds().columns()) == ["id", "weight", "awake"]


def test_a_misspelt_column_is_an_error_that_adds_nothing(owls):
    with pytest.raises(TypeError, match="wieght"):
        owls.append(np.array([9]), wieght=2)
    assert len(owls) == 3


def test_ids_find_their_rows_after_a_removal(owls):
    owls.remove(owls.id == 5)
    assert [owls.row(wanted) for wanted in (0, 3, 5, 8, 9)] == [None, 0, None, 1, None]
    rows, found = owls.rows(np.array([8, 5, 3, 9]))
    assert found.tolist() == [True, False, True, False]
    assert owls.weight[rows[found]].tolist() == [3, 1]


def test_an_empty_table_finds_nothing():
    assert Birds().row(0) is None
    assert Birds().rows(np.array([0, 1]))[1].tolist() == [False, False]

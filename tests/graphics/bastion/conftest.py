import random

import pytest

from tests.graphics.bastion.player import Keeper
from tests.graphics.sittings import starts


@pytest.fixture
def keep(desk):
    """Shows a Bastion: `keep(match)`, `keep(seed=3)` or `keep(first_run=True)`."""
    random.seed(0)  # The weather draws on it.
    yield lambda match=None, **options: Keeper(desk, match, **options)
    desk.tidy()


@pytest.fixture
def begin(desk, tmp_path):
    yield from starts(Keeper, desk, tmp_path)

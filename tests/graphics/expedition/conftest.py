import random

import pytest

from tests.graphics.expedition.player import Explorer
from tests.graphics.sittings import starts


@pytest.fixture
def explore(desk):
    """Shows an Expedition: `explore(match)`, `explore(seed=3)` or `explore(first_run=True)`."""
    random.seed(0)  # The weather draws on it.
    yield lambda match=None, **options: Explorer(desk, match, **options)
    desk.tidy()


@pytest.fixture
def begin(desk, tmp_path):
    yield from starts(Explorer, desk, tmp_path)

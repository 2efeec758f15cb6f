import random

import pytest

from tests.graphics.expedition.player import Explorer
from tests.graphics.expedition.sittings import Sitting


@pytest.fixture
def explore(desk):
    """Shows an Expedition: `explore(match)`, `explore(seed=3)` or `explore(first_run=True)`."""
    random.seed(0)  # The weather draws on it.
    yield lambda match=None, **options: Explorer(desk, match, **options)
    desk.tidy()


@pytest.fixture
def begin(desk, tmp_path):
    """Starts the game on the files in `tmp_path`. Again, and it is a new start."""
    opened = []

    def begin(mode=None, seed=None):
        for player in opened:
            player.saves.close()
        opened.append(Sitting(desk, tmp_path, mode, seed))
        return opened[-1]

    yield begin
    opened[-1].saves.close()
    desk.tidy()

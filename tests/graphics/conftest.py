"""One offscreen app for the whole run. With no graphics these tests fail, and say what to install."""

import pytest

from tests.graphics.player import Desk, Player


@pytest.fixture(scope="session")
def desk():
    return Desk()


@pytest.fixture
def sit_down(desk):
    """Starts a run on screen: `sit_down(first_run=True)`, or with the pack that `Scene` takes."""
    yield lambda **options: Player(desk, **options)
    desk.tidy()


@pytest.fixture
def player(sit_down):
    return sit_down()

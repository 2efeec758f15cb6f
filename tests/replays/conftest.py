import pytest

from stormgate.modes.defense import match
from tests.defense.scenario import _remembered_board


@pytest.fixture(autouse=True)
def _quick_boards(monkeypatch):
    monkeypatch.setattr(match, "make_board", _remembered_board)

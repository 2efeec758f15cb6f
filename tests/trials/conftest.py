import pytest

from tests.content.conftest import pack
from tests.trials.levels import Workshop

__all__ = ["pack"]


@pytest.fixture
def workshop(pack):
    return Workshop(pack)

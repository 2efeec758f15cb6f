import pytest

from tests.graphics.player import Player, the_desk
from tests.project.installed import install_copy


@pytest.fixture(scope="package")
def installed(tmp_path_factory):
    return install_copy(tmp_path_factory.mktemp("installed"))


@pytest.fixture
def twin():
    """Starts the same game offscreen, to say where things are in the window. It takes what `Player` does."""
    yield lambda **options: Player(the_desk(), **options)
    the_desk().tidy()

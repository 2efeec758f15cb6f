"""One offscreen app for the whole run. With no graphics these tests fail, and say what to install."""

import random
from types import SimpleNamespace
from unittest import mock

import pyperclip
import pytest

from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from tests.audio.card import Card
from tests.graphics.player import VETERAN, Player, the_desk
from tests.graphics.studio import Studio


@pytest.fixture(scope="session")
def desk():
    return the_desk()


@pytest.fixture
def sit_down(desk):
    """Starts a run on screen: `sit_down(first_run=True)`, or with the pack that `Scene` takes."""
    random.seed(0)  # The weather draws on it.
    yield lambda **options: Player(desk, **options)
    desk.tidy()


@pytest.fixture
def player(sit_down):
    return sit_down()


@pytest.fixture
def start(sit_down, tmp_path):
    """Starts the game as the command line does, on the files in `tmp_path`. Again, and it is a new start."""
    opened = []

    def start(mode=None, seed=None):
        for saves in opened:
            saves.close()
        opened.append(SaveFile(tmp_path))
        settings = SettingsFile(tmp_path / "settings.json", VETERAN)
        return sit_down(settings=settings, saves=opened[-1], launch=(mode, seed))

    yield start
    opened[-1].close()


@pytest.fixture
def card(desk):
    """Stands in for the sound card. Ask for it before the player sits down."""
    sound = desk.app.services.sound
    assert not sound.has_device, "an offscreen game must open no device"
    yield Card().fill(sound)
    sound.plug_in(None)


@pytest.fixture
def studio(desk, tmp_path):
    """Turns live reloading on, with an empty pack to write in."""
    studio = Studio(desk, tmp_path)
    yield studio
    studio.close()


@pytest.fixture
def words():
    """What has floated up."""
    with mock.patch.object(FloatingText, "add", autospec=True, side_effect=FloatingText.add) as add:
        yield lambda: [call.args[1] for call in add.call_args_list]


@pytest.fixture
def played():
    with mock.patch.object(Effects, "play", autospec=True, side_effect=Effects.play) as play:
        yield lambda: [call.args[1] for call in play.call_args_list]


@pytest.fixture
def clipboard(monkeypatch):
    """Stands in for the system's. Its `text` is what is on it."""
    board = SimpleNamespace(text="")
    monkeypatch.setattr(pyperclip, "copy", lambda text: setattr(board, "text", text))
    monkeypatch.setattr(pyperclip, "paste", lambda: board.text)
    return board
